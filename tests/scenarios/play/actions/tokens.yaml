cards:
  Elk: {type_line: Creature — Elk, mana_cost: "{1}", power: 2, toughness: 2}
  Inquiry: {type_line: Sorcery, mana_cost: "{1}", text: "Investigate three times."}
  Sleuth: {type_line: Enchantment, mana_cost: "{1}", text: "Whenever you investigate, you gain 1 life."}
  Settle: {type_line: Sorcery, mana_cost: "{1}", text: "Populate."}
  Horde: {type_line: Sorcery, mana_cost: "{1}", text: "Amass Zombies 2."}
  Warband: {type_line: Sorcery, mana_cost: "{1}", text: "Amass Orcs 1, then you gain life equal to the amassed Army's power."}
  Hatch: {type_line: Sorcery, mana_cost: "{1}", text: "Incubate 3. Then transform each Incubator you control."}

scenarios:
  - name: each investigation makes a Clue and triggers
    game:
      players: [A, B]
      objects:
        sleuth: {card: Sleuth, controller: A}
        inquiry: {card: Inquiry, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: inquiry}]
    queries: [{ask: count, zone: battlefield, name: Clue Token}, {ask: life, player: A}]
    verdict: decided
    answers: [3, 23]
    cites: ["701.16a"]
  - name: populating copies a creature token
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A, token: true}
        settle: {card: Settle, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: settle}]
    queries: [{ask: count, zone: battlefield, name: Elk}]
    verdict: decided
    answers: [2]
    cites: ["701.36a"]
  - name: with no token there is nothing to populate
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        settle: {card: Settle, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: settle}]
    queries: [{ask: count, zone: battlefield, name: Elk}]
    verdict: decided
    answers: [1]
    cites: ["701.36b"]
  - name: an Army is made once, then grows and takes the new type
    game:
      players: [A, B]
      objects:
        horde: {card: Horde, controller: A, zone: hand}
        warband: {card: Warband, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: horde}
      - {type: cast, player: A, object: warband}
    queries: [{ask: size, name: Zombie Army Token}, {ask: life, player: A}, {ask: count, zone: battlefield, name: Orc Army Token}]
    verdict: decided
    answers: [3/3, 23, 0]
    cites: ["701.47a"]
  - name: an Incubator turns into a Phyrexian with its counters
    game:
      players: [A, B]
      objects:
        hatch: {card: Hatch, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: hatch}]
    queries: [{ask: size, name: Phyrexian Token}]
    verdict: decided
    answers: [3/3]
    cites: ["701.53a"]
