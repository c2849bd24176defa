special-not-from-there = { $player } can't take the special action { $action } with { $card } as it now is.
special-not-now = { $player } can't take the special action { $action } now: { $obstacle }.
special-is-open = { $player } may take the special action { $action } with { $card }. It doesn't use the stack.
special-could-not-be-cast = { $card } can be suspended only when its player could begin to cast it.
special-at-a-cost = { $action } for { $cost }
special-is-taken = { $player } { VERB($player, "takes", "take") } the special action { $action } with { $card }.
special-may-be-cast-later = { $card } may be cast from exile on a later turn.
