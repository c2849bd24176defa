cards:
  Elk: {type_line: Creature — Elk, mana_cost: "{1}", power: 2, toughness: 2}
  Rock: {type_line: Artifact, mana_cost: "{1}"}
  Council: {type_line: Sorcery, mana_cost: "{1}", text: "Starting with you, each player votes for feast or famine. If feast gets more votes, you gain 5 life. If famine gets more votes or the vote is tied, you lose 1 life."}
  Dilemma: {type_line: Sorcery, mana_cost: "{1}", text: "Starting with you, each player votes for feast or famine. You gain 1 life for each feast vote."}
  Delegate: {type_line: Enchantment, mana_cost: "{1}", text: "While voting, you get an additional vote."}
  Verdict: {type_line: Sorcery, mana_cost: "{1}", text: "Starting with you, each player votes for a permanent you don't control. Exile each permanent with the most votes or tied for most votes."}
  Villain: {type_line: Artifact, mana_cost: "{1}", text: "{1}: Each opponent faces a villainous choice — they sacrifice a creature, or you gain 3 life."}
  Grudge: {type_line: Enchantment, mana_cost: "{1}", text: "Whenever players finish voting, each opponent who voted for a choice you didn't vote for loses 2 life."}

scenarios:
  - name: a vote is won or tied
    game:
      players: [A, B]
      objects:
        council: {card: Council, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: council}]
    queries: [{ask: life, player: A}]
    verdict: depends
    outcomes: [[19], [25]]
  - name: an extra vote counts
    game:
      players: [A, B]
      objects:
        dilemma: {card: Dilemma, controller: A, zone: hand}
        delegate: {card: Delegate, controller: A}
    steps: [{type: cast, player: A, object: dilemma}]
    choices: [{kind: vote, option: feast, always: true}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]
    cites: ["701.38a", "701.38d"]
  - name: objects are voted for
    game:
      players: [A, B]
      objects:
        verdict: {card: Verdict, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
        rock: {card: Rock, controller: B}
    steps: [{type: cast, player: A, object: verdict}]
    queries: [{ask: zone, object: elk}, {ask: zone, object: rock}]
    verdict: depends
    outcomes: [[battlefield, exile], [exile, battlefield], [exile, exile]]
  - name: an impossible option may be chosen
    game:
      players: [A, B]
      objects:
        villain: {card: Villain, controller: A}
    steps: [{type: activate, player: A, object: villain}]
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: depends
    outcomes: [[20, 20], [23, 20]]
  - name: those who voted otherwise are told apart
    game:
      players: [A, B, C]
      objects:
        dilemma: {card: Dilemma, controller: A, zone: hand}
        grudge: {card: Grudge, controller: A}
    steps: [{type: cast, player: A, object: dilemma}]
    choices: [{kind: vote, player: B, option: famine}, {kind: vote, option: feast, always: true}]
    queries: [{ask: life, player: B}, {ask: life, player: C}]
    verdict: decided
    answers: [18, 20]
