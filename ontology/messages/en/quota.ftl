quota-menace = { $card } has menace, and takes two or more blockers or none.
quota-met = The number of creatures is within what is allowed: { $demand }
quota-too-few-attack = Too few creatures attack: { $demand }
quota-too-many-attack = Too many creatures attack: { $demand }
quota-too-few-block = Too few creatures block: { $demand }
quota-too-many-block = Too many creatures block: { $demand }
