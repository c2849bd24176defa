decide-cost-unpaid = Nobody chooses for { $instead_of }, who { VERB($instead_of, "has", "have") } left: the cost simply isn't paid.
decide-by-turn-order = The choice is for { $chooser }: it passes on in turn order only from a player who has left.
decide-only-these = The choice can fall only to { $names }.
decide-chooser-in-range = { $controller } must pick a chooser within range, and there is one.
decide-nearest-chooses = Nobody in { GEN($controller) } range can choose, so it falls to { $nearest }, the nearest on the left.
decide-no-primary-player = Without shared turns there is no primary player: each makes their own choices.
decide-primary-player = The primary player, who decides, is { $primary }, in the team's rightmost seat.
