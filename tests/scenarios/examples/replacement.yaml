cards:
  Abbot: {type_line: Creature — Cleric, mana_cost: '{3}{W}', power: 3, toughness: 5, text: 'If a source would deal damage to a Cleric creature you control, prevent 1 of that damage.'}
  Brute: {type_line: Creature — Giant, mana_cost: '{4}{R}', power: 5, toughness: 5}
  Crypt: {type_line: Enchantment, mana_cost: '{2}{B}', text: 'If you would draw a card, return a card from your graveyard to your hand instead.'}
  Elk: {type_line: Creature — Elk, mana_cost: '{1}{G}', power: 2, toughness: 2}
  Font: {type_line: Artifact, mana_cost: '{1}', text: '{3}, {T}: You gain 2 life.'}
  Furnace: {type_line: Enchantment, mana_cost: '{3}{R}', text: 'If a creature you control would deal damage to a permanent or player, it deals double that damage instead.'}
  Healer: {type_line: Creature — Cleric, mana_cost: '{W}', power: 1, toughness: 1, text: '{T}: Prevent the next 3 damage that would be dealt to any target this turn.'}
  Herald: {type_line: Creature — Angel, mana_cost: '{2}{W}', power: 2, toughness: 2, text: "As Herald enters, choose a color.\nHerald has protection from the chosen color."}
  Lore: {type_line: Enchantment, mana_cost: '{2}{B}', text: 'If you would gain life, draw that many cards instead.'}
  Martyr: {type_line: Creature — Cleric, mana_cost: '{1}{W}', power: 1, toughness: 5, text: 'Whenever Martyr is dealt damage, you gain 2 life.'}
  Mend: {type_line: Instant, mana_cost: '{G}', text: Regenerate target creature.}
  Nurse: {type_line: Creature — Cleric, mana_cost: '{W}', power: 1, toughness: 1, text: Lifelink}
  Orb: {type_line: Artifact, mana_cost: '{3}', text: Permanents enter tapped.}
  Ox: {type_line: Creature — Ox, mana_cost: '{2}{W}', power: 3, toughness: 4}
  Phoenix: {type_line: Creature — Phoenix, mana_cost: '{2}{R}', power: 2, toughness: 2, text: "If Phoenix would die, shuffle it into its owner's library instead."}
  Quake: {type_line: Sorcery, mana_cost: '{2}{R}', text: Quake deals 3 damage to each creature and each player.}
  Season: {type_line: Enchantment, mana_cost: '{4}{G}', text: 'If one or more tokens would be created under your control, twice that many of those tokens are created instead.'}
  Slay: {type_line: Instant, mana_cost: '{B}', text: Destroy target creature.}
  Troll: {type_line: Creature — Troll, mana_cost: '{2}{G}', power: 2, toughness: 2, text: '{G}: Regenerate Troll.'}
  Twin: {type_line: Sorcery, mana_cost: '{3}{U}', text: "Create a token that's a copy of target creature."}
  Void: {type_line: Enchantment, mana_cost: '{1}{W}', text: 'If a card would be put into a graveyard from anywhere, exile it instead.'}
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
