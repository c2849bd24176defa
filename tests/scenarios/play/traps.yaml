# Each is a kind of case in which a guess from a card's words gives the wrong answer.
cards:
  Cub: {type_line: Creature — Bear, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Spark: {type_line: Instant, mana_cost: "{R}", text: Spark deals 2 damage to any target.}
  Rally: {type_line: Instant, mana_cost: "{G}", text: Creatures you control get +2/+2 until end of turn.}
  Borrow: {type_line: Instant, mana_cost: "{R}", text: Gain control of target creature until end of turn.}
  Blink: {type_line: Instant, mana_cost: "{W}", text: "Exile target creature, then return that card to the battlefield under its owner's control."}
  Waking Field: {type_line: Land, text: "{1}: This land becomes a 1/1 creature with all creature types until end of turn. It's still a land."}
  Herald: {type_line: Creature — Human, mana_cost: "{W}", power: 1, toughness: 1, text: "Whenever this creature attacks, you gain 2 life."}
  Warlord: {type_line: Creature — Human, mana_cost: "{W}", power: 1, toughness: 1, text: "If a creature attacking causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time."}
  Veteran: {type_line: Creature — Human, mana_cost: "{W}", power: 2, toughness: 2, text: "Whenever this creature attacks, it gets +1/+1 until end of turn."}
  Crier: {type_line: Creature — Human, mana_cost: "{W}", power: 1, toughness: 1, text: "Whenever this creature attacks, you gain 2 life. This ability triggers only once each turn."}
  Odd Warlord: {type_line: Enchantment, mana_cost: "{W}", text: "If a creature attacking on a feast day causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time."}
  Plenty: {type_line: Enchantment, mana_cost: "{G}", text: "If one or more creature tokens would be created under your control, three times that many of those tokens are created instead."}
  Call: {type_line: Sorcery, mana_cost: "{G}", text: Create a 2/2 green Wolf creature token.}
  Stillness: {type_line: Enchantment, mana_cost: "{W}", text: Counters can't be put on creatures.}
  Weary Elf: {type_line: Creature — Elf, mana_cost: "{G}", power: 0, toughness: 3, text: "Put a -1/-1 counter on this creature: You gain 1 life."}
  Odd Spark: {type_line: Instant, mana_cost: "{R}", text: "Odd Spark deals 2 damage to any target. On a feast day, the damage is merrier."}

scenarios:
  - name: a pump stays with the creatures that it found, and reaches no other
    game:
      players: [A, B]
      objects:
        cub: {card: Cub, controller: A}
        field: {card: Waking Field, controller: A}
        rally: {card: Rally, controller: A, zone: hand}
        borrow: {card: Borrow, controller: B, zone: hand}
    steps:
      - {type: cast, player: A, object: rally}
      - {type: cast, player: B, object: borrow, targets: [cub]}
      - {type: activate, player: A, object: field}
    queries: [{ask: size, object: cub}, {ask: size, object: field}, {ask: has, object: field, quality: Elf}]
    verdict: decided
    answers: ["4/4", "1/1", true]

  - name: a creature that leaves and returns has lost its effects
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A}, rally: {card: Rally, controller: A, zone: hand}, blink: {card: Blink, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: rally}, {type: cast, player: A, object: blink, targets: [cub]}]
    queries: [{ask: size, object: cub}]
    verdict: decided
    answers: ["2/2"]

  - name: triggers and tokens are multiplied
    game: {players: [A, B], objects: {herald: {card: Herald, controller: A}, lord: {card: Warlord, controller: A}, plenty: {card: Plenty, controller: A}, call: {card: Call, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: call}, {type: attack, player: A, attackers: {herald: B}}]
    queries: [{ask: life, player: A}, {ask: count, name: Wolf Token}]
    verdict: decided
    answers: [24, 3]

  - name: a stated attacker's trigger has resolved once more for each effect that says so
    game: {players: [A, B], objects: {vet: {card: Veteran, controller: A, attacking: B}, lord: {card: Warlord, controller: A}, other: {card: Warlord, controller: B}}}
    action: {type: assign_damage, source: vet, to: {B: 4}}
    verdict: legal
    cites: ["510.1a"]

  - name: an unread sentence on how often abilities trigger leaves a stated attacker's size open
    game: {players: [A, B], objects: {vet: {card: Veteran, controller: A, attacking: B}, lord: {card: Odd Warlord, controller: A}}}
    action: {type: assign_damage, source: vet, to: {B: 4}}
    verdict: unknown

  - name: an ability that triggers only once each turn isn't made to trigger again
    game: {players: [A, B], objects: {crier: {card: Crier, controller: A}, lord: {card: Warlord, controller: A}}}
    steps: [{type: attack, player: A, attackers: {crier: B}}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]

  - name: a cost of putting on a counter can't be paid where counters can't be put
    game: {players: [A, B], objects: {still: {card: Stillness, controller: B}, elf: {card: Weary Elf, controller: A}}}
    action: {type: activate, player: A, object: elf}
    verdict: illegal
    cites: ["118.3"]

  - name: a spell with an unread sentence is not resolved without it
    game: {players: [A, B], objects: {spark: {card: Odd Spark, controller: A, zone: stack, targets: [B]}}}
    event: {type: resolve, object: spark}
    verdict: unknown
    needs: feast day
