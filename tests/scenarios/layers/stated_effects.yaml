cards:
  Cub: {type_line: Creature — Bear, mana_cost: '{1}', power: 2, toughness: 2}
  Ring: {type_line: Artifact, mana_cost: '{1}'}
  Grow: {type_line: Instant, mana_cost: '{1}', text: Target creature gets +3/+3 until end of turn.}
  Blink: {type_line: Instant, mana_cost: '{1}', text: 'Exile target creature, then return that card to the battlefield under its owner''s control.'}
  Slay: {type_line: Instant, mana_cost: '{1}', text: Destroy target creature.}
  Deny: {type_line: Instant, mana_cost: '{1}', text: Counter target spell.}
  Shield: {type_line: Instant, mana_cost: '{1}', text: Spells you control can't be countered this turn.}
  Glimpse: {type_line: Sorcery, mana_cost: '{1}', text: Exile the top two cards of your library. You may play those cards this turn.}
  Truce: {type_line: Instant, mana_cost: '{1}', text: Target player skips their next combat phase this turn.}
  Cheer: {type_line: Instant, mana_cost: '{1}', text: Attacking creatures get +1/+1 until end of turn.}
  Steal: {type_line: Sorcery, mana_cost: '{1}', text: Gain control of target creature until end of turn.}
  Maybe Steal: {type_line: Sorcery, mana_cost: '{1}', text: You may gain control of target creature until end of turn.}
  Raise: {type_line: Sorcery, mana_cost: '{1}', text: Put target creature card from a graveyard onto the battlefield under your control.}
  Bribe: {type_line: Sorcery, mana_cost: '{1}', text: "Search target opponent's library for a creature card, put that card onto the battlefield under your control, then that player shuffles."}
  Twin: {type_line: Sorcery, mana_cost: '{1}', text: "Create a token that's a copy of target creature, except it has haste."}
  Monk: {type_line: Creature — Monk, mana_cost: '{1}', power: 1, toughness: 1, text: Prowess}
  Lizard: {type_line: Creature — Lizard, mana_cost: '{1}', power: 1, toughness: 1, text: '{1}: This creature gets +2/+2 until end of turn. Activate only once each turn.'}
  Driver: {type_line: Creature — Bear, mana_cost: '{1}', power: 1, toughness: 1, text: 'Whenever this creature attacks, it gets +2/+0 until end of turn for each other attacking Bear.'}
  Pupil: {type_line: Creature — Monk, mana_cost: '{1}', power: 1, toughness: 1, text: 'Whenever this creature attacks, put a +1/+1 counter on it.'}
  Order: {type_line: Enchantment, mana_cost: '{1}', text: Each player can't cast more than one spell each turn.}
  Stillness: {type_line: Enchantment, mana_cost: '{1}', text: Counters can't be put on planeswalkers.}
  Gloom: {type_line: Enchantment, mana_cost: '{1}', text: Players can't gain life.}
  Sage: {type_line: Planeswalker, mana_cost: '{1}', text: '+1: You gain 1 life.'}
  Alms: {type_line: Instant, mana_cost: '{1}', text: "Rather than pay this spell's mana cost, you may have an opponent gain 3 life.\nDraw a card."}
  Hush: {type_line: Enchantment, mana_cost: '{1}', text: Creatures lose all abilities.}
  Heap: {type_line: Creature — Ooze, mana_cost: '{1}', power: '*', toughness: '*', text: Heap's power and toughness are each equal to the number of lands you control.}
  Chief: {type_line: Creature — Elf, mana_cost: '{1}', power: 1, toughness: 1, text: Other Elves get +1/+1.}
  Hammer: {type_line: Artifact — Equipment, mana_cost: '{1}', text: "Equip {8}\nEquip {0}"}
  Leech: {type_line: Creature — Leech, mana_cost: '{1}', power: 1, toughness: 1, text: '{1}: This creature burrows into target creature.'}
  Charm: {type_line: Instant, mana_cost: '{1}', text: "Choose one —\n• Charm deals 4 damage to target player.\n• Draw a card.\n• Tap target creature."}
  Mimic: {type_line: Creature — Ooze, mana_cost: '{1}', power: 0, toughness: 0, text: You may have this creature enter as a copy of any creature on the battlefield.}
  Frog: {type_line: Instant, mana_cost: '{1}', text: 'Until end of turn, target creature loses all abilities.'}
  Chill: {type_line: Instant, mana_cost: '{1}', text: Tap target creature. It doesn't untap during its controller's next untap step.}
  Forger: {type_line: Artifact — Equipment, mana_cost: '{1}', text: 'Unattach this Equipment: You gain 1 life.'}

scenarios:
  - name: an emblem applies to whatever fits
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A, attacking: B}}, effects: [{text: 'You get an emblem with "Creatures you control get +1/+1."', controller: A}]}
    action: {type: assign_damage, source: cub, to: {B: 3}}
    verdict: legal
    cites: ["510.1a"]

  - name: a card that is named as what it exiled may be cast
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A, zone: exile}}, effects: [{card: Glimpse, controller: A, targets: [cub]}]}
    action: {type: cast, player: A, object: cub}
    verdict: legal
    cites: ["601.3"]

  - name: any card in exile may be one that it exiled
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A, zone: exile}}, effects: [{card: Glimpse, controller: A}]}
    action: {type: cast, player: A, object: cub}
    verdict: unknown

  - name: nobody attacks in a combat that is skipped
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A}}, effects: [{card: Truce, controller: B, targets: [A]}]}
    action: {type: attack, player: A, attackers: {cub: B}}
    verdict: illegal
    cites: ["500.11"]

  - name: a ban needs no source on the battlefield
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A, zone: stack}, deny: {card: Deny, controller: B, zone: stack, targets: [cub]}}, effects: [{card: Shield, controller: A}]}
    event: {type: resolve, object: deny}
    verdict: decided
    cites: ["101.2"]
    after: {objects: {cub: {zone: stack}}}

  - name: a change of control that may have been declined is in doubt
    game: {players: [A, B], objects: {cub: {card: Cub, controller: B}}, effects: [{card: Maybe Steal, controller: A, targets: [cub]}]}
    event: {type: state_check}
    verdict: unknown

  - name: its spell was cast this turn, and so set off prowess
    game: {players: [A, B], objects: {monk: {card: Monk, controller: A, attacking: B}}, effects: [{card: Grow, controller: A, targets: [monk]}]}
    action: {type: assign_damage, source: monk, to: {B: 5}}
    verdict: legal
    cites: ["510.1a"]

  - name: its spell counts against a limit on spells
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A}, order: {card: Order, controller: B}, slay: {card: Slay, controller: A, zone: hand}}, effects: [{card: Grow, controller: A, targets: [cub]}]}
    action: {type: cast, player: A, object: slay, targets: [cub]}
    verdict: illegal
    cites: ["601.3"]

  - name: its ability was activated this turn
    game: {players: [A, B], objects: {lizard: {card: Lizard, controller: A}}, effects: [{card: Lizard, controller: A}]}
    action: {type: activate, player: A, object: lizard}
    verdict: illegal
    cites: ["602.5"]

  - name: what a later effect moved is a new object
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A, attacking: B}}, effects: [{card: Grow, controller: A, targets: [cub]}, {card: Blink, controller: A, targets: [cub]}]}
    action: {type: assign_damage, source: cub, to: {B: 2}}
    verdict: legal
    cites: ["510.1a"]

  - name: what a later effect tried to destroy may be a new object
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A, attacking: B}}, effects: [{card: Grow, controller: A, targets: [cub]}, {card: Slay, controller: B, targets: [cub]}]}
    action: {type: assign_damage, source: cub, to: {B: 5}}
    verdict: unknown

  - name: after combat any creature may have been attacking
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A, damage: 2}}, effects: [{card: Cheer, controller: A}], step: second_main}
    event: {type: state_check}
    verdict: unknown

  - name: a token may be the copy that has haste
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A}, copy: {card: Cub, controller: A, token: true, summoning_sick: true}}, effects: [{card: Twin, controller: A, targets: [cub]}]}
    action: {type: attack, player: A, attackers: {copy: B}}
    verdict: unknown

  - name: what one player raised and another stole goes back to the first
    game: {players: [A, B, C], objects: {cub: {card: Cub, controller: C, owner: A}}, effects: [{card: Raise, controller: B, targets: [cub]}, {card: Steal, controller: C, targets: [cub]}]}
    event: {type: leave, players: [C]}
    verdict: decided
    cites: ["800.4a"]
    after: {objects: {cub: {zone: battlefield, controller: B}}}

  - name: an effect brought in only what it could find
    game: {players: [A, B, C], objects: {ring: {card: Ring, controller: B, owner: A}}, effects: [{card: Bribe, controller: B, targets: [A]}]}
    event: {type: leave, players: [B]}
    verdict: decided
    cites: ["800.4a"]
    after: {objects: {ring: {zone: battlefield, controller: A}}}

  - name: the stated attackers can be counted for a trigger
    game: {players: [A, B], objects: {driver: {card: Driver, controller: A, attacking: B}, cub: {card: Cub, controller: A, attacking: B, count: 2}}}
    action: {type: assign_damage, source: driver, to: {B: 5}}
    verdict: legal
    cites: ["510.1a"]

  - name: a counter from attacking is in doubt where none is stated
    game: {players: [A, B], objects: {pupil: {card: Pupil, controller: A, attacking: B}}}
    action: {type: assign_damage, source: pupil, to: {B: 2}}
    verdict: unknown

  - name: stated counters are all that there are
    game: {players: [A, B], objects: {pupil: {card: Pupil, controller: A, attacking: B, counters: {'+1/+1': 1}}}}
    action: {type: assign_damage, source: pupil, to: {B: 2}}
    verdict: legal
    cites: ["510.1a"]

  - name: a suspected creature can't block in a stated combat
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A, attacking: B}, monk: {card: Monk, controller: B, designations: [suspected]}}}
    action: {type: block, player: B, blockers: {monk: [cub]}}
    verdict: illegal
    cites: ["509.1b"]

  - name: a loyalty cost can't add counters that can't be put on
    game: {players: [A, B], objects: {sage: {card: Sage, controller: A, counters: {loyalty: 3}}, still: {card: Stillness, controller: B}}}
    action: {type: activate, player: A, object: sage}
    verdict: illegal
    cites: ["118.3"]

  - name: a cost can't give life that can't be gained
    game: {players: [{name: A, mana: ''}, B], objects: {alms: {card: Alms, controller: A, zone: hand}, gloom: {card: Gloom, controller: B}}}
    action: {type: cast, player: A, object: alms}
    verdict: illegal
    cites: ["118.3", "601.2h"]

  - name: a star that nothing defines is 0
    game: {players: [A, B], objects: {heap: {card: Heap, controller: A}, hush: {card: Hush, controller: B}, land: {type_line: Land, controller: A}}}
    event: {type: state_check}
    verdict: decided
    cites: ["704.5f"]
    after: {objects: {heap: {zone: graveyard}}}

  - name: either of two abilities of one name will do
    game: {players: [{name: A, mana: ''}, B], objects: {hammer: {card: Hammer, controller: A}, cub: {card: Cub, controller: A}}}
    action: {type: activate, player: A, object: hammer, ability: Equip, targets: [cub]}
    verdict: legal
    cites: ["602.2"]

  - name: an ability that we can't read may be why a creature is attached
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A}, leech: {card: Leech, controller: A, attached_to: cub}}}
    event: {type: state_check}
    verdict: unknown

  - name: a subtype may be in the plural
    game: {players: [A, B], objects: {chief: {card: Chief, controller: A}, elf: {type_line: Creature — Elves, power: 1, toughness: 1, controller: A, attacking: B}}}
    action: {type: assign_damage, source: elf, to: {B: 2}}
    verdict: legal
    cites: ["510.1a"]

  - name: a type line may be in Russian
    game: {players: [A, B], objects: {chief: {card: Chief, controller: A}, elf: {type_line: Существо — Эльф, power: 1, toughness: 1, controller: A, attacking: B}}}
    action: {type: assign_damage, source: elf, to: {B: 2}}
    verdict: legal
    cites: ["510.1a"]

  - name: a misspelt subtype settles nothing
    game: {players: [A, B], objects: {chief: {card: Chief, controller: A}, elf: {type_line: Creature — Elff, power: 1, toughness: 1, controller: A, attacking: B}}}
    action: {type: assign_damage, source: elf, to: {B: 2}}
    verdict: unknown

  - name: a misspelt card type isn't taken for a subtype
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A, attacking: B}, wall: {type_line: Artifact Creatur, controller: B}}}
    action: {type: block, player: B, blockers: {wall: [cub]}}
    verdict: unknown

  - name: a predefined token is known by its name
    game: {players: [A, B], objects: {gold: {card: Treasure Token, controller: A, tapped: true}}}
    action: {type: activate, player: A, object: gold}
    verdict: illegal
    cites: ["107.5"]

  - name: a stated spell has the mode that its targets fit
    game: {players: [A, B], objects: {cub: {card: Cub, controller: B}, charm: {card: Charm, controller: A, zone: stack, targets: [B]}}}
    event: {type: resolve, object: charm}
    verdict: decided
    cites: ["120.3a"]
    after: {players: {B: {life: 16}}}

  - name: a stated choice fits a question that has only one answer
    game: {players: [A, B], objects: {cub: {card: Cub, controller: B}, mimic: {card: Mimic, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: mimic}]
    ordinary: true
    choices: [{kind: original, option: cub}]
    queries: [{ask: size, object: mimic}]
    verdict: decided
    answers: ["2/2"]

  - name: an ability that an effect removed may have triggered first
    game: {players: [A, B], objects: {driver: {card: Driver, controller: A, attacking: B}, cub: {card: Cub, controller: A, attacking: B}}, effects: [{card: Frog, controller: B, targets: [driver]}]}
    action: {type: assign_damage, source: driver, to: {B: 3}}
    verdict: unknown

  - name: what an effect tapped and still holds is tapped
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A}}, effects: [{card: Chill, controller: B, targets: [cub]}]}
    action: {type: attack, player: A, attackers: {cub: B}}
    verdict: illegal
    cites: ["508.1a"]

  - name: a spell on the stack may have been aimed at what an effect has since renewed
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A}, slay: {card: Slay, controller: B, zone: stack, targets: [cub]}}, effects: [{card: Blink, controller: A, targets: [cub]}]}
    event: {type: resolve, object: slay}
    verdict: unknown

  - name: what is attached to nothing can't be unattached as a cost
    game: {players: [A, B], objects: {forger: {card: Forger, controller: A}}}
    action: {type: activate, player: A, object: forger}
    verdict: illegal
    cites: ["118.3"]
