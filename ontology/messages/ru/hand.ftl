hand-own = Свою руку игрок может смотреть всегда.
hand-anothers = { $player } не { VERB($player, "может", "можете") } смотреть { OWN($of, "руку", "вашу") }: рука — скрытая зона.
hand-teammates = { $other } и { $player } — напарники.
hand-teammates-side-by-side = { $other } и { $player } — напарники и сидят рядом.
hand-teammates-apart = { $other } и { $player } — напарники, но сидят не рядом.
hand-revealed = Из-за { GEN($card) } { OWN($of, "рука", "ваша") } открыта.
