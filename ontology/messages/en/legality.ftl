legality-says = { $card } says “{ $sentence }”
legality-citing = { $conclusion }: { $says }
legality-has = { $card } has { $keyword }
legality-it-has = { VERB($card, "it", "they") } has { $keyword }
legality-sentence = { $clause }.
legality-allowed-by = { $card } allows it
legality-enough-mana = { $player } { VERB($player, "has", "have") } enough mana.

legality-and-others = { $names } and others
legality-not-stopped-by = the restriction of { $card } doesn't apply to it
legality-lacks = { $card } doesn't have { $keyword } now
legality-spares = the restriction of { $source } doesn't stop { $card } here
legality-own-spares = its own restriction doesn't apply here
