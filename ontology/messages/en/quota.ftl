quota-menace = { $card } has menace, and takes two or more blockers or none.
quota-met = The number of creatures keeps to this: { $demand }
quota-wrong-attack = The attack has the wrong number of creatures: { $demand }
quota-wrong-block = The block has the wrong number of creatures: { $demand }
