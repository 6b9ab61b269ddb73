"""Bringing the ways in which people type to one spelling."""

import re
import unicodedata
from functools import cache
from string import ascii_lowercase

# Stands for her name.
HER = "robot"
# Stands for any punctuation that ends a clause.
BREAK = ","

_NUMBER = r"-?\d+(?:\.\d+)?"
_POINT = re.compile(
    rf"(?:\(|(?<=to )|(?<=point )|(?<=position )|(?<=coordinates )) *(?:x ?[=:]? ?)?({_NUMBER})"
    rf"(?: *[,;] *| +)(?:y ?[=:]? ?)?({_NUMBER})(?: *\))?"
)
_TOKEN = re.compile(
    r"@\S+|(?<![\w-])-?\d*\.\d+|(?<![\w-])-\d+|\d+(?:[./]\d+)?|[^\W\d_]+|[,.;:!?\n…–—]"
)
# A mark that is never closed reaches only to the next one that opens.
_QUOTED = re.compile(
    r"[\"“„«]([^\"“”„«»]*)[\"”“»]|(?<!\w)['‘]((?:(?!(?<!\w)(?:‘|'\w)).)+?)['’](?!\w)"
)
_SPELLINGS = (
    "u=you,ya=you,yu=you,ur=your,yr=your,r=are,pls=please,plz=please,thx=thanks,ty=thanks,"
    "wat=what,wot=what,wut=what,wats=whats,wer=where,goto=go to,ot=to,teh=the,hte=the,th=the,"
    "tot=to,tothe=to the,og=go,gp=go,fwd=forward,forwards=forward,fowards=forward,rite=right,"
    "backwards=backward,towards=toward,round=around,whatcha=what are you,wyd=what are you doing,"
    "rn=right now,atm=at the moment,cmere=come here,batt=battery,counterclockwise=anticlockwise,"
    "ccw=anticlockwise,cw=clockwise,uturn=you turn,okay=ok,k=ok,cud=could,wud=would,lil=little,"
    "abit=a bit,urself=yourself,backup=back up,till=until"
)
_SHORT = dict(pair.split("=") for pair in _SPELLINGS.split(","))
_MENDED = (
    "please could would drive head move navigate come turn rotate left right forward backward back "
    "reverse around degrees metre metres meter meters centimetres centimeters charge recharge "
    "charger charging battery explore exploring where what doing going your yourself call place "
    "remember location clockwise straight house room this level"
)
# Real words that are one slip away from those.
_REAL = (
    "all batter cold cone degree ding dive dong drove eight gong had hat here his hose lace lease "
    "let mere mete our pace pleas revere rom thus tight tis tour tun urn were you reverie buttery "
    "explode exploding explored explorer explores recharged recharges reversed reverses navigated "
    "navigates remembers locations vocation changer changing charting charged charges forwards "
    "backyard charter chargers charming forwarder decrees straights battered"
)
# From this length on, any one wrong or extra letter is taken for a slip.
LONG_WORD = 7
_KEYS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


def tokens(text: str, name: str) -> list[str]:
    """Lower case, with no apostrophes. A point on the map is one token, "@x@y"."""
    text = _folded(text).replace("@", " ").replace("&", " and ").replace("°", " degrees ")
    text = re.sub(r"(?<=\d)(?=\d⁄)", " ", text).replace("⁄", "/").replace("%", " percent ")
    text = _POINT.sub(r" @\1@\2 ", text)
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)
    text = re.sub(r"(?<=\d),(?=\d)", ".", text).replace(" - ", BREAK)
    text = re.sub(rf"\b{re.escape(_folded(name))}\b", HER, text)
    text = re.sub(r"\b2 (?=the )", "to ", text).replace("were are you", "where are you")
    text = re.sub(r"\b(?:counter|anti)[ -]clockwise", "anticlockwise", text)
    found: list[str] = []
    for token in _TOKEN.findall(text):
        if token[-1].isalnum():
            found += _SHORT.get(token, token).split()
        elif found and found[-1] != BREAK:
            found.append(BREAK)
    return found[:-1] if found[-1:] == [BREAK] else found


def plain(text: str) -> str:
    """A name as it is compared."""
    return " ".join(token for token in tokens(text, HER) if token != BREAK)


def mended(words: list[str]) -> list[str]:
    """With slips of the finger in the words of orders put right."""
    return [_slips().get(word, word) for word in words]


def quotations(text: str) -> list[str]:
    return [plain(double or single) for double, single in _QUOTED.findall(text)]


def as_typed(phrase: str, text: str) -> str:
    """The stretch of `text` that became `phrase`, with its capitals and apostrophes."""
    spans = [found.span() for found in re.finditer(r"\w+(?:['’]\w+)*", text)]
    wanted = mended(phrase.split())
    for start, _ in reversed(spans):
        for end in [end for _, end in spans if end > start][: len(wanted) + 1]:
            if mended(plain(text[start:end]).split()) == wanted:
                return " ".join(text[start:end].split())
    return phrase


def _folded(text: str) -> str:
    return re.sub("['’‘`]", "", unicodedata.normalize("NFKC", text).casefold())


@cache
def _slips() -> dict[str, str]:
    """A letter dropped, doubled, swapped with the next, or missed by one key."""
    beside = {key: row[max(0, at - 1) : at + 2] for row in _KEYS for at, key in enumerate(row)}
    slips: dict[str, str] = {}
    for word in _MENDED.split():
        for at, letter in enumerate(word):
            before, after = word[:at], word[at + 1 :]
            wrong = ["", letter * 2, *beside[letter]]
            if len(word) >= LONG_WORD:
                wrong += [*ascii_lowercase, *(letter + extra for extra in ascii_lowercase)]
            slips |= dict.fromkeys([before + typed + after for typed in wrong], word)
            slips[before + after[:1] + letter + after[1:]] = word
    right = {*_MENDED.split(), *_REAL.split()}
    return {slip: word for slip, word in slips.items() if slip not in right}
