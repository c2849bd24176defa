draft-assumed-no-ability = No drafted card changes the draft.
draft-two-cards = Each pick is of two cards.
draft-rightward = right
draft-leftward = left
draft-passing = In round { $round } boosters go to the { $side }: from { $player } to { $neighbour }.
draft-own-cards-only = A drafter sees only the booster in their hands and their own picks.
