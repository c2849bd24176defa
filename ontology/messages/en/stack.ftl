stack-one-for-each-marker = Each turn marker has a stack of its own.
stack-no-such-marker = There is no turn marker { $stack }, so no such stack.
stack-marker-in-range = Marker { $number }, or an object on its stack, is in { GEN($player) } range.
stack-object-in-range = A stack holds an object in { GEN($player) } range.
stack-no-priority = { $player } { VERB($player, "gets", "get") } no priority: neither the turn marker nor anything on its stack is in range.
stack-targets-apart = Its targets can't be on different stacks.
stack-follows-its-cause = It must go on the stack that { $card } is on, that of marker { $stack }.
stack-which = Which marker's stack { $card } is on.
