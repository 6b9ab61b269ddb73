"""A mail as a message to her, and her message as a mail."""

import email.policy
import json
import re
from dataclasses import replace
from email.message import EmailMessage, Message
from email.utils import format_datetime, formataddr, localtime, mktime_tz, parsedate_tz

from aurora.channels.messaging import mail_bodies, mail_files, mail_trust, mail_words
from aurora.channels.messaging.account import Incoming, Outgoing
from aurora.contracts.episodes import MAX_TEXT_CHARS
from aurora.contracts.orders import is_stop
from aurora.knowledge.documents.decoding import codec_of

MAX_MAIL_BYTES = 35_000_000
STOP_LINES = 4
SUBJECT_CHARS, REFERENCES_KEPT = 150, 10
TOO_BIG = "That mail is over my limit of 35 MB, so I haven't read it."
NO_WORDS = "I found no words of your own in that mail. Please write above what you quote."
_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,250}>")
_REPLIES = re.compile(r"(?i)(?:re|aw|sv|antw)\s?:")
_FORWARDS = re.compile(r"(?i)\[?(?:fwd?|wg|tr|rv|enc|vs|vb|doorst|pd|vl|转发|転送)\s?[:：]")
# "Fwd:" in a language that is not among those.
_ANY_PREFIX = re.compile(r"\[?\w{1,3}\s?[:：]")
# Python itself reads a word that claims to be ASCII as UTF-8.
_CHARSET = re.compile(r"(?i)(?<==\?)(?!(?:us-)?ascii\?)[\w-]+(?=\?[bq]\?)")


def envelope(headers: Message, fallback_id: str, arrived_at: float) -> Incoming:
    """All that needs no body."""
    ids = _MESSAGE_ID.findall(" ".join(mail_trust.raw(headers, "Message-ID")))[:1]
    earlier = _MESSAGE_ID.findall(" ".join(mail_trust.raw(headers, "References")))
    date = parsedate_tz(" ".join(mail_trust.raw(headers, "Date")[:1]))
    written_at = mktime_tz(date) if date and 1970 <= date[0] <= 2500 else arrived_at
    references = [*earlier[-REFERENCES_KEPT:], *ids] if ids else []
    return Incoming(
        id=ids[0] if ids else fallback_id,
        sender=mail_trust.sender_of(headers),
        # It may have waited in a phone's outbox.
        sent_at=min(written_at, arrived_at),
        thread=json.dumps([_subject(headers)[:SUBJECT_CHARS], references]),
    )


def read(blank: Incoming, data: bytes, robot_name: str) -> list[Incoming]:
    """One for each picture, the first with the words."""
    mail = email.message_from_bytes(data)
    subject, body = _subject(mail), mail_bodies.body_of(mail)
    is_forward, is_reply = _is_forward(mail), _is_reply(mail)
    is_attached = any(f.get_content_maintype() == "message" for f in mail_files.files_of(mail))
    # Enough to tell that the words are too many. A long thread's tail is of no use.
    written, quoted = mail_words.apart(
        body.text[: 2 * MAX_TEXT_CHARS], robot_name, is_forward and not is_attached
    )
    # Only a new mail's subject is its sender's.
    is_new = not (is_forward or is_reply or quoted or is_attached)
    text = mail_words.without_courtesies(written, robot_name) or subject * is_new or written
    # What a reply quotes is her own last mail, or one that she has had.
    forwarded = "" if is_reply else quoted[:MAX_TEXT_CHARS]
    left_out = body.logos | body.quoted_pictures if is_reply else body.logos
    jpegs, notices = mail_files.pictures_of(mail, left_out)
    first, *others = jpegs or [b""]
    stop = [] if is_stop(text, robot_name) else _stop_in(blank, mail, written, robot_name)
    if not (text or forwarded or jpegs or notices or stop):
        notices = [NO_WORDS]
    return [
        replace(blank, text=text, forwarded=forwarded, jpeg=first, notice=" ".join(notices)),
        *(replace(blank, id=f"{blank.id} {n}", jpeg=jpeg) for n, jpeg in enumerate(others)),
        *stop,
    ]


def unread(blank: Incoming, headers: Message, notice: str, robot_name: str) -> list[Incoming]:
    """A stop in its subject counts all the same."""
    return [replace(blank, notice=notice), *_stop_in(blank, headers, "", robot_name)]


def compose(message: Outgoing, name: str, address: str) -> EmailMessage:
    subject, references = json.loads(message.thread or '["", []]')
    mail = EmailMessage(email.policy.SMTP.clone(cte_type="7bit", refold_source="none"))
    mail["From"] = formataddr((_on_one_line(name), address))
    # Never Reply-To, which no signature need cover.
    mail["To"] = message.recipient
    subject = subject if _REPLIES.match(subject) else subject and f"Re: {subject}"
    mail["Subject"] = _on_one_line(subject or f"From {name}")
    mail["Date"] = format_datetime(localtime())
    # The same at every try, so that a mail program shows a repeat once.
    mail["Message-ID"] = f"<{message.key}@{address.rpartition('@')[2]}>"
    if references:
        # As they came: folding a long id would encode it, and so break the thread.
        mail.set_raw("In-Reply-To", references[-1])
        mail.set_raw("References", "\r\n ".join(references))
    mail["Auto-Submitted"] = "auto-replied" if references else "auto-generated"
    mail["X-Auto-Response-Suppress"] = "All"
    mail.set_content(message.text)
    return mail


def _stop_in(blank: Incoming, headers: Message, written: str, robot_name: str) -> list[Incoming]:
    """As a message of its own, since a long text would hide it from the body."""
    subject = _subject(headers)
    is_own = not (_is_forward(headers) or _is_reply(headers) or _ANY_PREFIX.match(subject))
    lines = [subject * is_own, *filter(None, written.split("\n"))][: 1 + STOP_LINES]
    stops = [line for line in lines if is_stop(line, robot_name)]
    return [replace(blank, id=f"{blank.id} stop", text=line) for line in stops[:1]]


def _is_forward(mail: Message) -> bool:
    return bool(_FORWARDS.match(_subject(mail)))


def _is_reply(mail: Message) -> bool:
    return not _is_forward(mail) and bool(_REPLIES.match(_subject(mail)) or "In-Reply-To" in mail)


def _subject(mail: Message) -> str:
    sent = " ".join(mail_trust.raw(mail, "Subject")[:1]).encode(errors="surrogateescape")
    encoded = _CHARSET.sub(lambda name: codec_of(name[0]) or "utf-8", mail_bodies.text_of(sent))
    return _on_one_line(str(email.policy.default.header_factory("Subject", encoded)))


def _on_one_line(text: str) -> str:
    """With no encoded word either, which a header would decode, perhaps into a line break."""
    words = "".join(c if c.isprintable() else " " for c in text).split()
    return " ".join(words).replace("=?", "= ?")
