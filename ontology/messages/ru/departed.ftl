departed-cant-act = { $player } уже вне партии и действовать не { VERB($player, "может", "можете") }.
departed-turn-skipped = { OWN($player, "ход", "ваш") } не начинается.
departed-has-left = { $player } уже вне партии.
departed-may-concede = { $player } { VERB($player, "может", "можете") } сдаться в любой момент, что бы ни было написано на картах.

departed-how-much-tramples = Сколько повреждений прошло бы к { DAT($player) }, то есть выбывшему игроку: назначьте их все блокирующим.
departed-no-damage = { GEN($player) } уже нет в партии, а выбывшему игроку боевые повреждения не распределяются.
