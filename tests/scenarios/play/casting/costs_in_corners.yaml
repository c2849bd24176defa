cards:
  Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Debt: {type_line: Instant, mana_cost: "{0}", text: "Pay {4}. If you don't, you lose 5 life."}
  Crypt: {type_line: Enchantment, text: You may cast creature spells with mana value 2 or less from your graveyard.}
  Ooze: {type_line: Creature — Ooze, mana_cost: "{X}{G}", power: 1, toughness: 1}
  Compost: {type_line: Enchantment, text: Creature cards in your graveyard have scavenge. The scavenge cost is equal to their mana cost.}
  Sage: {type_line: Planeswalker — Sage, loyalty: 3, text: "+1: You gain 1 life."}
  Vow: {type_line: Enchantment, text: You may activate the loyalty abilities of planeswalkers you control twice each turn rather than only once.}
  Hush: {type_line: Instant, mana_cost: "{G}", text: Target spell can't be countered.}
  Deny: {type_line: Instant, mana_cost: "{U}", text: Counter target spell.}

scenarios:
  - name: a player who is told to pay needn't make the mana
    game: {players: [A, B], objects: {debt: {card: Debt, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: debt}]
    queries: [{ask: life, player: A}]
    verdict: depends
    outcomes: [[20], [15]]
  - name: X counts toward the mana value that a permission asks for
    game:
      players: [A, B]
      objects: {crypt: {card: Crypt, controller: A}, ooze: {card: Ooze, controller: A, zone: graveyard}}
    steps: [{type: cast, player: A, object: ooze, x: 2}]
    verdict: illegal
    failed_step: 0
    cites: ["601.3"]
  - name: a granted scavenge ability costs the card's mana cost
    game:
      players: [{name: A, mana: "{G}"}, B]
      objects:
        compost: {card: Compost, controller: A}
        elk: {card: Elk, controller: A}
        dead: {card: Elk, controller: A, zone: graveyard}
    steps: [{type: activate, player: A, object: dead, targets: [elk]}]
    verdict: illegal
    failed_step: 0
    cites: ["118.3"]
  - name: a second loyalty ability is allowed, and a third isn't
    game:
      players: [A, B]
      objects: {vow: {card: Vow, controller: A}, sage: {card: Sage, controller: A, counters: {loyalty: 3}}}
    steps: [&plus {type: activate, player: A, object: sage, turn: 1}, *plus, *plus]
    verdict: illegal
    failed_step: 2
    cites: ["606.3"]
  - name: a spell is kept from being countered by one that targets it
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A, zone: hand}
        hush: {card: Hush, controller: A, zone: hand}
        deny: {card: Deny, controller: B, zone: hand}
    steps:
      - {type: cast, player: A, object: elk}
      - {type: cast, player: B, object: deny, targets: [elk], in_response: true}
      - {type: cast, player: A, object: hush, targets: [elk], in_response: true}
    queries: [{ask: zone, object: elk}]
    verdict: decided
    answers: [battlefield]
