# Sentences that few cards have.
cards:
  Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Mouse: {type_line: Creature — Mouse, mana_cost: "{W}", power: 1, toughness: 1}
  Fence: {type_line: Creature — Wall, mana_cost: "{G}", power: 0, toughness: 3, text: Defender}
  Glade: {type_line: Basic Land — Forest}
  Courier: {type_line: Creature — Elf, mana_cost: "{G}", power: 2, toughness: 2, text: This creature can't be blocked except by Walls and/or creatures with reach.}
  Shy Ogre: {type_line: Creature — Ogre, mana_cost: "{R}", power: 4, toughness: 4, text: This creature can't attack unless you control a 1/1 creature.}
  Glutton: {type_line: Creature — Ogre, mana_cost: "{R}", power: 4, toughness: 4, text: This creature can't attack unless you sacrifice a land.}
  Hermit: {type_line: Creature — Ogre, mana_cost: "{R}", power: 4, toughness: 4, text: This creature can't attack unless you have one or fewer cards in hand.}
  Snare: {type_line: Artifact, mana_cost: "{3}", text: Creatures with power greater than the number of cards in your hand can't attack.}
  Edict: {type_line: Enchantment, mana_cost: "{W}", text: "Except for Mice, creatures you control can't attack."}
  Jeer: {type_line: Sorcery, mana_cost: "{U}", text: "During target opponent's next turn, creatures that player controls attack you if able."}
  Ark: {type_line: Enchantment, mana_cost: "{G}", text: "Boars, Bats, Bears, Birds, Cats, Dogs, Frogs, Jackals, Lizards, Mice, Otters, Rabbits, Rats, Turtles, and Wolves you control can't attack."}
  Horn: {type_line: Artifact, mana_cost: "{2}", text: "Whenever you attack, Birds, Mice, and Rats you control get +1/+1 until end of turn."}
  Gambler: {type_line: Creature — Elf, mana_cost: "{G}", power: 1, toughness: 1, text: "Whenever this creature attacks, flip a coin. If you lose the flip, you lose 1 life. Otherwise, you draw a card and this creature can't be blocked this turn."}
  Banner: {type_line: Artifact, mana_cost: "{2}", text: "At the beginning of each combat, creatures you control gain reach until end of turn if a creature you control has reach. The same is true for flying and haste."}
  Prism: {type_line: Artifact, mana_cost: "{2}", text: "Each creature you control has reach if it's red, haste if it's white, and defender if it's green."}
  Lull: {type_line: Enchantment — Saga, mana_cost: "{W}", text: "I — Until your next turn, creatures can't attack you.\nII — You gain 2 life."}
  Usher: {type_line: Creature — Elf, mana_cost: "{W}", power: 1, toughness: 1, text: "When this creature enters, creatures can't attack you until your next turn."}
  Mouse King: {type_line: Legendary Creature — Mouse, mana_cost: "{5}", power: 5, toughness: 5, text: "At the beginning of combat on your turn, if this card is in the command zone or on the battlefield, Mice you control get +2/+2 until end of turn."}
  Skiff: {type_line: Artifact — Vehicle, mana_cost: "{2}", power: 3, toughness: 3, text: "Crew 2\nYou may remove a charge counter from an artifact you control rather than pay this Vehicle's crew cost."}
  Glare: {type_line: Enchantment — Aura, mana_cost: "{B}", text: "Enchant creature\nEach creature blocking enchanted creature gets -1/-0."}
objects:
  elk: &elk {card: Elk, controller: A}
  mouse: &mouse {card: Mouse, controller: A}
  glade: &glade {card: Glade, controller: A}
  held: &held {card: Glade, controller: A, zone: hand}
  glutton: &glutton {card: Glutton, controller: A}
  courier: &courier {card: Courier, controller: A, attacking: B}
scenarios:
  - name: of Walls and creatures with reach, a Wall needs no reach
    game: {players: [A, B], objects: {elf: *courier, fence: {card: Fence, controller: B}}}
    action: {type: block, player: B, blockers: {fence: [elf]}}
    verdict: legal
    cites: ["509.1b"]
  - name: of Walls and creatures with reach, an Elk is neither
    game: {players: [A, B], objects: {elf: *courier, elk: {card: Elk, controller: B}}}
    action: {type: block, player: B, blockers: {elk: [elf]}}
    verdict: illegal
    cites: ["509.1b"]
  - name: the last words of a long list describe its first items too
    game: {players: [A, B], objects: {it: *mouse, ark: {card: Ark, controller: B}}}
    action: &attack {type: attack, player: A, attackers: {it: B}}
    verdict: legal
    cites: ["508.1a"]
  - name: a creature of the size that is asked for frees an attacker
    game: {players: [A, B], objects: {it: {card: Shy Ogre, controller: A}, mouse: *mouse}}
    action: *attack
    verdict: legal
    cites: ["508.1c"]
  - name: a creature of another size frees no attacker
    game: {players: [A, B], objects: {it: {card: Shy Ogre, controller: A}, elk: *elk}}
    action: *attack
    verdict: illegal
    cites: ["508.1c"]
  - name: a land pays for one attacker
    game: {players: [A, B], objects: {it: *glutton, glade: *glade}}
    action: *attack
    verdict: legal
    cites: ["508.1j"]
  - name: one land can't be sacrificed for two attackers
    game: {players: [A, B], objects: {it: *glutton, other: *glutton, glade: *glade, theirs: {card: Glade, controller: B}}}
    action: {type: attack, player: A, attackers: {it: B, other: B}}
    verdict: illegal
    cites: ["508.1j"]
  - name: two cards listed in a hand are more than one, whatever else it holds
    game: {players: [A, B], objects: {it: {card: Hermit, controller: A}, one: *held, two: *held}}
    action: *attack
    verdict: illegal
    cites: ["508.1c"]
  - name: one card listed in a hand may not be all of it
    game: {players: [A, B], objects: {it: {card: Hermit, controller: A}, one: *held}}
    action: *attack
    verdict: unknown
    needs: cards_in_hand
  - name: the cards listed in a hand are enough for an attacker's power
    game: {players: [A, B], objects: {it: *elk, snare: {card: Snare, controller: A}, one: *held, two: *held}}
    action: *attack
    verdict: legal
    cites: ["508.1c"]
  - name: a restriction spares those that it excepts
    game: {players: [A, B], objects: {it: *mouse, edict: {card: Edict, controller: A}}}
    action: *attack
    verdict: legal
    cites: ["508.1a"]
  - name: a restriction with an exception binds the rest
    game: {players: [A, B], objects: {it: *elk, edict: {card: Edict, controller: A}}}
    action: *attack
    verdict: illegal
    cites: ["508.1c"]
  - name: an effect on a player's next turn makes their creatures attack
    game: {players: [A, B], objects: {it: *elk}, effects: [{card: Jeer, controller: B, targets: [A]}]}
    action: {type: attack, player: A, attackers: {}}
    verdict: illegal
    cites: ["508.1d"]
  - name: a trigger's effect may begin with a list
    game: {players: [A, B], objects: {it: {<<: *mouse, attacking: B}, horn: {card: Horn, controller: A}}}
    action: {type: assign_damage, source: it, to: {B: 2}}
    verdict: legal
    cites: ["510.1a"]
  - name: what a trigger does otherwise is in doubt
    game: {players: [A, B], objects: {it: {card: Gambler, controller: A, attacking: B}, elk: {card: Elk, controller: B}}}
    action: {type: block, player: B, blockers: {elk: [it]}}
    verdict: unknown
  - name: a trigger's other keywords are in doubt like its first
    game: {players: [A, B], objects: {it: {<<: *elk, summoning_sick: true}, banner: {card: Banner, controller: A}}}
    action: *attack
    verdict: unknown
  - name: each keyword of a list has its own condition
    game: {players: [A, B], objects: {it: {<<: *mouse, summoning_sick: true}, prism: {card: Prism, controller: A}}}
    action: *attack
    verdict: legal
    cites: ["702.10b"]
  - name: a chapter's effect may last into the opponent's turn
    game: {players: [A, B], objects: {it: *elk, lull: {card: Lull, controller: B, counters: {lore: 1}}}}
    action: *attack
    verdict: unknown
    needs: Lull
  - name: what a newcomer did until its controller's next turn may still apply
    game: {players: [A, B], objects: {it: *elk, usher: {card: Usher, controller: B, summoning_sick: true}}}
    action: *attack
    verdict: unknown
    needs: Usher
  - name: a trigger that names the command zone is implied from there
    game: {players: [A, B], casual: [commander], objects: {it: {<<: *mouse, attacking: B}, king: {card: Mouse King, controller: A, zone: command, commander: true}}}
    action: {type: assign_damage, source: it, to: {B: 3}}
    verdict: legal
    cites: ["510.1a"]
  - name: another way to crew doesn't let an uncrewed Vehicle attack
    game: {players: [A, B], objects: {it: {card: Skiff, controller: A}}}
    action: *attack
    verdict: illegal
    cites: ["508.1a"]
  - name: a creature blocking the enchanted creature need not itself be enchanted
    game: {players: [A, B], objects: {it: {<<: *mouse, attacking: B}, glare: {card: Glare, controller: A, attached_to: it}, elk: {card: Elk, controller: B, blocking: [it]}}}
    action: {type: assign_damage, source: elk, to: {it: 1}}
    verdict: legal
    cites: ["510.1a"]
