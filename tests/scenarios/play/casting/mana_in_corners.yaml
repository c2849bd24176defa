cards:
  Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Rival:
    type_line: Creature — Rogue
    mana_cost: "{0}"
    power: 1
    toughness: 1
    text: >-
      When Rival enters, you may pay {2} any number of times.
      When you pay this cost one or more times, you gain that much life.
  Mound: {type_line: Creature — Avatar, mana_cost: "{1}{G}", power: 4, toughness: 4, text: "You can't spend mana to cast Mound.\nConvoke"}
  Well: {type_line: Creature — Elemental, power: 1, toughness: 1, text: "{T}: Add {G}{G}.\nWell gets +1/+1 for each unspent green mana you have."}
  Drought: {type_line: Instant, mana_cost: "{0}", text: Each opponent loses all unspent mana.}
  Tutor: {type_line: Enchantment, text: "Spells you cast cost {1} less to cast for each creature it targets."}
  Zap: {type_line: Instant, mana_cost: "{1}", text: Zap deals 2 damage to any target.}

scenarios:
  - name: a cost is paid as often as the mana allows
    game: {players: [{name: A, mana: "{C}{C}{C}{C}{C}"}, B], objects: {rival: {card: Rival, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: rival}]
    queries: [{ask: life, player: A}]
    verdict: depends
    outcomes: [[20], [21], [22]]
  - name: a spell on which no mana can be spent is paid for by its helpers
    game:
      players: [A, B]
      objects:
        mound: &mound {card: Mound, controller: A, zone: hand}
        elk: &elk {card: Elk, controller: A}
        other: *elk
    steps: &cast_mound [{type: cast, player: A, object: mound}]
    queries: [{ask: tapped, object: elk}]
    verdict: decided
    answers: [true]
  - name: a spell on which no mana can be spent needs enough helpers
    game: {players: [A, B], objects: {mound: *mound, elk: *elk}}
    steps: *cast_mound
    verdict: illegal
    cites: ["601.2h"]
  - name: unspent mana is counted
    game: &well
      players: [{name: A, mana: ""}, B]
      objects: {well: {card: Well, controller: A}, drought: {card: Drought, controller: B, zone: hand}}
    steps: [&tap {type: activate, player: A, object: well}]
    queries: &size [{ask: size, object: well}]
    verdict: decided
    answers: ["3/3"]
  - name: unspent mana is lost to an effect
    game: *well
    steps: [*tap, {type: cast, player: B, object: drought}]
    queries: *size
    verdict: decided
    answers: ["1/1"]
  - name: a spell costs less for the creature that it targets
    game:
      players: [{name: A, mana: ""}, B]
      objects: {tutor: {card: Tutor, controller: A}, elk: *elk, zap: {card: Zap, controller: A, zone: hand}}
    steps: [{type: cast, player: A, object: zap, targets: [elk]}]
    queries: [{ask: zone, object: elk}]
    verdict: decided
    answers: [graveyard]
