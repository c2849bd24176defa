after-line = { $name }: { $facts }
after-over = The game is over.
after-active = Active player: { $value }
after-priority = Priority: { $value }
after-planar_controller = Planar controller: { $value }
after-extra_turn = This is an extra turn.
after-step_ends = The step ends.
after-restarted = The game has restarted.
after-information = Answer: { $value ->
        [true] yes
        [false] no
       *[other] { $value }
    }
after-status-playing = playing
after-status-won = won
after-status-lost = lost
after-status-drew = drew
after-life = life { $value }
after-poison = poison counters { $value }
after-range = range { $value }
after-in_range = in range { $names }
after-hand_size = cards in hand { $value }
after-max_hand_size = maximum hand size { $value }
after-cards_drawn = cards drawn { $value }
after-turn_marker = turn marker { $value }
after-extra_turns = extra turns { $value }
after-skips-the-first-draw = no draw in the first turn
after-commander_damage = damage from the commander “{ $name }” { $value }
after-gone = gone from the game
after-controller = controller { $value }
after-attached_to = attached to { $value }
after-protector = protector { $value }
after-damage = damage { $value }
after-tapped = tapped
after-face_down = face down
after-counters = { $kind } counters { $value }
