"""What a spell or ability tells its controller to do as it resolves, for plain effects on damage, life and the game."""

import re
from dataclasses import replace
from functools import lru_cache
from itertools import count

from kb.oracle.conditions import CONDITIONS
from kb.oracle.effects.instruction_terms import (
    Chosen,
    Each,
    Earlier,
    Instruction,
    Instructions,
    Party,
    parts_of,
)
from kb.oracle.grammar import Grammar
from kb.oracle.phrases import ANY_TARGET
from kb.oracle.terms import (
    BATTLEFIELD,
    Arithmetic,
    Condition,
    Filter,
    InZone,
    Not,
    Quantity,
    Ref,
    Related,
    Stat,
    Variable,
    Who,
    about_players,
    all_of,
    any_of,
)
from kb.oracle.text import sentences

_SENTENCES: Grammar[Instructions] = Grammar("instructions")
_DEEDS: Grammar[Instructions] = Grammar("player_deed")
_DEALT: Grammar[Instructions] = Grammar("dealt")
_PARTIES: Grammar[Party] = Grammar("party")
_PLAYERS: Grammar[Party] = Grammar("player_party")
_AMOUNTS: Grammar[Quantity] = Grammar("resolved_amount")

_COUNTS: dict[str | None, tuple[int, int | None]] = {
    None: (1, 1), "two ": (2, 2), "three ": (3, 3), "up to one ": (0, 1), "up to two ": (0, 2), "up to three ": (0, 3),
    "up to four ": (0, 4), "one or two ": (1, 2), "one, two, or three ": (1, 3), "any number of ": (0, None),
    "x ": (0, None),
}  # fmt: skip
_HOW_MANY = "(?:each of )?(" + "|".join(filter(None, _COUNTS)) + ")?"
_THEN = "(?:,? and |, then |, )"
_EXILES = re.compile(
    r"if (?:that (?:creature|permanent|creature or planeswalker)|a (creature|permanent) dealt damage this way) "
    r"would die this turn, exile it instead"
)
_NO_REGENERATION = re.compile(r"(?:it|they|a creature dealt damage this way) can't be regenerated(?: this turn)?")
_KEYWORD = "(?:flying|haste|trample|first strike|vigilance|reach|deathtouch|lifelink|indestructible|hexproof)"
_BOOST = rf"[+-]\d+/[+-]\d+(?: and gains? {_KEYWORD})?|{_KEYWORD}"
_FOG = "prevent all combat damage that would be dealt this turn"
_DEALT_INSTEAD = r"(?:~|it) deals (?P<amount>\d+) damage(?: to (?:it|that creature|that permanent or player))? instead"
_INSTEAD = (re.compile(f"{_DEALT_INSTEAD} if (?P<when>.+)"), re.compile(f"if (?P<when>.+), {_DEALT_INSTEAD}"))
_TRIGGER = re.compile(r"(?:when|whenever|at) [^,]*, ")


@lru_cache(maxsize=1024)
def read_instructions(body: str) -> Instructions | None:
    """A normalised text, all of it or nothing. Its uses of "target" are numbered from 0."""
    places = count()
    numbered = re.sub(r"\btargets?\b", lambda _: f"target#{next(places)}", body)
    found: Instructions = ()
    for sentence in (each.removesuffix(".").removeprefix("then ") for each in sentences(numbered)):
        deals_damage = any(each.verb in ("damage", "divide damage") for each in found)
        if deals_damage and sentence == "the damage can't be prevented":
            found = tuple(replace(each, unpreventable=True) for each in found)
        elif deals_damage and _exiles_all_it_damages(sentence, found):
            found = tuple(replace(each, exiles_the_dying=True) for each in found)
        elif (either := _one_amount_or_another(sentence, found)) is not None:
            found = either
        elif not (found and _NO_REGENERATION.fullmatch(sentence)):
            if (more := _read_sentence(sentence, numbered)) is None:
                return None
            found += more
    return found if len(target_places(found)) == next(places) else None


def _read_sentence(sentence: str, whole: str) -> Instructions | None:
    told, defines, definition = sentence.partition(", where x is ")
    instructions = _SENTENCES.read(told)
    if not defines or instructions is None:
        return instructions
    if (x := _AMOUNTS.read(definition)) is None:
        return None
    if not _points_back(x):
        return (replace(instructions[0], x=x), *instructions[1:])
    # It depends on who is affected, so it can stand for one amount only.
    is_used_once = len(re.findall(r"\bx\b", whole)) == 2 and instructions[-1].amount is Variable.X
    return (*instructions[:-1], replace(instructions[-1], amount=x)) if is_used_once else None


def _one_amount_or_another(sentence: str, before: Instructions) -> Instructions | None:
    """ "It deals 4 damage instead if ...", after the only instruction so far."""
    instead = next(filter(None, (form.fullmatch(sentence) for form in _INSTEAD)), None)
    if instead is None or len(before) != 1 or before[0].verb != "damage" or before[0].condition is not None:
        return None
    condition = CONDITIONS.read(instead["when"])
    if condition is None or Ref.IT in parts_of(condition) or re.search(r"\b(?:that|its|they)\b", instead["when"]):
        return None
    # Both are weighed before any damage is dealt.
    more = replace(before[0], amount=int(instead["amount"]), condition=condition)
    return more, replace(before[0], condition=Not(condition), at_once=True)


def without_trigger(body: str) -> str:
    """What a triggered ability does, with any intervening "if" (603.4)."""
    trigger = _TRIGGER.match(body)
    return body[trigger.end() :] if trigger else body


def target_places(instructions: Instructions) -> list[Chosen]:
    named = (party for each in instructions for party in (each.dealer, each.party) if isinstance(party, Chosen))
    return list({chosen.place: chosen for chosen in named}.values())


def _exiles_all_it_damages(sentence: str, before: Instructions) -> bool:
    """Only where the sentence covers every permanent that the damage can reach."""
    rider = _EXILES.fullmatch(sentence)
    if rider is None:
        return False
    parties = [each.party for each in before if each.verb in ("damage", "divide damage")]
    if rider[1]:
        return rider[1] == "creature"
    return len(parties) == 1 and isinstance(parties[0], Chosen) and sentence.startswith("if that creature would")


@_PARTIES.form(r"any (?:other )?target#(\d+)", r"another target#(\d+)")
def _any_target(place: str) -> Party:
    return Chosen(int(place), ANY_TARGET)


@_PARTIES.form(_HOW_MANY + r"(?:other )?target#(\d+)")
def _any_targets(how_many: str | None, place: str) -> Party:
    return Chosen(int(place), ANY_TARGET, *_COUNTS[how_many])


@_PARTIES.form(_HOW_MANY + r"target#(\d+) <anything>")
def _targets(how_many: str | None, place: str, fits: Filter) -> Party | None:
    return None if _points_back(fits) else Chosen(int(place), fits, *_COUNTS[how_many])


_PARTIES.means(Each(Who.YOU), "you")
_PARTIES.means(Earlier(is_player=True), "that player")
_PARTIES.means(Earlier(controller=True), r"(?:its|that (?:creature|permanent|land|artifact)'s) controller")
_PARTIES.means(Earlier(), "that creature")


@_PARTIES.form("(?=each |all )<anything>")
def _each(fits: Filter) -> Party | None:
    return None if _points_back(fits) else Each(fits)


@_PARTIES.form("each <description> that player(?: or that planeswalker's controller)? controls")
def _what_they_control(fits: Filter) -> Party | None:
    return None if _points_back(fits) else Earlier(controlling=fits)


@_PARTIES.form("(?=each )<players> and each <description> they control")
def _players_and_theirs(players: Filter, fits: Filter) -> Party | None:
    return _each(any_of(players, all_of(fits, Related("controlled by", players))))


@_PARTIES.form("<party> and <party>")
def _both(first: Party, second: Party) -> Party | None:
    return Each(any_of(first.fits, second.fits)) if isinstance(first, Each) and isinstance(second, Each) else None


@_PLAYERS.form("<party>")
def _players(party: Party) -> Party | None:
    is_player = party.is_player or party.controller if isinstance(party, Earlier) else about_players(party.fits)
    return party if is_player else None


def _points_back(term: object) -> bool:
    """Whether a phrase holds "they", "that player", "its controller" or "other", which lean on the words before."""
    leaning = (Who.THAT, Who.ITS_CONTROLLER, Who.ITS_OWNER, Ref.PEER, Ref.IT, Not(Ref.SELF))
    return any(part in leaning for part in parts_of(term))


@_AMOUNTS.form("<quantity>")
def _quantity(amount: Quantity) -> Quantity:
    return amount


@_AMOUNTS.form("the (lowest|highest) life total among all players")
def _extreme_life(which: str) -> Quantity:
    return Stat("life", Who.ANY, "least" if which == "lowest" else "greatest")


@_DEALT.form("<resolved_amount> damage to <party>", "damage equal to <resolved_amount> to <party>")
def _dealt(amount: Quantity, party: Party) -> Instructions:
    return (Instruction("damage", party, amount),)


@_DEALT.form("damage to <party> equal to <resolved_amount>")
def _dealt_as_much_as(party: Party, amount: Quantity) -> Instructions:
    return _dealt(amount, party)


@_DEALT.form("<resolved_amount> damage divided as you choose among <party>")
def _divided(amount: Quantity, party: Party) -> Instructions | None:
    return (Instruction("divide damage", party, amount),) if isinstance(party, Chosen) else None


@_DEALT.form("<resolved_amount> damage to <party> and <party>")
def _dealt_to_both(amount: Quantity, first: Party, second: Party) -> Instructions | None:
    is_theirs = isinstance(second, Earlier) and second.controlling is not None
    return _dealt_together(_dealt(amount, first), _dealt(amount, second)) if is_theirs else None


@_DEALT.form("<dealt>(?:,? and |, )<dealt>")
def _dealt_together(first: Instructions, rest: Instructions) -> Instructions:
    return (*first, replace(rest[0], at_once=True), *rest[1:])


@_SENTENCES.form("~ deals <dealt>")
def _deals(dealt: Instructions) -> Instructions:
    return dealt


@_SENTENCES.form("<party> deals <dealt>")
def _another_deals(dealer: Party, dealt: Instructions) -> Instructions | None:
    if not isinstance(dealer, Chosen) or dealer.most != 1 or about_players(dealer.fits):
        return None
    return tuple(replace(each, dealer=dealer) for each in dealt)


@_DEEDS.form("(gain|lose)s? <resolved_amount> life", "(gain|lose)s? life equal to <resolved_amount>")
def _life(way: str, amount: Quantity) -> Instructions:
    return (Instruction("gain life" if way == "gain" else "lose life", amount=amount),)


@_DEEDS.form("(gain|lose)s? <number> life for each <each>")
def _life_for_each(way: str, life: int, each: Quantity) -> Instructions:
    return _life(way, Arithmetic("*", life, each))


@_DEEDS.form("loses? half <whose> life, rounded (up|down)")
def _half_of_life(whose: Filter, way: str) -> Instructions:
    return _life("lose", Arithmetic("half up" if way == "up" else "half down", Stat("life", whose)))


@_DEEDS.form("(get|lose)s? (?:a|one) poison counter")
@_DEEDS.form("(get|lose)s? <quantity> poison counters")
def _poison(way: str, amount: Quantity = 1) -> Instructions:
    return (Instruction("get poison" if way == "get" else "lose poison", amount=amount),)


@_DEEDS.form("draws? a card", "draws? <quantity> cards")
def _draw_cards(amount: Quantity = 1) -> Instructions:
    return (Instruction("draw cards", amount=amount),)


@_DEEDS.form("takes? an extra turn after this one", "takes? <number> extra turns after this one")
def _extra_turns(amount: int = 1) -> Instructions:
    return (Instruction("extra turn", amount=amount),)


_DEEDS.means((Instruction("gain life", amount="that much"),), "gain life equal to the life lost this way")
_DEEDS.means((Instruction("gain life", amount="that much damage"),), "gain life equal to the damage dealt this way")
_DEEDS.means((Instruction("win"),), "wins? the game")
_DEEDS.means((Instruction("lose"),), "loses? the game")
_DEEDS.means((Instruction("look"),), r"scry \d")
_SENTENCES.means((Instruction("draw the game"),), "the game is a draw")
_SENTENCES.means((Instruction("planeswalk"),), "planeswalk")
_SENTENCES.means((Instruction("go to exile"),), "exile ~")
_SENTENCES.means((Instruction("go to library"),), "shuffle ~ into its owner's library")


@_SENTENCES.form("((?:(?:players|your opponents) can't gain life|damage can't be prevented) this turn)")
def _leaves_in_force(words: str) -> Instructions:
    return (Instruction("leave in force", lasting=words),)


_SENTENCES.means((Instruction("leave in force", lasting=_FOG),), _FOG)


@_SENTENCES.form("(exile|untap) <party>")
def _does_to(verb: str, party: Party) -> Instructions | None:
    return (Instruction("exile" if verb == "exile" else "untap", party),) if _is_permanents(party) else None


@_SENTENCES.form("return <party> to (?:its owner's hand|their owners' hands)")
def _returns(party: Party) -> Instructions | None:
    return (Instruction("return to hand", party),) if _is_permanents(party) else None


@_SENTENCES.form("gain control of <party> until end of turn")
def _borrows(party: Party) -> Instructions | None:
    return _for_now(party, "gain control of {} until end of turn")


@_SENTENCES.form(rf"<party> (?:gets?|gains?) ({_BOOST}) until end of turn")
def _boosted(party: Party, boost: str) -> Instructions | None:
    verb = "gets" if boost[0] in "+-" else "gains"
    return _for_now(party, f"{{}} {verb} {boost.replace(' gain ', ' gains ')} until end of turn")


@_SENTENCES.form("it gains haste until end of turn")
def _it_gains_haste() -> Instructions | None:
    return _boosted(Earlier(), "haste")


def _for_now(party: Party, lasting: str) -> Instructions | None:
    return (Instruction("affect for now", party, lasting=lasting),) if _is_permanents(party) else None


def _is_permanents(party: Party) -> bool:
    if isinstance(party, Earlier):
        return party == Earlier()
    zones = {part for part in parts_of(party.fits) if isinstance(part, InZone)}
    return zones == {BATTLEFIELD} and not about_players(party.fits) and Ref.SELF not in parts_of(party.fits)


@_DEEDS.form(f"<player_deed>{_THEN}<player_deed>")
def _deeds(first: Instructions, rest: Instructions) -> Instructions:
    return first + rest


@_SENTENCES.form("<player_party> (?:each )?<player_deed>")
def _players_do(party: Party, deeds: Instructions) -> Instructions:
    return tuple(replace(each, party=party) for each in deeds)


@_SENTENCES.form("(?=draw |take |scry )<player_deed>")
def _you_do(deeds: Instructions) -> Instructions:
    return deeds


@_SENTENCES.form("<player_party>(?:'s|r) life total becomes (?:equal to )?<resolved_amount>")
def _life_becomes(party: Party, amount: Quantity) -> Instructions:
    return (Instruction("set life", party, amount),)


@_SENTENCES.form("double <player_party>(?:'s|r) life total")
def _life_doubles(party: Party) -> Instructions:
    whose = Who.YOU if party == Each(Who.YOU) else Who.THAT
    return _life_becomes(party, Arithmetic("*", 2, Stat("life", whose)))


@_SENTENCES.form("destroy <party>")
def _destroy(party: Party) -> Instructions | None:
    return None if isinstance(party, Earlier) else (Instruction("destroy", party),)


@_SENTENCES.form("if <condition>, <instructions>")
def _only_if(condition: Condition, instructions: Instructions) -> Instructions | None:
    # The condition is checked once, and about nothing that an earlier sentence named.
    if len(instructions) > 1 or Ref.IT in parts_of(condition):
        return None
    return (replace(instructions[0], condition=condition),)


@_SENTENCES.form(f"(?!if )<instructions>{_THEN}<instructions>")
def _in_order(first: Instructions, rest: Instructions) -> Instructions:
    return first + rest
