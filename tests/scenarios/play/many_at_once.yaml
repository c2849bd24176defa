cards:
  Cub: {type_line: Creature — Bear, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Host: {type_line: Creature — Cleric, power: 1, toughness: 1, text: "Whenever another creature enters, you gain 1 life."}
  Drum: {type_line: Enchantment, text: "Whenever a creature you control enters, this enchantment deals 1 damage to each opponent."}
  Gong: {type_line: Enchantment, text: "Whenever a creature you control enters, this enchantment deals 2 damage to each opponent."}
  Muster: {type_line: Sorcery, mana_cost: "{W}", text: Create eight 1/1 white Soldier creature tokens.}
  Pair: {type_line: Sorcery, mana_cost: "{W}", text: Create four 1/1 white Soldier creature tokens.}
  Spin: {type_line: Sorcery, mana_cost: "{R}", text: "Each player discards their hand, then draws two cards."}
  Sting: {type_line: Enchantment, text: "Whenever an opponent draws a card, that player loses 1 life."}
  Grief: {type_line: Enchantment, text: "Whenever an opponent discards a card, that player loses 1 life."}
  Toll: {type_line: Enchantment, text: "Whenever an opponent draws a card, that player may pay {2}. If the player doesn't, you gain 1 life."}
  Rider: {type_line: Creature — Devil, power: 3, toughness: 3, text: "Whenever a creature you control attacks, this creature deals 1 damage to the player or planeswalker it's attacking."}
  Halt: {type_line: Instant, mana_cost: "{U}", text: You may end the turn.}
  Wyrm: {type_line: Creature — Dragon, mana_cost: "{3}{U}", power: 1, toughness: 1, text: "Delve\nThis creature enters with a +1/+1 counter on it for each card exiled with it."}
  Sip: {type_line: Instant, mana_cost: "{B}", text: You gain 1 life.}
  Echo: {type_line: Instant, mana_cost: "{U}", text: Copy target instant spell.}
  Barb: {type_line: Enchantment, text: "Whenever you draw a card, this enchantment deals 1 damage to any target."}
  Study: {type_line: Sorcery, mana_cost: "{U}", text: Draw five cards.}

scenarios:
  - name: the order of alike sources' abilities isn't tried
    game: {players: [A, B], objects: {host: {card: Host, controller: A, count: 5}, pair: {card: Pair, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: pair}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [40]

  - name: many abilities ordinarily resolve in rows
    game:
      players: [A, {name: B, life: 40}]
      objects: {host: {card: Host, controller: A}, drum: {card: Drum, controller: A}, gong: {card: Gong, controller: A}, muster: {card: Muster, controller: A, zone: hand}}
    steps: [{type: cast, player: A, object: muster}]
    ordinary: true
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: decided
    answers: [28, 16]

  - name: four hands of no stated size are discarded, and their size doesn't matter
    game: {players: [A, B, C, D], objects: {sting: {card: Sting, controller: A}, spin: {card: Spin, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: spin}]
    queries: [{ask: life, player: C}]
    verdict: decided
    answers: [18]

  - name: hands of no stated size are discarded, and their size matters
    game: {players: [A, B, C], objects: {grief: {card: Grief, controller: A}, spin: {card: Spin, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: spin}]
    ordinary: true
    queries: [{ask: life, player: C}]
    verdict: unknown

  - name: a choice not to pay answers an offer to pay
    game: {players: [A, B], objects: {toll: {card: Toll, controller: A}, spin: {card: Spin, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: spin}]
    choices: [{kind: pay, player: B, option: false, always: true}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]

  - name: the one that is attacked is the attacker's, though another deals the damage
    game: {players: [A, B], objects: {rider: {card: Rider, controller: A}, cub: {card: Cub, controller: A}}}
    steps: [{type: attack, player: A, attackers: {cub: B}}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [17]

  - name: a player may end the turn
    game: {players: [A, B], objects: {halt: {card: Halt, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: halt}]
    ordinary: true
    queries: [{ask: zone, object: halt}]
    verdict: decided
    answers: [exile]

  - name: there is no usual way to pay for a spell that counts what was delved
    game: {players: [A, B], objects: {wyrm: {card: Wyrm, controller: A, zone: hand}, cub: {card: Cub, controller: A, zone: graveyard}}}
    steps: [{type: cast, player: A, object: wyrm}]
    ordinary: true
    queries: [{ask: size, object: wyrm}]
    verdict: depends
    outcomes: [["1/1"], ["2/2"]]


  - name: the order of several abilities with one text and different targets ordinarily isn't tried
    game:
      players: [A, B, C]
      objects: {barb: {card: Barb, controller: A}, cub: {card: Cub, controller: B}, study: {card: Study, controller: A, zone: hand}}
    steps: [{type: cast, player: A, object: study}]
    ordinary: true
    queries: [{ask: triggers, object: barb}]
    verdict: decided
    answers: [5]

  - name: the copies of a spell are counted by its id
    game: {players: [A, B], objects: {sip: {card: Sip, controller: A, zone: hand}, echo: {card: Echo, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: sip}, {type: cast, player: A, object: echo, targets: [sip], in_response: true}]
    queries: [{ask: events, event: copied, object: sip}]
    verdict: decided
    answers: [1]
