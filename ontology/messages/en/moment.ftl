moment-main-phase = It is a main phase of { GEN($player) } turn, and the stack is empty.

moment-which-step = Which step it is: `step`.
moment-assumed-main-phase = It is a main phase.
moment-assumed-empty-stack = The stack is empty.
moment-assumed-quiet-cleanup = Nothing has triggered, and no state-based action was taken, in this cleanup step.
moment-not-a-main-phase = it isn't a main phase
moment-stack-not-empty = the stack isn't empty
moment-not-their-turn = it isn't { GEN($player) } turn
moment-sorcery-timing = Sorcery timing means a main phase of { GEN($player) } turn, with the stack empty.
moment-untap-step = No player gets priority in the untap step.
moment-cleanup-step = Normally no player gets priority in the cleanup step.
moment-assumed-no-payment = No payment of mana is being asked of { $player }.
moment-no-priority = { $player } { VERB($player, "doesn't", "don't") } have priority.
moment-has-priority = { $player } { VERB($player, "has", "have") } priority.
moment-team-priority = { $player } may act while the team has priority.

moment-whose-turn = Whose turn it is: `active`.
