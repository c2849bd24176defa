# When a spell may be cast, and what forbids it.
cards:
  Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Zap: {type_line: Instant, mana_cost: "{R}", text: "This spell deals 2 damage to any target."}
  Muse: {type_line: Sorcery, mana_cost: "{2}{U}", text: "Draw two cards."}
  Trinket: {type_line: Artifact, mana_cost: "{1}", text: "{T}: Add {C}."}
  Toll: {type_line: Enchantment, mana_cost: "{2}", text: "Noncreature spells cost {1} more to cast."}
  Warden: {type_line: Legendary Planeswalker — Jace, mana_cost: "{3}", loyalty: 3, text: "+1: Draw a card.\n−2: Target player mills a card."}
  Siege: {type_line: Battle — Siege, mana_cost: "{R}", text: ""}
  Quick Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2, text: "Flash"}
  Haste Clock: {type_line: Enchantment, mana_cost: "{2}", text: "You may cast creature spells as though they had flash."}
  Late Gale: {type_line: Sorcery, mana_cost: "{U}", text: "You may cast this spell as though it had flash if you pay {2} more to cast it.\nDraw a card."}
  Slow Clock: {type_line: Enchantment, mana_cost: "{2}", text: "Each opponent can cast spells only any time they could cast a sorcery."}
  Snap: {type_line: Instant, mana_cost: "{R}", text: "Split second\nDraw a card."}
  Curfew: {type_line: Enchantment, mana_cost: "{2}", text: "Each player can't cast more than one spell each turn."}
  Quiet Hour: {type_line: Enchantment, mana_cost: "{2}", text: "Each player can't cast more than one noncreature spell each turn."}
  Name Ban: {type_line: Enchantment, mana_cost: "{2}", text: "As this enchantment enters, choose a card name.\nSpells with the chosen name can't be cast."}
  Hush: {type_line: Instant, mana_cost: "{R}", text: "Your opponents can't cast spells this turn."}
  Flare: {type_line: Instant, mana_cost: "{X}{R}", text: "This spell deals X damage to any target."}
  Odd Law: {type_line: Enchantment, mana_cost: "{2}", text: "Your opponents can't cast spells with even mana values."}
  Ambush: {type_line: Instant, mana_cost: "{R}", text: "Cast this spell only during combat.\nDraw a card."}
  Royal Edict: {type_line: Legendary Sorcery, mana_cost: "{R}", text: "Draw a card."}
  Old King: {type_line: Legendary Creature — Human, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Glade: {type_line: Basic Land — Forest}
scenarios:
  - name: a creature is cast in its caster's main phase
    game: {players: [A, B], objects: {elk: {card: Elk, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: elk}
    verdict: legal
    cites: ["601.2", "601.3", "302.1", "117.1a"]
    assumes: main phase
  - name: a creature can't be cast in response
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A, zone: hand}
        zap: {card: Zap, controller: B, zone: stack, targets: [A]}
    action: {type: cast, player: A, object: elk}
    verdict: illegal
    cites: ["117.1a", "302.1"]
  - name: a sorcery can't be cast on another's turn
    game: {players: [A, B], active: B, priority: A, objects: {muse: {card: Muse, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: muse}
    verdict: illegal
    cites: ["307.1"]
  - name: an artifact can't be cast in the upkeep
    game: {players: [A, B], step: upkeep, objects: {trinket: {card: Trinket, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: trinket}
    verdict: illegal
    cites: ["301.1"]
  - name: an enchantment can't be cast in the end step
    game: {players: [A, B], step: end, objects: {toll: {card: Toll, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: toll}
    verdict: illegal
    cites: ["303.1"]
  - name: a planeswalker is cast in a main phase
    game: {players: [A, B], objects: {warden: {card: Warden, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: warden}
    verdict: legal
    cites: ["306.1"]
  - name: a battle is cast in a main phase
    game: {players: [A, B], objects: {siege: {card: Siege, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: siege}
    verdict: legal
    cites: ["310.1"]
  - name: an instant is cast on another's turn
    game: {players: [A, B], active: B, priority: A, objects: {zap: {card: Zap, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: zap, targets: [B]}
    verdict: legal
    cites: ["304.1"]
  - name: an instant needs priority
    game: {players: [A, B], priority: B, objects: {zap: {card: Zap, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: zap, targets: [B]}
    verdict: illegal
    cites: ["117.1a"]
  - name: nothing is cast in the untap step
    game: {players: [A, B], step: untap, objects: {zap: {card: Zap, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: zap, targets: [B]}
    verdict: illegal
    cites: ["502.4"]
  - name: nothing is cast in a quiet cleanup step
    game: {players: [A, B], step: cleanup, objects: {zap: {card: Zap, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: zap, targets: [B]}
    verdict: illegal
    cites: ["514.3"]
  - name: a player who is given priority in the cleanup step may cast
    game: {players: [A, B], step: cleanup, priority: A, objects: {zap: {card: Zap, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: zap, targets: [B]}
    verdict: legal
    cites: ["117.1a"]
  - name: flash lets a creature be cast on another's turn
    game: {players: [A, B], active: B, priority: A, objects: {quick: {card: Quick Elk, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: quick}
    verdict: legal
    cites: ["702.8a"]
  - name: an effect lends flash to creatures
    game:
      players: [A, B]
      active: B
      priority: A
      objects:
        elk: {card: Elk, controller: A, zone: hand}
        haste: {card: Haste Clock, controller: A}
    action: {type: cast, player: A, object: elk}
    verdict: legal
    cites: ["601.3"]
  - name: that effect lends none to a sorcery
    game:
      players: [A, B]
      active: B
      priority: A
      objects:
        muse: {card: Muse, controller: A, zone: hand}
        haste: {card: Haste Clock, controller: A}
    action: {type: cast, player: A, object: muse}
    verdict: illegal
    cites: ["117.1a"]
  - name: flash is bought for two more
    game:
      players: [{name: A, mana: '{U}{U}{U}'}, B]
      active: B
      priority: A
      objects:
        late: {card: Late Gale, controller: A, zone: hand}
    action: {type: cast, player: A, object: late}
    verdict: legal
    cites: ["601.3", "601.2h"]
  - name: flash at a price isn't had for less
    game:
      players: [{name: A, mana: '{U}'}, B]
      active: B
      priority: A
      objects:
        late: {card: Late Gale, controller: A, zone: hand}
    action: {type: cast, player: A, object: late}
    verdict: illegal
    cites: ["601.2h"]
  - name: sorcery timing imposed beats flash
    game:
      players: [A, B]
      active: B
      priority: A
      objects:
        quick: {card: Quick Elk, controller: A, zone: hand}
        slow: {card: Slow Clock, controller: B}
    action: {type: cast, player: A, object: quick}
    verdict: illegal
    cites: ["601.3", "307.5"]
  - name: sorcery timing imposed is met in a main phase
    game:
      players: [A, B]
      objects:
        zap: {card: Zap, controller: A, zone: hand}
        slow: {card: Slow Clock, controller: B}
    action: {type: cast, player: A, object: zap, targets: [B]}
    verdict: legal
    cites: ["307.5"]
  - name: split second stops a response
    game:
      players: [A, B]
      active: B
      priority: A
      objects:
        zap: {card: Zap, controller: A, zone: hand}
        snap: {card: Snap, controller: B, zone: stack}
    action: {type: cast, player: A, object: zap, targets: [B]}
    verdict: illegal
    cites: ["702.61a"]
  - name: a second spell breaks a limit of one
    game:
      players: [{name: A, spells_cast: 1}, B]
      objects:
        elk: {card: Elk, controller: A, zone: hand}
        curfew: {card: Curfew, controller: B}
    action: {type: cast, player: A, object: elk}
    verdict: illegal
    cites: ["601.3"]
  - name: the first spell keeps to a limit of one
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A, zone: hand}
        curfew: {card: Curfew, controller: B}
    action: {type: cast, player: A, object: elk}
    verdict: legal
    cites: ["601.3"]
    assumes: no spells
  - name: a spell still on the stack counts against the limit
    game:
      players: [A, B]
      objects:
        zap: {card: Zap, controller: A, zone: hand}
        muse: {card: Muse, controller: A, zone: stack}
        curfew: {card: Curfew, controller: B}
    action: {type: cast, player: A, object: zap, targets: [B]}
    verdict: illegal
    cites: ["601.3"]
  - name: a limit on one kind of spell needs the earlier spell's kind
    game:
      players: [{name: A, spells_cast: 1}, B]
      objects:
        muse: {card: Muse, controller: A, zone: hand}
        quiet: {card: Quiet Hour, controller: B}
    action: {type: cast, player: A, object: muse}
    verdict: unknown
    needs: Which spells
  - name: a named spell can't be cast
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A, zone: hand}
        name: {card: Name Ban, controller: B, chosen: Elk}
    action: {type: cast, player: A, object: elk}
    verdict: illegal
    cites: ["601.3"]
  - name: a ban on a name needs the name
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A, zone: hand}
        name: {card: Name Ban, controller: B}
    action: {type: cast, player: A, object: elk}
    verdict: unknown
    needs: chosen
  - name: a resolved effect forbids casting
    game:
      players: [A, B]
      effects: [{card: Hush, controller: B}]
      objects:
        elk: {card: Elk, controller: A, zone: hand}
    action: {type: cast, player: A, object: elk}
    verdict: illegal
    cites: ["601.3"]
  - name: X counts towards a forbidden mana value
    game:
      players: [A, B]
      objects:
        flare: {card: Flare, controller: A, zone: hand}
        odd: {card: Odd Law, controller: B}
    action: {type: cast, player: A, object: flare, targets: [B], x: 1}
    verdict: illegal
    cites: ["601.3"]
  - name: another X escapes the ban
    game:
      players: [A, B]
      objects:
        flare: {card: Flare, controller: A, zone: hand}
        odd: {card: Odd Law, controller: B}
    action: {type: cast, player: A, object: flare, targets: [B], x: 2}
    verdict: legal
    cites: ["601.3"]
  - name: a combat trick can't be cast in a main phase
    game: {players: [A, B], step: main, objects: {ambush: {card: Ambush, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: ambush}
    verdict: illegal
    cites: ["601.3"]
  - name: a combat trick is cast in combat
    game: {players: [A, B], step: beginning_of_combat, objects: {ambush: {card: Ambush, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: ambush}
    verdict: legal
    cites: ["601.3"]
  - name: a spell that names its moment needs the step
    game: {players: [A, B], objects: {ambush: {card: Ambush, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: ambush}
    verdict: unknown
    needs: step
  - name: a legendary sorcery needs a legend
    game:
      players: [A, B]
      objects:
        royal: {card: Royal Edict, controller: A, zone: hand}
        old: {card: Old King, controller: B}
    action: {type: cast, player: A, object: royal}
    verdict: illegal
    cites: ["205.4e"]
  - name: a legendary creature allows a legendary sorcery
    game:
      players: [A, B]
      objects:
        royal: {card: Royal Edict, controller: A, zone: hand}
        old: {card: Old King, controller: A}
    action: {type: cast, player: A, object: royal}
    verdict: legal
    cites: ["205.4e"]
  - name: a land isn't cast
    game: {players: [A, B], objects: {glade: {card: Glade, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: glade}
    verdict: illegal
    cites: ["305.9"]
  - name: either head casts a sorcery in the team's turn
    game:
      players: [{name: C, team: X}, {name: A, team: X}, {name: B, team: Y}, {name: D, team: Y}]
      active: C
      priority: C
      variant: two_headed_giant
      objects:
        muse: {card: Muse, controller: A, zone: hand}
    action: {type: cast, player: A, object: muse}
    verdict: legal
    cites: ["805.5a", "307.1"]
  - name: a spell is cast under the rules of 2014
    game: {players: [A, B], objects: {elk: {card: Elk, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: elk}
    verdict: legal
    cites: ["601.3", "302.1"]
    edition: '2014-02-01'
