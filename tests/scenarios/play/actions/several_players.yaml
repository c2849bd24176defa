cards:
  Elk: {type_line: Creature — Elk, mana_cost: "{1}", power: 2, toughness: 2}
  Swap: {type_line: Sorcery, mana_cost: "{1}", text: "Exchange life totals with target opponent."}
  Blight: {type_line: Enchantment, mana_cost: "{1}", text: "You can't gain life."}
  Tithe: {type_line: Sorcery, mana_cost: "{1}", text: "Each player sacrifices a creature. Each player who sacrificed a creature this way gains 2 life."}
  Gift: {type_line: Creature — Dog, mana_cost: "{1}", power: 1, toughness: 1, text: "When this creature enters, the player to your right gains control of it."}
  Stray: {type_line: Sorcery, mana_cost: "{1}", text: "Choose an opponent at random. That player loses 1 life."}
  Outlaw: {type_line: Enchantment, mana_cost: "{1}", text: "Whenever you commit a crime, you gain 1 life."}
  Pair: {type_line: Sorcery, mana_cost: "{1}", text: "Tap up to two target creatures."}
  Round: {type_line: Sorcery, mana_cost: "{1}", text: "Starting with you, each player may pay 2 life."}
  Levy: {type_line: Sorcery, mana_cost: "{1}", text: "Each opponent may pay 2 life. For each opponent who doesn't, you gain 5 life."}
  Purge: {type_line: Sorcery, mana_cost: "{1}", text: "Each player sacrifices a creature. Each player who can't loses 3 life."}
  Barter: {type_line: Sorcery, mana_cost: "{1}", text: "Return a card of an opponent's choice from your graveyard to your hand."}
  Rock: {type_line: Artifact, mana_cost: "{1}"}
  Blast: {type_line: Sorcery, mana_cost: "{1}", text: "This spell deals 2 damage to each opponent and each creature they control."}
  Curse: {type_line: Enchantment — Aura Curse, mana_cost: "{1}", text: "Enchant player\nWhenever enchanted player is attacked, you gain 2 life. Each opponent attacking that player does the same."}

scenarios:
  - name: life totals are exchanged
    game:
      players: [{name: A, life: 3}, B]
      objects:
        swap: {card: Swap, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: swap}]
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: decided
    answers: [20, 3]
    cites: ["701.12c"]
  - name: there is no exchange if one can't gain life
    game:
      players: [{name: A, life: 3}, B]
      objects:
        swap: {card: Swap, controller: A, zone: hand}
        blight: {card: Blight, controller: A}
    steps: [{type: cast, player: A, object: swap}]
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: decided
    answers: [3, 20]
    cites: ["701.12a"]
  - name: only those who did it are rewarded
    game:
      players: [A, B]
      objects:
        tithe: {card: Tithe, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
    steps: [{type: cast, player: A, object: tithe}]
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: decided
    answers: [20, 22]
  - name: the player to the right is the one before
    game:
      players: [A, B, C]
      objects:
        gift: {card: Gift, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: gift}]
    queries: [{ask: controller, object: gift}]
    verdict: decided
    answers: [C]
  - name: an opponent is chosen at random
    game:
      players: [A, B, C]
      objects:
        stray: {card: Stray, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: stray}]
    queries: [{ask: life, player: B}, {ask: life, player: C}]
    verdict: depends
    outcomes: [[19, 20], [20, 19]]
  - name: one spell is one crime
    game:
      players: [A, B]
      objects:
        outlaw: {card: Outlaw, controller: A}
        pair: {card: Pair, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
        other: {card: Elk, controller: B}
    steps: [{type: cast, player: A, object: pair, targets: [elk, other]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]
  - name: targeting one's own creature is no crime
    game:
      players: [A, B]
      objects:
        outlaw: {card: Outlaw, controller: A}
        pair: {card: Pair, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
    steps: [{type: cast, player: A, object: pair, targets: [elk]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [20]
  - name: players choose in turn
    game:
      players: [A, B]
      objects:
        round: {card: Round, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: round}]
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: depends
    outcomes: [[18, 18], [18, 20], [20, 18], [20, 20]]
  - name: those who decline are counted
    game:
      players: [A, B, C]
      objects:
        levy: {card: Levy, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: levy}]
    queries: [{ask: life, player: A}]
    verdict: depends
    outcomes: [[20], [25], [30]]
  - name: those who can't are told apart
    game:
      players: [A, B]
      objects:
        purge: {card: Purge, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
    steps: [{type: cast, player: A, object: purge}]
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: decided
    answers: [17, 20]
  - name: an opponent chooses the card
    game:
      players: [A, B]
      objects:
        barter: {card: Barter, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: graveyard}
        rock: {card: Rock, controller: A, zone: graveyard}
    steps: [{type: cast, player: A, object: barter}]
    choices: [{kind: objects, player: B, option: Elk}]
    queries: [{ask: zone, object: elk}, {ask: zone, object: rock}]
    verdict: decided
    answers: [hand, graveyard]
  - name: opponents and their creatures are hit
    game:
      players: [A, B]
      objects:
        blast: {card: Blast, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        other: {card: Elk, controller: B}
    steps: [{type: cast, player: A, object: blast}]
    queries: [{ask: life, player: B}, {ask: zone, object: elk}, {ask: zone, object: other}]
    verdict: decided
    answers: [18, battlefield, graveyard]
  - name: the attacker does the same
    game:
      players: [A, B, C]
      objects:
        elk: {card: Elk, controller: A}
        curse: {card: Curse, controller: B, attached_to: C}
    steps: [{type: attack, player: A, attackers: {elk: C}}]
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: decided
    answers: [22, 22]
