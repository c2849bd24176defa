# Shared play cases whose stated result we hold to be wrong, each with the reason.
AlteredEgoTest 3: By 107.3m the copied "enters with X counters" uses the X of the spell that became the permanent.
CantDrawTest 1: A player who can't draw those cards can't choose to (121.2b, 121.3), so nothing is paid for.
DrawEffectsTest 27: Only the cards that the player really drew count as drawn this way (608.2c, and the card's ruling).
DrawEffectsTest 28: As DrawEffectsTest 27.
EnsoulArtifactTest 2: A noncreature permanent has no power or toughness (208.3).
OathOfKayaTest 3: It triggers once for each planeswalker that is attacked (508.3b, and the card's ruling).
RapidAugmenterTest 3: The stated block is illegal (509.1b) in the way that gives the stated result.
RapidAugmenterTest 4: As RapidAugmenterTest 3.
