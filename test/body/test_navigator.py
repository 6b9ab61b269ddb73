import math
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aurora.body.geometry import SIDES, Grid
from aurora.contracts.body import Point, Pose, distance
from body.bench import Altered, Bench, Elsewhere

MAZE = "A.#...\n#.#.#.\n....#.\n####..\n..#..."
# Two ways from west to east; the northern one is the shorter.
RING = "A..+...\n.#####.\n.#####.\n......."


def symbol_at(known, point):
    grid = Grid(len(known.rows[0]), len(known.rows), known.cell_m, known.origin.x, known.origin.y)
    x, y = grid.cell_at(point)
    return known.rows[-1 - y][x] if 0 <= x < grid.width and 0 <= y < grid.height else "?"


def reachable(start, is_free):
    found, edge = set(), {start}
    while edge:
        found |= edge
        edge = set(filter(is_free, {(x + dx, y + dy) for x, y in edge for dx, dy in SIDES})) - found
    return found


def test_she_finds_her_way_through_a_maze_that_she_has_not_seen():
    state = Bench(MAZE).travel(1.75, 0.25)
    assert state.status == "arrived"
    assert distance(state.pose, Point(x=1.75, y=0.25)) < 0.06


@pytest.mark.parametrize("frame", [(0.13, -0.31, 0), (-417.3, 88.8, 0.6), (3, 3, math.pi / 4)])
def test_the_map_and_the_navigator_borrow_nothing_from_the_true_world(frame):
    bench = Bench(MAZE, lambda simulator: Elsewhere(simulator, *frame))
    place, world = bench.device.place, bench.simulator.world
    goal = place(Point(x=1.75, y=0.25))
    assert bench.travel(goal.x, goal.y).status == "arrived"
    assert distance(bench.simulator.pose, Point(x=1.75, y=0.25)) < 0.1

    # The brain's map joins up all that she can reach, with no false edge to explore.
    known = bench.robot.known_map()
    cells = {(x, y): s for y, row in enumerate(known.rows) for x, s in enumerate(row)}
    free = {cell for cell, symbol in cells.items() if symbol == "."}
    assert reachable(min(free), free.__contains__) == free
    assert not any(
        cells[x + d, y] == "?" or cells[x, y + d] == "?" for x, y in free for d in (1, -1)
    )
    for cell in reachable(world.start, world.is_free):
        assert symbol_at(known, place(world.grid.centre(cell))) == "."
    assert symbol_at(known, place(world.grid.centre((4, 2)))) != "."


@pytest.mark.parametrize("target", [(0.25, 1.75), (0.25, 0.25), (-3, 1), (1e308, -1e308)])
def test_a_wall_a_sealed_room_and_a_place_off_the_map_are_blocked(target):
    state = Bench(MAZE).travel(*target)
    assert (state.status, bool(state.reason)) == ("blocked", True)


def test_she_does_not_go_looking_for_the_inside_of_a_wall_that_she_sees():
    bench = Bench("A" + "." * 20)
    state = bench.travel(1.25, 0.75)
    assert (state.reason, state.pose.x) == ("there is no room for me there", 0.25)


def test_a_goal_against_a_wall_is_reached_as_nearly_as_is_safe():
    state = Bench("A...").travel(1.99, 0.49)
    assert state.status == "arrived"
    assert distance(state.pose, Point(x=1.99, y=0.49)) < 0.35


@settings(max_examples=8, phases=["generate"])
@given(st.floats(0.16, 0.84), st.floats(1.16, 1.6), st.floats(-math.pi, math.pi))
def test_she_gets_out_of_any_corner_that_she_was_driven_into(x, y, yaw):
    def placed(simulator):
        simulator.pose = Pose(x=x, y=y, yaw=yaw)
        return simulator

    assert Bench("A.#.\n..#.\n#...\n#.#.", placed).travel(1.75, 0.25).status == "arrived"


def test_she_goes_round_a_door_that_shuts_and_through_it_once_she_sees_it_open():
    bench = Bench(f"{RING}\n@2 close 3,0\n@20 open 3,0")
    assert bench.travel(3.25, 1.75).status == "arrived"
    assert min(pose.y for pose in bench.trail) < 0.5
    bench.trail.clear()
    assert bench.travel(0.25, 1.75).status == "arrived"
    assert min(pose.y for pose in bench.trail) > 1.5


def test_she_goes_round_what_holds_her_but_does_not_show_on_the_map():
    def stuck_in_the_doorway(simulator):
        device = Altered(simulator)

        def drive(command):
            held = distance(simulator.pose, Point(x=1.75, y=1.75)) < 0.4
            ahead = math.cos(simulator.pose.yaw) > 0
            simulator.drive(command._replace(linear=0.0) if held and ahead else command)

        device.drive = drive
        return device

    assert Bench(RING, stuck_in_the_doorway).travel(3.25, 1.75).status == "arrived"


def test_she_plans_around_a_keep_out_zone_and_the_map_shows_it():
    bench = Bench(RING, keep_out=["1.6 1.4 1.7 1.8"])
    assert bench.travel(3.25, 1.75).status == "arrived"
    assert not any(1.45 < pose.x < 1.85 and pose.y > 1 for pose in bench.trail)
    known = bench.robot.known_map()
    assert (symbol_at(known, Point(x=1.65, y=1.7)), known.keep_out[0].north) == ("#", 1.8)
    assert bench.travel(1.65, 1.7).reason == "that is in a keep-out zone"


def test_she_leaves_a_zone_whose_nearest_edge_is_behind_a_wall():
    bench = Bench(RING, keep_out=["0 0.9 1.2 2"])
    bench.hold(None, 1)
    assert symbol_at(bench.robot.known_map(), Point(x=0.75, y=1.75)) == "."
    assert bench.travel(3.25, 1.75).status == "arrived"
    assert bench.travel(0.25, 0.25).status == "arrived"


def test_the_brains_map_stays_small_however_far_she_goes():
    bench = Bench("A.", Altered)
    for far_m in (0, 30, 60, 1e5):

        def carried(readings, far_m=far_m):
            pose = Pose(x=far_m, y=far_m, yaw=0)
            return replace(readings, pose=pose, scan=replace(readings.scan, pose=pose))

        bench.device.alter = carried
        bench.hold(None, 1)
        known = bench.robot.known_map()
        assert len(known.rows) * len(known.rows[0]) <= 200 * 200
        assert symbol_at(known, Point(x=far_m + 0.5, y=far_m)) == "."
