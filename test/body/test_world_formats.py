from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from aurora.body.generator import generate
from aurora.body.loading import load_world
from aurora.body.map_server import describe, free_pixels, parse_map_server
from aurora.body.movingai import parse_movingai
from aurora.body.walker import steps_from
from aurora.contracts.body import Point
from aurora.contracts.errors import AuroraError

MOVINGAI = "type octile\nheight 3\nwidth 4\nmap\n@T..\n.GS.\nW..O\n"
YAML = (
    "image: plan.pgm\nresolution: 0.25\norigin: [-3.0, 1.5, 0.0]\nnegate: 0\nfree_thresh: 0.196\n"
)
# Two pixels to a cell. The north-west cell is unknown, and a thin wall crosses the south-east one.
PIXELS = np.full((6, 8), 254)
PIXELS[:2, :2], PIXELS[4:, 7] = 205, 0


def load(name, text):
    Path(name).write_bytes(text.encode())
    return load_world(name)


def drawn(world):
    return ["".join(".#"[solid] for solid in row) for row in world.solid[1:-1, -2:0:-1].T.tolist()]


def as_saved(text):
    yield from (text, "\ufeff" + text, text.replace("\n", "\r\n"), text.replace("\n", " \n\n"))


def pgm(pixels, kind="P5", white=255):
    header = f"{kind}\n# made by hand\n8 # wide\n6\n{white}\n".encode()
    scaled = pixels * white // 255
    if kind == "P2":
        return header + "\r\n".join(" ".join(map(str, row)) for row in scaled).encode()
    return header + scaled.astype(">u2" if white > 255 else "u1").tobytes()


@pytest.mark.parametrize("text", [*as_saved(MOVINGAI), MOVINGAI.lower()])
def test_a_movingai_map(text):
    world = load("cave.map", text)
    assert drawn(world) == ["##..", "....", "#..#"]
    assert steps_from(world, world.start)[world.batteries()[0]] == 1


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("height 3", "height 4", "3 rows, and its header says 4"),
        ("width 4\n", "", "must begin with"),
        ("width 4", "width 5000", "1,024 cells a side"),
        (".GS.", ".G?.", r"line 6: '\?' is not"),
        (".GS.", ".GS", "line 6: 3 cells"),
        ("..\n.GS.\nW..", "@@\n@@@@\n@@@", "no floor"),
    ],
)
def test_a_bad_movingai_map(old, new, message):
    with pytest.raises(AuroraError, match=f"cave.map.*{message}"):
        load("cave.map", MOVINGAI.replace(old, new))


@pytest.mark.parametrize(
    ("text", "image"),
    [
        *((text, pgm(PIXELS)) for text in as_saved(YAML)),
        (YAML, pgm(PIXELS, "P2")),
        (YAML, pgm(PIXELS, "P2", white=100)),
        (YAML, pgm(PIXELS, white=65535)),
        (YAML.replace("negate: 0", "negate: true"), pgm(255 - PIXELS)),
        (YAML + "mode: raw", pgm(np.where(PIXELS == 254, 0, 100))),
    ],
    ids=range(9),
)
def test_a_map_server_map(text, image):
    Path("plan.pgm").write_bytes(image)
    world = load("plan.yaml", text)
    assert drawn(world) == ["#...", "....", "...#"]
    assert world.grid.centre((0, 0)) == Point(x=-2.75, y=1.75)
    assert world.cast(Point(x=-2.75, y=1.75), np.array([0.0]), 4) == pytest.approx(1.25)


def test_the_threshold_decides_what_is_free():
    Path("plan.pgm").write_bytes(pgm(PIXELS))
    assert drawn(load("plan.yaml", YAML.replace("0.196", "0.25")))[0] == "...."


@pytest.mark.parametrize(
    ("text", "image", "message"),
    [
        (YAML, pgm(PIXELS)[:-9], "cannot read the image"),
        (YAML, b"hello", "not a PGM"),
        (YAML, b"P5 9000 9000 255 ", "limit of 25,000,000 pixels"),
        (YAML.replace("plan", "other"), b"", "no such file"),
        (YAML.replace("0.25", ".nan"), b"", "resolution"),
        (YAML.replace("0.0]", "1.57]"), b"", "rotated"),
        ("image: [", b"", "line 1: this is not YAML"),
        ("", b"", "needs lines"),
    ],
    ids=range(8),
)
def test_a_bad_map_server_map(text, image, message):
    Path("plan.pgm").write_bytes(image)
    with pytest.raises(AuroraError, match=f"plan.yaml.*{message}"):
        load("plan.yaml", text)


@pytest.mark.parametrize(
    ("name", "free"), [("willow-2010-02-18-0.10", 109207), ("depot", 179481), ("tb3_sandbox", 7903)]
)
def test_real_map_server_maps(data, name, free):
    path = data / f"robot/maps/{name}.yaml"
    about, world = describe(path.read_text()), load_world(str(path))
    assert free_pixels(about, path.parent / about.image).sum() == free
    reachable = steps_from(world, world.start)
    assert set(world.batteries()) <= reachable.keys()
    assert len(reachable) * world.grid.cell_m**2 > 0.25 * free * about.resolution**2


@given(st.data())
def test_a_damaged_file_is_a_world_or_a_clear_error(data):
    def damaged(text):
        at = data.draw(st.integers(0, len(text)))
        return (
            text[:at] + data.draw(st.text("0 9#\n:[-&*!?{é", max_size=3)).encode() + text[at + 2 :]
        )

    Path("plan.pgm").write_bytes(damaged(pgm(PIXELS, data.draw(st.sampled_from(["P2", "P5"])))))
    for parse, text in ((parse_movingai, MOVINGAI), (parse_map_server, YAML)):
        try:
            world = parse(damaged(text.encode()).decode(), Path("plan"))
        except AuroraError as error:
            assert str(error).startswith("plan")
        else:
            assert world.is_free(world.start)


@given(st.integers(0, 10**9), st.integers(5, 30), st.integers(5, 30))
def test_a_generated_world_is_connected_and_has_a_battery_in_view(seed, width, height):
    world = load_world(f"generated:{seed}:{width}x{height}")
    assert len(steps_from(world, world.start)) == (~world.solid).sum()
    assert min(np.abs(np.subtract(world.batteries(), world.start)).max(axis=1)) <= 3


def test_a_seed_gives_one_world_and_one_history():
    def history(world_seed, seed):
        world = load_world(f"generated:{world_seed}", changes=40, seed=seed)
        assert all(world.after(change.step).batteries() for change in world.changes)
        return [drawn(world), world.changes]

    assert history(1, 1) == history(1, 1) != history(1, 2)
    assert drawn(generate(1)) != drawn(generate(2))


SCRIPTED = (
    "A.+B\nss+.\n....\ns = sofa\n@9 open 2,1\n@5 Close 2,0\n@7 move 0,1 to 2,2\n@8 vanish 3,0"
)


def test_scripted_changes():
    world = load("flat.txt", SCRIPTED)
    assert world.after(4) is world
    assert world.after(5) is world.after(6)
    assert drawn(world.after(6)) == ["..#.", "###.", "...."]
    assert drawn(world.after(9)) == ["....", "....", "..##"]
    assert [(t.name, t.x, t.y) for t in set(world.after(9).things.values())] == [
        ("sofa", 1.5, 0.25)
    ]
    assert world.batteries() == [(3, 2)]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("@9 vanish 3,0", "no battery or object there at step 9"),
        ("@1 close 0,0", "no doorway"),
        ("@1 move 3,0 to 9,9", "not bare floor"),
        ("@soon close 2,0", "a change reads"),
    ],
)
def test_a_bad_change(line, message):
    with pytest.raises(AuroraError, match=f"line 9: .*{message}"):
        load("flat.txt", f"{SCRIPTED}\n{line}")


@pytest.mark.parametrize("column", range(20, 29))
def test_a_wall_of_one_pixel_still_divides_the_floor(column):
    pixels = np.full((45, 45), 254, dtype=np.uint8)
    pixels[:, column] = 0
    for image in (pixels, pixels.T):
        Path("plan.pgm").write_bytes(b"P5 45 45 255\n" + image.tobytes())
        world = load("plan.yaml", YAML.replace("0.25", "0.05"))
        assert len(steps_from(world, world.start)) <= 15


def test_a_large_object_can_change_until_the_changes_cover_too_many_cells(monkeypatch):
    hall = "A" + "." * 39 + "\n" + ("s" * 39 + ".\n") * 30 + "s = stage\n@1 move 0,1 to 1,1\n"
    assert not load("hall.txt", hall + "@2 vanish 1,1").after(2).things
    monkeypatch.setattr("aurora.body.changes.MAX_CELLS", 2000)
    with pytest.raises(AuroraError, match=r"line 34: .* 2,000 cells in all"):
        load("hall.txt", hall + "@2 vanish 1,1")
    Path("hall.txt").write_text(hall)
    assert len(load_world("hall.txt", changes=5).changes) == 1


def test_an_image_too_long_for_its_pixels_is_not_read():
    with Path("plan.pgm").open("wb") as image:
        image.write(pgm(PIXELS))
        image.truncate(151 * 10**6)
    with pytest.raises(AuroraError, match="150 MB"):
        load("plan.yaml", YAML)
