"""Every keyword ability of 702, in the order of its rules, with what may follow its name."""

from functools import cache
from typing import Literal, NamedTuple

# After a name: # a number, $ a cost, @ other words. Before it: ! triggered, : activated.
_FIRST_RULE = 2
_KEYWORDS = """
deathtouch; defender; double strike; enchant @; :equip @$; first strike; flash; flying; haste; hexproof;
indestructible; intimidate; landwalk; lifelink; protection; reach; shroud; trample; vigilance; !ward $; banding;
!rampage #; !cumulative upkeep $; !flanking; phasing; buyback $; shadow; :cycling $; !echo $; horsemanship; fading #;
kicker $; flashback $; madness $; fear; morph $; amplify #; !provoke; !storm; affinity @; entwine $; modular #;
sunburst; !bushido #; !soulshift #; splice @$; offering; :ninjutsu $; epic; convoke; dredge #; :transmute $;
bloodthirst #; !haunt; replicate $; forecast; graft #; !recover $; !ripple #; split second; suspend #$; vanishing #;
absorb #; :aura swap $; delve; :fortify $; !frenzy #; !gravestorm; !poisonous #; :transfigure $; !champion @;
changeling; evoke $; !hideaway #; prowl $; :reinforce #$; conspire; !persist; wither; retrace; devour @#; !exalted;
:unearth $; !cascade; !annihilator #; :level up $; rebound; umbra armor; infect; !battle cry; !living weapon;
!undying; miracle $; !soulbond; overload $; :scavenge $; unleash; cipher; !evolve; !extort; fuse; bestow $; tribute #;
!dethrone; hidden agenda; :outlast $; !prowess; dash $; !exploit; menace; !renown #; awaken #$; devoid; !ingest;
!myriad; surge $; skulk; emerge @$; escalate $; !melee; :crew #; !fabricate #; partner; undaunted; improvise;
aftermath; :embalm $; :eternalize $; !afflict #; ascend; assist; jump-start; !mentor; !afterlife #; riot;
spectacle $; escape $; companion; mutate $; :encore $; boast; foretell $; !demonstrate; daybound; disturb $; decayed;
cleave $; !training; compleated; :reconfigure $; blitz $; casualty #; enlist; read ahead; ravenous; squad $;
space sculptor; visit; prototype; living metal; more than meets the eye $; !for mirrodin!; toxic #; !backup #;
bargain; :craft @$; disguise $; solved; plot $; :saddle #; spree; freerunning $; gift @; offspring $; impending #$;
exhaust; max speed; start your engines!; harmonize $; !mobilize #; !job select; tiered; :station; warp $; ∞;
mayhem $; web-slinging $; !firebending #; sneak $; !increment; paradigm; power-up; teamwork #; storied
"""
# Keywords that another keyword's rule defines.
_VARIANTS = {
    "multikicker": "kicker", "megamorph": "morph", "commander ninjutsu": "ninjutsu", "nightbound": "daybound",
    "double agenda": "hidden agenda", "friends forever": "partner", "choose a background": "partner",
    "doctor's companion": "partner", "trample over planeswalkers": "trample", "typecycling": "cycling",
    "partner with": "partner", "hexproof from": "hexproof", "bands with other": "banding",
}  # fmt: skip


class KeywordEntry(NamedTuple):
    rule: str
    kind: Literal["static", "triggered", "activated"]
    takes: str


@cache
def keyword_table() -> dict[str, KeywordEntry]:
    table = {}
    for number, entry in enumerate(_KEYWORDS.split(";"), _FIRST_RULE):
        entry = entry.strip()
        name = entry.rstrip("#$@")
        takes = entry[len(name) :]
        table[name.lstrip("!:").strip()] = KeywordEntry(
            f"702.{number}", "triggered" if name[0] == "!" else "activated" if name[0] == ":" else "static", takes
        )
    return table | {variant: table[base] for variant, base in _VARIANTS.items()}
