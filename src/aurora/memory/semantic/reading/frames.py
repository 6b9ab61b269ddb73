"""What can be said of a person: patterns over predicates, whose named groups are relations."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from aurora.memory.semantic.claims import Stance


class Frame(NamedTuple):
    pattern: re.Pattern[str]
    stance: Stance
    # Said of nothing but people and pets, so that an unknown subject must be a name.
    personal: bool


_JOB = r"(?:an?|the) (?P<job>.+?)"
_GREAT = r"(?:big|huge|massive|great|lifelong|total|real|true|die-hard|avid|major)"
_HOURS = r"(?:(?:part|full)[- ]time |remotely |nights |weekends )?"
_AWAY = r"(?:(?:house|flat|home|back|out|over|up|down|away|in|here) )*(?:from .+? )?"

# Each is tried in turn, until all the groups of one pass the checks of their relations.
# A `!` marks a change, and a `~` what can be said of things too.
_FRAMES = rf"""
    (?:live|reside) (?:(?:alone|with .+?|here|out|up|down|over|just) )?(?:(?:in|at|on) |(?=near |outside ))(?P<home>.+)
    be based (?:in|out of) (?P<home>.+)
    rent (?P<home>.+ in .+)
    ! (?:started|began|transferred|switched|moved(?: up)?)(?: schools?)?(?: at| to)? (?P<classes>.+)
    ! (?:moved|relocated|emigrated) {_AWAY}(?:in)?to (?P<home>.+)
    ! moved in with .+ in (?P<home>.+)
    ! (?:gone|went|left) to live in (?P<home>.+)
    ! settled in(?:to)? (?P<home>.+)
    ! (?:bought|got|have) (?P<home>an? (?:new )(?:house|flat|apartment|place|home) in .+)
    come from (?P<origin>.+)
    ~ be from (?P<origin>.+)
    was born (?:on )?(?:the )?(?P<birthday>(?!in ).+)
    (?:(?:was|were) (?:born|raised|born and raised|brought up)|grew up) (?:in|on|near) (?P<origin>.+)
    ~ be (?P<age>[\w-]+)(?: years? old)?
    be (?P<age>[\w-]+)[- ]years?[- ]old(?: (?P<trade>.+))?
    ! turned (?P<age>[\w-]+)
    work {_HOURS}as {_JOB}(?: (?:at|for|with|in) (?P<employer>.+))?
    work {_HOURS}(?:at|for) (?P<employer>.+?)(?: as {_JOB})?
    work in (?P<employer>(?:an?|the) (?!\w*(?:room|garden|office|shed|kitchen|morning|evening)).+)
    work in [\w ]+? (?:at|for) (?P<employer>.+)
    be employed (?:at|by) (?P<employer>.+)
    ! (?:got|was|be) hired (?:at|by) (?P<employer>.+?)(?: as {_JOB})?
    teach (?:(?P<teaches>.+?) )?at (?P<employer>.+)
    ~ teach (?P<teaches>[\w-]+(?: grade)?)
    be (?:an? )?(?:\w+ )?student at (?P<school>.+)
    be (?:an?|the) (?P<trade>.+?)(?: (?:at|for|with) (?P<employer>.+)| (?:by|in|on) .+)?
    ! (?:became|(?:got|was|be) (?:promoted to|made)|(?:retrained|qualified) as) (?:an? )?(?P<trade>.+)
    ! (?:got|took|have|accepted|landed|started|found) (?:an?|my) (?:[\w-]+ )?(?:job|role|position|post)(?: as {_JOB})?(?: (?:at|with) (?P<employer>.+))?
    ! (?:started|began) (?:work )?(?:at|with) (?P<firm>.+?)(?: as {_JOB})?
    ! joined (?P<firm>.+?) as {_JOB}
    ! (?:started|began) (?:work )?as {_JOB}(?: (?:at|with) (?P<employer>.+))?
    (?:go to|attend|be at) (?:uni|university|college|school) (?:at|in) (?P<school>.+)
    (?:go to|attend|be at) (?P<classes>.+)
    study at (?P<school>.+)
    study (?P<studies>(?!for |in |with |hard).+?)(?: (?:at|in) (?P<school>.+))?
    be (?:majoring|doing an? (?:phd|masters|master's|degree)) in (?P<studies>.+?)(?: at (?P<school>.+))?
    (?:studied(?: .+?)? at|graduated from|went to (?:uni|university|college|school) at) (?P<alma_mater>.+)
    went to (?P<old_school>.+)
    be allergic to (?P<allergy>.+)
    be intolerant (?:to|of) (?P<allergy>.+)
    be (?P<allergy>\w+)[- ]intolerant
    have an? (?:(?:severe|mild|bad|serious) )?(?P<allergy>.+?) (?:allergy|intolerance)
    (?:have|developed) (?:an? )?(?:\w+ )?(?:allergy|allergies|intolerance) to (?P<allergy>.+)
    ~ (?:be|keep|eat) (?:an? )?(?:strict )?(?P<diet>.+)
    ! (?:went|gone|became|turned) (?:an? )?(?P<diet>.+)
    (?:follow|be on|eat) (?:an?|the) (?P<diet>.+) diet
    (?:have|suffer (?:from|with)|get|(?:was|be|got) diagnosed with|live with) (?P<condition>.+)
    be (?:an? )?(?P<affliction>.+)
    be (?:an? )?(?P<trait>.+)
    (?:take|be on|use) (?P<medication>.+?)(?: for (?:my |his |her )?(?:(?P<condition>.+)|.+))?
    (?:take|be on) (?P<remedy>\w+) for (?:my|his|her) .+
    (?:speak|be fluent in) (?P<speaks>.+)
    (?:play|do|go|practi[cs]e) (?P<hobby>.+?)(?: (?:every|on|at|in|with|for|most|twice|once) .+)?
    collect (?P<collection>.+)
    (?:took|taken) up (?P<hobby>.+)
    ~ (?:love|like|enjoy|adore) (?P<likes>.+)
    prefer (?P<likes>(?!to |not ).+?)(?: (?:to|over) .+)?
    be (?:an? )?(?:{_GREAT} )?(?:fan of|into|keen on|fond of|obsessed with|passionate about|crazy about|mad about) (?P<likes>.+)
    be an? (?:{_GREAT} )?(?P<fandom>(?!{_GREAT} (?:fan|lover)).+) (?:fan|lover)
    be an? (?:keen|avid) (?P<trait_of_any_kind>\w+)
    ~ (?:hate|dislike|detest|loathe|despise|cannot (?:stand|bear|abide)) (?P<dislikes>.+)
    be (?:afraid|scared|terrified|frightened) of (?P<fears>.+)
    have an? (?:\w+ )?(?:fear|phobia) of (?P<fears>.+)
    drive (?P<car>an? .+)
    ~ (?:have|own) (?P<model_of_car>.+)
    ! (?:bought|got|picked up|leased?|upgraded to|switched to) (?P<model_of_car>an? .+)
    ~ (?:have|own|use) (?P<phone>.+)
    ! (?:bought|got|upgraded to|switched to) (?P<phone>.+)
    ~ (?:have|own|use) (?P<laptop>.+)
    ! (?:bought|got|upgraded to|switched to) (?P<laptop>.+)
    be an? (?P<breed>.+)
    eat (?P<food>.+)
    bank (?:with|at) (?P<bank>.+)
    ~ support (?P<team>.+)
    (?:get|go|commute) to work (?P<commute>(?:by|on) .+)
    take (?P<commute>the (?:bus|train|tram|tube|subway|metro|ferry)) to work
    (?P<commute>cycle|walk|drive|run) to work
    be (?:married|engaged) to (?P<partner>.+)
    be dating (?:an? \w+ (?:named|called) )?(?P<partner>.+)
    report to (?:an? \w+ (?:named|called) )?(?P<boss>.+)
    go by (?P<nickname>.+)
    ~ (?:have|own|keep|adopted|got|bought) (?P<owns>.+)
"""  # noqa: E501


@cache
def _frames() -> list[Frame]:
    found = []
    for line in map(str.strip, _FRAMES.strip().splitlines()):
        mark, pattern = (line[0], line[2:]) if line[0] in "!~" else ("", line)
        stance: Stance = "changes" if mark == "!" else "states"
        found.append(Frame(re.compile(pattern, re.I), stance, mark != "~"))
    return found


def matching(predicate: str) -> Iterator[tuple[Frame, dict[str, str]]]:
    for frame in _frames():
        found = frame.pattern.fullmatch(predicate)
        if found and (groups := {name: text for name, text in found.groupdict().items() if text}):
            yield frame, groups
