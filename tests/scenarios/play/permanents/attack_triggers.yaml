cards:
  Elk: {type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2}
  Ox: {type_line: Creature — Beast, mana_cost: '{2}', power: 4, toughness: 4}
  Oath: {type_line: Enchantment, mana_cost: '{2}', text: 'Whenever an opponent attacks a planeswalker you control with one or more creatures, you gain 2 life.

    Whenever an opponent attacks one or more planeswalkers you control, you gain 10 life.'}
  Sage: {type_line: Planeswalker — Sage, mana_cost: '{3}', loyalty: 3}
  Barrage: {type_line: Enchantment, mana_cost: '{2}', text: 'Whenever a creature you control attacks, Barrage deals 1 damage to the player or planeswalker that creature is attacking.'}
  Packmate: {type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2, text: 'Whenever Packmate attacks, if you attacked with creatures with total power 6 or greater this combat, you gain 1 life.

    Whenever you attack with exactly two creatures, you gain 2 life.'}
  Slay: {type_line: Instant, mana_cost: '{B}', text: Destroy target creature.}
  Herald: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: Mobilize 2}
  Twin: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: Partner with Elk}

scenarios:
  - name: an attack trigger counts what is attacked as its words say
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        elk2: {card: Elk, controller: A}
        ox: {card: Ox, controller: A}
        oath: {card: Oath, controller: B}
        sage: {card: Sage, controller: B}
        sage2: {card: Sage, controller: B}
    steps: [{type: attack, player: A, attackers: {elk: sage, elk2: sage, ox: sage2}}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [34]
  - name: damage goes to what each creature is attacking
    game:
      players: [A, B]
      objects:
        barrage: {card: Barrage, controller: A}
        elk: {card: Elk, controller: A}
        ox: {card: Ox, controller: A}
        sage: {card: Sage, controller: B, counters: {loyalty: 9}}
    steps: [{type: attack, player: A, attackers: {elk: sage, ox: B}}]
    queries: [{ask: life, player: B}, {ask: counters, kind: loyalty, object: sage}]
    verdict: decided
    answers: [15, 6]
  - name: the power that attacked is counted as it was declared
    game:
      players: [A, B]
      objects:
        packmate: {card: Packmate, controller: A}
        ox: {card: Ox, controller: A}
        slay: {card: Slay, controller: B, zone: hand}
    steps:
      - {type: attack, player: A, attackers: {packmate: B, ox: B}}
      - {type: cast, player: B, object: slay, targets: [ox], in_response: true}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]
  - name: each token that enters attacking may attack another
    game:
      players: [A, B]
      objects:
        herald: {card: Herald, controller: A}
        sage: {card: Sage, controller: B}
    steps: [{type: attack, player: A, attackers: {herald: B}}]
    queries: [{ask: life, player: B}, {ask: counters, kind: loyalty, object: sage}]
    verdict: depends
    outcomes: [[17, 3], [18, 2], [19, 1]]
  - name: partner with finds the partner
    game:
      players: [A, B]
      objects:
        twin: {card: Twin, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: library}
        ox: {card: Ox, controller: A, zone: library}
    steps: [{type: cast, player: A, object: twin}]
    queries: [{ask: zone, object: elk}, {ask: zone, object: ox}]
    verdict: depends
    outcomes: [[hand, library], [library, library]]
