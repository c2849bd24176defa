"""Everything that the product says, as data: a code and its arguments, worded in one Fluent catalogue a language.

    say("block-out-of-reach", player="you", blocker=game.label("bears"), count=2).in_("ru")

    block-out-of-reach = { $player } { VERB($player, "needs", "need") } { $count } more besides { $blocker }.
    block-out-of-reach = { DAT($player) } нужно ещё { $count }, кроме { GEN($blocker) }.

A code starts with the name of its file: this one would be in `en/block.ftl` and `ru/block.ftl`. Write codes as
literals, or as f-strings that start with the file and a dash. A message refers to no other: pass that as an argument.

Arguments
    A string is shown as it is, and a number without separators. `{ $count -> [one] ... [few] ... *[other] ... }`
    picks a plural. Another `say(...)` or a `listed(...)` is worded in place. `term("flying")` is a word of the
    termbase: flying, «Полет». `terms.ftl` has zones, steps and colours.

    A `Name` is a card, an object or a player. `game.label(id_or_player)` gives one, as do `card_name(...)` and
    `person(...)`; `people(...)` lists several. A string is taken for a player in an argument called `player`,
    `controller`, `owner` or `..._player`. The players `you`, `opponent`, `opponent 2` and `teammate`
    are those of a worded question.

                       a card                   a nameless object     Anna           you      opponent
    en  { $x }         Giant Spider             the creature “a”      Anna           you      your opponent
        { GEN($x) }    Giant Spider's           the creature “a”'s    Anna's         your     your opponent's
    ru  { $x }         «Гигантский Паук»        существо «a»          Anna           вы       оппонент
        { NOM($x) }    существо «Гигантский…»   существо «a»          игрок Anna     вы       оппонент
        { GEN($x) }    существа «Гигантский…»   существа «a»          игрока Anna    вас      оппонента

    So never write a noun or quotation marks round a name. An id that is only a noun (`creature`, `token 2`) isn't
    quoted. A Russian card name is followed by the English one where it first occurs.

Functions, which also take a `listed(...)` of names
    NOM, GEN, DAT, ACC, INS, PREP   The name after its noun, in that case. The noun fits the object and its zone;
                                    `GEN($x, as: "card")` picks another of `russian.NOUNS`.
    VERB($x, "может", "можете")     The second form is for "you". A third is for several; it defaults to the second.
                                    It serves pronouns too: `VERB($x, "their", "your")`.
    AGREE($x, "повёрнут", "повёрнута", "повёрнуто", "повёрнуты")    By the gender of `NOM($x)`; the last for «вы».
    OWN($x, "ход", "ваш")           «ваш ход», «ход игрока Anna».

Functions of the Russian catalogue for a term, or a string from a card's text
    KEYWORD($x)     "equip {4}" as «Снарядить {4}», less the quotation marks. A whole sentence is left as it is.
    QUOTE($x)       The same in quotation marks, with a full stop unless it has its own. It ends a message.
    COUNTER($x)     What follows «жетон»: "loyalty" as «верности».

A name or an inner message that starts a sentence gets its capital by itself. What a user typed is never changed.
"""

from ontology.messages.names import YOURSELF, Name, as_card, card_name, in_english, nameless, people, person, term
from ontology.messages.phrases import (
    Argument,
    Lang,
    Listed,
    Phrase,
    Reason,
    Sayable,
    Speech,
    Versions,
    in_both,
    listed,
    quoted,
    say,
)

__all__ = [
    "YOURSELF",
    "Argument",
    "Lang",
    "Listed",
    "Name",
    "Phrase",
    "Reason",
    "Sayable",
    "Speech",
    "Versions",
    "as_card",
    "card_name",
    "in_both",
    "in_english",
    "listed",
    "nameless",
    "people",
    "person",
    "quoted",
    "say",
    "term",
]
