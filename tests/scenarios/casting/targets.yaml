# Choosing modes and targets.
cards:
  Slay: {type_line: Instant, mana_cost: "{R}", text: "Destroy target nonblack creature."}
  Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Imp: {type_line: Creature — Imp, mana_cost: "{1}{B}", power: 2, toughness: 2}
  Zap: {type_line: Instant, mana_cost: "{R}", text: "This spell deals 2 damage to any target."}
  Warden: {type_line: Legendary Planeswalker — Jace, mana_cost: "{3}", loyalty: 3, text: "+1: Draw a card.\n−2: Target player mills a card."}
  Trinket: {type_line: Artifact, mana_cost: "{1}", text: "{T}: Add {C}."}
  Deny: {type_line: Instant, mana_cost: "{R}", text: "Counter target spell."}
  Pinger: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2, text: "{T}: This creature deals 1 damage to any target."}
  Duel: {type_line: Instant, mana_cost: "{R}", text: "Target creature you control fights target creature you don't control."}
  Twin Zap: {type_line: Instant, mana_cost: "{R}", text: "Tap two target creatures."}
  Arc: {type_line: Instant, mana_cost: "{R}", text: "This spell deals 2 damage to any target and 1 damage to another target."}
  Spray: {type_line: Instant, mana_cost: "{R}", text: "This spell deals 2 damage divided as you choose among any number of targets."}
  Maybe: {type_line: Instant, mana_cost: "{R}", text: "Tap up to one target artifact and up to one target creature."}
  Levy: {type_line: Instant, mana_cost: "{R}", text: "For each opponent, tap up to one target creature that player controls."}
  Vine: {type_line: Enchantment — Aura, mana_cost: "{R}", text: "Enchant land"}
  Purge: {type_line: Instant, mana_cost: "{R}", text: "Destroy target enchanted creature."}
  Collar: {type_line: Enchantment — Aura, mana_cost: "{R}", text: "Enchant creature"}
  Greeter: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2, text: "When this creature enters, tap target creature."}
  Small Slay: {type_line: Instant, mana_cost: "{R}", text: "Destroy target creature with power 2 or less."}
  Monk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2, text: "Prowess"}
  Riddle: {type_line: Instant, mana_cost: "{R}", text: "Destroy target creature whose art shows a hat."}
  Veiled Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2, text: "Shroud"}
  Sly Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2, text: "Hexproof"}
  Lantern: {type_line: Enchantment, mana_cost: "{2}", text: "Creatures your opponents control with hexproof can be the targets of spells and abilities you control as though they didn't have hexproof."}
  Sanctuary: {type_line: Enchantment, mana_cost: "{2}", text: "You have hexproof."}
  Cool Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2, text: "Hexproof from red"}
  Wet Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2, text: "Protection from red"}
  Unbury: {type_line: Instant, mana_cost: "{R}", text: "Return target creature card from your graveyard to your hand."}
  Wary Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2, text: "Ward {2}"}
  Seal: {type_line: Enchantment, mana_cost: "{2}", text: "Cards in graveyards can't be the targets of spells or abilities."}
  Ensign: {type_line: Creature — Human Flagbearer, mana_cost: "{1}{G}", power: 2, toughness: 2, text: "While an opponent is choosing targets as part of casting a spell they control or activating an ability they control, that player must choose at least one Flagbearer on the battlefield if able."}
  Charm: {type_line: Instant, mana_cost: "{R}", text: "Choose one —\n• Destroy target artifact.\n• Tap target creature.\nEntwine {2}"}
  Command: {type_line: Instant, mana_cost: "{R}", text: "Choose two —\n• Draw a card.\n• You gain 2 life.\n• Tap target creature."}
  Thirst: {type_line: Instant, mana_cost: "{R}", text: "Kicker {2}\nDestroy target creature with mana value 2 or less. If this spell was kicked, instead destroy target creature."}
  Ogre: {type_line: Creature — Ogre, mana_cost: "{3}{R}", power: 4, toughness: 4}
scenarios:
  - name: a creature that fits is a legal target
    game: {players: [A, B], objects: {slay: {card: Slay, controller: A, zone: hand}, elk: {card: Elk, controller: B}}}
    action: {type: cast, player: A, object: slay, targets: [elk]}
    verdict: legal
    cites: ["115.1a", "601.2c"]
  - name: a creature that doesn't fit is not
    game: {players: [A, B], objects: {slay: {card: Slay, controller: A, zone: hand}, imp: {card: Imp, controller: B}}}
    action: {type: cast, player: A, object: slay, targets: [imp]}
    verdict: illegal
    cites: ["115.1a", "601.2c"]
  - name: any target may be a planeswalker
    game:
      players: [A, B]
      objects:
        zap: {card: Zap, controller: A, zone: hand}
        warden: {card: Warden, controller: B}
    action: {type: cast, player: A, object: zap, targets: [warden]}
    verdict: legal
    cites: ["115.4"]
  - name: any target is no artifact
    game:
      players: [A, B]
      objects:
        zap: {card: Zap, controller: A, zone: hand}
        trinket: {card: Trinket, controller: B}
    action: {type: cast, player: A, object: zap, targets: [trinket]}
    verdict: illegal
    cites: ["115.4"]
  - name: a creature card is no creature
    game:
      players: [A, B]
      objects:
        slay: {card: Slay, controller: A, zone: hand}
        elk: {card: Elk, controller: B, zone: graveyard}
    action: {type: cast, player: A, object: slay, targets: [elk]}
    verdict: illegal
    cites: ["115.2"]
  - name: a spell can't target itself
    game: {players: [A, B], objects: {deny: {card: Deny, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: deny, targets: [deny]}
    verdict: illegal
    cites: ["115.5"]
  - name: an ability is no spell
    game:
      players: [A, B]
      objects:
        deny: {card: Deny, controller: A, zone: hand}
        pinger: {card: Pinger, controller: B, zone: stack, kind: ability}
    action: {type: cast, player: A, object: deny, targets: [pinger]}
    verdict: illegal
    cites: ["601.2c"]
  - name: targets come in the order of the text
    game:
      players: [A, B]
      objects:
        duel: {card: Duel, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
        imp: {card: Imp, controller: B}
    action: {type: cast, player: A, object: duel, targets: [imp, elk]}
    verdict: illegal
    cites: ["601.2c"]
  - name: two targets aren't one twice
    game:
      players: [A, B]
      objects:
        twin: {card: Twin Zap, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
    action: {type: cast, player: A, object: twin, targets: [elk, elk]}
    verdict: illegal
    cites: ["115.3"]
  - name: two targets aren't one
    game:
      players: [A, B]
      objects:
        twin: {card: Twin Zap, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
    action: {type: cast, player: A, object: twin, targets: [elk]}
    verdict: illegal
    cites: ["601.2c"]
  - name: another target is not the same one
    game: {players: [A, B], objects: {arc: {card: Arc, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: arc, targets: [B, B]}
    verdict: illegal
    cites: ["601.2c"]
  - name: each target of divided damage gets some
    game: {players: [A, B], objects: {spray: {card: Spray, controller: A, zone: hand}, elk: {card: Elk, controller: B}}}
    action: {type: cast, player: A, object: spray, targets: [A, B, elk]}
    verdict: illegal
    cites: ["601.2c"]
  - name: an optional target is skipped
    game: {players: [A, B], objects: {maybe: {card: Maybe, controller: A, zone: hand}, elk: {card: Elk, controller: B}}}
    action: {type: cast, player: A, object: maybe, targets: [elk]}
    verdict: legal
    cites: ["601.2c"]
  - name: one target is chosen for each opponent
    game:
      players: [A, B, C]
      objects:
        levy: {card: Levy, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
        imp: {card: Imp, controller: C}
    action: {type: cast, player: A, object: levy, targets: [elk, imp]}
    verdict: legal
    cites: ["601.2c"]
  - name: one opponent doesn't give two
    game:
      players: [A, B, C]
      objects:
        levy: {card: Levy, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
        imp: {card: Imp, controller: B}
    action: {type: cast, player: A, object: levy, targets: [elk, imp]}
    verdict: illegal
    cites: ["601.2c"]
  - name: a target that is left out is a legal one
    game:
      players: [A, B]
      objects:
        slay: {card: Slay, controller: A, zone: hand}
        imp: {card: Imp, controller: B}
        elk: {card: Elk, controller: B}
    action: {type: cast, player: A, object: slay}
    verdict: legal
    cites: ["601.2c"]
    assumes: such as Elk
  - name: with no legal target a spell can't be cast
    game: {players: [A, B], objects: {slay: {card: Slay, controller: A, zone: hand}, imp: {card: Imp, controller: B}}}
    action: {type: cast, player: A, object: slay}
    verdict: illegal
    cites: ["601.2c"]
    assumes: no objects but
  - name: an empty list of targets is too few
    game: {players: [A, B], objects: {zap: {card: Zap, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: zap, targets: []}
    verdict: illegal
    cites: ["601.2c"]
  - name: an Aura targets what it can enchant
    game: {players: [A, B], objects: {vine: {card: Vine, controller: A, zone: hand}, elk: {card: Elk, controller: A}}}
    action: {type: cast, player: A, object: vine, targets: [elk]}
    verdict: illegal
    cites: ["303.4a"]
  - name: an enchanted creature is one with any Aura
    game:
      players: [A, B]
      objects:
        purge: {card: Purge, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
        collar: {card: Collar, controller: B, attached_to: elk}
    action: {type: cast, player: A, object: purge, targets: [elk]}
    verdict: legal
    cites: ["601.2c"]
  - name: a trigger's target isn't the spell's
    game:
      players: [A, B]
      objects:
        greeter: {card: Greeter, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
    action: {type: cast, player: A, object: greeter, targets: [elk]}
    verdict: unknown
    needs: trigger
  - name: prowess hasn't triggered while targets are chosen
    game:
      players: [A, B]
      objects:
        small: {card: Small Slay, controller: A, zone: hand}
        monk: {card: Monk, controller: A}
    action: {type: cast, player: A, object: small, targets: [monk]}
    verdict: legal
    cites: ["601.2c"]
  - name: a description that can't be checked stays open
    game:
      players: [A, B]
      objects:
        riddle: {card: Riddle, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
    action: {type: cast, player: A, object: riddle, targets: [elk]}
    verdict: unknown
    needs: hat
  - name: what can be checked of it still rules a target out
    game:
      players: [A, B]
      objects:
        riddle: {card: Riddle, controller: A, zone: hand}
        trinket: {card: Trinket, controller: B}
    action: {type: cast, player: A, object: riddle, targets: [trinket]}
    verdict: illegal
    cites: ["601.2c"]
  - name: shroud stops even its controller
    game:
      players: [A, B]
      objects:
        zap: {card: Zap, controller: A, zone: hand}
        veiled: {card: Veiled Elk, controller: A}
    action: {type: cast, player: A, object: zap, targets: [veiled]}
    verdict: illegal
    cites: ["702.18a", "601.2c"]
  - name: hexproof stops an opponent
    game: {players: [A, B], objects: {zap: {card: Zap, controller: A, zone: hand}, sly: {card: Sly Elk, controller: B}}}
    action: {type: cast, player: A, object: zap, targets: [sly]}
    verdict: illegal
    cites: ["702.11b"]
  - name: hexproof doesn't stop a teammate
    game:
      players: [{name: C, team: X}, {name: A, team: X}, {name: B, team: Y}, {name: D, team: Y}]
      variant: two_headed_giant
      objects:
        zap: {card: Zap, controller: A, zone: hand}
        sly: {card: Sly Elk, controller: C}
    action: {type: cast, player: A, object: zap, targets: [sly]}
    verdict: legal
    cites: ["702.11b"]
  - name: an effect sees past hexproof
    game:
      players: [A, B]
      objects:
        zap: {card: Zap, controller: A, zone: hand}
        sly: {card: Sly Elk, controller: B}
        lantern: {card: Lantern, controller: A}
    action: {type: cast, player: A, object: zap, targets: [sly]}
    verdict: legal
    cites: ["601.2c"]
  - name: a player has hexproof
    game:
      players: [A, B]
      objects:
        zap: {card: Zap, controller: A, zone: hand}
        sanctuary: {card: Sanctuary, controller: B}
    action: {type: cast, player: A, object: zap, targets: [B]}
    verdict: illegal
    cites: ["702.11c"]
  - name: hexproof from a colour stops that colour
    game:
      players: [A, B]
      objects:
        zap: {card: Zap, controller: A, zone: hand}
        cool: {card: Cool Elk, controller: B}
    action: {type: cast, player: A, object: zap, targets: [cool]}
    verdict: illegal
    cites: ["702.11d"]
  - name: protection stops its controller's spell too
    game: {players: [A, B], objects: {zap: {card: Zap, controller: A, zone: hand}, wet: {card: Wet Elk, controller: A}}}
    action: {type: cast, player: A, object: zap, targets: [wet]}
    verdict: illegal
    cites: ["702.16b"]
  - name: protection doesn't stop another colour
    game: {players: [A, B], objects: {pinger: {card: Pinger, controller: A}, wet: {card: Wet Elk, controller: B}}}
    action: {type: activate, player: A, object: pinger, targets: [wet]}
    verdict: legal
    cites: ["702.16b"]
  - name: protection doesn't work in a graveyard
    game:
      players: [A, B]
      objects:
        unbury: {card: Unbury, controller: A, zone: hand}
        wet: {card: Wet Elk, controller: A, zone: graveyard}
    action: {type: cast, player: A, object: unbury, targets: [wet]}
    verdict: legal
    cites: ["601.2c"]
  - name: shroud doesn't work on the stack
    game:
      players: [A, B]
      active: B
      priority: A
      objects:
        deny: {card: Deny, controller: A, zone: hand}
        veiled: {card: Veiled Elk, controller: B, zone: stack}
    action: {type: cast, player: A, object: deny, targets: [veiled]}
    verdict: legal
    cites: ["601.2c"]
  - name: ward doesn't stop targeting
    game:
      players: [{name: A, mana: '{R}'}, B]
      objects:
        zap: {card: Zap, controller: A, zone: hand}
        wary: {card: Wary Elk, controller: B}
    action: {type: cast, player: A, object: zap, targets: [wary]}
    verdict: legal
    cites: ["702.21a"]
  - name: an effect shields graveyards
    game:
      players: [A, B]
      objects:
        unbury: {card: Unbury, controller: A, zone: hand}
        elk: {card: Elk, controller: A, zone: graveyard}
        seal: {card: Seal, controller: B}
    action: {type: cast, player: A, object: unbury, targets: [elk]}
    verdict: illegal
    cites: ["601.2c"]
  - name: a Flagbearer must be chosen if able
    game:
      players: [A, B]
      objects:
        zap: {card: Zap, controller: A, zone: hand}
        ensign: {card: Ensign, controller: B}
    action: {type: cast, player: A, object: zap, targets: [B]}
    verdict: illegal
    cites: ["601.2c"]
  - name: a Flagbearer is chosen
    game:
      players: [A, B]
      objects:
        zap: {card: Zap, controller: A, zone: hand}
        ensign: {card: Ensign, controller: B}
    action: {type: cast, player: A, object: zap, targets: [ensign]}
    verdict: legal
    cites: ["601.2c"]
  - name: a Flagbearer that can't be targeted needn't be
    game:
      players: [A, B]
      objects:
        zap: {card: Zap, controller: A, zone: hand}
        ensign: {card: Ensign, controller: B, gains: [shroud]}
    action: {type: cast, player: A, object: zap, targets: [B]}
    verdict: legal
    cites: ["601.2c"]
  - name: a mode that is left out is the one that fits
    game: {players: [A, B], objects: {charm: {card: Charm, controller: A, zone: hand}, elk: {card: Elk, controller: B}}}
    action: {type: cast, player: A, object: charm, targets: [elk]}
    verdict: legal
    cites: ["700.2a"]
    assumes: 'modes chosen are: 2'
  - name: the target must fit the mode
    game: {players: [A, B], objects: {charm: {card: Charm, controller: A, zone: hand}, elk: {card: Elk, controller: B}}}
    action: {type: cast, player: A, object: charm, targets: [elk], modes: [1]}
    verdict: illegal
    cites: ["601.2c"]
  - name: entwine takes every mode
    game:
      players: [{name: A, mana: '{R}{R}{R}'}, B]
      objects:
        charm: {card: Charm, controller: A, zone: hand}
        trinket: {card: Trinket, controller: B}
        elk: {card: Elk, controller: B}
    action: {type: cast, player: A, object: charm, targets: [trinket, elk], modes: [1, 2]}
    verdict: legal
    cites: ["702.42a"]
  - name: entwine must be paid for
    game:
      players: [{name: A, mana: '{R}{R}'}, B]
      objects:
        charm: {card: Charm, controller: A, zone: hand}
        trinket: {card: Trinket, controller: B}
        elk: {card: Elk, controller: B}
    action: {type: cast, player: A, object: charm, targets: [trinket, elk], modes: [1, 2]}
    verdict: illegal
    cites: ["601.2h"]
  - name: choose two isn't one
    game: {players: [A, B], objects: {command: {card: Command, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: command, modes: [1]}
    verdict: illegal
    cites: ["700.2a", "601.2b"]
  - name: choose two isn't one twice
    game: {players: [A, B], objects: {command: {card: Command, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: command, modes: [1, 1]}
    verdict: illegal
    cites: ["700.2d"]
  - name: a kicker widens the target
    game:
      players: [{name: A, mana: '{R}{R}{R}'}, B]
      objects:
        thirst: {card: Thirst, controller: A, zone: hand}
        ogre: {card: Ogre, controller: B}
    action: {type: cast, player: A, object: thirst, targets: [ogre]}
    verdict: legal
    cites: ["601.2c"]
  - name: without the kicker's mana it doesn't
    game:
      players: [{name: A, mana: '{R}{R}'}, B]
      objects:
        thirst: {card: Thirst, controller: A, zone: hand}
        ogre: {card: Ogre, controller: B}
    action: {type: cast, player: A, object: thirst, targets: [ogre]}
    verdict: illegal
    cites: ["601.2c"]
