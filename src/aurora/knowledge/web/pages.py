"""From an address to a stored page."""

import asyncio
import html
import re
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import datetime, timedelta, timezone
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from yarl import URL

from aurora.contracts.errors import AuroraError
from aurora.contracts.library import Document, Draft, Passage
from aurora.contracts.payload import new_id
from aurora.contracts.requests import Caller
from aurora.contracts.uploads import Outcome
from aurora.contracts.web_settings import WebSettings
from aurora.knowledge.documents.kinds import digest_of
from aurora.knowledge.documents.shelving import Shelver
from aurora.knowledge.web.fetcher import Fetcher, open_fetcher
from aurora.knowledge.web.transport import Reply

HOW_TO_TURN_ON = (
    "The web is turned off. To turn it on, run `aurora config web.enabled true --global`, and "
    "start Aurora again."
)
MAX_TITLE_CHARS = 120
_KINDS = {
    "text/html": "web",
    "application/xhtml+xml": "web",
    "application/pdf": "pdf",
    "text/plain": "text",
    "text/markdown": "markdown",
}
_TITLE = re.compile(r"<title\b[^<>]{0,200}>([^<]{0,1000})", re.I)


class Page(NamedTuple):
    document: Document
    outcome: Outcome
    file: Path
    kind: str


def why_not(settings: WebSettings, searches: bool = False) -> str | None:
    if not settings.enabled:
        return HOW_TO_TURN_ON
    needed = ["protego", "trafilatura", *["ddgs"] * (searches and not settings.searxng_url)]
    if missing := [name for name in needed if not find_spec(name)]:
        return f"The web needs {missing[0]}: install Aurora's `web` extra."
    return None


class _PageShelver(Shelver):
    async def opening(self, page: Page) -> list[Passage]:
        async with self._one_at_a_time:
            return (await self._read(page.file, page.kind))[0]


class Pages:
    def __init__(
        self, fetcher: Fetcher, shelver: _PageShelver, folder: Path, session: str, keep_days: float
    ) -> None:
        self._fetcher, self._shelver, self._folder = fetcher, shelver, folder
        self._session, self._kept_for = session, timedelta(days=keep_days)
        self.opening = shelver.opening
        self.bytes_read = 0

    async def read(self, address: str) -> Page:
        """Raises with the cause."""
        return await self.keep(await self.fetch(address))

    async def fetch(self, address: str, vet: Callable[[URL], None] = lambda _: None) -> Reply:
        reply = await self._fetcher.fetch(address, vet)
        self.bytes_read += len(reply.body)
        return reply

    async def keep(self, reply: Reply) -> Page:
        kind, file = _kind_of(reply), self._folder / new_id()
        # The reader sees only a file, so what the header says of the encoding is applied here.
        text = await asyncio.to_thread(_text_of, reply)
        file.write_bytes(text.encode(errors="replace") if text else reply.body)
        title = _title(text) if text and kind == "web" else ""
        draft = Draft(
            session=self._session,
            source="web",
            location=str(reply.url),
            name=title or _one_line(reply.url.name) or reply.url.host or "",
            digest=digest_of(file),
            expires=datetime.now(timezone.utc) + self._kept_for,
        )
        outcome = await self._shelver.shelve(file, draft, kind)
        if outcome.document is None:
            cause = (outcome.problem or "").rstrip(".")
            raise AuroraError(cause[:1].lower() + cause[1:])
        return Page(outcome.document, outcome, file, kind)


@asynccontextmanager
async def open_pages(
    memory: Caller, settings: WebSettings, session: str, pause_s: float = 0
) -> AsyncIterator[Pages]:
    with TemporaryDirectory(prefix="aurora-web-") as folder:
        shelver = _PageShelver(memory)
        async with shelver, open_fetcher(settings.private_hosts, pause_s) as fetcher:
            yield Pages(fetcher, shelver, Path(folder), session, settings.keep_days)


def _kind_of(reply: Reply) -> str:
    # Servers often send a PDF as plain bytes.
    if kind := "pdf" if reply.body.startswith(b"%PDF-") else _KINDS.get(reply.content_type):
        return kind
    raise AuroraError(f"it is {_one_line(reply.content_type)}, not a page, a PDF or text")


def markup_of(reply: Reply) -> str:
    """Empty unless it is HTML."""
    return (_text_of(reply) or "") if _kind_of(reply) == "web" else ""


def _text_of(reply: Reply) -> str | None:
    from aurora.knowledge.documents.decoding import decoded

    return None if _kind_of(reply) == "pdf" else decoded(reply.body, reply.charset)


def _title(markup: str) -> str:
    return _one_line(html.unescape(found[1])) if (found := _TITLE.search(markup)) else ""


def _one_line(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))[:MAX_TITLE_CHARS]
