# Activating abilities.
cards:
  Pinger: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2, text: "{T}: This creature deals 1 damage to any target."}
  Common Well: {type_line: Enchantment, mana_cost: "{2}", text: "{1}: You gain 1 life. Any player may activate this ability."}
  Winder: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2, text: "{Q}: You gain 1 life."}
  Hasty Pinger: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2, text: "Haste\n{T}: This creature deals 1 damage to any target."}
  Tonic: {type_line: Enchantment, mana_cost: "{2}", text: "You may activate abilities of creatures you control as though those creatures had haste."}
  Bomber: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2, text: "Sacrifice this creature: You gain 1 life."}
  Trinket: {type_line: Artifact, mana_cost: "{1}", text: "{T}: Add {C}."}
  Rallier: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2, text: "{T}, Tap an untapped creature you control: Draw a card."}
  Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Battery: {type_line: Artifact, mana_cost: "{2}", text: "Remove two charge counters from this artifact: Draw a card."}
  Pact: {type_line: Enchantment, mana_cost: "{2}", text: "Pay half your life, rounded up: Draw a card.\nPay 7 life: Draw a card."}
  Mercy: {type_line: Enchantment, mana_cost: "{2}", text: "Players can't pay life or sacrifice creatures to cast spells or activate abilities."}
  Scribe: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2, text: "{2}: Draw a card. Activate only as a sorcery.\n{1}: Scry 1. Activate only during your upkeep.\n{0}: You gain 1 life. Activate only once each turn."}
  Drill Yard: {type_line: Enchantment, mana_cost: "{2}", text: "Activated abilities of creatures you control cost {2} less to activate. This effect can't reduce the mana in that cost to less than one mana."}
  Zap: {type_line: Instant, mana_cost: "{R}", text: "This spell deals 2 damage to any target."}
  Study: {type_line: Enchantment — Class, mana_cost: "{2}", text: "{1}: Level 2\nYou have hexproof.\n{2}: Level 3\nYou have shroud."}
  Blank: {type_line: Enchantment, mana_cost: "{2}", text: "All creatures lose all abilities."}
  Sap: {type_line: Enchantment, mana_cost: "{2}", text: "Creatures you control have \"{T}: Add {G}.\""}
  Glade: {type_line: Basic Land — Forest}
  Bones: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2, text: "{1}{B}: Return this card from your graveyard to your hand."}
  Spirit Guide: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2, text: "Exile this card from your hand: Add {G}."}
  Rust: {type_line: Enchantment, mana_cost: "{2}", text: "Activated abilities of artifacts can't be activated."}
  Pin: {type_line: Artifact, mana_cost: "{2}", text: "As this artifact enters, choose a card name.\nActivated abilities of sources with the chosen name can't be activated unless they're mana abilities."}
  Snap: {type_line: Instant, mana_cost: "{R}", text: "Split second\nDraw a card."}
  Lens: {type_line: Artifact, mana_cost: "{1}", text: "{T}: Add {C}. Draw a card."}
  Warden: {type_line: Legendary Planeswalker — Jace, mana_cost: "{3}", loyalty: 3, text: "+1: Draw a card.\n−2: Target player mills a card."}
scenarios:
  - name: a creature taps for its ability
    game: {players: [A, B], objects: {pinger: {card: Pinger, controller: A}}}
    action: {type: activate, player: A, object: pinger, targets: [B]}
    verdict: legal
    cites: ["602.2", "117.1b"]
    assumes: untapped
  - name: only its controller activates it
    game: {players: [A, B], objects: {pinger: {card: Pinger, controller: B}}}
    action: {type: activate, player: A, object: pinger, targets: [B]}
    verdict: illegal
    cites: ["602.2"]
  - name: any player may activate what says so
    game: {players: [A, B], objects: {common: {card: Common Well, controller: B}}}
    action: {type: activate, player: A, object: common}
    verdict: legal
    cites: ["602.2"]
  - name: an ability needs priority
    game: {players: [A, B], priority: B, objects: {pinger: {card: Pinger, controller: A}}}
    action: {type: activate, player: A, object: pinger, targets: [B]}
    verdict: illegal
    cites: ["117.1b"]
  - name: a tapped permanent can't pay the tap symbol
    game: {players: [A, B], objects: {pinger: {card: Pinger, controller: A, tapped: true}}}
    action: {type: activate, player: A, object: pinger, targets: [B]}
    verdict: illegal
    cites: ["107.5", "118.3", "602.2b"]
  - name: an untapped permanent can't pay the untap symbol
    game: {players: [A, B], objects: {winder: {card: Winder, controller: A}}}
    action: {type: activate, player: A, object: winder}
    verdict: illegal
    cites: ["107.6"]
  - name: a new creature can't tap for its ability
    game: {players: [A, B], objects: {pinger: {card: Pinger, controller: A, summoning_sick: true}}}
    action: {type: activate, player: A, object: pinger, targets: [B]}
    verdict: illegal
    cites: ["302.6", "602.5a"]
  - name: haste lets it
    game: {players: [A, B], objects: {hasty: {card: Hasty Pinger, controller: A, summoning_sick: true}}}
    action: {type: activate, player: A, object: hasty, targets: [B]}
    verdict: legal
    cites: ["702.10c"]
  - name: an effect lends it haste for abilities
    game:
      players: [A, B]
      objects:
        pinger: {card: Pinger, controller: A, summoning_sick: true}
        tonic: {card: Tonic, controller: A}
    action: {type: activate, player: A, object: pinger, targets: [B]}
    verdict: legal
    cites: ["702.10c"]
  - name: a new creature may be sacrificed
    game: {players: [A, B], objects: {bomber: {card: Bomber, controller: A, summoning_sick: true}}}
    action: {type: activate, player: A, object: bomber}
    verdict: legal
    cites: ["302.6"]
  - name: a new artifact may tap
    game: {players: [A, B], objects: {trinket: {card: Trinket, controller: A, summoning_sick: true}}}
    action: {type: activate, player: A, object: trinket}
    verdict: legal
    cites: ["605.3a", "605.1a"]
  - name: one creature can't be tapped twice
    game: {players: [A, B], objects: {rallier: {card: Rallier, controller: A}}}
    action: {type: activate, player: A, object: rallier}
    verdict: illegal
    cites: ["118.3"]
  - name: a new creature may be tapped for another's cost
    game:
      players: [A, B]
      objects:
        rallier: {card: Rallier, controller: A}
        elk: {card: Elk, controller: A, summoning_sick: true}
    action: {type: activate, player: A, object: rallier}
    verdict: legal
    cites: ["118.3"]
  - name: counters must be there to remove
    game: {players: [A, B], objects: {battery: {card: Battery, controller: A, counters: {charge: 1}}}}
    action: {type: activate, player: A, object: battery}
    verdict: illegal
    cites: ["118.3"]
  - name: life must be there to pay
    game: {players: [{name: A, life: 6}, B], objects: {pact: {card: Pact, controller: A}}}
    action: {type: activate, player: A, object: pact, ability: 2}
    verdict: illegal
    cites: ["119.4"]
  - name: half a team's life is paid
    game:
      players: [{name: C, team: X}, {name: A, life: 11, team: X}, {name: B, team: Y}, {name: D, team: Y}]
      variant: two_headed_giant
      objects:
        pact: {card: Pact, controller: A}
    action: {type: activate, player: A, object: pact}
    verdict: legal
    cites: ["810.9a", "119.4a"]
    example: 810.9a/3
  - name: a ban on paying life stops the ability
    game: {players: [A, B], objects: {pact: {card: Pact, controller: A}, mercy: {card: Mercy, controller: B}}}
    action: {type: activate, player: A, object: pact, ability: 2}
    verdict: illegal
    cites: ["601.2h"]
  - name: a discount leaves one mana
    game:
      players: [{name: A, mana: ''}, B]
      objects:
        scribe: {card: Scribe, controller: A}
        drill: {card: Drill Yard, controller: A}
    action: {type: activate, player: A, object: scribe}
    verdict: illegal
    cites: ["118.7", "601.2h"]
  - name: only as a sorcery means not in response
    game:
      players: [A, B]
      objects:
        scribe: {card: Scribe, controller: A}
        zap: {card: Zap, controller: B, zone: stack, targets: [A]}
    action: {type: activate, player: A, object: scribe}
    verdict: illegal
    cites: ["602.5d"]
  - name: only during your upkeep means not in your main phase
    game: {players: [A, B], step: main, objects: {scribe: {card: Scribe, controller: A}}}
    action: {type: activate, player: A, object: scribe, ability: 2}
    verdict: illegal
    cites: ["602.5"]
  - name: it is activated in the upkeep
    game: {players: [A, B], step: upkeep, objects: {scribe: {card: Scribe, controller: A}}}
    action: {type: activate, player: A, object: scribe, ability: 2}
    verdict: legal
    cites: ["602.5"]
  - name: once each turn is assumed unused
    game: {players: [A, B], objects: {scribe: {card: Scribe, controller: A}}}
    action: {type: activate, player: A, object: scribe, ability: 3}
    verdict: legal
    cites: ["602.2"]
    assumes: as often
  - name: a Class gains its levels in order
    game: {players: [A, B], objects: {study: {card: Study, controller: A}}}
    action: {type: activate, player: A, object: study, ability: 2}
    verdict: illegal
    cites: ["602.5"]
  - name: there is no such ability
    game: {players: [A, B], objects: {elk: {card: Elk, controller: A}}}
    action: {type: activate, player: A, object: elk}
    verdict: illegal
    cites: ["602.1c"]
  - name: an ability that was removed can't be activated
    game: {players: [A, B], objects: {pinger: {card: Pinger, controller: A}, blank: {card: Blank, controller: B}}}
    action: {type: activate, player: A, object: pinger, targets: [B]}
    verdict: illegal
    cites: ["602.2", "613.1f"]
  - name: a granted ability comes after the printed ones
    game: {players: [A, B], objects: {pinger: {card: Pinger, controller: A}, sap: {card: Sap, controller: A}}}
    action: {type: activate, player: A, object: pinger, ability: 2}
    verdict: legal
    cites: ["605.1a"]
  - name: a land's type gives it a mana ability
    game: {players: [A, B], objects: {glade: {card: Glade, controller: A}}}
    action: {type: activate, player: A, object: glade}
    verdict: legal
    cites: ["305.6"]
  - name: a permanent's ability doesn't work from the hand
    game: {players: [A, B], objects: {pinger: {card: Pinger, controller: A, zone: hand}}}
    action: {type: activate, player: A, object: pinger, targets: [B]}
    verdict: illegal
    cites: ["113.6"]
  - name: a way out of the graveyard works only there
    game: {players: [A, B], objects: {bones: {card: Bones, controller: A}}}
    action: {type: activate, player: A, object: bones}
    verdict: illegal
    cites: ["113.6m"]
  - name: it is activated in the graveyard
    game: {players: [A, B], objects: {bones: {card: Bones, controller: A, zone: graveyard}}}
    action: {type: activate, player: A, object: bones}
    verdict: legal
    cites: ["113.6m"]
  - name: a cost paid from the hand works there
    game: {players: [A, B], objects: {spirit: {card: Spirit Guide, controller: A, zone: hand}}}
    action: {type: activate, player: A, object: spirit}
    verdict: legal
    cites: ["113.6j"]
  - name: a ban stops even mana abilities
    game: {players: [A, B], objects: {trinket: {card: Trinket, controller: A}, rust: {card: Rust, controller: B}}}
    action: {type: activate, player: A, object: trinket}
    verdict: illegal
    cites: ["602.5"]
  - name: a ban by name spares mana abilities
    game:
      players: [A, B]
      objects:
        trinket: {card: Trinket, controller: A}
        pin: {card: Pin, controller: B, chosen: Trinket}
    action: {type: activate, player: A, object: trinket}
    verdict: legal
    cites: ["602.5"]
  - name: split second stops abilities
    game:
      players: [A, B]
      active: B
      priority: A
      objects:
        pinger: {card: Pinger, controller: A}
        snap: {card: Snap, controller: B, zone: stack}
    action: {type: activate, player: A, object: pinger, targets: [B]}
    verdict: illegal
    cites: ["702.61a"]
  - name: split second spares mana abilities
    game:
      players: [A, B]
      active: B
      priority: A
      objects:
        trinket: {card: Trinket, controller: A}
        snap: {card: Snap, controller: B, zone: stack}
    action: {type: activate, player: A, object: trinket}
    verdict: legal
    cites: ["702.61b"]
  - name: an ability that also draws is no mana ability
    game:
      players: [A, B]
      active: B
      priority: A
      objects:
        lens: {card: Lens, controller: A}
        snap: {card: Snap, controller: B, zone: stack}
    action: {type: activate, player: A, object: lens}
    verdict: illegal
    cites: ["702.61a"]
  - name: in 2014 it was one
    game:
      players: [A, B]
      active: B
      priority: A
      objects:
        lens: {card: Lens, controller: A}
        snap: {card: Snap, controller: B, zone: stack}
    action: {type: activate, player: A, object: lens}
    verdict: legal
    cites: ["2014-02-01/605.1a"]
    edition: '2014-02-01'
  - name: a loyalty ability is activated in a main phase
    game: {players: [A, B], objects: {warden: {card: Warden, controller: A, counters: {loyalty: 2}}}}
    action: {type: activate, player: A, object: warden, ability: 2, targets: [B]}
    verdict: legal
    cites: ["606.3", "606.6"]
  - name: a loyalty ability isn't activated on another's turn
    game: {players: [A, B], active: B, priority: A, objects: {warden: {card: Warden, controller: A}}}
    action: {type: activate, player: A, object: warden}
    verdict: illegal
    cites: ["606.3"]
  - name: one loyalty ability is the limit
    game: {players: [A, B], objects: {warden: {card: Warden, controller: A, loyalty_used: true}}}
    action: {type: activate, player: A, object: warden}
    verdict: illegal
    cites: ["606.3"]
  - name: loyalty must be there to remove
    game: {players: [A, B], objects: {warden: {card: Warden, controller: A, counters: {loyalty: 1}}}}
    action: {type: activate, player: A, object: warden, ability: 2, targets: [B]}
    verdict: illegal
    cites: ["606.6"]
