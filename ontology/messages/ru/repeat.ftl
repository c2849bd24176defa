repeat-was-done = То, что { NOM($card) } делает только один раз за ход, в этом ходу уже сделано.
repeat-mode-was-chosen = Этот режим { GEN($card) } уже выбирали.
