cards:
  Elk: {type_line: Creature — Elk, mana_cost: "{1}", power: 2, toughness: 2}
  Wager: {type_line: Sorcery, mana_cost: "{1}", text: "Flip a coin. If you win the flip, you gain 3 life. If you lose the flip, you lose 1 life."}
  Toss: {type_line: Sorcery, mana_cost: "{1}", text: "Flip two coins. You gain 1 life for each coin that comes up heads."}
  Bookie: {type_line: Enchantment, mana_cost: "{1}", text: "Whenever you win a coin flip, you gain 10 life."}
  Fate: {type_line: Sorcery, mana_cost: "{1}", text: "Roll a d20.\n1—9 | You lose 1 life.\n10—19 | You gain 1 life. Target opponent loses 1 life.\n20 | You gain 5 life."}
  Tally: {type_line: Sorcery, mana_cost: "{1}", text: "Roll two d4 and choose one result. You gain life equal to that result. Each opponent loses life equal to the other result."}
  Boost: {type_line: Sorcery, mana_cost: "{1}", text: "Roll a d4 and add the number of creatures you control. You gain life equal to the result."}
  Croupier: {type_line: Enchantment, mana_cost: "{1}", text: "Whenever you roll one or more dice, you gain 100 life."}
  Surge: {type_line: Sorcery, mana_cost: "{1}", text: "You get {E}{E}, then you may pay any amount of {E}. You gain life equal to the amount of {E} paid this way."}

scenarios:
  - name: a flip is won or lost
    game:
      players: [A, B]
      objects:
        wager: {card: Wager, controller: A, zone: hand}
        bookie: {card: Bookie, controller: A}
    steps: [{type: cast, player: A, object: wager}]
    queries: [{ask: life, player: A}]
    verdict: depends
    outcomes: [[19], [33]]
  - name: nobody wins a flip that isn't called
    game:
      players: [A, B]
      objects:
        toss: {card: Toss, controller: A, zone: hand}
        bookie: {card: Bookie, controller: A}
    steps: [{type: cast, player: A, object: toss}]
    queries: [{ask: life, player: A}]
    verdict: depends
    outcomes: [[20], [21], [22]]
  - name: each row of a table is followed whole, and alone
    game:
      players: [A, B]
      objects:
        fate: {card: Fate, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: fate}]
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: depends
    outcomes: [[19, 20], [21, 19], [25, 20]]
  - name: dice rolled together trigger once
    game:
      players: [A, B]
      objects:
        tally: {card: Tally, controller: A, zone: hand}
        croupier: {card: Croupier, controller: A}
    steps: [{type: cast, player: A, object: tally}]
    choices: [{kind: die, option: 2}, {kind: die, option: 3}, {kind: number, option: 3}]
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: decided
    answers: [123, 18]
    cites: ["706.4"]
  - name: a modifier changes the result
    game:
      players: [A, B]
      objects:
        boost: {card: Boost, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
    steps: [{type: cast, player: A, object: boost}]
    queries: [{ask: life, player: A}]
    verdict: depends
    outcomes: [[22], [23], [24], [25]]
  - name: any amount of energy is paid, up to what there is
    game:
      players: [A, B]
      objects:
        surge: {card: Surge, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: surge}]
    queries: [{ask: life, player: A}, {ask: counters, player: A, kind: "energy"}]
    verdict: depends
    outcomes: [[20, 2], [21, 1], [22, 0]]
