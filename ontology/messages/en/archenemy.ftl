archenemy-sets-in-motion = { $player } { VERB($player, "sets", "set") } { $card } in motion, without using the stack.
archenemy-abandoned = { $card } is abandoned, and goes face down to the bottom of its deck.
archenemy-which-scheme = The top card of { GEN($player) } scheme deck: an object in the command zone with `face_down`.
archenemy-is-not-one = { $player } { VERB($player, "is", "are") } no archenemy
archenemy-not-ongoing = { $card } is no face-up ongoing scheme
archenemy-ongoing = { $card } is ongoing, and stays face up until it is abandoned.
archenemy-spent = { $card } has done its work, and goes face down to the bottom of its deck.
archenemy-waits-for-any = { $card } stays face up while an ability of any scheme is pending.
