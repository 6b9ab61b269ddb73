"""Telegram, by long polling. Only private chats count: a reply in a group would be overheard."""

import asyncio
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from telegram import Bot, LinkPreviewOptions, Message, MessageEntity, error
from telegram.request import HTTPXRequest

from aurora.channels.messaging.account import (
    MAX_PICTURE_BYTES,
    NOT_READ,
    PICTURE_TOO_BIG,
    Doubt,
    Incoming,
    Outgoing,
    Reception,
    Refused,
    Trouble,
)
from aurora.channels.messaging.retrying import BAD_LOGIN_S
from aurora.contracts.episodes import OWNER
from aurora.contracts.errors import AuroraError
from aurora.contracts.settings import Settings

POLL_S, AGAIN_S = 25, 1.0
# Giving up early on an answer would mean sending the message again.
TIMEOUT_S = 30.0
BAD_TOKEN = "It refuses TELEGRAM_BOT_TOKEN. Copy the token again from @BotFather."
TAKEN = "Another program or a webhook takes this bot's messages. Stop it, or make her a new bot."
UNREADABLE = "I can't read that kind of message. Please send it as plain text."
_QUOTES = (MessageEntity.BLOCKQUOTE, MessageEntity.EXPANDABLE_BLOCKQUOTE)

warnings.filterwarnings("ignore", "Please use 'Bot.get")


class Telegram:
    def __init__(self, settings: Settings, token: str) -> None:
        url, self._bot_id = settings.messaging.telegram_url, token.partition(":")[0]
        people = settings.messaging.people()
        self._owners = [p.id for p in people if (p.channel, p.speaker) == ("telegram", OWNER)]
        self._http = HTTPXRequest(16, TIMEOUT_S, TIMEOUT_S, TIMEOUT_S, TIMEOUT_S)
        self._bot = Bot(token, f"{url}/bot", f"{url}/file/bot", self._http, self._http)

    async def check(self) -> str:
        with _in_plain_words():
            name = (await self._bot.get_me()).username
            if (await self._bot.get_webhook_info()).url:
                raise Trouble(TAKEN)
        for owner in self._owners:
            try:
                with _in_plain_words():
                    await self._bot.do_api_request("getChat", {"chat_id": owner})
            except Refused:
                mend = "Check that id, then open the bot and press Start."
                raise Doubt(f"She is @{name}, and cannot write to {owner}. {mend}") from None
        return f"She is @{name}."

    async def listen(self, reception: Reception) -> None:
        offset, wait_s = None, 0
        while True:
            asked = {"offset": offset, "timeout": wait_s, "allowed_updates": ["message"]}
            with _in_plain_words():
                # Not `get_updates`, which fails for all of them if it cannot read one.
                updates = await self._bot.do_api_request(
                    "getUpdates", asked, read_timeout=TIMEOUT_S + wait_s
                )
            messages = [update["message"] for update in updates if "message" in update]
            try:
                reception.take([self._parse(m) for m in messages if m["chat"]["type"] == "private"])
            except AuroraError as unsaved:
                # Backing off, as from a fault of Telegram's, would keep a stop waiting.
                reception.worry(unsaved)
                await asyncio.sleep(AGAIN_S)
                continue
            # It confirms them. It is not kept, as the ids may start afresh after a quiet week.
            offset, wait_s = updates[-1]["update_id"] + 1 if updates else None, POLL_S

    async def fetch(self, picture: str) -> bytes:
        with _in_plain_words():
            return bytes(await (await self._bot.get_file(picture)).download_as_bytearray())

    async def send(self, message: Outgoing) -> None:
        with _in_plain_words():
            await self._bot.send_message(
                int(message.recipient),
                message.text,
                link_preview_options=LinkPreviewOptions(is_disabled=True),
            )

    async def close(self) -> None:
        await self._http.shutdown()

    def _parse(self, fields: dict[str, Any]) -> Incoming:
        try:
            return self._read(Message.de_json(fields, self._bot))
        # Telegram changes its objects, and the library then fails in many ways.
        except Exception:
            id = f"{self._bot_id} {fields['message_id']}"
            return Incoming(id, str(fields["chat"]["id"]), fields["date"], notice=UNREADABLE)

    def _read(self, message: Message) -> Incoming:
        words = message.text or message.caption or ""
        text, forwarded = _apart(words, message.entities or message.caption_entities)
        if message.forward_origin or message.via_bot:
            text, forwarded = "", words
        document, picture, notice = message.document, "", ""
        is_picture = document and (document.mime_type or "").startswith("image/")
        file = message.photo[-1] if message.photo else document if is_picture else None
        if file and (file.file_size or 0) > MAX_PICTURE_BYTES:
            notice = f"I couldn't take that picture. {PICTURE_TOO_BIG}"
        elif file:
            picture = file.file_id
        elif message.effective_attachment and not message.pinned_message:
            notice = NOT_READ
        return Incoming(
            id=f"{self._bot_id} {message.message_id}",
            sender=str(message.chat.id),
            sent_at=message.date.timestamp(),
            # What the Start button sends.
            text="Hello" if text == "/start" else text,
            forwarded=forwarded,
            picture=picture,
            notice=notice,
        )


def _apart(words: str, entities: tuple[MessageEntity, ...]) -> tuple[str, str]:
    """The sender's own words, and the quoted ones. Offsets count UTF-16 units."""
    units, own, quoted, at = words.encode("utf-16-le", "replace"), [], [], 0
    for entity in (entity for entity in entities if entity.type in _QUOTES):
        own.append(units[at : 2 * entity.offset])
        at = 2 * (entity.offset + entity.length)
        quoted.append(units[2 * entity.offset : at].decode("utf-16-le", "replace"))
    return b"".join([*own, units[at:]]).decode("utf-16-le", "replace"), "\n".join(quoted)


@contextmanager
def _in_plain_words() -> Iterator[None]:
    try:
        yield
    except error.RetryAfter as limit:
        with warnings.catch_warnings():
            # It is a number today, with a warning that it will be a timedelta.
            warnings.simplefilter("ignore")
            wait = limit.retry_after
        wait_s = wait.total_seconds() if isinstance(wait, timedelta) else wait
        raise Trouble(f"It asks her to wait for {wait_s:g} s.", wait_s) from None
    except error.InvalidToken:
        raise Trouble(BAD_TOKEN, BAD_LOGIN_S) from None
    except error.Conflict:
        raise Trouble(TAKEN) from None
    except (error.BadRequest, error.Forbidden) as refusal:
        raise Refused(f"Telegram says: {refusal}.") from None
    except error.TelegramError as failure:
        raise Trouble(f"It cannot be reached ({failure}).") from None


create = Telegram
