layers-has-resolved = This ability of { $card } has triggered and resolved: “{ $sentence }”
layers-how-much-is-meant = What number does the text of { $card } point back at?
layers-it-is-not = Nothing is, or has, “{ $word }” that the story doesn't show.
layers-no-such-spell-earlier = No spell that { $card } asks about was cast before the story begins.
layers-nothing-earlier = Nothing happened earlier in the turn that the request doesn't show.
layers-number-as-it-resolved = What was the number in the text of { $card } as it resolved?
layers-too-many-effects = There are too many effects to tell what each one applied to.
layers-unlisted-card = Which of { GEN($player) } cards is it? The request doesn't list it.
layers-what-came-earlier = What happened earlier, as far as { $card } cares?
layers-what-came-of-it = What came of this ability of { $card }: “{ $sentence }”?
layers-what-it-targeted = What did { $card } target?
layers-what-was-chosen = What was chosen as { $card } resolved?
layers-what-was-chosen-for = What was chosen for { $card }?
layers-where-it-came-from = Which zone did { $card } come from?
layers-whether-it-is = { $word ->
        [monarch] Who is the monarch? { $card } asks: state it in the player's `designations`.
        [initiative] Who has the initiative? { $card } asks: state it in the player's `designations`.
        [energy] How much energy does the player have? { $card } asks: state it in the player's `counters`.
        [experience] How many experience counters does the player have? { $card } asks: state them in the player's `counters`.
        [monstrous] Is it monstrous? { $card } asks: state it in the object's `designations`.
        [renowned] Is it renowned? { $card } asks: state it in the object's `designations`.
        [suspected] Is it suspected? { $card } asks: state it in the object's `designations`.
        [saddled] Is it saddled? { $card } asks: state it in the object's `designations`.
        [solved] Is it solved? { $card } asks: state it in the object's `designations`.
        [harnessed] Is it harnessed? { $card } asks: state it in the object's `designations`.
       *[other] Does “{ $word }” apply, as { $card } asks? If `designations` or `counters` can't state it, a story can show it.
    }
layers-which-part-resolved = Which mode or ability of { $card } resolved?
layers-who-is-meant = Whom or what does the text of { $card } point back at?
layers-unstated = What does “{ $words }” come to? No request can state it.
layers-unstated-for = What does “{ $words }” come to for { $card }? We can't work it out from the request.
layers-two-readings = How is “{ $words }” meant? It has two readings.
layers-size-too-early = An ability looks at power or toughness before the layers have settled them.
layers-too-many-dependencies = The order of the continuous effects: too many may depend on each other (613.8).
layers-gained-before-or-after = Did { $card } gain { $ability } before or after the effect that removes it? State it in `effects`.
layers-which-color-was-chosen = Which colour was chosen for { $card }? State it in `chosen`.
layers-which-type-was-chosen = Which type was chosen for { $card }? State it in `chosen`.
layers-which-player-was-chosen = Which player was chosen for { $card }? State it in `chosen`.
layers-which-number-was-chosen = Which number was chosen for { $card }? State it in `chosen`.
layers-which-name-was-chosen = Which card name was chosen for { $card }? State it in `chosen`.
layers-nothing-else-battlefield = Nothing is on the battlefield but what is listed.
layers-nothing-else-graveyard = The graveyards hold only the cards listed.
layers-nothing-else-exile = Only the cards listed are in exile.
layers-which-life = What is { GEN($player) } life total?
layers-how-many-in-hand = How many cards are in { GEN($player) } hand? State it in `cards_in_hand`.
layers-no-spell-earlier = { $player } { VERB($player, "has", "have") } cast no spell earlier this turn.
layers-nothing-used = No ability has been used but those that the request states or implies.
layers-what-made-it-a-creature = What made { $card } a creature? State it in `effects`.
layers-attached-to-nothing = { $card } is attached to nothing.
layers-changes-controller = The controller of { $card } changes
layers-changes-types = The types of { $card } change
layers-changes-color = The colour of { $card } changes
layers-changes-abilities = The abilities of { $card } change
layers-changes-size-defined = The size of { $card } is defined
layers-changes-size-set = The size of { $card } is set
layers-changes-size-modified = The size of { $card } is modified
layers-changes-size-switched = The power and toughness of { $card } are switched
layers-changes-land-types = { $card } loses its old land types and printed abilities
layers-changes-dependency = Dependency, not timestamp, orders the effects on { $card }
layers-by-a-card = { $what }: { $card } says “{ $sentence }”
layers-by-the-request = { $what }: “{ $sentence }”
layers-which-card = Which card is { $card }? Name it in `card`, or describe it.
layers-which-type-line = What is the type line of { $card }?
layers-which-mana-cost = What is the mana cost of { $card }?
layers-which-color = What is the colour of { $card }?
layers-which-x = What is the value of X of { $card }?
layers-which-power = What is the power of { $card }?
layers-which-toughness = What is the toughness of { $card }?
layers-which-doors = Which doors of { $card } are unlocked?
layers-what-exiled-it = What exiled { $card }?
layers-which-loyalty = What is the loyalty of { $card }? State it in `counters`.
layers-which-cards-in-hand = Which cards are in the hand that { $card } looks at?
layers-which-cards-in-library = Which cards are in the library that { $card } looks at?
layers-who-is-defending = Which player is defending?
layers-what-it-acted-on = Which cards did { $card } act on? State them as its `targets`.
layers-whether-it-left = Did { $card } move its target to another zone, and so make a new object of it?
layers-chosen-not-understood = “{ $word }” is nothing that can be chosen for { $card }. Is it “{ $near }”?
layers-what-it-left = What { $card } left behind: that can't be worked out from `effects`, but a story can play it.
layers-nothing-resolves = What { $card } is doing in `effects`: it works only while it is there, so state it in `objects`, or play it in a story.
layers-whether-targeted-before = Was the spell on the stack aimed before { $card } made a new object of its target, or after? Tell it as a story.
layers-what-it-copies = What did { $card } enter as a copy of?
layers-copies-nothing-that-matters = { $card } doesn't copy an unlisted card whose abilities bear on this.
layers-what-brought-it = What put { $card } onto the battlefield?
