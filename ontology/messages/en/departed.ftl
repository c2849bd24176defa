departed-cant-act = { $player } { VERB($player, "has", "have") } left the game and can't act in it.
departed-turn-skipped = { GEN($player) } turn doesn't begin.
departed-has-left = { $player } { VERB($player, "has", "have") } left the game.
departed-may-concede = { $player } may concede at any moment, whatever any card says.

departed-how-much-tramples = How much would trample over to { $player }, who { VERB($player, "has", "have") } left: assign it all to the blockers instead.
departed-no-damage = { $player } { VERB($player, "has", "have") } left the game, and can't be assigned combat damage.
