legality-says = в тексте { GEN($card) } сказано «{ $sentence }»
legality-citing = { $conclusion }: { $says }
legality-has = у { GEN($card) } есть { $keyword }
legality-it-has = у { AGREE($card, "него", "неё", "него", "них") } есть { $keyword }
legality-sentence = { $clause }.
legality-allowed-by = это разрешает текст { GEN($card) }
legality-enough-mana = У { GEN($player) } достаточно маны.

legality-and-others = { $names } и другие
legality-not-stopped-by = запрет { GEN($card) } здесь не действует
legality-lacks = у { GEN($card) } сейчас нет способности { $keyword }
legality-spares = ограничение { GEN($source) } здесь не мешает { DAT($card) }
legality-own-spares = его собственное ограничение здесь не действует
