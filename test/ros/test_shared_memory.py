from pathlib import Path

from aurora.ros import shared_memory
from support.stack import until


def shared_by(process):
    paths = (Path(part.path) for part in process.memory_maps())
    return {path for path in paths if path.name.startswith("fastrtps_")}


def test_no_node_listens_in_shared_memory_and_a_killed_ones_is_freed(stack):
    stack.start()
    living, killed = shared_by(stack.process_of("cnc")), shared_by(stack.process_of("body"))
    assert living and killed
    assert not [path for path in living | killed if "port" in path.name]
    stack.process_of("body").kill()
    until(lambda: not any(path.exists() for path in killed))
    assert all(path.exists() for path in living)


def test_a_segment_that_has_just_been_made_is_left(tmp_path, monkeypatch):
    monkeypatch.setattr(shared_memory, "FOLDER", tmp_path)
    names = {"fastrtps_0123456789abcdef", "fastrtps_0123456789abcdef_el", "fastrtps_port7411_el"}
    for name in names:
        (tmp_path / name).touch()
    suspects = shared_memory.sweep(set())
    assert {path.name for path in tmp_path.iterdir()} == names
    shared_memory.sweep(suspects)
    assert [path.name for path in tmp_path.iterdir()] == ["fastrtps_port7411_el"]
