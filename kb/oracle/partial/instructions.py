"""What is certain of an unread instruction: is it over once followed, and if not, what may it touch?"""

import re

from kb.oracle.abilities import EVERY_TOPIC, Clause, Topic, Unread
from kb.oracle.changes import ChangeTypes, GainAbilities, LoseAbilities, ModifySize, SetSize
from kb.oracle.clauses import Clauses
from kb.oracle.combat import Cant
from kb.oracle.keywords import keyword
from kb.oracle.programs import UnreadStep
from kb.oracle.terms import BATTLEFIELD, CREATURE, YOURS, Has, HasKeyword, Unstated, all_of
from kb.oracle.text import without_quotes

# The words without which no continuous effect is made.
LASTS = re.compile(
    r"\buntil\b(?! (?:you|they|that player) (?:reveal|exile|mill)| an? [\w -]+ (?:is|are) (?:revealed|exiled)|"
    r" ~ leaves)|"
    r"\bthis (?:turn|combat)\b(?<!died this turn)|\bfor as long as\b|\bnext\b(?! end step| untap step)|"
    r"\bcan't\b(?! be regenerated|,)|"
    r"\bgets? (?:an additional )?[+-]|\b(?:gains?|loses?) (?!\S+ life|life|that much|twice|half|the (?:game|flip)|"
    r"a flip)|"
    r"\bbecomes? (?!the monarch|monstrous|renowned|day|night|prepared|unprepared|plotted|foretold|tapped|untapped|"
    r"saddled)|"
    r"\bif able\b|\bas though\b|\bemblem\b|\brest of the game\b|\bgoad|\bdetain|\bsuspect|\bphases? out\b|\bswitch\b|"
    r"\bexchange its power|\bpays? [^,]* to (?:attack|block)\b|"
    r"\bdouble (?:the|its|~'s|target) ?(?:power|toughness|creature)|\bexchange control|\bbase (?:power|toughness)|"
    r"\bin addition to (?:its|their) other|(?<!if )(?<!except )\bit's an? |\bearthbend|\bprevent\b|\bassigns?\b|"
    "the same is true"
)
_LOOKS_BACK = re.compile(
    r"\b(?:if|who|for each|that (?=was|dealt|attacked|died|entered))(?:(?!would|able|can't|gets?|"
    r"gains?)[^,])* this turn|"
    "at the beginning of the next turn's upkeep"
)
_VERBS = (
    "add|adapt|airbend|amass|attach|blight|bolster|choose|clash|cloak|collect|connive|convert|copy|counter|create|deal|"
    "destroy|discard|discover|distribute|draw|endure|exile|explore|fateseal|fight|flip|forage|gain|get|incubate|"
    "investigate|learn|look|lose|manifest|mill|move|pay|populate|proliferate|put|regenerate|remove|return|reveal|roll|"
    "sacrifice|scry|search|shuffle|support|surveil|tap|transform|untap|venture|take|become"
)
_ONE_SHOT = re.compile(
    r"(?:then )?(?:(?:if|when|for each|at the beginning of) [^,]+, |otherwise, )?"
    r"(?:(?:you|~|it|they|its (?:controller|owner)|(?:that|each|each other|the|defending|"
    r"target|⟦\w+⟧) (?:(?!\b(?:can|must|attacks|blocks|unless|while)\b)[\w' ]){1,40}?) )?"
    r"(?:may )?"
    rf"(?:{_VERBS})(?:e?s)?\b|(?:it|they|that creature) can't be regenerated$|the ring tempts you$|activate (?:only|"
    rf"no more)|"
    r"(?:it|they|that \w+|those \w+) do(?:es)?n't untap during|this ability (?:costs|triggers only)|do this only once"
)
COMMON_KEYWORD = (
    "(?:flying|first strike|double strike|deathtouch|haste|hexproof|indestructible|lifelink|menace|reach|trample|"
    "vigilance|shroud|fear|intimidate|shadow|horsemanship|skulk|infect|wither|defender)"
)
# The stated game shows who controls what, what is there at all, and what a token was made as.
_ALREADY_SHOWN = re.compile(
    r"\b(?:gains?|exchanges?|loses?) control|\bphases? out|life total becomes|\bif (?:it|that \w+)(?:'s| is) an?\b|"
    r"\b(?:it|the duplicate) (?:perpetually )?gains suspend|"
    r"tokens? that(?:'s| are) (?:a copy|copies) of [^,]*, except .*(?<!until end of turn)$"
)
_KEYWORD_LIST = re.compile(
    rf"\b(gain|lose)s? (?:your choice of )?({COMMON_KEYWORD}(?:(?:,? and |,? or |, ){COMMON_KEYWORD})*)"
)
_SIZE = re.compile(
    r"\bgets? (?:an additional )?[+-]\S+|\bdouble [\w~'@/ ]*(?:power|toughness)|"
    r"\b(?:switch|exchange|change the base) [\w~'@/ ]*power|"
    r"\b(?:power|toughness)(?: of [\w~'@/ ]+?| perpetually)? becomes?\b|"
    r"\b(?:has |have )?base (?!power (?:and toughness )?(?:of|perpetually) )(?:power and toughness|power|"
    r"toughness)(?: becomes?)?"
)
_WORDS_OF_TOPICS = (
    (r"\bcan't attack|\battacks?\b.* if able|\bcan attack|\bgoad|\bdetain|\bmust attack", {Topic.ATTACK}),
    (
        r"\bcan(?:'t)? (?:attack or )?(?:be )?block|\bblock(?:s|ed)?\b.* if able|\bdetain|able to block",
        {Topic.BLOCK},
    ),
    (r"\bassigns?\b", {Topic.DAMAGE_ASSIGNMENT}),
    (r"\b(?:cast|play)\b|\bspells?\b", {Topic.CAST, Topic.COST, Topic.LAND_PLAY}),
    (r"\bmana\b(?! value)", {Topic.MANA}),
    (r"\bactivate|\bdetain", {Topic.ACTIVATE}),
    (r"\bthe targets? of\b", {Topic.TARGET}),
    (r"\bprevent|\bwould\b", {Topic.DAMAGE, Topic.LIFE, Topic.ZONE_CHANGE, Topic.COUNTERS}),
    (r"can't (?:gain|lose) life|life total", {Topic.LIFE}),
    (r"can't (?:win|lose) the game", {Topic.WIN_LOSE, Topic.STATE_BASED}),
    (r"\b(?:extra|additional) turn|\bskips?\b", {Topic.TURNS}),
)
_ANY_CHANGE = re.compile(
    r"\b(?:gains?|loses?) (?!\S+ life|life|that much|twice|half|the (?:game|flip)|a flip|this mana|unspent)|\bemblem\b|"
    r"\bbecomes? (?!the monarch|monstrous|renowned|blocked|tapped|untapped|the target|plotted|prepared)|"
    r"\bexchange control|the same is true|"
    r"\bphases? out|\bin addition to (?:its|their) other|\bit's an? (?![\w -]*card)|\bha(?:s|ve) \"\""
)
_SOME_CREATURE = all_of(BATTLEFIELD, CREATURE, Unstated("creatures"))
_SOME_LAND = all_of(
    BATTLEFIELD,
    Has("types", "land"),
    YOURS,
    Unstated("land"),
)
_ANIMATED = ChangeTypes(types=frozenset({"creature"}))


def is_one_shot(sentence: str, *, strict: bool) -> bool:
    bare = without_quotes(sentence)
    return not LASTS.search(_LOOKS_BACK.sub("", bare)) and (not strict or _ONE_SHOT.match(bare) is not None)


def unread_step(text: str, body: str) -> UnreadStep:
    body = re.sub(r"⟦\w+⟧", "target thing", body)
    if is_one_shot(body, strict=False):
        return UnreadStep(text, is_one_shot=is_one_shot(body, strict=True))
    return UnreadStep(text, may_leave(body))


def may_leave(sentence: str) -> Clauses:
    """Changes of size and common keywords put those alone in doubt, on every creature."""
    bare = _ALREADY_SHOWN.sub("", without_quotes(sentence))
    clauses = []
    if _SIZE.search(bare):
        some = Unstated("+X/+Y")
        clauses.append(Clause(ModifySize(some, some), _SOME_CREATURE))
    if "earthbend" in bare:
        clauses += [
            Clause(effect, _SOME_LAND) for effect in (_ANIMATED, SetSize(0, 0), GainAbilities((keyword("haste"),)))
        ]
    if re.search(r"\bsuspect\b", bare):
        clauses += [Clause(effect, _SOME_CREATURE) for effect in (Cant("block"), GainAbilities((keyword("menace"),)))]
    for verb, listed in _KEYWORD_LIST.findall(bare):
        names = re.findall(COMMON_KEYWORD, listed)
        gain, loss = GainAbilities(tuple(map(keyword, names))), LoseAbilities(tuple(map(HasKeyword, names)))
        clauses.append(Clause(gain if verb == "gain" else loss, _SOME_CREATURE))
    bare = re.sub(r"\bcards? (?:[\w ']+ )?(?:perpetually )?gains? [^,]*", "card, cast", bare)
    rest = _KEYWORD_LIST.sub("gain 0 life", _SIZE.sub("", bare))
    if _ANY_CHANGE.search(rest) or re.search(
        r"gain 0 life,? (?:and|or) (?!can|must|get|is|attack|block|you|deal|untap)", rest
    ):
        return (Clause(Unread(EVERY_TOPIC)),)
    topics = frozenset(topic for words, named in _WORDS_OF_TOPICS if re.search(words, rest) for topic in named)
    return (*clauses, Clause(Unread(topics))) if topics else tuple(clauses)
