cards:
  Muster: {type_line: Sorcery, mana_cost: "{W}", text: Return any number of target creature cards with total mana value 4 or less from your graveyard to the battlefield.}
  Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Ox: {type_line: Creature — Ox, mana_cost: "{3}{W}", power: 2, toughness: 4}
  Imp: {type_line: Creature — Imp, mana_cost: "{B}", power: 1, toughness: 1, text: Flying}
  Guard: {type_line: Creature — Soldier, mana_cost: "{W}", power: 1, toughness: 1, text: "{2}: Tap target creature. This ability costs {1} less to activate if it targets a creature with power 1 or less."}
  Belt: {type_line: Artifact — Equipment, mana_cost: "{1}", text: "Equip {4}. This ability costs {X} less to activate, where X is the power of the creature it targets."}
  Cauldron: {type_line: Artifact, mana_cost: "{2}", text: You may spend mana as though it were mana of any color to activate abilities of creatures you control.}
  Healer: {type_line: Creature — Cleric, mana_cost: "{W}", power: 1, toughness: 1, text: "{W}: You gain 1 life."}

scenarios:
  - name: targets must fit together
    game:
      players: [A, B]
      objects:
        muster: {card: Muster, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: graveyard}
        ox: {card: Ox, controller: A, zone: graveyard}
        imp: {card: Imp, controller: A, zone: graveyard}
    steps: [{type: cast, player: A, object: muster}]
    queries: [{ask: count, zone: battlefield, player: A}]
    verdict: depends
    outcomes: [[0], [1], [2]]
  - name: "stated ones that don't are illegal"
    game:
      players: [A, B]
      objects:
        muster: {card: Muster, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: graveyard}
        ox: {card: Ox, controller: A, zone: graveyard}
    action: {type: cast, player: A, object: muster, targets: [elk, ox]}
    verdict: illegal
    cites: ["601.2c"]
  - name: an ability costs less for such a target
    game:
      players: [{name: A, mana: "{W}"}, B]
      objects:
        guard: {card: Guard, controller: A}
        imp: {card: Imp, controller: B}
        elk: {card: Elk, controller: B}
    steps: [{type: activate, player: A, object: guard}]
    queries: [{ask: tapped, object: elk}]
    verdict: decided
    answers: [false]
  - name: "an equip cost falls by its target's power"
    game:
      players: [{name: A, mana: "{W}{W}"}, B]
      objects:
        belt: {card: Belt, controller: A}
        elk: {card: Elk, controller: A}
        imp: {card: Imp, controller: A}
    steps:
      - {type: activate, player: A, object: belt, targets: [elk]}
      - {type: activate, player: A, object: belt, targets: [imp]}
    verdict: illegal
    failed_step: 1
    cites: ["601.2h"]
  - name: any mana pays for such abilities
    game:
      players: [{name: A, mana: "{G}"}, B]
      objects:
        cauldron: {card: Cauldron, controller: A}
        healer: {card: Healer, controller: A}
    steps: [{type: activate, player: A, object: healer}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]
