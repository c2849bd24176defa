cards:
  Stalker: {type_line: Creature — Beast, mana_cost: '{G}', power: 2, toughness: 2, text: 'Flying

    Flying

    Fear

    Fear

    Intimidate

    Intimidate

    Shadow

    Shadow

    Horsemanship

    Horsemanship

    Skulk

    Skulk'}
  Warden: {type_line: Artifact Creature — Golem, mana_cost: '{2}', power: 2, toughness: 2, text: 'Reach

    Reach

    Shadow

    Horsemanship'}
  Bog Runner: {type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2, text: 'Swampwalk

    Swampwalk'}
  Bog: {type_line: Land — Swamp}

scenarios:
  - name: a second instance of an evasion ability asks nothing more of a blocker
    game:
      players: [A, B]
      objects:
        stalker: {card: Stalker, controller: A}
        warden: {card: Warden, controller: B}
    steps:
      - {type: attack, player: A, attackers: {stalker: B}}
      - {type: block, player: B, blockers: {warden: [stalker]}}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [20]
  - name: a blocker's landwalk doesn't cancel the attacker's
    game:
      players: [A, B]
      objects:
        bog_runner: {card: Bog Runner, controller: A}
        bog: {card: Bog, controller: A}
        bog_runner2: {card: Bog Runner, controller: B}
        bog2: {card: Bog, controller: B}
    steps:
      - {type: attack, player: A, attackers: {bog_runner: B}}
      - {type: block, player: B, blockers: {bog_runner2: [bog_runner]}}
    verdict: illegal
    failed_step: 1
    cites: [702.14c]
    example: 702.14d/1
