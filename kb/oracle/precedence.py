"""The modules that add forms to grammars. Where two forms read a phrase, that of the earlier module wins.

Forms with a fixed value come before all these, and within a module they are tried from the top. A package stands
for all of its modules that aren't listed themselves, in alphabetical order.
"""

FORM_MODULES = (
    "becoming",
    "casting.ability_forms",
    "casting.casting_forms",
    "casting.costs",
    "casting.price_forms",
    "casting.spell_phrases",
    "casting.target_phrases",
    "casting.timing",
    "casting",
    "watching.replacing",
    "watching.preventing",
    "change_forms",
    "clauses",
    "combat_forms",
    "conditions",
    "effects",
    "keywords",
    "nouns",
    "phrases",
    "qualifiers",
    "watching.past",
    "quantities",
    "comparisons",
    "references",
    "parties",
    "watching.events",
    "watching",
    "instructions.selections",
    "actions",
    "instructions",
    "instructions.sequels",
    "instructions.joining",
    "instructions.lasting",
    "meanings",
    "origins",
    "rewordings",
    # These read part of a phrase only, so they come last.
    "partial.blanks",
    "partial.history",
)
