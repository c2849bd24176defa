cards:
  Plain Bear: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2}
  Big Ox: {type_line: Creature — Ox, mana_cost: '{1}{G}', power: 4, toughness: 4}
  Tin Golem: {type_line: Artifact Creature — Golem, mana_cost: '{2}', power: 2, toughness: 2}
  Stone Fence: {type_line: Creature — Wall, mana_cost: '{1}{G}', power: 0, toughness: 4, text: Defender}
  Tall Spider: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: Reach}
  Dread Ghoul: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: Fear}
  Fen Strider: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: Swampwalk}
  Wet Fen: {type_line: Land — Swamp}
  Green Wood: {type_line: Basic Land — Forest}
  Drum of Hurry: {type_line: Enchantment, mana_cost: '{W}', text: Creatures you control have haste.}
  War Song: {type_line: Enchantment, mana_cost: '{W}', text: Creatures you control get +1/+1.}
  Great Leveller: {type_line: Enchantment, mana_cost: '{W}', text: All creatures lose all abilities and have base power and toughness 1/1.}
  Lead Boots: {type_line: Enchantment — Aura, mana_cost: '{W}', text: "Enchant creature\nEnchanted creature loses flying."}
  Paper Wings: {type_line: Enchantment — Aura, mana_cost: '{W}', text: "Enchant creature\nEnchanted creature has flying."}
  Grounding Law: {type_line: Enchantment, mana_cost: '{W}', text: Creatures your opponents control lose flying and can't have or gain flying.}
  Borrowed Will: {type_line: Enchantment — Aura, mana_cost: '{W}', text: "Enchant creature\nYou control enchanted creature."}
  Fen Crown: {type_line: Land, text: Each land is a Swamp in addition to its other land types.}
  Red Dawn: {type_line: Enchantment, mana_cost: '{W}', text: Nonbasic lands are Mountains.}
  Ink Cloud: {type_line: Enchantment, mana_cost: '{W}', text: All creatures are black.}
  Paint Pot: {type_line: Enchantment, mana_cost: '{W}', text: "As this enchantment enters, choose a color.\nAll creatures are the chosen color in addition to their other colors."}
  Waking Woods: {type_line: Enchantment, mana_cost: '{W}', text: All lands are 1/1 creatures that are still lands.}
  Iron Age: {type_line: Enchantment, mana_cost: '{W}', text: Creatures are artifacts in addition to their other types.}
  Herd Spirit: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: '*', toughness: '*', text: Herd Spirit's power and toughness are each equal to the number of creatures you control.}
  Buried Rage: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: 'As long as this card is in your graveyard, creatures you control have haste.'}
  Eager Pupil: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 1, toughness: 1, text: "Level up {1}\nLEVEL 2-3\n3/3\nFlying\nLEVEL 4+\n5/5"}
  Mud Cart: {type_line: Artifact — Vehicle, mana_cost: '{2}', text: Crew 1, power: 3, toughness: 3}
  Many Faces: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: Changeling}
  Fence Jumper: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: This creature can't be blocked by Walls.}
  Windy Plain: {type_line: Plane — Somewhere, text: All creatures have haste.}
  Swift Patron: {type_line: Vanguard, text: Creatures you control have haste., hand_modifier: '+0', life_modifier: '+0'}
  Rumour Hound: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: This creature has flying as long as you've sacrificed an artifact this turn.}
  Wing Captain: {type_line: Creature — Bear, mana_cost: '{1}{G}', power: 2, toughness: 2, text: Other creatures you control have flying.}

scenarios:
  - name: a static ability grants haste
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, summoning_sick: true}
        drum: {card: Drum of Hurry, controller: A}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: legal
    cites: [702.10b, 613.1f]
  - name: the opponent's doesn't
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, summoning_sick: true}
        drum: {card: Drum of Hurry, controller: B}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: illegal
    cites: ['302.6']
  - name: it does nothing from a hand
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, summoning_sick: true}
        drum: {card: Drum of Hurry, controller: A, zone: hand}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: illegal
    cites: ['302.6']
  - name: an ability that names the graveyard works from there
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, summoning_sick: true}
        rage: {card: Buried Rage, controller: A, zone: graveyard}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: legal
    cites: [613.1f]
  - name: and not from the battlefield
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, summoning_sick: true}
        rage: {card: Buried Rage, controller: A}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: illegal
    cites: ['302.6']
  - name: a face-up plane works from the command zone
    game:
      players: [A, B]
      casual: [planechase]
      objects:
        it: {card: Plain Bear, controller: A, summoning_sick: true}
        plane: {card: Windy Plain, controller: B, zone: command}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: legal
    cites: [613.1f]
  - name: a face-down plane doesn't
    game:
      players: [A, B]
      casual: [planechase]
      objects:
        it: {card: Plain Bear, controller: A, summoning_sick: true}
        plane: {card: Windy Plain, controller: B, zone: command, face_down: true}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: illegal
    cites: ['302.6']
  - name: a vanguard works
    game:
      players: [{name: A, vanguard: Swift Patron}, B]
      casual: [vanguard]
      objects:
        it: {card: Plain Bear, controller: A, summoning_sick: true}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: legal
    cites: [613.1f]
  - name: a static ability stops at its range
    game:
      players: [A, B, C, D, E]
      options: {range: 1}
      objects:
        it: {card: Plain Bear, controller: A, summoning_sick: true}
        drum: {card: Drum of Hurry, controller: A}
        level: {card: Great Leveller, controller: C}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: legal
    cites: [702.10b]
  - name: within range it applies
    game:
      players: [A, B, C, D, E]
      options: {range: 1}
      objects:
        it: {card: Plain Bear, controller: A, summoning_sick: true}
        drum: {card: Drum of Hurry, controller: A}
        level: {card: Great Leveller, controller: B}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: illegal
    cites: ['302.6', 613.1f]
  - name: a creature that loses defender attacks
    game:
      players: [A, B]
      objects:
        it: {card: Stone Fence, controller: A}
        level: {card: Great Leveller, controller: B}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: legal
    cites: [702.3b, 613.1f]
  - name: an Aura changes control
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: B}
        will: {card: Borrowed Will, controller: A, attached_to: it}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: legal
    cites: [613.1b]
  - name: its old controller no longer attacks with it
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A}
        will: {card: Borrowed Will, controller: B, attached_to: it}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: illegal
    cites: [508.1a, 613.1b]
  - name: a land that is a creature attacks
    game:
      players: [A, B]
      objects:
        it: {card: Green Wood, controller: A}
        woods: {card: Waking Woods, controller: B}
    action: {type: attack, player: A, attackers: {it: B}}
    verdict: legal
    cites: [613.1d]
  - name: an older effect waits for the one that it depends on
    game:
      players: [A, B]
      objects:
        it: {card: Dread Ghoul, controller: A, attacking: B}
        wall: {card: Green Wood, controller: B}
        age: {card: Iron Age, controller: A}
        woods: {card: Waking Woods, controller: A}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [702.36b, '613.8']
  - name: the later of two effects on flying wins
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
        boots: {card: Lead Boots, controller: B, attached_to: it}
        wings: {card: Paper Wings, controller: A, attached_to: it}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: illegal
    cites: [702.9b, 613.1f]
  - name: in the other order it is grounded
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
        wings: {card: Paper Wings, controller: A, attached_to: it}
        boots: {card: Lead Boots, controller: B, attached_to: it}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [702.9b, 613.1f]
  - name: what it can't have it doesn't gain later
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
        law: {card: Grounding Law, controller: B}
        wings: {card: Paper Wings, controller: A, attached_to: it}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [613.1f]
  - name: an ability that is lost grants nothing, however new
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
        level: {card: Great Leveller, controller: B}
        captain: {card: Wing Captain, controller: A}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [509.1b]
  - name: a gained keyword counts
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B, gains: [flying]}
        wall: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: illegal
    cites: [702.9b]
  - name: a keyword counter counts
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B, counters: {flying: 1}}
        wall: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: illegal
    cites: [702.9b]
  - name: a gained keyword may be older than what removes it
    game:
      players: [A, B]
      objects:
        it: {card: Plain Bear, controller: A, attacking: B, gains: [flying]}
        wall: {card: Plain Bear, controller: B}
        level: {card: Great Leveller, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: unknown
    needs: before or after
  - name: a land type is added
    game:
      players: [A, B]
      objects:
        it: {card: Fen Strider, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
        crown: {card: Fen Crown, controller: A}
        wood: {card: Green Wood, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: illegal
    cites: [702.14c, 613.1d]
  - name: setting a land type removes the ability that would add one
    game:
      players: [A, B]
      objects:
        it: {card: Fen Strider, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
        crown: {card: Fen Crown, controller: A}
        wood: {card: Green Wood, controller: B}
        fen: {card: Wet Fen, controller: B}
        dawn: {card: Red Dawn, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [702.14c, '305.7', '613.8']
  - name: a colour is set
    game:
      players: [A, B]
      objects:
        it: {card: Dread Ghoul, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
        ink: {card: Ink Cloud, controller: A}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [613.1e]
  - name: the chosen colour is added
    game:
      players: [A, B]
      objects:
        it: {card: Dread Ghoul, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
        pot: {card: Paint Pot, controller: A, chosen: black}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [613.1e]
  - name: the chosen colour is needed where it matters
    game:
      players: [A, B]
      objects:
        it: {card: Dread Ghoul, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
        pot: {card: Paint Pot, controller: A}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: unknown
    needs: chosen
  - name: and not where it doesn't
    game:
      players: [A, B]
      objects:
        it: {card: Dread Ghoul, controller: A, attacking: B}
        wall: {card: Tin Golem, controller: B}
        pot: {card: Paint Pot, controller: A}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [702.36b]
  - name: a changeling is a Wall
    game:
      players: [A, B]
      objects:
        it: {card: Fence Jumper, controller: A, attacking: B}
        wall: {card: Many Faces, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: illegal
    cites: [509.1b, 613.1d]
  - name: a fact about the past is needed where it matters
    game:
      players: [A, B]
      objects:
        it: {card: Rumour Hound, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: unknown
    needs: happened earlier
  - name: and not against reach
    game:
      players: [A, B]
      objects:
        it: {card: Rumour Hound, controller: A, attacking: B}
        wall: {card: Tall Spider, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [702.9b]
  - name: an ability defines its size
    game:
      players: [A, B]
      objects:
        it: {card: Herd Spirit, controller: A, attacking: B}
        pal: {card: Plain Bear, controller: A}
        song: {card: War Song, controller: A}
    action: {type: assign_damage, source: it, to: {B: 3}}
    verdict: legal
    cites: [613.4a, 613.4c]
  - name: size is set before it is modified, whatever the timestamps
    game:
      players: [A, B]
      objects:
        song: {card: War Song, controller: A}
        it: {card: Big Ox, controller: A, attacking: B, counters: {+1/+1: 2}}
        level: {card: Great Leveller, controller: B}
    action: {type: assign_damage, source: it, to: {B: 4}}
    verdict: legal
    cites: [613.4b, 613.4c]
  - name: a level gives its size
    game:
      players: [A, B]
      objects:
        it: {card: Eager Pupil, controller: A, attacking: B, counters: {level: 3}}
    action: {type: assign_damage, source: it, to: {B: 3}}
    verdict: legal
    cites: [613.4b]
  - name: the next level takes the flying away
    game:
      players: [A, B]
      objects:
        it: {card: Eager Pupil, controller: A, attacking: B, counters: {level: 4}}
        wall: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: legal
    cites: [509.1b]
    not_cites: [702.9b]
  - name: a Vehicle in combat has been crewed
    game:
      players: [A, B]
      objects:
        it: {card: Mud Cart, controller: A, attacking: B}
    action: {type: assign_damage, source: it, to: {B: 3}}
    verdict: legal
    cites: [510.1a]
  - name: a land in combat needs what animated it
    game:
      players: [A, B]
      objects:
        it: {card: Green Wood, controller: A, attacking: B}
        wall: {card: Plain Bear, controller: B}
    action: {type: block, player: B, blockers: {wall: [it]}}
    verdict: unknown
    needs: a creature
