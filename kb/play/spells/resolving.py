"""The top of the stack resolves: what it says, whether it still can, and where it goes."""

from corpus.errors import BadInputError
from kb.game.layers import View, board_of
from kb.game.requests.events import Resolve
from kb.game.state import GameObject
from kb.oracle.abilities import Activated, Keyword, SpellText, Triggered
from kb.oracle.effects.instruction_terms import Chosen, Instruction, Instructions
from kb.oracle.effects.instructions import read_instructions, target_places, without_trigger
from kb.oracle.reading import read_face
from kb.oracle.text import normalise
from kb.play.card_text import Asking, cant_read, must_be_read
from kb.play.command_zone import is_planeswalking_ability, source_of
from kb.play.course import Course, printed_types
from kb.play.entering import object_enters
from kb.play.spells.following import instructions_are_followed
from kb.play.spells.targets import Resolving, targets_are_checked_again
from kb.play.zones import change_zones
from kb.rulings.findings import Findings, assumed, holds, undecided
from kb.rulings.registry import predicate
from kb.rulings.words import Words

# These change what a spell does as it resolves, or where it goes, even when it is cast in the plainest way.
_UNAPPLIED_KEYWORDS = frozenset({"aftermath", "cipher", "epic", "paradigm", "rebound"})
_OPTIONAL_KEYWORDS = frozenset(
    {"awaken", "buyback", "escape", "flashback", "harmonize", "jump-start", "overload", "bestow", "fuse", "splice"}
)


@predicate("608.1")
def top_of_the_stack_resolves(course: Course, event: Resolve) -> Findings:
    game = course.game
    spell = game.objects[event.object]
    if spell.zone != "stack":
        raise BadInputError(f"{spell.id} is in the {spell.zone} zone, not on the stack", field="event.object")
    *_, top = (each for each in game.in_zone("stack") if each.stack == spell.stack)
    if top is not spell:
        yield undecided(
            Words(
                f"What becomes of {top.label} first: it is listed later, so it is above {spell.label} on the stack.",
                f"Что сначала происходит с «{top.label}»: он указан позже и лежит в стеке выше «{spell.label}».",
            )
        )
        return
    yield from must_be_read(course, about=[spell.id])
    if spell.face is None:
        return
    source = (source_of(game, spell) if spell.kind == "ability" else None) or spell
    resolving = Resolving(spell, source.id, View(spell.controller, source.id, x=spell.x))
    for held in board_of(game)[spell.id].abilities if spell.kind != "ability" else ():
        if isinstance(held.ability, Keyword) and held.ability.name in _UNAPPLIED_KEYWORDS:
            yield cant_read(spell.label, held.ability.text)
        elif isinstance(held.ability, Keyword) and held.ability.name in _OPTIONAL_KEYWORDS:
            name = held.ability.name
            yield assumed(Words(f"{spell.label} was cast without {name}.", f"«{spell.label}» разыграно без `{name}`."))
    if spell.kind == "ability" or printed_types(spell).is_spell or not printed_types(spell).types:
        yield from _resolve_its_text(course, resolving, event)
    else:
        yield from _resolve_a_permanent(course, resolving)


def _resolve_its_text(course: Course, resolving: Resolving, event: Resolve) -> Findings:
    instructions = yield from _instructions_of(course, resolving.spell, event.modes)
    if instructions is None:
        return
    yield from targets_are_checked_again(course, resolving, target_places(instructions))
    if not resolving.fails:
        yield from instructions_are_followed(course, resolving, instructions, event.division)
    yield from it_leaves_the_stack(course, resolving)


def _resolve_a_permanent(course: Course, resolving: Resolving) -> Findings:
    spell = resolving.spell
    enchants = [keyword.quality for keyword, _, _ in board_of(course.game).keywords(spell.id, "enchant")]
    yield from targets_are_checked_again(course, resolving, [Chosen(0, fits) for fits in enchants[:1] if fits])
    if resolving.fails:
        yield from it_leaves_the_stack(course, resolving)
    else:
        yield from object_enters(course, spell, "battlefield", spell.controller, next(iter(spell.targets), None))


def _instructions_of(course: Course, spell: GameObject, modes: tuple[int, ...]) -> Asking[Instructions | None]:
    if is_planeswalking_ability(spell):
        return (Instruction("planeswalk"),)
    texts = yield from (_text_of_ability(course, spell) if spell.kind == "ability" else _text_of_spell(spell, modes))
    if texts is None:
        return None
    instructions = read_instructions(". ".join(body for body, _ in texts))
    if instructions is None:
        unclear = [text for body, text in texts if read_instructions(body) is None] or [text for _, text in texts]
        yield from (cant_read(spell.label, text) for text in unclear)
    return instructions


def _text_of_spell(spell: GameObject, modes: tuple[int, ...]) -> Asking[list[tuple[str, str]] | None]:
    """Each paragraph or chosen mode, normalised and as printed."""
    assert spell.face is not None
    assert spell.match.card is not None
    card, abilities = spell.match.card, read_face(spell.face).abilities
    is_whole_card = len(card.faces) > 1 and card.layout in ("split", "aftermath") and "/" in (spell.card or "")
    if is_whole_card or not (spell.face.text and spell.face.type_line):
        yield undecided(
            Words(
                f"The text that {spell.label} resolves with: name the half, or give `type_line` and `text`.",
                f"С каким текстом разрешается «{spell.label}»: назовите половину или укажите `type_line` и `text`.",
            )
        )
        return None
    texts = []
    for ability in abilities:
        if isinstance(ability, SpellText) and ability.modes:
            if not modes:
                yield undecided(Words(f"The `modes` of {spell.label}.", f"Режимы (`modes`) «{spell.label}»."))
                return None
            if max(modes) > len(ability.modes):
                raise BadInputError(f"{spell.label} has only {len(ability.modes)} modes", field="event.modes")
            if not ability.body.startswith("choose") and any(not each.cost for each in ability.modes):
                yield cant_read(spell.label, ability.text)
            texts += [(ability.modes[mode - 1].body, ability.modes[mode - 1].text) for mode in sorted(modes)]
        elif isinstance(ability, SpellText):
            texts.append((ability.body, ability.text))
    if modes and not any(isinstance(each, SpellText) and each.modes for each in abilities):
        raise BadInputError(f"{spell.label} has no modes", field="event.modes")
    return texts


def _text_of_ability(course: Course, ability: GameObject) -> Asking[list[tuple[str, str]] | None]:
    """Its own `text`, or else the only ability of its card or source."""
    source = source_of(course.game, ability)
    if ability.text:
        names = (source.face.name,) if source and source.face and source.face.name else ()
        body = normalise(ability.text, names)
        return [(without_trigger(body.partition(": ")[2] or body), ability.text)]
    face = ability.face if ability.card or source is None else source.face
    abilities = read_face(face).abilities if face else ()
    options = [
        each
        for each in abilities
        if isinstance(each, Activated | Triggered) or (isinstance(each, Keyword) and each.kind != "static")
    ]
    only = options[0] if len(options) == 1 else None
    if isinstance(only, Activated | Triggered) and not only.modes:
        return [(only.effect if isinstance(only, Activated) else without_trigger(only.body), only.text)]
    yield undecided(
        Words(f"The `text` of the ability {ability.label}.", f"Текст (`text`) способности «{ability.label}».")
    )
    return None


@predicate("608.2n", "715.3d")
def it_leaves_the_stack(course: Course, resolving: Resolving) -> Findings:
    spell = resolving.spell
    if course.over or spell.id not in course.game.objects or course.game.objects[spell.id].zone != "stack":
        return
    subtypes = printed_types(spell).subtypes if spell.kind == "spell" and not resolving.fails else frozenset()
    if spell.kind == "ability":
        course.move([spell.id], "gone")
        yield holds(
            Words(f"The ability {spell.label} ceases to exist.", f"Способность «{spell.label}» перестаёт существовать.")
        )
    elif "adventure" in subtypes:
        yield holds(
            Words(f"{spell.label}, an Adventure, is exiled.", f"«{spell.label}» — Приключение: карта изгоняется."),
            rule="715.3d",
        )
        yield from change_zones(course, {spell.id: "exile"})
    elif "omen" in subtypes:
        yield cant_read(spell.label, "Omen")
    else:
        yield holds(
            Words(
                f"{spell.label} goes to its owner's graveyard.", f"«{spell.label}» отправляется на кладбище владельца."
            )
        )
        yield from change_zones(course, {spell.id: "graveyard"})
