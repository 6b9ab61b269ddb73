"""Takes the files that are dropped on the page."""

import asyncio
import base64
import logging
import os
import shutil
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

from aurora.contracts import library, uploads
from aurora.contracts.errors import BadInput, describe
from aurora.contracts.home import home, home_path
from aurora.contracts.operations import Nothing
from aurora.contracts.requests import Caller, Responder
from aurora.contracts.tasks import happens
from aurora.knowledge.documents.kinds import check_size, digest_of, kind_of
from aurora.knowledge.documents.shelving import Shelver

log = logging.getLogger(__name__)

SPOOL = "uploads"
MAX_AT_ONCE = 8
MOST_OUTCOMES_KEPT = 200
ABANDONED_S = 120.0
# The memory must still be able to write.
SPARE_DISK_BYTES = 100_000_000
UNKNOWN = "That upload is not known: it was left for too long, or Aurora restarted. Send it again."


@dataclass
class _Upload:
    name: str
    size: int
    file: Path
    received: int = 0
    heard_at: float = field(default_factory=time.monotonic)
    progress: uploads.Progress = field(default_factory=uploads.Progress)


class Librarian:
    def __init__(self, memory: Caller, responder: Responder) -> None:
        self._memory = memory
        # By session and id, oldest first.
        self._uploads: dict[tuple[str, str], _Upload] = {}
        self._news = asyncio.Event()
        responder.handle(uploads.UPLOAD, self._take)
        responder.handle(uploads.UPLOAD_PROGRESS, self._tell)

    async def run(self) -> None:
        # What a killed brain left.
        for file in set((home_path() / SPOOL).glob("*")) - {u.file for u in self._open()}:
            file.unlink(missing_ok=True)
        try:
            async with Shelver(self._memory) as shelver:
                while True:
                    await (happens(self._news, ABANDONED_S) if self._open() else self._news.wait())
                    self._news.clear()
                    self._sweep()
                    for (session, _), upload in list(self._uploads.items()):
                        if upload.received == upload.size and not upload.progress.outcome:
                            await self._read(shelver, upload, session)
        finally:
            for upload in self._open():
                upload.file.unlink(missing_ok=True)

    async def _take(self, piece: uploads.Piece) -> Nothing:
        try:
            data = base64.b64decode(piece.data_base64, validate=True)
        except ValueError:
            raise BadInput("data_base64 is not Base64.") from None
        key = piece.session, piece.upload_id
        upload = self._uploads.get(key) or self._begin(key, piece)
        if (piece.name, piece.size) != (upload.name, upload.size):
            raise BadInput("That upload began with another name or size.")
        if piece.offset > upload.received:
            raise BadInput(f"A piece is missing: the next is at offset {upload.received}.")
        if piece.offset + len(data) > upload.size:
            raise BadInput("That piece goes past the file's size.")
        if fresh := data[upload.received - piece.offset :]:
            try:
                with upload.file.open("ab") as spool:
                    spool.write(fresh)
            except OSError as error:
                self._uploads.pop(key).file.unlink(missing_ok=True)
                raise _no_room(error) from None
            upload.received += len(fresh)
        upload.heard_at = time.monotonic()
        self._news.set()
        return Nothing()

    def _begin(self, key: tuple[str, str], piece: uploads.Piece) -> _Upload:
        if piece.offset:
            raise BadInput(UNKNOWN)
        check_size(piece.size, kind_of(piece.name))
        self._sweep()
        if len(self._open()) >= MAX_AT_ONCE:
            raise BadInput(f"{MAX_AT_ONCE} files are on their way in already. Try later.")
        promised = sum(upload.size - upload.received for upload in self._open())
        if shutil.disk_usage(home()).free < promised + piece.size + SPARE_DISK_BYTES:
            raise BadInput("The robot's disk is too full for it.")
        try:
            (folder := home() / SPOOL).mkdir(0o700, exist_ok=True)
            descriptor, path = tempfile.mkstemp(dir=folder)
        except OSError as error:
            raise _no_room(error) from None
        os.close(descriptor)
        self._uploads[key] = _Upload(piece.name, piece.size, Path(path))
        self._news.set()
        return self._uploads[key]

    async def _tell(self, asked: uploads.OneUpload) -> uploads.Progress:
        if upload := self._uploads.get((asked.session, asked.upload_id)):
            return upload.progress
        raise BadInput(UNKNOWN)

    async def _read(self, shelver: Shelver, upload: _Upload, session: str) -> None:
        def note(share_read: float) -> None:
            upload.progress = uploads.Progress(share_read=share_read)

        # With its folders, a name could stand in for a file that was ingested from the disk.
        name = upload.name.replace("\\", "/").rpartition("/")[2]
        try:
            digest = await asyncio.to_thread(digest_of, upload.file)
            draft = library.Draft.checked(location=name, name=name, digest=digest, session=session)
            outcome = await shelver.shelve(upload.file, draft, kind_of(name), note)
        except Exception as error:
            outcome = uploads.Outcome(location=name, state="failed", problem=describe(error, log))
        finally:
            upload.file.unlink(missing_ok=True)
        upload.progress = uploads.Progress(share_read=1.0, outcome=outcome)

    def _open(self) -> list[_Upload]:
        return [upload for upload in self._uploads.values() if not upload.progress.outcome]

    def _sweep(self) -> None:
        for key, upload in list(self._uploads.items()):
            if upload.received < upload.size and time.monotonic() - upload.heard_at >= ABANDONED_S:
                self._uploads.pop(key).file.unlink(missing_ok=True)
        ended = [key for key, upload in self._uploads.items() if upload.progress.outcome]
        for key in ended[:-MOST_OUTCOMES_KEPT]:
            del self._uploads[key]


def _no_room(error: OSError) -> BadInput:
    return BadInput(f"Cannot keep it on the robot's disk: {error.strerror}.")
