cards:
  Paladin: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: 'Exalted

    Battle cry

    Battle cry

    Frenzy 1

    Frenzy 2'}
  Elk: {type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2}
  Ronin: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: 'Bushido 1

    Bushido 2

    Flanking

    Flanking'}
  Ox: {type_line: Creature — Beast, mana_cost: '{2}', power: 4, toughness: 4}
  Husk Walker: {type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2, text: Decayed}
  Disciple: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: 'Prowess

    Prowess'}
  Cog: {type_line: Artifact, mana_cost: '{2}'}
  Warded: {type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2, text: 'Ward {X}, where X is its power.'}
  Slay: {type_line: Instant, mana_cost: '{B}', text: Destroy target creature.}
  Stubborn: {type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2, text: Persist}
  Restless: {type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2, text: Undying}
  Blade: {type_line: Artifact — Equipment, mana_cost: '{2}', text: 'Equipped creature gets +1/+1.

    Equip {5}

    Equip—Pay 1 life.'}
  Tower: {type_line: Artifact — Fortification, mana_cost: '{2}', text: 'Fortified land has indestructible.

    Fortify {1}'}
  Gadget: {type_line: Artifact Creature — Equipment Fox, mana_cost: '{2}', power: 1, toughness: 1, text: 'Equipped creature gets +2/+2.

    Reconfigure {1}'}
  Meadow: {type_line: Land}
  Spare: {type_line: Creature — Beast, mana_cost: '{2}', power: 1, toughness: 1, text: 'Cycling {1}'}
  Mimic: {type_line: Creature — Beast, mana_cost: '{G}', power: 1, toughness: 1, text: 'Changeling

    Devoid'}
  Rover: {type_line: Artifact — Vehicle, mana_cost: '{2}', power: 3, toughness: 3, text: Living metal}
  Tale: {type_line: Enchantment — Saga, mana_cost: '{2}', text: 'I — You gain 1 life.

    II — You gain 2 life.'}
  Lancer: {type_line: Creature — Beast, mana_cost: '{2}', power: 2, toughness: 2, text: 'First strike

    First strike'}
  Ping: {type_line: Instant, mana_cost: '{R}', text: Ping deals 1 damage to any target.}
  Raise: {type_line: Sorcery, mana_cost: '{2}', text: Put target card from your graveyard onto the battlefield.}

scenarios:
  - name: exalted and frenzy reward a lone unblocked attacker
    game:
      players: [A, B]
      objects:
        paladin: {card: Paladin, controller: A}
    steps: [{type: attack, player: A, attackers: {paladin: B}}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [15]
  - name: each battle cry helps the others, and exalted nobody
    game:
      players: [A, B]
      objects:
        paladin: {card: Paladin, controller: A}
        elk: {card: Elk, controller: A}
    steps: [{type: attack, player: A, attackers: {paladin: B, elk: B}}]
    queries: [{ask: size, object: elk}, {ask: size, object: paladin}]
    verdict: decided
    answers: [4/2, 4/1]
  - name: each bushido and each flanking triggers
    game:
      players: [A, B]
      objects:
        ronin: {card: Ronin, controller: A}
        ox: {card: Ox, controller: B}
    steps:
      - {type: attack, player: A, attackers: {ronin: B}}
      - {type: block, player: B, blockers: {ox: [ronin]}}
    queries: [{ask: size, object: ronin}, {ask: damage, object: ronin}]
    verdict: decided
    answers: [4/4, 2]
  - name: a decayed attacker is sacrificed after combat
    game:
      players: [A, B]
      objects:
        husk_walker: {card: Husk Walker, controller: A}
    steps: [{type: attack, player: A, attackers: {husk_walker: B}}]
    queries: [{ask: life, player: B}, {ask: zone, object: husk_walker}]
    verdict: decided
    answers: [18, graveyard]
  - name: each prowess triggers
    game:
      players: [A, B]
      objects:
        disciple: {card: Disciple, controller: A}
        cog: {card: Cog, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: cog}]
    queries: [{ask: size, object: disciple}]
    verdict: decided
    answers: [3/3]
  - name: ward counters a spell unless its cost is paid
    game:
      players: [{name: A, mana: '{B}{B}'}, B]
      objects:
        warded: {card: Warded, controller: B}
        slay: {card: Slay, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: slay, targets: [warded]}]
    queries: [{ask: zone, object: warded}]
    verdict: decided
    answers: [battlefield]
  - name: persist and undying bring a creature back with a counter
    game:
      players: [A, B]
      objects:
        stubborn: {card: Stubborn, controller: A}
        restless: {card: Restless, controller: A}
        slay: {card: Slay, controller: A, zone: hand}
        slay2: {card: Slay, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: slay, targets: [stubborn]}
      - {type: cast, player: A, object: slay2, targets: [restless]}
    queries: [{ask: size, object: stubborn}, {ask: size, object: restless}]
    verdict: decided
    answers: [1/1, 3/3]
  - name: equip, fortify and reconfigure attach
    game:
      players: [A, B]
      objects:
        blade: {card: Blade, controller: A}
        tower: {card: Tower, controller: A}
        gadget: {card: Gadget, controller: A}
        elk: {card: Elk, controller: A}
        meadow: {card: Meadow, controller: A}
    steps:
      - {type: activate, player: A, object: blade, targets: [elk], ability: 2}
      - {type: activate, player: A, object: tower, targets: [meadow]}
      - {type: activate, player: A, object: gadget, targets: [elk], ability: Reconfigure}
    queries: [{ask: size, object: elk}, {ask: has, quality: indestructible, object: meadow}, {ask: has, quality: creature, object: gadget}, {ask: life, player: A}]
    verdict: decided
    answers: [5/5, true, false, 19]
  - name: cycling trades the card for another
    game:
      players: [A, B]
      objects:
        spare: {card: Spare, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: library}
    steps: [{type: activate, player: A, object: spare}]
    queries: [{ask: zone, object: spare}, {ask: zone, object: elk}]
    verdict: decided
    answers: [graveyard, hand]
  - name: changeling, devoid and living metal change what it is
    game:
      players: [A, B]
      objects:
        mimic: {card: Mimic, controller: A}
        rover: {card: Rover, controller: A}
    queries: [{ask: has, quality: Goblin, object: mimic}, {ask: has, quality: green, object: mimic}, {ask: size, object: rover}]
    verdict: decided
    answers: [true, false, 3/3]
  - name: a Saga goes on in each first main phase
    game:
      players: [A, B]
      objects:
        tale: {card: Tale, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: tale}]
    until: {turn: 3, step: main}
    queries: [{ask: life, player: A}, {ask: zone, object: tale}]
    verdict: decided
    answers: [23, graveyard]
  - name: a player discards down to seven
    game:
      players: [{name: A, cards_in_hand: 9}, B]
      objects:
        elk: {card: Elk, controller: A, zone: hand, count: 9}
    until: {turn: 2, step: upkeep}
    queries: [{ask: count, zone: graveyard, player: A}]
    verdict: decided
    answers: [2]
  - name: first strike works again in the next combat
    game:
      players: [A, B]
      objects:
        lancer: {card: Lancer, controller: A}
        elk: {card: Elk, controller: B}
    steps:
      - {type: attack, player: A, attackers: {lancer: B}}
      - {type: attack, player: A, attackers: {lancer: B}, turn: 3}
      - {type: block, player: B, blockers: {elk: [lancer]}}
    queries: [{ask: zone, object: lancer}, {ask: life, player: B}]
    verdict: decided
    answers: [battlefield, 18]
  - name: with no attacker there is no declare blockers step
    game:
      players: [A, B]
      objects:
        ping: {card: Ping, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: ping, targets: [B], turn: 1, step: declare_blockers}]
    verdict: illegal
    failed_step: 0
    cites: ['500.1']
  - name: an instant can't be put onto the battlefield
    game:
      players: [A, B]
      objects:
        raise: {card: Raise, controller: A, zone: hand}
        ping: {card: Ping, controller: A, zone: graveyard}
    steps: [{type: cast, player: A, object: raise, targets: [ping]}]
    queries: [{ask: zone, object: ping}]
    verdict: decided
    answers: [graveyard]
