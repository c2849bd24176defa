requirement-too-many-declarations = Whether more requirements could be obeyed: there are too many declarations to compare.

requirement-goaded = Goaded by { $player }, { $card } attacks if able, and attacks another player if able.
requirement-is-goaded = it is goaded by { $player }.
requirement-most-by-attack = No attack that is legal, and costs nothing more, obeys more requirements than this one.
requirement-most-by-block = No block that is legal, and costs nothing more, obeys more requirements than this one.
requirement-missed = This declaration is illegal, because another would obey more requirements, such as one for { $card }: { $demand }
