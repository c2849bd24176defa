cards:
  Prism: {type_line: Artifact Creature — Golem, mana_cost: '{3}', power: 1, toughness: 1, text: Sunburst}
  Lens: {type_line: Artifact, mana_cost: '{2}', text: Sunburst}
  Roamer: {type_line: Artifact Creature — Golem, mana_cost: '{2}', power: 0, toughness: 0, text: Modular—Sunburst}
  Student: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 3, text: 'Increment

    Increment'}
  Cog: {type_line: Artifact, mana_cost: '{2}'}
  Convert: {type_line: Planeswalker — Sage, mana_cost: '{G/P}', loyalty: 5, text: Compleated}
  Bender: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: Firebending 1}
  Ping: {type_line: Instant, mana_cost: '{R}', text: Ping deals 1 damage to any target.}
  Spark: {type_line: Instant, mana_cost: '{0}', text: 'Add {R}.'}

scenarios:
  - name: sunburst counts the colours spent on Prism
    game:
      players: [{name: A, mana: '{R}{G}{G}'}, B]
      objects:
        prism: {card: Prism, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: prism}]
    queries: [{ask: counters, kind: +1/+1, object: prism}]
    verdict: decided
    answers: [2]
  - name: sunburst counts the colours spent on Lens
    game:
      players: [{name: A, mana: '{R}{G}'}, B]
      objects:
        lens: {card: Lens, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: lens}]
    queries: [{ask: counters, kind: charge, object: lens}]
    verdict: decided
    answers: [2]
  - name: sunburst counts the colours spent on Roamer
    game:
      players: [{name: A, mana: '{R}{G}'}, B]
      objects:
        roamer: {card: Roamer, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: roamer}]
    queries: [{ask: counters, kind: +1/+1, object: roamer}]
    verdict: decided
    answers: [2]
  - name: increment compares the mana spent with power and toughness
    game:
      players: [A, B]
      objects:
        student: {card: Student, controller: A}
        cog: {card: Cog, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: cog}]
    queries: [{ask: size, object: student}]
    verdict: decided
    answers: [2/4]
  - name: a compleated planeswalker paid for with life has less loyalty
    game:
      players: [{name: A, mana: ''}, B]
      objects:
        convert: {card: Convert, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: convert}]
    queries: [{ask: counters, kind: loyalty, object: convert}, {ask: life, player: A}]
    verdict: decided
    answers: [3, 18]
  - name: mana from firebending lasts through combat
    game:
      players: [{name: A, mana: ''}, B]
      objects:
        bender: {card: Bender, controller: A}
        ping: {card: Ping, controller: A, zone: hand}
    steps:
      - {type: attack, player: A, attackers: {bender: B}}
      - {type: cast, player: A, object: ping, targets: [B], step: end_of_combat}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [18]
  - name: mana from firebending is lost as combat ends
    game:
      players: [{name: A, mana: ''}, B]
      objects:
        bender: {card: Bender, controller: A}
        ping: {card: Ping, controller: A, zone: hand}
    steps:
      - {type: attack, player: A, attackers: {bender: B}}
      - {type: cast, player: A, object: ping, targets: [B], turn: 1, step: second_main}
    verdict: illegal
    failed_step: 1
    cites: [601.2h]
  - name: mana that is added after kept mana was spent is lost as usual
    game:
      players: [{name: A, mana: ''}, B]
      objects:
        bender: {card: Bender, controller: A}
        ping: {card: Ping, controller: A, zone: hand}
        ping2: {card: Ping, controller: A, zone: hand}
        spark: {card: Spark, controller: A, zone: hand}
    steps:
      - {type: attack, player: A, attackers: {bender: B}}
      - {type: cast, player: A, object: ping, targets: [B]}
      - {type: cast, player: A, object: spark}
      - {type: cast, player: A, object: ping2, targets: [B], turn: 1, step: end_of_combat}
    verdict: illegal
    failed_step: 3
    cites: [601.2h]
