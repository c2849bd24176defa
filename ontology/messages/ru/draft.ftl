draft-assumed-no-ability = Ни одна из взятых карт не меняет ход драфта.
draft-two-cards = За один раз из бустера берут две карты.
draft-rightward = направо
draft-leftward = налево
draft-passing = В раунде { $round } бустеры передают { $side }: от { GEN($player) } к { DAT($neighbour) }.
draft-own-cards-only = Игрок видит только бустер, из которого сейчас берёт карты, и то, что уже взято им самим.
