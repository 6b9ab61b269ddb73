"""The child process that reads, and the memory that it fills."""

import asyncio
import os
import subprocess
import sys
from contextlib import asynccontextmanager

import psutil
import pytest

from aurora.contracts import library
from aurora.knowledge.documents import kinds, shelving
from aurora.knowledge.documents.kinds import digest_of
from aurora.knowledge.documents.shelving import Shelver
from support.brain import in_loop, running_brain
from support.documents import make_pdf, prose


def reader():
    (child,) = (c for c in psutil.Process().children() if "contracts.worker" in str(c.cmdline()))
    return child


def draft_of(file):
    return library.Draft(location=str(file), name=file.name, digest=digest_of(file))


def written(file, seed, paragraphs):
    file.write_text("\n\n".join(prose(f"{seed} {n}", 9) for n in range(paragraphs)))
    return file


@asynccontextmanager
async def shelf(server):
    async with running_brain(server) as brain, Shelver(brain.call) as shelver:

        async def shelve(file, on_progress=lambda share: None):
            return await shelver.shelve(file, draft_of(file), on_progress=on_progress)

        yield brain, shelve


@in_loop
async def test_one_child_reads_every_file_and_only_changes_are_made(model_server, tmp_path):
    pages = [[prose(2 * n, 9), prose(2 * n + 1, 9)] for n in range(120)]
    file, shares = make_pdf(tmp_path / "a.pdf", pages), []
    async with shelf(model_server) as (_, shelve):
        first = await shelve(file, shares.append)
        child = reader()
        assert child.nice() > psutil.Process().nice() or child.nice() == 19
        assert (first.state, first.document.pages) == ("added", 120)
        assert len(shares) > 2 and shares == sorted(shares) and shares[0] < shares[-1] == 1

        assert (await shelve(file)).state == "unchanged"
        edited = await shelve(make_pdf(file, ["A new first page.", *pages]))
        assert (edited.state, edited.added, edited.removed) == ("changed", 1, 0)

        file.write_bytes(b"%PDF-1.4 and no more")
        assert "broken" in (await shelve(file)).problem
        assert (await shelve(make_pdf(file, ["A new first page.", *pages]))).state == "unchanged"
        assert reader() == child
    assert not child.is_running()


@in_loop
async def test_a_crash_or_a_hang_fails_that_file_alone(model_server, tmp_path, monkeypatch):
    file = written(tmp_path / "a.txt", 1, 300)

    def hang(share):
        monkeypatch.setattr(shelving, "PATIENCE_S", 0.1)
        reader().suspend()

    async with shelf(model_server) as (brain, shelve):
        assert "died" in (await shelve(file, lambda share: reader().kill())).problem
        assert "took over 0.1 s" in (await shelve(file, hang)).problem
        monkeypatch.setattr(shelving, "PATIENCE_S", 60)
        left = await brain.call(library.DOCUMENTS, library.DocumentQuery())
        assert (left.total, left.not_embedded) == (0, 0)
        assert (await shelve(file)).state == "added"


@in_loop
async def test_limits_and_cancelling_leave_the_old_version(model_server, tmp_path, monkeypatch):
    monkeypatch.setattr(shelving, "MEMORY_BYTES", 150_000_000)
    file = tmp_path / "a.html"
    async with shelf(model_server) as (brain, shelve):
        old = (await shelve(written(file, 1, 2))).document

        written(file, 2, 300)
        task = asyncio.create_task(shelve(file, lambda share: task.cancel()))
        with pytest.raises(asyncio.CancelledError):
            await task

        file.write_text("<table><tr>" + '<td rowspan="50" colspan="50">x' * 20_000)
        assert "more memory" in (await shelve(file)).problem

        monkeypatch.setattr(library, "MAX_PASSAGES", 150)
        assert "over 150 passages" in (await shelve(written(file, 2, 300))).problem

        os.truncate(file, kinds.MAX_TEXT_BYTES + 1)
        assert "over the limit of 30 MB" in (await shelve(file)).problem
        left = await brain.call(library.DOCUMENTS, library.DocumentQuery())
        assert (left.documents, left.not_embedded) == ([old], old.passages)


def test_neither_the_brain_nor_the_command_imports_a_parser():
    code = (
        "import sys, aurora.cli.main, aurora.knowledge.documents.librarian;"
        "print({'pypdfium2', 'docx', 'lxml', 'markdown_it', 'trafilatura'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
