planar-no-planechase = This isn't a Planechase game.
planar-anothers-priority = another player has priority
planar-wrong-moment = { $player } can't roll the planar die: { $why }.
planar-right-moment = { $player } { VERB($player, "has", "have") } priority in { VERB($player, "their", "your") } own main phase, and the stack is empty.
planar-each-head-rolls = Each head may roll, and counts only their own rolls.
planar-assumed-first-roll = { $player } { VERB($player, "hasn't", "haven't") } rolled yet this turn.
planar-cost-and-mana = This roll costs { $price }, and { $player } { VERB($player, "has", "have") } { $mana } mana.
planar-cost = This roll costs { $price }.
