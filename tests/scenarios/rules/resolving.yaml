cards:
  Again: {type_line: Instant, mana_cost: '{U}', text: Copy target activated or triggered ability.}
  Arbor: {type_line: Land Creature — Forest Dryad, colors: G, power: 1, toughness: 1}
  Assassin: {type_line: Enchantment, mana_cost: '{2}{B}', text: 'Whenever a creature an opponent controls enters, exile it.'}
  Battery: {type_line: Artifact, mana_cost: '{2}', text: 'Pay {E}{E}: You gain 3 life.'}
  Blade: {type_line: Artifact — Equipment, mana_cost: '{1}', text: "Equipped creature gets +2/+0.\nEquip {1}"}
  Blight: {type_line: Enchantment, mana_cost: '{3}{B}', text: "Lands can't enter the battlefield."}
  Charm: {type_line: Enchantment, mana_cost: '{W}'}
  Choice: {type_line: Instant, mana_cost: '{G}', text: "Choose one —\n• You gain 2 life.\n• Each opponent loses 1 life."}
  Countess: {type_line: Creature — Vampire, mana_cost: '{3}{B}', power: 3, toughness: 3, text: '{R}: Countess deals 1 damage to target player. Put a +1/+1 counter on Countess.'}
  Deny: {type_line: Instant, mana_cost: '{U}', text: Counter target spell.}
  Elk: {type_line: Creature — Elk, mana_cost: '{1}{G}', power: 2, toughness: 2}
  Grove: {type_line: Basic Land — Forest}
  Grow: {type_line: Instant, mana_cost: '{G}', text: Target creature gets +3/+3 until end of turn.}
  Guardian: {type_line: Creature — Angel, mana_cost: '{2}{W}', power: 2, toughness: 2, text: 'When Guardian enters, exile target creature an opponent controls until Guardian leaves the battlefield.'}
  Heal: {type_line: Instant, mana_cost: '{W}', text: You gain 1 life.}
  Hoarder: {type_line: Enchantment, mana_cost: '{B}', text: 'Whenever you discard a card, you gain 2 life.'}
  Idol: {type_line: Artifact, mana_cost: '{2}'}
  Lapse: {type_line: Instant, mana_cost: '{1}{U}', text: Exile Lapse. You gain 2 life.}
  Maybe: {type_line: Instant, mana_cost: '{W}', text: Tap up to one target creature. You gain 2 life.}
  Mimic: {type_line: Creature — Shapeshifter, mana_cost: '{2}{U}', power: 0, toughness: 0, text: You may have Mimic enter as a copy of any creature on the battlefield.}
  Muse: {type_line: Creature — Nymph, mana_cost: '{1}{W}', power: 1, toughness: 1, text: 'Whenever an enchantment enters, you gain 2 life.'}
  Once: {type_line: Artifact, mana_cost: '{1}', text: '{1}: You gain 1 life. Activate only once each turn.'}
  Rat: {type_line: Creature — Rat, mana_cost: '{1}{B}', power: 2, toughness: 2}
  Repeat: {type_line: Instant, mana_cost: '{R}{R}', text: 'Copy target instant spell, except that the copy is red.'}
  Ritual: {type_line: Instant, mana_cost: '{B}', text: 'Add {B}{B}{B}.'}
  Season: {type_line: Enchantment, mana_cost: '{4}{G}', text: 'If one or more tokens would be created under your control, twice that many of those tokens are created instead.'}
  Slay: {type_line: Instant, mana_cost: '{B}', text: Destroy target creature.}
  Sparker: {type_line: Creature — Wizard, mana_cost: '{2}{R}', power: 1, toughness: 1, text: '{R}: Sparker deals 1 damage to any target.'}
  Spread: {type_line: Instant, mana_cost: '{2}{R}', text: Spread deals 3 damage divided as you choose among one or two targets.}
  Steal: {type_line: Instant, mana_cost: '{2}{U}', text: Gain control of target permanent.}
  Stifle: {type_line: Instant, mana_cost: '{U}', text: Counter target activated or triggered ability.}
  Stubborn: {type_line: Creature — Beast, mana_cost: '{2}{G}', power: 3, toughness: 3, text: "This spell can't be countered."}
  Surveyor: {type_line: Enchantment, mana_cost: '{G}', text: You may play an additional land on each of your turns.}
  Swerve: {type_line: Instant, mana_cost: '{U}', text: You may choose new targets for target spell.}
  Trick: {type_line: Instant, mana_cost: '{1}{U}', text: "Choose one —\n• Destroy target artifact.\n• You gain 2 life."}
  Twice: {type_line: Instant, mana_cost: '{U}', text: Copy target creature spell.}
  Walker: {type_line: Legendary Planeswalker — Jace, mana_cost: '{2}{U}', loyalty: 3, text: "+1: You gain 1 life.\n−4: You gain 5 life."}
  Wilt: {type_line: Sorcery, mana_cost: '{2}{B}', text: "You gain 3 life.\nCycling {B}\nWhen you cycle Wilt, target creature gets -2/-2 until end of turn."}
  Wings: {type_line: Enchantment — Aura, mana_cost: '{U}', text: "Enchant creature\nEnchanted creature has flying."}
  Zap: {type_line: Instant, mana_cost: '{R}', text: Zap deals 3 damage to any target.}

scenarios:
  # 405.2, 405.5, 117.7
  - name: a response resolves first
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        grow: {card: Grow, controller: A, zone: hand}
        zap: {card: Zap, controller: B, zone: hand}
    steps:
      - {type: cast, player: A, object: grow, targets: [elk]}
      - {type: cast, player: B, object: zap, targets: [elk], in_response: true}
    queries: [{ask: zone, object: elk}]
    verdict: decided
    answers: [graveyard]
  # 304.2, 307.2
  - name: an instant and a sorcery do what they say and are buried
    game:
      players: [A, B]
      objects:
        heal: {card: Heal, controller: A, zone: hand}
        wilt: {card: Wilt, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: heal}, {type: cast, player: A, object: wilt}]
    queries: [{ask: life, player: A}, {ask: count, zone: graveyard, player: A}]
    verdict: decided
    answers: [24, 2]
  # 608.2m
  - name: a spell that leaves the stack goes on resolving
    game:
      players: [A, B]
      objects:
        lapse: {card: Lapse, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: lapse}]
    queries: [{ask: life, player: A}, {ask: zone, object: lapse}]
    verdict: decided
    answers: [22, exile]
  # 608.3b
  - name: an Aura whose target is gone doesn't resolve
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        wings: {card: Wings, controller: A, zone: hand}
        muse: {card: Muse, controller: A}
        slay: {card: Slay, controller: B, zone: hand}
    steps:
      - {type: cast, player: A, object: wings, targets: [elk]}
      - {type: cast, player: B, object: slay, targets: [elk], in_response: true}
    queries: [{ask: zone, object: wings}, {ask: life, player: A}]
    verdict: decided
    answers: [graveyard, 20]
  # 608.3e
  - name: a creature spell that can't enter is buried
    game:
      players: [A, B]
      objects:
        blight: {card: Blight, controller: A}
        arbor: {card: Arbor, controller: A}
        mimic: {card: Mimic, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: mimic}]
    choices: [{kind: may, option: true}]
    queries: [{ask: zone, object: mimic}, {ask: count, zone: battlefield, player: A}]
    verdict: decided
    answers: [graveyard, 2]
  # 115.6
  - name: a spell with no target chosen resolves
    game:
      players: [A, B]
      objects:
        maybe: {card: Maybe, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: maybe}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  # 301.2, 302.2, 303.2, 306.2
  - name: each kind of permanent spell enters for its controller
    game:
      players: [A, B]
      objects:
        idol: {card: Idol, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: hand}
        charm: {card: Charm, controller: A, zone: hand}
        walker: {card: Walker, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: idol}
      - {type: cast, player: A, object: elk}
      - {type: cast, player: A, object: charm}
      - {type: cast, player: A, object: walker}
    queries: [{ask: count, zone: battlefield, player: A}]
    verdict: decided
    answers: [4]
  # 301.5b
  - name: an Equipment enters unattached
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        blade: {card: Blade, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: blade}]
    queries: [{ask: size, object: elk}, {ask: zone, object: blade}]
    verdict: decided
    answers: [2/2, battlefield]
  # 303.4
  - name: an Aura enters attached
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        wings: {card: Wings, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: wings, targets: [elk]}]
    queries: [{ask: has, object: elk, quality: flying}]
    verdict: decided
    answers: [true]
  # 707.10f, 111.13
  - name: a copy of a creature spell becomes a token that nobody created
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A, zone: hand}
        twice: {card: Twice, controller: A, zone: hand}
        season: {card: Season, controller: A}
    steps:
      - {type: cast, player: A, object: elk}
      - {type: cast, player: A, object: twice, targets: [elk], in_response: true}
    queries: [{ask: count, zone: battlefield, player: A, name: Elk}]
    verdict: decided
    answers: [2]
  # 700.2c
  - name: a mode that isn't chosen needs no target
    game:
      players: [A, B]
      objects:
        trick: {card: Trick, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: trick, modes: [2]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  # 700.2g, 112.1a
  - name: a copy is a spell, with the original's mode
    game:
      players: [A, B]
      objects:
        choice: {card: Choice, controller: A, zone: hand}
        repeat: {card: Repeat, controller: A, zone: hand}
    steps:
      - {type: cast, player: A, object: choice, modes: [2]}
      - {type: cast, player: A, object: repeat, targets: [choice], in_response: true}
    queries: [{ask: life, player: B}, {ask: life, player: A}]
    verdict: decided
    answers: [18, 20]
  # 707.10b
  - name: a copied ability has the same source
    game:
      players: [A, B]
      objects:
        countess: {card: Countess, controller: A}
        again: {card: Again, controller: A, zone: hand}
    steps:
      - {type: activate, player: A, object: countess, targets: [B]}
      - {type: cast, player: A, object: again, targets: [Countess], in_response: true}
    queries: [{ask: size, object: countess}]
    verdict: decided
    answers: [5/5]
  # 115.7f
  - name: a new target takes the old one's share
    game:
      players: [A, B]
      objects:
        spread: {card: Spread, controller: A, zone: hand}
        swerve: {card: Swerve, controller: B, zone: hand}
    steps:
      - {type: cast, player: A, object: spread, targets: [B]}
      - {type: cast, player: B, object: swerve, targets: [spread], in_response: true}
    choices: [{kind: may, option: true}, {kind: targets, option: A}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [17]
  # 113.9
  - name: an ability is countered, and its source stays
    game:
      players: [A, B]
      objects:
        sparker: {card: Sparker, controller: A}
        stifle: {card: Stifle, controller: B, zone: hand}
    steps:
      - {type: activate, player: A, object: sparker, targets: [B]}
      - {type: cast, player: B, object: stifle, targets: [Sparker], in_response: true}
    queries: [{ask: life, player: B}, {ask: zone, object: sparker}, {ask: zone, object: stifle}]
    verdict: decided
    answers: [20, battlefield, graveyard]
  # 113.6g
  - name: a spell's own text keeps it from being countered
    game:
      players: [A, B]
      objects:
        stubborn: {card: Stubborn, controller: A, zone: hand}
        deny: {card: Deny, controller: B, zone: hand}
    steps:
      - {type: cast, player: A, object: stubborn}
      - {type: cast, player: B, object: deny, targets: [stubborn], in_response: true}
    queries: [{ask: zone, object: stubborn}]
    verdict: decided
    answers: [battlefield]
  # 605.5b
  - name: a spell that adds mana can be countered
    game:
      players: [A, B]
      objects:
        ritual: {card: Ritual, controller: A, zone: hand}
        rat: {card: Rat, controller: A, zone: hand}
        deny: {card: Deny, controller: B, zone: hand}
    steps:
      - {type: cast, player: A, object: ritual}
      - {type: cast, player: B, object: deny, targets: [ritual], in_response: true}
    queries: [{ask: zone, object: ritual}, {ask: zone, object: deny}]
    verdict: decided
    answers: [graveyard, graveyard]
  # 606.4, 107.7
  - name: a loyalty cost moves loyalty counters
    game:
      players: [A, B]
      objects:
        walker: {card: Walker, controller: A, counters: {loyalty: 5}}
    steps: [{type: activate, player: A, object: walker, ability: 2}]
    queries: [{ask: counters, object: walker, kind: loyalty}]
    verdict: decided
    answers: [1]
  # 107.14
  - name: energy is paid with counters
    game:
      players: [{name: A, counters: {energy: 3}}, B]
      objects:
        battery: {card: Battery, controller: A}
    steps: [{type: activate, player: A, object: battery}]
    queries: [{ask: counters, player: A, kind: energy}]
    verdict: decided
    answers: [1]
  # 602.5b
  - name: a limit on an ability survives a change of control
    game:
      players: [A, B]
      objects:
        once: {card: Once, controller: A}
        steal: {card: Steal, controller: B, zone: hand}
    steps:
      - {type: activate, player: A, object: once}
      - {type: cast, player: B, object: steal, targets: [once]}
      - {type: activate, player: B, object: once, turn: 1}
    verdict: illegal
    failed_step: 2
    cites: ['602.5']
  # 305.2a, 305.2b
  - name: a third land is one too many with one extra play
    game:
      players: [{name: A, lands_played: 2}, B]
      objects:
        surveyor: {card: Surveyor, controller: A}
        grove: {card: Grove, controller: A, zone: hand}
    action: {type: play_land, player: A, object: grove}
    verdict: illegal
    cites: ['305.2']
  # 514.3a
  - name: a trigger in the cleanup step resolves
    game:
      players: [{name: A, cards_in_hand: 8}, B]
      objects:
        hoarder: {card: Hoarder, controller: A}
        elk: {card: Elk, controller: A, zone: hand, count: 8}
    until: {turn: 1, step: cleanup}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  # 610.3b
  - name: nothing is exiled by a trigger whose source has left
    game:
      players: [A, B]
      objects:
        guardian: {card: Guardian, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
        assassin: {card: Assassin, controller: B}
    steps: [{type: cast, player: A, object: guardian}]
    queries: [{ask: zone, object: elk}, {ask: zone, object: guardian}, {ask: triggers, object: assassin}]
    verdict: decided
    answers: [battlefield, exile, 1]
  # 610.3c
  - name: a card comes back to its owner
    game:
      players: [A, B]
      objects:
        guardian: {card: Guardian, controller: A, zone: hand}
        slay: {card: Slay, controller: A, zone: hand}
        elk: {card: Elk, controller: B, owner: A}
    steps: [{type: cast, player: A, object: guardian}, {type: cast, player: A, object: slay, targets: [guardian]}]
    queries: [{ask: controller, object: elk}, {ask: zone, object: elk}]
    verdict: decided
    answers: [A, battlefield]
