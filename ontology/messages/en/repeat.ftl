repeat-was-done = What { $card } does only once each turn has been done this turn.
repeat-mode-was-chosen = That mode of { $card } has been chosen already.
