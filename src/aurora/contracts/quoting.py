"""An answer that is true whatever it was asked for: a memory, with its date."""

from datetime import tzinfo

from aurora.contracts.episodes import OWNER, Hit


def quotation(hit: Hit, zone: tzinfo) -> str:
    at = hit.at.astimezone(zone)
    day = f"On {at:%A} {at.day} {at:%B %Y}"
    who = "you" if hit.speaker == OWNER else hit.speaker
    words = f"{day}, {hit.text}" if hit.kind == "seen" else f'{day} {who} told me: "{hit.text}"'
    return f'{words} (I had asked: "{hit.needed_question}")' if hit.needed_question else words
