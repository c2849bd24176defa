"""Kinds of counter (122.1), and the ways in which people write them."""

import re
import unicodedata
from collections.abc import Iterable

from kb.oracle.abilities import Keyword
from kb.oracle.reading import read_gained
from ontology.messages import in_english

_KEYWORDS = (
    *("flying", "first strike", "double strike", "deathtouch", "decayed", "exalted", "haste", "hexproof"),
    *("indestructible", "lifelink", "menace", "reach", "shadow", "trample", "vigilance"),
)
_NAMED = """
    acorn aegis age aim arrow arrowhead awakening bait blaze blessing blight blood bloodline bloodstain book bore
    bounty brain bribery brick burden cage carrion cell charge chip chorus coin collection component conqueror
    contested corpse corruption credit croak crystal cube currency day death defense delay depletion descent despair
    devotion discovery divinity doom dread dream duty echo egg elixir ember energy enlightened eon eruption
    everything experience exposure eyeball eyestalk fade fate feather feeding fellowship fetch filibuster film
    finality fire flame flood foreshadow fungus fury fuse gem ghostform globe glyph gold growth hack harmony
    hatching hatchling healing hit hone hoofprint hope hour hourglass hunger husk ice impostor incarnation
    incubation infection influence ingenuity ingredient intel intervention invasion invitation isolation javelin
    judgment ki kick knickknack knowledge landmark level loot lore loyalty luck magnet manifestation mannequin
    matrix memory mine mining mire music muster necrodermis nest net night oil omen ore page pain palliation
    paralyzation pause petal petrification phylactery phyresis pin plague plan plot point poison polyp possession
    pressure prey pupa quest rad rally rejection reprieve resonance rev revival ribbon ritual rope rust scream
    scroll shell shield shred silver skewer sleep sleight slime slumber soot soul speed spite spore stash storage
    story strife study stun supply suspect takeover task theft ticket tide time tower training trap treasure unity
    unlock valor velocity verse vitality void vortex vow voyage wage winch wind wish wreck
"""
KINDS = frozenset({"+1/+1", "-1/-1", *_KEYWORDS, *_NAMED.split()})
_SIZE = re.compile(r"([+-][0-9]{1,7})/([+-][0-9]{1,7})")
_LOOSE_SIZE = re.compile(r"([-+pm]) ?([0-9]{1,7}) ?[/\\]? ?([-+pm]) ?([0-9]{1,7})")
_SIGNS = str.maketrans("pm", "+-")
_DASHES = str.maketrans("−–—‑_", "---- ", '«»“”"')
_THE_WORD_COUNTER = re.compile(r"^жетон\w* | (?:counters?|жетон\w*)$")
_SYMBOLS = {"{e}": "energy", "{tk}": "ticket", "defence": "defense"}


def read_counter_kind(words: str, texts: Iterable[str] = ()) -> str | None:
    """As card texts write it. A kind that isn't in our list counts where one of `texts` speaks of such counters."""
    if words in KINDS:
        return words
    plain = " ".join(unicodedata.normalize("NFKC", words).lower().translate(_DASHES).split())
    plain = _THE_WORD_COUNTER.sub("", plain)
    if size := _LOOSE_SIZE.fullmatch(plain):
        return f"{size[1]}{int(size[2])}/{size[3]}{int(size[4])}".translate(_SIGNS)
    english = in_english(f"жетон {plain}") or in_english(plain) or _SYMBOLS.get(plain, plain)
    kind = english.removesuffix(" counter")
    is_known = kind in KINDS or is_a_keyword_counter(kind) or any(f" {kind} counter" in text.lower() for text in texts)
    return kind if is_known else None


def is_a_keyword_counter(kind: str) -> bool:
    """One of the keywords of 122.1b, or a variant such as "hexproof from black"."""
    return kind in _KEYWORDS or (
        kind.startswith(_KEYWORDS) and all(isinstance(each, Keyword) for each in read_gained(kind))
    )


def size_given_by(kind: str) -> tuple[int, int]:
    size = _SIZE.fullmatch(kind)
    return (int(size[1]), int(size[2])) if size else (0, 0)
