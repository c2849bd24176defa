cards:
  Cub: {type_line: Creature — Bear, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Ox: {type_line: Creature — Ox, mana_cost: "{4}{G}", power: 0, toughness: 9}
  Slay: {type_line: Instant, mana_cost: "{B}", text: Destroy target creature.}
  Tuck: {type_line: Instant, mana_cost: "{W}", text: "The owner of target permanent shuffles it into their library, then draws a card."}
  Upheaval: {type_line: Sorcery, mana_cost: "{R}", text: "Each player shuffles all permanents they own into their library, then draws that many cards."}
  Chief: {type_line: Legendary Creature — Dog, mana_cost: "{W}", power: 2, toughness: 2}
  Herder: {type_line: Enchantment, text: "Whenever a nontoken creature you control dies, you may exile it. If you do, create a token that's a copy of that creature."}
  Mimic: {type_line: Creature — Shapeshifter, mana_cost: "{U}", power: 0, toughness: 0, text: You may have this creature enter as a copy of any creature on the battlefield.}
  Fraud: {type_line: Legendary Creature — Rogue, mana_cost: "{U}", power: 1, toughness: 1, text: "You may have Fraud enter as a copy of any creature on the battlefield, except its name is Fraud."}
  Twin: {type_line: Instant, mana_cost: "{U}", text: Create a token that's a copy of target creature.}
  Husk: {type_line: Instant, mana_cost: "{B}", text: "Create a token that's a copy of target creature, except it's a 4/4 black Zombie."}
  Everyman: {type_line: Creature — Shapeshifter, power: 1, toughness: 1, text: Changeling}
  Hush: {type_line: Enchantment, text: "Creatures entering or dying don't cause abilities to trigger."}
  Phoenix: {type_line: Creature — Bird, power: 1, toughness: 1, text: "When this creature is put into a graveyard from anywhere, you gain 2 life."}
  Part: {type_line: Instant, mana_cost: "{U}", text: Choose two target creatures controlled by different players. Exile those creatures.}
  Seize: {type_line: Instant, mana_cost: "{U}", text: Gain control of target creature.}
  Net: {type_line: Creature — Spider, power: 1, toughness: 1, text: "Creatures your opponents control lose flying and can't have or gain flying."}
  Leap: {type_line: Instant, mana_cost: "{U}", text: Target creature gets +1/+0 and gains flying and haste until end of turn.}
  Slime: {type_line: Creature — Ooze, power: 1, toughness: 1, text: "As long as this creature is on the battlefield, it has all activated abilities of all creature cards in all graveyards."}
  Medic: {type_line: Creature — Cleric, power: 1, toughness: 1, text: "{T}: You gain 1 life."}
  Warden: {type_line: Enchantment, text: Cards in graveyards lose all abilities.}
  Runaway: {type_line: Creature — Dog, mana_cost: "{R}", power: 1, toughness: 1, text: "Escape—{R}, Exile another card from your graveyard.\nThis creature escapes with a +1/+1 counter on it."}
  Echo: {type_line: Instant, mana_cost: "{U}", text: Copy target creature spell.}
  Glutton: {type_line: Creature — Demon, mana_cost: "{4}{B}", power: 5, toughness: 5, text: "As an additional cost to cast this spell, you may sacrifice any number of creatures. This spell costs {2} less to cast for each creature sacrificed this way."}
  Squire: {layout: transform, faces: [{name: Squire, type_line: Creature — Human, mana_cost: "{W}", power: 1, toughness: 1}, {name: Marshal, type_line: Planeswalker, loyalty: 3}]}
  Mist: {type_line: Instant, mana_cost: "{G}", text: Transform target creature.}
  Thicket: {type_line: Creature — Plant, power: 1, toughness: 1, text: "Whenever an Aura becomes attached to this creature, you gain 1 life."}
  Wreath: {type_line: Enchantment — Aura, mana_cost: "{G}", text: Enchant creature}
  Sage: {type_line: Planeswalker, loyalty: 3, text: "+2: You gain 1 life."}
  Season: {type_line: Enchantment, text: "If an effect would put one or more counters on a permanent you control, it puts twice that many of those counters on that permanent instead."}
  Rascal: {type_line: Enchantment, text: "If one or more counters would be put on a permanent you control, that many plus one of each of those kinds of counters are put on that permanent instead."}
  Blade: {type_line: Artifact — Equipment, text: "Equipped creature gets +1/+1 for each counter on it.\nEquipped permanent isn't a planeswalker and is a creature in addition to its other types."}
  Plenty: {type_line: Instant, mana_cost: "{G}", text: "Target creature gets +1/+1 until end of turn.\nTarget creature gets +2/+2 until end of turn."}
  Decoy: {type_line: Creature — Beast, power: 1, toughness: 1, text: "{0}: Change the target of target spell that targets only a single creature to this creature."}
  Front: {type_line: Battle}

scenarios:
  - name: a token in a library is no card to draw
    game:
      players: [A, {name: B, cards_in_library: 1}]
      objects: {tuck: {card: Tuck, controller: A, zone: hand}, cub: {card: Cub, controller: B, token: true}, ox: {card: Ox, controller: B, zone: library}}
    steps: [{type: cast, player: A, object: tuck, targets: [cub]}]
    queries: [{ask: zone, object: ox}]
    verdict: decided
    answers: [hand]

  - name: a commander that goes home counts among those shuffled in
    game: {casual: [commander], players: [A, B], objects: {upheaval: {card: Upheaval, controller: A, zone: hand}, chief: {card: Chief, controller: A, commander: true}}}
    steps: [{type: cast, player: A, object: upheaval}]
    choices: [{kind: command-zone, option: true}]
    queries: [{ask: events, event: draws, player: A}]
    verdict: decided
    answers: [1]

  - name: that creature is what died, though its card has been exiled
    game:
      players: [A, B]
      objects: {herder: {card: Herder, controller: A}, ox: {card: Ox, controller: B}, mimic: {card: Mimic, controller: A, chosen: ox}, slay: {card: Slay, controller: A, zone: hand}}
    steps: [{type: cast, player: A, object: slay, targets: [mimic]}]
    choices: [{kind: may, option: true}]
    queries: [{ask: count, zone: battlefield, player: A, name: Ox}]
    verdict: decided
    answers: [1]

  - name: a copy of what keeps its own name has that name
    game: {players: [A, B], objects: {ox: {card: Ox, controller: B}, fraud: {card: Fraud, controller: A, zone: hand}, twin: {card: Twin, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: fraud}, {type: cast, player: A, object: twin, targets: [fraud]}]
    ordinary: true
    queries: [{ask: count, zone: battlefield, name: Fraud}]
    verdict: decided
    answers: [2]

  - name: a copy that is given its creature types has no changeling
    game: {players: [A, B], objects: {everyman: {card: Everyman, controller: B}, husk: {card: Husk, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: husk, targets: [everyman]}]
    queries: [{ask: has, quality: Elf, name: Token}, {ask: has, quality: Zombie, name: Token}]
    verdict: decided
    answers: [false, true]

  - name: a card's own "from anywhere" ability isn't one that dying causes
    game: {players: [A, B], objects: {hush: {card: Hush, controller: B}, phoenix: {card: Phoenix, controller: A}, slay: {card: Slay, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: slay, targets: [phoenix]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]

  - name: targets that were to be different players' are illegal once one player has both
    game:
      players: [A, B]
      objects: {cub: {card: Cub, controller: A}, ox: {card: Ox, controller: B}, part: {card: Part, controller: A, zone: hand}, seize: {card: Seize, controller: B, zone: hand}}
    steps: [{type: cast, player: A, object: part, targets: [cub, ox]}, {type: cast, player: B, object: seize, targets: [cub], in_response: true}]
    queries: [{ask: count, zone: exile}]
    verdict: decided
    answers: [0]

  - name: an ability that couldn't be gained doesn't come when the ban ends
    game:
      players: [A, B]
      objects: {net: {card: Net, controller: B}, cub: {card: Cub, controller: A}, leap: {card: Leap, controller: A, zone: hand}, slay: {card: Slay, controller: A, zone: hand}}
    steps: [{type: cast, player: A, object: leap, targets: [cub]}, {type: cast, player: A, object: slay, targets: [net]}]
    queries: [{ask: has, quality: flying, object: cub}, {ask: has, quality: haste, object: cub}, {ask: size, object: cub}]
    verdict: decided
    answers: [false, true, 3/2]

  - name: borrowing abilities waits for a newer effect that takes them from the lender
    game: {players: [A, B], objects: {slime: {card: Slime, controller: A}, medic: {card: Medic, controller: A, zone: graveyard}, warden: {card: Warden, controller: B}}}
    action: {type: activate, player: A, object: slime}
    verdict: illegal
    cites: ["602.2"]

  - name: a copy of a spell that escaped didn't escape
    game:
      players: [A, B]
      objects: {runaway: {card: Runaway, controller: A, zone: graveyard}, ox: {card: Ox, controller: A, zone: graveyard}, echo: {card: Echo, controller: A, zone: hand}}
    steps: [{type: cast, player: A, object: runaway}, {type: cast, player: A, object: echo, targets: [runaway], in_response: true}]
    queries: [{ask: size, name: Token}, {ask: size, object: runaway}]
    verdict: decided
    answers: [1/1, 2/2]

  - name: a spell is affordable by an optional cost that makes it cheaper
    game: {players: [{name: A, mana: "{B}"}, B], objects: {glutton: {card: Glutton, controller: A, zone: hand}, cub: {card: Cub, controller: A, count: 2}}}
    action: {type: cast, player: A, object: glutton}
    verdict: legal
    cites: ["601.2f"]

  - name: but not with too few to sacrifice
    game: {players: [{name: A, mana: "{B}"}, B], objects: {glutton: {card: Glutton, controller: A, zone: hand}, cub: {card: Cub, controller: A}}}
    action: {type: cast, player: A, object: glutton}
    verdict: illegal
    cites: ["601.2h"]

  - name: a stated creature that transforms into a planeswalker has no loyalty
    game: {players: [A, B], objects: {squire: {card: Squire, controller: A}, mist: {card: Mist, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: mist, targets: [squire]}]
    queries: [{ask: zone, object: squire}]
    verdict: decided
    answers: [graveyard]

  - name: an Aura that enters attached has become attached
    game: {players: [A, B], objects: {thicket: {card: Thicket, controller: A}, wreath: {card: Wreath, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: wreath, targets: [thicket]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]

  - name: counters of a cost that an effect has changed are put on by an effect
    game: {players: [A, B], objects: {sage: {card: Sage, controller: A}, season: {card: Season, controller: A}, rascal: {card: Rascal, controller: A}}}
    steps: [{type: activate, player: A, object: sage}]
    queries: [{ask: counters, kind: loyalty, object: sage}]
    verdict: decided
    answers: [9]

  - name: a stated planeswalker has its loyalty though it has ceased to be one
    game: {players: [A, B], objects: {sage: {card: Sage, controller: A}, blade: {card: Blade, controller: A, attached_to: sage}}}
    steps: []
    queries: [{ask: size, object: sage}]
    verdict: decided
    answers: [3/3]

  - name: the target of a spell is changed for each time that it was chosen
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A}, plenty: {card: Plenty, controller: A, zone: hand}, decoy: {card: Decoy, controller: B}}}
    steps: [{type: cast, player: A, object: plenty, targets: [cub, cub]}, {type: activate, player: B, object: decoy, targets: [plenty], in_response: true}]
    queries: [{ask: size, object: decoy}]
    verdict: decided
    answers: [4/4]

  - name: a battle whose defense the data lacks isn't taken to have none
    game: {players: [A, B], objects: {front: {card: Front, controller: A, protector: A}}}
    steps: []
    queries: [{ask: counters, kind: defense, object: front}]
    verdict: unknown
    needs: counters
