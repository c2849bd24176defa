cards:
  Rager: {type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2, text: 'Rampage 2

    Rampage 1'}
  Elk: {type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2}
  Taunter: {type_line: Creature — Beast, mana_cost: '{2}', power: 4, toughness: 4, text: 'Provoke

    Provoke'}
  Titan: {type_line: Creature — Beast, mana_cost: '{2}', power: 4, toughness: 4, text: 'Annihilator 1

    Annihilator 2'}
  Meadow: {type_line: Land}
  Mummy: {type_line: Creature — Beast, mana_cost: '{2}', power: 4, toughness: 4, text: 'Afflict 1

    Afflict 2'}
  Adder: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: 'Poisonous 1

    Poisonous 2

    Ingest

    Ingest'}
  Squire: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: 'Renown 2

    Renown 2

    When Squire becomes renowned, you gain 1 life.'}
  Usurper: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: 'Dethrone

    Dethrone'}
  Brawler: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: 'Melee

    Melee'}
  Ox: {type_line: Creature — Beast, mana_cost: '{2}', power: 4, toughness: 4}
  Tutor: {type_line: Creature — Beast, mana_cost: '{2}', power: 3, toughness: 3, text: 'Mentor

    Mentor

    Whenever Tutor mentors a creature, you gain 1 life.'}
  Pupil: {type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2, text: 'Training

    Training

    Whenever Pupil trains, you gain 1 life.'}
  Herald: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: Mobilize 2}
  Legion: {type_line: Creature — Beast, mana_cost: '{2}', power: 3, toughness: 3, text: Myriad}
  Recruiter: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: 'Enlist

    Whenever Recruiter enlists a creature, you gain 1 life.'}
  Runner: {type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2, text: 'You may exert Runner as it attacks. When you do, it gets +2/+0 until end of turn.'}
  Toiler: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: '{T}, Exert Toiler: You gain 1 life.'}
  Shade: {type_line: Creature — Beast, mana_cost: '{2}', power: 3, toughness: 1, text: 'Ninjutsu {1}'}
  Shade Lord: {type_line: Legendary Creature — Ninja, mana_cost: '{2}', power: 3, toughness: 1, text: 'Commander ninjutsu {1}'}
  Picket: {type_line: Creature — Beast, mana_cost: '{2}', power: 0, toughness: 3, text: 'Banding

    Banding'}

scenarios:
  - name: each rampage counts the blockers beyond the first
    game:
      players: [A, B]
      objects:
        rager: {card: Rager, controller: A}
        elk: {card: Elk, controller: B}
        elk2: {card: Elk, controller: B}
    steps:
      - {type: attack, player: A, attackers: {rager: B}}
      - {type: block, player: B, blockers: {elk: [rager], elk2: [rager]}}
    queries: [{ask: size, object: rager}, {ask: count, zone: graveyard, player: B}]
    verdict: decided
    answers: [5/5, 2]
    ordinary: true
  - name: provoke untaps a creature and makes it block
    game:
      players: [A, B]
      objects:
        taunter: {card: Taunter, controller: A}
        elk: {card: Elk, controller: B, tapped: true}
    steps: [{type: attack, player: A, attackers: {taunter: B}}]
    queries: [{ask: zone, object: elk}, {ask: triggers, object: taunter}]
    verdict: depends
    outcomes: [[graveyard, 2], [battlefield, 2]]
  - name: each annihilator makes the defending player sacrifice
    game:
      players: [A, B]
      objects:
        titan: {card: Titan, controller: A}
        meadow: {card: Meadow, controller: B, count: 4}
    steps: [{type: attack, player: A, attackers: {titan: B}}]
    queries: [{ask: count, zone: battlefield, player: B}]
    verdict: decided
    answers: [1]
  - name: afflict costs life once however many block
    game:
      players: [A, B]
      objects:
        mummy: {card: Mummy, controller: A}
        elk: {card: Elk, controller: B}
        elk2: {card: Elk, controller: B}
    steps:
      - {type: attack, player: A, attackers: {mummy: B}}
      - {type: block, player: B, blockers: {elk: [mummy], elk2: [mummy]}}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [17]
  - name: poisonous and ingest follow combat damage
    game:
      players: [A, B]
      objects:
        adder: {card: Adder, controller: A}
        elk: {card: Elk, controller: B, zone: library, count: 3}
    steps: [{type: attack, player: A, attackers: {adder: B}}]
    queries: [{ask: poison, player: B}, {ask: life, player: B}, {ask: count, zone: exile, player: B}]
    verdict: decided
    answers: [3, 19, 2]
  - name: a creature becomes renowned only once
    game:
      players: [A, B]
      objects:
        squire: {card: Squire, controller: A}
    steps:
      - {type: attack, player: A, attackers: {squire: B}}
      - {type: attack, player: A, attackers: {squire: B}, turn: 3}
    queries: [{ask: size, object: squire}, {ask: life, player: A}]
    verdict: decided
    answers: [3/3, 21]
  - name: dethrone needs the attacked player to have the most life
    game:
      players: [A, B, {name: C, life: 19}]
      objects:
        usurper: {card: Usurper, controller: A}
        usurper2: {card: Usurper, controller: A}
    steps: [{type: attack, player: A, attackers: {usurper: B, usurper2: C}}]
    queries: [{ask: size, object: usurper}, {ask: size, object: usurper2}]
    verdict: decided
    answers: [3/3, 1/1]
  - name: melee counts each opponent attacked
    game:
      players: [A, B, C]
      objects:
        brawler: {card: Brawler, controller: A}
        elk: {card: Elk, controller: A}
        ox: {card: Ox, controller: A}
    steps: [{type: attack, player: A, attackers: {brawler: B, elk: C, ox: C}}]
    queries: [{ask: size, object: brawler}]
    verdict: decided
    answers: [5/5]
  - name: a second mentor ability finds its target grown too strong
    game:
      players: [A, B]
      objects:
        tutor: {card: Tutor, controller: A}
        elk: {card: Elk, controller: A}
    steps: [{type: attack, player: A, attackers: {tutor: B, elk: B}}]
    queries: [{ask: size, object: elk}, {ask: life, player: A}]
    verdict: decided
    answers: [3/3, 21]
  - name: training needs a stronger fellow attacker
    game:
      players: [A, B]
      objects:
        pupil: {card: Pupil, controller: A}
        ox: {card: Ox, controller: A}
    steps: [{type: attack, player: A, attackers: {pupil: B, ox: B}}]
    queries: [{ask: size, object: pupil}, {ask: life, player: A}]
    verdict: decided
    answers: [4/4, 22]
  - name: an equal fellow attacker trains nobody
    game:
      players: [A, B]
      objects:
        pupil: {card: Pupil, controller: A}
        elk: {card: Elk, controller: A}
    steps: [{type: attack, player: A, attackers: {pupil: B, elk: B}}]
    queries: [{ask: size, object: pupil}]
    verdict: decided
    answers: [2/2]
  - name: mobilized Warriors attack and then leave
    game:
      players: [A, B]
      objects:
        herald: {card: Herald, controller: A}
    steps: [{type: attack, player: A, attackers: {herald: B}}]
    until: {turn: 1, step: end}
    queries: [{ask: life, player: B}, {ask: count, zone: battlefield, player: A}]
    verdict: decided
    answers: [17, 1]
  - name: myriad may send a copy at each other opponent
    game:
      players: [A, B, C]
      objects:
        legion: {card: Legion, controller: A}
    steps: [{type: attack, player: A, attackers: {legion: B}}]
    until: {turn: 1, step: second_main}
    queries: [{ask: life, player: B}, {ask: life, player: C}, {ask: count, zone: battlefield, player: A}]
    verdict: depends
    outcomes: [[17, 17, 1], [17, 20, 1]]
  - name: enlist borrows the power of a creature that could have attacked
    game:
      players: [A, B]
      objects:
        recruiter: {card: Recruiter, controller: A}
        ox: {card: Ox, controller: A}
        elk: {card: Elk, controller: A, summoning_sick: true}
    steps: [{type: attack, player: A, attackers: {recruiter: B}}]
    queries: [{ask: life, player: B}, {ask: tapped, object: ox}, {ask: life, player: A}]
    verdict: depends
    outcomes: [[19, false, 20], [15, true, 21]]
  - name: an exerted attacker misses its next untap step
    game:
      players: [A, B]
      objects:
        runner: {card: Runner, controller: A}
    steps: [{type: attack, player: A, attackers: {runner: B}}]
    until: {turn: 3, step: upkeep}
    queries: [{ask: life, player: B}, {ask: tapped, object: runner}]
    verdict: depends
    outcomes: [[18, false], [16, true]]
  - name: exerting lasts for one untap step
    game:
      players: [A, B]
      objects:
        toiler: {card: Toiler, controller: A}
    steps: [{type: activate, player: A, object: toiler}]
    until: {turn: 5, step: upkeep}
    queries: [{ask: tapped, object: toiler}, {ask: life, player: A}]
    verdict: decided
    answers: [false, 21]
  - name: a ninja attacks whom the returned creature attacked
    game:
      players: [A, B, C]
      objects:
        elk: {card: Elk, controller: A}
        shade: {card: Shade, controller: A, zone: hand}
    steps:
      - {type: attack, player: A, attackers: {elk: C}}
      - {type: activate, player: A, object: shade, step: declare_blockers}
    queries: [{ask: life, player: B}, {ask: life, player: C}, {ask: zone, object: elk}]
    verdict: decided
    answers: [20, 17, hand]
  - name: no attacker is unblocked before blockers are declared
    game:
      players: [A, B]
      step: main
      objects:
        elk: {card: Elk, controller: A}
        shade: {card: Shade, controller: A, zone: hand}
    steps:
      - {type: attack, player: A, attackers: {elk: B}}
      - {type: activate, player: A, object: shade, step: declare_attackers}
    verdict: illegal
    failed_step: 1
    cites: ['602.5']
  - name: commander ninjutsu works from the command zone
    game:
      players: [A, B]
      casual: [commander]
      objects:
        elk: {card: Elk, controller: A}
        shade_lord: {card: Shade Lord, controller: A, zone: command, commander: true}
    steps:
      - {type: attack, player: A, attackers: {elk: B}}
      - {type: activate, player: A, object: shade_lord, step: declare_blockers}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [37]
  - name: a blocker with banding takes over the division of damage
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        picket: {card: Picket, controller: B}
        elk2: {card: Elk, controller: B}
    steps:
      - {type: attack, player: A, attackers: {elk: B}}
      - {type: block, player: B, blockers: {picket: [elk], elk2: [elk]}}
    queries: [{ask: zone, object: elk2}]
    verdict: decided
    answers: [graveyard]
    choices: [{kind: combat-damage, player: B, place: 2}]
    cites: [702.22j]
