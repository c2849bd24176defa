cards:
  Abbot: {type_line: Creature — Cleric, mana_cost: '{3}{W}', power: 3, toughness: 5, text: 'If a spell would deal damage to a Cleric you control, prevent 1 of that damage.'}
  Brute: {type_line: Creature — Giant, mana_cost: '{4}{R}', power: 5, toughness: 5}
  Crypt: {type_line: Enchantment, mana_cost: '{2}{B}', text: 'If you would draw a card, instead return a creature card from your graveyard to your hand.'}
  Elk: {type_line: Creature — Elk, mana_cost: '{1}{G}', power: 2, toughness: 2}
  Essence: {type_line: Creature — Avatar, mana_cost: '{4}{G}', power: 6, toughness: 6, text: Creatures you control enter as a copy of Essence.}
  Font: {type_line: Artifact, mana_cost: '{1}', text: '{3}, {T}: You gain 2 life.'}
  Furnace: {type_line: Enchantment, mana_cost: '{3}{R}', text: 'If a creature you control would deal combat damage, it deals double that damage instead.'}
  Ghoul: {type_line: Creature — Zombie, mana_cost: '{4}{B}', power: 3, toughness: 3, text: 'As Ghoul enters, exile any number of creature cards from your graveyard.'}
  Glutton: {type_line: Creature — Lizard, mana_cost: '{2}{R}', power: 1, toughness: 1, text: Devour 2}
  Healer: {type_line: Creature — Cleric, mana_cost: '{W}', power: 1, toughness: 1, text: '{T}: Prevent the next 3 damage that would be dealt to any target this turn.'}
  Herald: {type_line: Creature — Angel, mana_cost: '{2}{W}', power: 2, toughness: 2, text: "As Herald enters, choose a color.\nHerald has protection from the chosen color."}
  Herbalist: {type_line: Creature — Cleric, mana_cost: '{2}{U}', power: 1, toughness: 1, text: '{T}: Prevent the next 1 damage that would be dealt to each white creature this turn.'}
  Hunger: {type_line: Enchantment, mana_cost: '{2}{G}', text: 'Whenever a player casts a red creature spell, it gains devour 4.'}
  Leech: {type_line: Creature — Leech, mana_cost: '{2}{B}', power: 4, toughness: 4, text: 'Wither, lifelink'}
  Lore: {type_line: Enchantment, mana_cost: '{2}{B}', text: 'If you would gain life, draw that many cards instead.'}
  Martyr: {type_line: Creature — Cleric, mana_cost: '{1}{W}', power: 1, toughness: 5, text: 'Whenever Martyr is dealt damage, you gain 2 life.'}
  Mend: {type_line: Instant, mana_cost: '{G}', text: Regenerate target creature.}
  Nurse: {type_line: Creature — Cleric, mana_cost: '{W}', power: 1, toughness: 1, text: Lifelink}
  Orb: {type_line: Artifact, mana_cost: '{3}', text: Permanents enter tapped.}
  Ox: {type_line: Creature — Ox, mana_cost: '{2}{W}', power: 3, toughness: 4}
  Phoenix: {type_line: Creature — Phoenix, mana_cost: '{2}{R}', power: 2, toughness: 2, text: "If Phoenix would die, shuffle it into its owner's library instead."}
  Quake: {type_line: Sorcery, mana_cost: '{2}{R}', text: Quake deals 3 damage to each creature and each player.}
  Raise: {type_line: Sorcery, mana_cost: '{2}{B}', text: Return target creature card from your graveyard to the battlefield.}
  Redden: {type_line: Instant, mana_cost: '{R}', text: Target creature becomes red until end of turn.}
  Rising: {type_line: Sorcery, mana_cost: '{4}{B}', text: Return all creature cards from your graveyard to the battlefield.}
  Seal: {type_line: Creature — Zombie, mana_cost: '{1}{B}', power: 2, toughness: 1, text: Cards in graveyards lose all abilities.}
  Season: {type_line: Enchantment, mana_cost: '{4}{G}', text: 'If one or more tokens would be created under your control, twice that many of those tokens are created instead.'}
  Slay: {type_line: Instant, mana_cost: '{B}', text: Destroy target creature.}
  Sloth: {type_line: Creature — Beast, mana_cost: '{2}{G}', power: 3, toughness: 3, text: Sloth enters tapped.}
  Troll: {type_line: Creature — Troll, mana_cost: '{2}{G}', power: 2, toughness: 2, text: '{G}: Regenerate Troll.'}
  Twin: {type_line: Sorcery, mana_cost: '{3}{U}', text: "Create a token that's a copy of target creature."}
  Void: {type_line: Enchantment, mana_cost: '{1}{W}', text: 'If a card would be put into a graveyard from anywhere, exile it instead.'}
  Whiten: {type_line: Instant, mana_cost: '{W}', text: Target creature becomes white until end of turn.}
  Zap: {type_line: Instant, mana_cost: '{R}', text: Zap deals 3 damage to any target.}

scenarios:
  - name: regeneration in response saves a creature
    example: "614.4/1"
    game:
      players: [A, B]
      objects:
        slay: {card: Slay, controller: A, zone: hand}
        troll: {card: Troll, controller: B}
    steps:
      - {type: cast, player: A, object: slay, targets: [troll]}
      - {type: activate, player: B, object: troll, in_response: true}
    queries: [{ask: zone, object: troll}]
    verdict: decided
    answers: [battlefield]
  - name: afterwards it is too late
    example: "614.4/1"
    game:
      players: [A, B]
      objects:
        slay: {card: Slay, controller: A, zone: hand}
        troll: {card: Troll, controller: B}
        mend: {card: Mend, controller: B, zone: hand}
    steps:
      - {type: cast, player: A, object: slay, targets: [troll]}
      - {type: cast, player: B, object: mend, targets: [troll]}
    verdict: illegal
    failed_step: 1
    cites: ['115.2']
  - name: two doublers apply once each
    example: "614.5/1"
    game:
      players: [A, B]
      objects:
        furnace: {card: Furnace, controller: A}
        furnace2: {card: Furnace, controller: A}
        ox: {card: Ox, controller: A}
    steps: [{type: attack, player: A, attackers: {ox: B}}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [8]
  - name: a token copy makes its own choice as it enters
    example: "614.12/1"
    game:
      players: [A, B]
      objects:
        herald: {card: Herald, controller: A, chosen: white}
        twin: {card: Twin, controller: A, zone: hand}
        quake: {card: Quake, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: twin, targets: [herald]}, {type: cast, player: A, object: quake}]
    queries: [{ask: count, zone: battlefield, player: A, name: Herald}]
    verdict: depends
    outcomes: [[0], [1]]
  - name: a card without abilities in the graveyard still enters by its own
    example: "614.12/2"
    game:
      players: [A, B]
      objects:
        seal: {card: Seal, controller: A}
        sloth: {card: Sloth, controller: A, zone: graveyard}
        raise: {card: Raise, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: raise, targets: [sloth]}]
    queries: [{ask: tapped, object: sloth}]
    verdict: decided
    answers: [true]
  - name: a general effect on entering spares its own source
    example: "614.12/3"
    game:
      players: [A, B]
      objects:
        orb: {card: Orb, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: orb}, {type: cast, player: A, object: elk}]
    queries: [{ask: tapped, object: orb}, {ask: tapped, object: elk}]
    verdict: decided
    answers: [false, true]
  - name: cards that enter together can't be exiled by one of them
    example: "614.13a/1"
    game:
      players: [A, B]
      objects:
        ghoul: {card: Ghoul, controller: A, zone: graveyard}
        elk: {card: Elk, controller: A, zone: graveyard}
        rising: {card: Rising, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: rising}]
    queries: [{ask: zone, object: ghoul}, {ask: zone, object: elk}]
    verdict: decided
    answers: [battlefield, battlefield]
  - name: one creature feeds only one of two devour abilities
    example: "614.13b/1"
    game:
      players: [A, B]
      objects:
        hunger: {card: Hunger, controller: A}
        elk: {card: Elk, controller: A}
        glutton: {card: Glutton, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: glutton}]
    queries: [{ask: counters, object: glutton, kind: +1/+1}]
    verdict: depends
    outcomes: [[0], [2], [4]]
  - name: a shield set up in response prevents the damage
    example: "615.4/1"
    game:
      players: [A, B]
      objects:
        zap: {card: Zap, controller: A, zone: hand}
        healer: {card: Healer, controller: B}
    steps:
      - {type: cast, player: A, object: zap, targets: [B]}
      - {type: activate, player: B, object: healer, targets: [B], in_response: true}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [20]
  - name: one set up afterwards undoes nothing
    example: "615.4/1"
    game:
      players: [A, B]
      objects:
        zap: {card: Zap, controller: A, zone: hand}
        healer: {card: Healer, controller: B}
    steps:
      - {type: cast, player: A, object: zap, targets: [B]}
      - {type: activate, player: B, object: healer, targets: [B]}
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [17]
  - name: static prevention applies to each creature apart
    example: "615.10/1"
    game:
      players: [A, B]
      objects:
        abbot: {card: Abbot, controller: A}
        martyr: {card: Martyr, controller: A}
        brute: {card: Brute, controller: A}
        quake: {card: Quake, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: quake}]
    queries: [{ask: damage, object: abbot}, {ask: damage, object: martyr}, {ask: damage, object: brute}]
    verdict: decided
    answers: [2, 2, 3]
  - name: a shield that two sources hit at once is spent on either
    game:
      players: [A, B]
      objects:
        ox: {card: Ox, controller: A}
        leech: {card: Leech, controller: A}
        healer: {card: Healer, controller: B}
    steps:
      - {type: attack, player: A, attackers: {ox: B, leech: B}}
      - {type: activate, player: B, object: healer, targets: [B]}
    queries: [{ask: life, player: B}, {ask: life, player: A}]
    verdict: depends
    outcomes: [[16, 21], [16, 22], [16, 23], [16, 24]]
  - name: shields go to the creatures that fit on resolution, one each
    example: "615.11/1"
    game:
      players: [A, B]
      objects:
        herbalist: {card: Herbalist, controller: A}
        ox: {card: Ox, controller: A}
        ox2: {card: Ox, controller: A}
        brute: {card: Brute, controller: A}
        ox3: {card: Ox, controller: A, zone: hand}
        redden: {card: Redden, controller: A, zone: hand}
        whiten: {card: Whiten, controller: A, zone: hand}
        quake: {card: Quake, controller: A, zone: hand}
    steps:
      - {type: activate, player: A, object: herbalist}
      - {type: cast, player: A, object: redden, targets: [ox2]}
      - {type: cast, player: A, object: whiten, targets: [brute]}
      - {type: cast, player: A, object: ox3}
      - {type: cast, player: A, object: quake}
    queries:
      - {ask: damage, object: ox}
      - {ask: damage, object: ox2}
      - {ask: damage, object: brute}
      - {ask: damage, object: ox3}
    verdict: decided
    answers: [2, 2, 3, 3]
  - name: the replacement picked first leaves the other nothing to do
    example: "616.1f/1"
    game:
      players: [A, B]
      objects:
        void: {card: Void, controller: A}
        phoenix: {card: Phoenix, controller: A}
        slay: {card: Slay, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: slay, targets: [phoenix]}]
    queries: [{ask: zone, object: phoenix}]
    verdict: depends
    outcomes: [[exile], [library]]
  - name: entering as a copy comes first, and takes away "enters tapped"
    example: "616.1f/2"
    game:
      players: [A, B]
      objects:
        essence: {card: Essence, controller: A}
        sloth: {card: Sloth, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: sloth}]
    queries: [{ask: tapped, object: sloth}, {ask: size, object: sloth}]
    verdict: decided
    answers: [false, 6/6]
  - name: tokens are doubled first, and then each makes its choice
    example: "616.1g/1"
    game:
      players: [A, B]
      objects:
        season: {card: Season, controller: A}
        herald: {card: Herald, controller: A, chosen: white}
        twin: {card: Twin, controller: A, zone: hand}
        quake: {card: Quake, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: twin, targets: [herald]}, {type: cast, player: A, object: quake}]
    queries: [{ask: count, zone: battlefield, player: A, name: Herald}]
    verdict: depends
    outcomes: [[0], [1], [2]]
  - name: one replacement feeds another
    example: "616.2/1"
    game:
      players: [A, B]
      objects:
        crypt: {card: Crypt, controller: A}
        lore: {card: Lore, controller: A}
        elk: {card: Elk, controller: A, zone: graveyard}
        font: {card: Font, controller: A, zone: exile}
        nurse: {card: Nurse, controller: A}
    steps: [{type: attack, player: A, attackers: {nurse: B}}]
    queries: [{ask: zone, object: elk}, {ask: life, player: A}]
    verdict: decided
    answers: [hand, 20]
