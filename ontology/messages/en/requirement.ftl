requirement-too-many-declarations = Whether more requirements could be obeyed: there are too many declarations to compare.

requirement-goaded = Goaded by { $player }, { $card } attacks if able, and attacks another player if able.
requirement-is-goaded = it is goaded by { $player }.
requirement-most-by-attack = No attack that is legal, and costs nothing more, obeys more requirements than this one.
requirement-most-by-block = No block that is legal, and costs nothing more, obeys more requirements than this one.
requirement-must-attack = { $card } must attack, as it is able to: { $demand }
requirement-must-attack-whom = { $card } must attack { $whom }, as it is able to: { $demand }
requirement-must-block = { $card } must block, as it is able to: { $demand }
requirement-must-block-whom = { $card } must block { $whom }, as it is able to: { $demand }
requirement-must-be-blocked = { $card } must be blocked as this requires, and it can be: { $demand }
requirement-obeyed = That obeys the requirement on { $card }: { $demand }
requirement-excused-tapped = { $card } is tapped, so it isn't able to do what is required of it.
requirement-excused-by-a-cost = The requirement on { $card } doesn't bind, as nobody has to pay a cost to obey one: { $says }
requirement-excused = A requirement on { $card } stays unmet, but no legal declaration obeys more of them: { $demand }
requirement-missed-by-attack = This attack is illegal. { $duty }
requirement-missed-by-block = This block is illegal. { $duty }
