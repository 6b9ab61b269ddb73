"""The commands of the tutorial and the how-to guides, as a newcomer's shell runs them."""

import os
import re
import subprocess
import sys
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def follow(page):
    script = "".join(re.findall(r"(?s)```sh\n(.*?)```", (DOCS / page).read_text()))
    marked = re.sub(r"(?m)^#> .*", "echo '#>'", script)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        ["bash", "-ec", marked], env=os.environ | {"PATH": path}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    promises = re.findall(r"(?m)^#> (.*)", script)
    for promise, printed in zip(promises, done.stdout.split("#>\n")[:-1], strict=True):
        assert promise in printed


def test_the_tutorial_prints_what_it_promises():
    follow("tutorial.md")
    assert Path("house/.aurora-workspace/skills/look-in.yaml").exists()


def test_the_guides_print_what_they_promise(aurora_home):
    aurora_home.mkdir()
    (aurora_home / "settings.yaml").write_text("embedder.model: none")
    follow("how-to.md")
    assert Path("other/memory.db").exists()
