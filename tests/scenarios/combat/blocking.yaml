cards:
  Plain Bear: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2}
  Big Ox: {type_line: Creature — Ox, mana_cost: '{1}{G}', power: 4, toughness: 4}
  Red Imp: {type_line: Creature — Imp, mana_cost: '{R}', power: 2, toughness: 2}
  Black Rat: {type_line: Creature — Rat, mana_cost: '{B}', power: 2, toughness: 2}
  Tin Golem: {type_line: Artifact Creature — Golem, mana_cost: '{2}', power: 2, toughness: 2}
  Sky Kite: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: Flying}
  Tall Spider: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: Reach}
  Dread Ghoul: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: Fear}
  Scowling Boar: {type_line: Creature — Bear, mana_cost: '{R}', power: 2, toughness: 2, text: Intimidate}
  Dim Shade: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: Shadow}
  Steppe Rider: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: Horsemanship}
  Alley Sneak: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: Skulk}
  Fireproof Monk: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: Protection from red}
  Fen Strider: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: Swampwalk}
  Loud Bully: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: Menace}
  Wet Fen: {type_line: Land — Swamp}
  Shy Goblin: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: Shy Goblin can't attack or block alone.}
  Narrow Gate: {type_line: Enchantment, mana_cost: '{W}', text: "No more than one creature can attack each combat.\nNo more than one creature can block each combat."}
  Odd Sentry: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: This creature can't block unless the moon is full.}
  Banner Knight: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: Banding}
  Wide Guard: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 1, toughness: 4, text: This creature can block an additional creature each combat.}
  Slim Fox: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: This creature can't be blocked by creatures with power 3 or greater.}
  Narrow Boar: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: This creature can't be blocked by more than one creature.}
  Cloud Eel: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: "Flying\nThis creature can block only creatures with flying."}
  Dusk Watcher: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: This creature can block creatures with shadow as though it had shadow.}
  Dry Spell: {type_line: Enchantment, mana_cost: '{W}', text: Creatures with swampwalk can be blocked as though they didn't have swampwalk.}
  Night Shift: {type_line: Enchantment, mana_cost: '{W}', text: Tapped creatures you control can block as though they were untapped.}
  Old Mage: {type_line: Legendary Planeswalker — Jace, mana_cost: '{2}{U}', loyalty: 3}

scenarios:
  - name: a creature of which only the type is said blocks as an ordinary one
    game:
      players: [A, B]
      objects:
        it: {type_line: Creature, controller: A, attacking: B}
        wall: {type_line: Creature, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [509.1a, 509.1b]
  - name: blockers are not declared in the damage step
    game:
      players: [A, B]
      step: combat_damage
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: illegal
    cites: ['509.1']
  - name: the attacking player doesn't block
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
    action: {type: block, player: A, blockers: {}}
    verdict: illegal
    cites: ['509.1']
  - name: a tapped creature can't block
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B, tapped: true}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: illegal
    cites: [509.1a]
  - name: an effect lets a tapped creature block
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B, tapped: true}
        shift: {card: Night Shift, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [509.1a]
  - name: a newly arrived creature blocks
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B, summoning_sick: true}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [509.1a]
  - name: a land can't block
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        wall: {card: Wet Fen, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: illegal
    cites: ['506.3']
  - name: a creature that stayed home can't be blocked
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
        home: {card: Plain Bear, controller: A}
    action: {type: block, player: B, blockers: {wall: [home]}}
    verdict: illegal
    cites: [509.1a]
  - name: one creature blocks two attackers
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
        two: {card: Plain Bear, controller: A, attacking: B}
    action: {type: block, player: B, blockers: {wall: [it, two]}}
    verdict: illegal
    cites: [509.1a]
  - name: its text lets it block two
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        wall: {card: Wide Guard, controller: B}
        two: {card: Plain Bear, controller: A, attacking: B}
    action: {type: block, player: B, blockers: {wall: [it, two]}}
    verdict: legal
    cites: [509.1a, '101.1']
  - name: its text doesn't let it block three
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        wall: {card: Wide Guard, controller: B}
        two: {card: Plain Bear, controller: A, attacking: B}
        three: {card: Plain Bear, controller: A, attacking: B}
    action: {type: block, player: B, blockers: {wall: [it, two, three]}}
    verdict: illegal
    cites: [509.1a]
  - name: two blocked attackers may be a band
    game:
      players: [A, B]
      objects:
        it: {card: Banner Knight, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
        two: {card: Plain Bear, controller: A, attacking: B}
    action: {type: block, player: B, blockers: {wall: [it, two]}}
    verdict: unknown
    needs: band
  - name: flying evades the ground
    game:
      players: [A, B]
      objects:
        it: {card: Sky Kite, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: illegal
    cites: [702.9b, 509.1b]
  - name: flying blocks flying
    game:
      players: [A, B]
      objects:
        it: {card: Sky Kite, controller: A, attacking: B}
        wall: {card: Sky Kite, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [702.9b]
  - name: reach blocks flying
    game:
      players: [A, B]
      objects:
        it: {card: Sky Kite, controller: A, attacking: B}
        wall: {card: Tall Spider, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [702.9b, 702.17b]
  - name: fear evades green
    game:
      players: [A, B]
      objects:
        it: {card: Dread Ghoul, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: illegal
    cites: [702.36b]
  - name: black blocks fear
    game:
      players: [A, B]
      objects:
        it: {card: Dread Ghoul, controller: A, attacking: B}
        wall: {card: Black Rat, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [702.36b]
  - name: an artifact blocks fear
    game:
      players: [A, B]
      objects:
        it: {card: Dread Ghoul, controller: A, attacking: B}
        wall: {card: Tin Golem, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [702.36b]
  - name: intimidate evades another colour
    game:
      players: [A, B]
      objects:
        it: {card: Scowling Boar, controller: A, attacking: B}
        wall: {card: Black Rat, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: illegal
    cites: [702.13b]
  - name: a shared colour blocks intimidate
    game:
      players: [A, B]
      objects:
        it: {card: Scowling Boar, controller: A, attacking: B}
        wall: {card: Red Imp, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [702.13b]
  - name: shadow evades the solid
    game:
      players: [A, B]
      objects:
        it: {card: Dim Shade, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: illegal
    cites: [702.28b]
  - name: shadow can't block the solid
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        wall: {card: Dim Shade, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: illegal
    cites: [702.28b]
  - name: shadow blocks shadow
    game:
      players: [A, B]
      objects:
        it: {card: Dim Shade, controller: A, attacking: B}
        wall: {card: Dim Shade, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [702.28b]
  - name: one blocks as though it had shadow
    game:
      players: [A, B]
      objects:
        it: {card: Dim Shade, controller: A, attacking: B}
        wall: {card: Dusk Watcher, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [702.28b]
  - name: it still blocks the solid
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        wall: {card: Dusk Watcher, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [509.1b]
  - name: horsemanship evades a flier
    game:
      players: [A, B]
      objects:
        it: {card: Steppe Rider, controller: A, attacking: B}
        wall: {card: Sky Kite, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: illegal
    cites: [702.31b]
  - name: horsemanship blocks horsemanship
    game:
      players: [A, B]
      objects:
        it: {card: Steppe Rider, controller: A, attacking: B}
        wall: {card: Steppe Rider, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [702.31b]
  - name: skulk evades greater power
    game:
      players: [A, B]
      objects:
        it: {card: Alley Sneak, controller: A, attacking: B}
        wall: {card: Big Ox, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: illegal
    cites: [702.118b]
  - name: equal power blocks skulk
    game:
      players: [A, B]
      objects:
        it: {card: Alley Sneak, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [702.118b]
  - name: protection evades its colour
    game:
      players: [A, B]
      objects:
        it: {card: Fireproof Monk, controller: A, attacking: B}
        wall: {card: Red Imp, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: illegal
    cites: [702.16f]
  - name: another colour blocks protection
    game:
      players: [A, B]
      objects:
        it: {card: Fireproof Monk, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [702.16f]
  - name: a blocker's protection doesn't keep it from blocking
    game:
      players: [A, B]
      objects:
        it: {card: Red Imp, controller: A, attacking: B}
        wall: {card: Fireproof Monk, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [509.1b]
  - name: landwalk without the land is blocked
    game:
      players: [A, B]
      objects:
        it: {card: Fen Strider, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [702.14c]
  - name: one creature can't block menace
    game:
      players: [A, B]
      objects:
        it: {card: Loud Bully, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: illegal
    cites: [702.111b]
  - name: an effect bars the big blocker
    game:
      players: [A, B]
      objects:
        it: {card: Slim Fox, controller: A, attacking: B}
        wall: {card: Big Ox, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: illegal
    cites: [509.1b]
  - name: the effect allows the small blocker
    game:
      players: [A, B]
      objects:
        it: {card: Slim Fox, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [509.1b]
  - name: one that blocks only fliers can't block the ground
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        wall: {card: Cloud Eel, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: illegal
    cites: [509.1b]
  - name: one that can't block alone is alone
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        wall: {card: Shy Goblin, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: illegal
    cites: [509.1b]
  - name: fear needs the colour of a blocker given without a cost
    game:
      players: [A, B]
      objects:
        it: {card: Dread Ghoul, controller: A, attacking: B}
        wall: {controller: B, type_line: Creature}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: unknown
    needs: colour
  - name: two creatures block menace
    game:
      players: [A, B]
      objects:
        it: {card: Loud Bully, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
        pal: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {wall: [it], pal: [it]}}
    verdict: legal
    cites: [702.111b]
  - name: two can't block one that allows a single blocker
    game:
      players: [A, B]
      objects:
        it: {card: Narrow Boar, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
        pal: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {wall: [it], pal: [it]}}
    verdict: illegal
    cites: [509.1b]
  - name: a limit on blockers is broken
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
        pal: {card: Plain Bear, controller: B}
        gate: {card: Narrow Gate, controller: A}
    action: {type: block, player: B, blockers: {wall: [it], pal: [it]}}
    verdict: illegal
    cites: [509.1b]
  - name: landwalk evades the owner of the land
    game:
      players: [A, B]
      objects:
        it: {card: Fen Strider, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
        fen: {card: Wet Fen, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: illegal
    cites: [702.14c]
  - name: an effect sets landwalk aside
    game:
      players: [A, B]
      objects:
        it: {card: Fen Strider, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
        fen: {card: Wet Fen, controller: B}
        dry: {card: Dry Spell, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [702.14c]
  - name: an unread sentence about blocking stands in the way
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        wall: {card: Odd Sentry, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: unknown
    needs: moon is full
  - name: landwalk looks only at the attacked player's lands
    example: 802.2a/1
    game:
      players: [A, B, C]
      objects:
        bear: {card: Plain Bear, controller: A, attacking: B}
        it: {card: Fen Strider, controller: A, attacking: C}
        wall: {card: Plain Bear, controller: C}
        fen: {card: Wet Fen, controller: B}
    action: {type: block, player: C, blockers: {wall: [it]}}
    verdict: legal
    cites: [802.2a, 702.14c, 802.4a]
  - name: a player can't block for another
    game:
      players: [A, B, C]
      objects:
        it: {card: Plain Bear, controller: A, attacking: C}
        wall: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: illegal
    cites: [802.4a]
  - name: a player blocks for their planeswalker
    game:
      players: [A, B, C]
      objects:
        it: {card: Plain Bear, controller: A, attacking: mage}
        mage: {card: Old Mage, controller: B}
        wall: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [802.4a]
  - name: one head blocks for the other
    game:
      players: [{name: A, team: A}, {name: A2, team: A}, {name: B, team: B}, {name: B2, team: B}]
      variant: two_headed_giant
      objects:
        it: {card: Plain Bear, controller: A, attacking: B2}
        wall: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [805.10d]
  - name: landwalk ignores the other head's land
    game:
      players: [{name: A, team: A}, {name: A2, team: A}, {name: B, team: B}, {name: B2, team: B}]
      variant: two_headed_giant
      objects:
        it: {card: Fen Strider, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
        fen: {card: Wet Fen, controller: B2}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [805.10e, 702.14c]
  - name: in 2014 landwalk saw either head's land
    edition: '2014-02-01'
    game:
      players: [{name: A, team: A}, {name: A2, team: A}, {name: B, team: B}, {name: B2, team: B}]
      variant: two_headed_giant
      objects:
        it: {card: Fen Strider, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
        fen: {card: Wet Fen, controller: B2}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: illegal
    cites: [2014-02-01/810.7b, 702.14c]
  - name: in 2014 one head blocked for the other
    edition: '2014-02-01'
    game:
      players: [{name: A, team: A}, {name: A2, team: A}, {name: B, team: B}, {name: B2, team: B}]
      variant: two_headed_giant
      objects:
        it: {card: Plain Bear, controller: A, attacking: B2}
        wall: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [2014-02-01/810.7d]
