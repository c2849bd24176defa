cards:
  Cub: {type_line: Creature — Bear, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Ox: {type_line: Creature — Ox, mana_cost: "{4}{G}", power: 0, toughness: 9}
  Mite: {type_line: Creature — Insect, power: 1, toughness: 1, text: Infect}
  Coil: {type_line: Enchantment, text: "If you would get one or more counters, you get that many plus one of each of those kinds of counters instead."}
  Scales: {type_line: Enchantment, text: "If one or more +1/+1 counters would be put on a creature you control, that many plus one +1/+1 counters are put on it instead."}
  Tribute: {type_line: Sorcery, mana_cost: "{G}", text: "For each creature card in your graveyard, put a +1/+1 counter on each creature you control."}
  Scribe: {type_line: Enchantment, text: "Whenever one or more cards leave your graveyard, you gain 1 life."}
  Forget: {type_line: Sorcery, mana_cost: "{U}", text: Exile a card from your graveyard for each creature you control.}
  Tally: {type_line: Enchantment, text: "Whenever one or more cards are put into exile from your library, you gain 1 life."}
  Dig: {type_line: Sorcery, mana_cost: "{R}", text: Exile cards from the top of your library until you exile a nonland card.}
  Field: {type_line: Land}
  Zap: {type_line: Instant, mana_cost: "{R}", text: Zap deals 3 damage to any target.}
  Sweep: {type_line: Sorcery, mana_cost: "{R}", text: Sweep deals 2 damage to each creature.}
  Kiln: {type_line: Enchantment, text: "If a source would deal damage to a player, it deals double that damage instead."}
  Mirror: {type_line: Enchantment, text: "If a red source would deal damage to you, prevent that damage. This enchantment deals damage to each opponent equal to the damage prevented this way."}
  Burden: {type_line: Enchantment — Aura, text: "Enchant creature\nAll damage that would be dealt to you is dealt to enchanted creature instead."}
  Canopy: {type_line: Instant, mana_cost: "{W}", text: Prevent the next 2 damage that would be dealt to you and/or permanents you control this turn.}

scenarios:
  - name: the poison from two sources at once is one event
    game: {players: [A, B], active: B, objects: {coil: {card: Coil, controller: A}, one: {card: Mite, controller: B}, two: {card: Mite, controller: B}}}
    steps: [{type: attack, player: B, attackers: {one: A, two: A}}]
    queries: [{ask: poison, player: A}]
    verdict: decided
    answers: [3]

  - name: counters for each of some cards are put on at once
    game:
      players: [A, B]
      objects: {scales: {card: Scales, controller: A}, cub: {card: Cub, controller: A}, dead: {card: Ox, controller: A, zone: graveyard, count: 2}, tribute: {card: Tribute, controller: A, zone: hand}}
    steps: [{type: cast, player: A, object: tribute}]
    queries: [{ask: counters, kind: +1/+1, object: cub}]
    verdict: decided
    answers: [3]

  - name: a card for each creature is moved at once
    game:
      players: [A, B]
      objects: {scribe: {card: Scribe, controller: A}, cub: {card: Cub, controller: A, count: 2}, dead: {card: Ox, controller: A, zone: graveyard, count: 3}, forget: {card: Forget, controller: A, zone: hand}}
    steps: [{type: cast, player: A, object: forget}]
    queries: [{ask: life, player: A}, {ask: count, zone: exile}]
    verdict: decided
    answers: [21, 2]

  - name: cards that are exiled until one fits go one at a time
    game:
      players: [A, B]
      objects: {tally: {card: Tally, controller: A}, cub: {card: Cub, controller: A, zone: library}, field: {card: Field, controller: A, zone: library, count: 2}, dig: {card: Dig, controller: A, zone: hand}}
    steps: [{type: cast, player: A, object: dig}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]

  - name: what follows a prevention is an event of its own, and is doubled again
    game: {players: [A, B], objects: {kiln: {card: Kiln, controller: A}, mirror: {card: Mirror, controller: A}, zap: {card: Zap, controller: B, zone: hand}}}
    steps: [{type: cast, player: B, object: zap, targets: [A]}]
    choices: [{kind: replacement, option: Kiln}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [8]

  - name: two redirections with the same words may lead to different creatures
    game:
      players: [A, B]
      objects:
        one: {card: Ox, controller: A}
        two: {card: Ox, controller: A}
        first: {card: Burden, controller: A, attached_to: one}
        second: {card: Burden, controller: A, attached_to: two}
        zap: {card: Zap, controller: B, zone: hand}
    steps: [{type: cast, player: B, object: zap, targets: [A]}]
    queries: [{ask: damage, object: one}]
    verdict: depends
    outcomes: [[3], [0]]

  - name: a shield may be shared out among simultaneous damage
    game: {players: [A, B], active: B, objects: {cub: {card: Cub, controller: A, count: 2}, canopy: {card: Canopy, controller: A, zone: hand}, sweep: {card: Sweep, controller: B, zone: hand}}}
    steps: [{type: cast, player: B, object: sweep}, {type: cast, player: A, object: canopy, in_response: true}]
    queries: [{ask: count, zone: battlefield, player: A}]
    verdict: depends
    outcomes: [[1], [2]]
