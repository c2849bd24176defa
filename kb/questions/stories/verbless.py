"""Chat's clauses with no verb: "Shock on their Bears", "I Wasteland it"."""

from itertools import pairwise

from kb.questions.stories import acts, cards
from kb.questions.stories.attaching import is_worn
from kb.questions.stories.clauses import Clause
from kb.questions.stories.glosses import concepts_in
from kb.questions.stories.referring import is_permanent
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Thing

_SAY_NO_MORE_THAN_THE_SPELL = ("ping", "remove", "respond", "search", "take", "get")


def names_a_spell_and_its_target(clause: Clause) -> bool:
    first, rest = next(iter(clause.phrases), None), clause.phrases[1:]
    is_a_spell = (
        first is not None and not first.prep and first.named is not None and Thing(first.span, first.named).is_spell
    )
    return is_a_spell and any(
        each.prep in ("on", "at", "targeting") and (each.is_thing or each.is_person) for each in rest
    )


def is_a_card_as_a_verb(roles: Roles) -> bool:
    """A player, a permanent's name and its object, in that order."""
    clause, bare = roles.clause, roles.clause.bare
    if roles.russian or clause.verb or len(bare) != 3 or not (bare[0].is_person or bare[0].is_("pronoun", "they")):
        return False
    card = bare[1]
    is_a_permanent = card.named is not None and not Thing(card.span, card.named).is_spell
    return is_a_permanent and not (card.owner or card.mods or bare[2].is_listed)


def use_a_permanent(roles: Roles) -> None:
    roles.stated_player()
    card, aim = roles.clause.bare
    roles.clause.phrases = [each for each in roles.clause.phrases if each not in (card, aim)]
    targets = roles.parties([aim], is_permanent)
    (source,) = roles.things([card])
    acts.require(roles, bool(cards.activations_of(source) or cards.own_entering_triggers(source)))
    acts.use(roles, source, targets, "target")
    roles.scene.last_named = [each for each in targets if isinstance(each, Thing)]
    source.mentioned = 0


def read_what_it_is_with(roles: Roles) -> None:
    """ "Fencing Ace with a Bonesplitter, unblocked": the one wears the other."""
    clause = roles.clause
    if clause.verb or roles.russian or clause.is_asked:
        return
    for thing, worn in list(pairwise(clause.phrases)):
        if thing.named and not thing.prep and worn.prep == "with" and is_worn(Thing(worn.span, worn.named)):
            clause.phrases.remove(worn)
            thing.extras.append(worn)
    first, rest = next(iter(clause.phrases), None), clause.phrases[1:]
    card = Thing(first.span, first.named) if first and first.named and not (first.prep or first.owner) else None
    is_beside = bool(rest) and all(each.prep == "with" and each.kind == "thing" for each in rest)
    if card and first and is_beside and not card.is_spell and not roles.scene.deeds and _is_asked_how_big(roles):
        # "Wild Nacatl with just a Plains, how big?"
        for each in clause.phrases:
            each.prep, each.before_verb, each.is_listed = "", False, each is not first
        clause.verb, clause.speaker = "control", "i"


def _is_asked_how_big(roles: Roles) -> bool:
    return roles.following is not None and roles.following.wh == "size"


def aim_the_spell_that_turns_up(roles: Roles) -> None:
    """Whoever "produces Murder on it" casts it, and so does whoever "casts Murder for it"."""
    clause = roles.clause
    if roles.russian or clause.is_passive or len(clause.phrases) != 3 or not clause.phrases[0].is_person:
        return
    _, card, aim = clause.phrases
    spell = Thing(card.span, card.named)
    if not (card.named and spell.is_spell and cards.slots_of(cards.spell_program(spell))):
        return
    is_aimed = aim.is_thing and aim.prep in ("on", "at", "targeting") and card.prep in ("", "with")
    if is_aimed and clause.verb in ("search", "create", "enter", "activate", "bring"):
        clause.verb, card.prep = "cast", ""
    elif clause.verb in ("cast", "play") and aim.prep == "for" and aim.is_("pronoun", "it"):
        aim.prep = "on"


def take_the_verb_from_the_spell(roles: Roles) -> None:
    """Whatever is done to a card "with" a spell that has one target, that spell is aimed at it."""
    clause = roles.clause
    means = [each for each in clause.phrases if each.named and each.prep in ("with", "by", "using")]
    victims = [each for each in clause.bare if each.kind == "thing" and each.before_verb == clause.is_passive]
    if roles.russian or len(means) != 1 or len(victims) != 1 or clause.verb not in _SAY_NO_MORE_THAN_THE_SPELL:
        return
    program = cards.spell_program(spell) if (spell := Thing(means[0].span, means[0].named)).is_spell else None
    if len(cards.slots_of(program)) != 1 or cards.aims_at_the_stack(program) or not cards.aims_only_at_things(program):
        is_a_blow = clause.verb in ("ping", "remove") and len(cards.slots_of(program)) == 1
        clause.verb = "hit" if is_a_blow else clause.verb
    elif cards.aims_only_at(program, "graveyard"):
        clause.mark("by_a_fetch_land")
        clause.verb = "reanimate" if "reanimate" in concepts_in(cards.steps_of(program)) else clause.verb
    elif clause.verb in ("ping", "remove") or (clause.verb == "respond" and clause.is_passive):
        clause.verb = "hit"
