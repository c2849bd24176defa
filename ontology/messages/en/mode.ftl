mode-has-none = { $card } has no modes to choose.
mode-none = none
mode-no-such-mode = { $card } has only { $modes } { $modes ->
        [one] mode
       *[other] modes
    }.
mode-repeated = The same mode can't be chosen twice.
mode-entwine = Entwine lets all modes be chosen.
mode-allowed = The text allows these modes: { $chosen }.
mode-wrong-number = { $card } asks for another number of modes than these: { $chosen }.
mode-announced-first = Modes are announced first.
mode-x-not-zero = X can't be 0 for { $card }.
mode-x-must-be-zero = X must be 0 when no cost with X in it is paid.
