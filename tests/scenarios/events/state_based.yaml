cards:
  Iron Titan: {type_line: Artifact Creature — Golem, mana_cost: "{9}", power: 1, toughness: 1, text: "If Iron Titan would be put into a graveyard from anywhere, reveal Iron Titan and shuffle it into its owner's library instead."}
  Sprout: {type_line: Creature — Plant, mana_cost: "{G}", power: 0, toughness: 0, text: Sprout enters with two +1/+1 counters on it.}
  Marsh Hound: {type_line: Creature — Dog, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Pack Leader: {type_line: Creature — Dog, mana_cost: "{2}{G}", power: 2, toughness: 2, text: Other Dogs you control get +1/+1.}
  Bookworm: {type_line: Creature — Wurm, mana_cost: "{2}{U}", power: "*", toughness: "*", text: Bookworm's power and toughness are each equal to the number of cards in your hand.}
  Old Marshal: {type_line: Legendary Creature — Human, mana_cost: "{2}{W}", power: 3, toughness: 3}
  Hall of Twins: {type_line: Artifact, mana_cost: "{5}", text: The "legend rule" doesn't apply to permanents you control.}
  Young Seer: {type_line: Legendary Planeswalker — Jace, mana_cost: "{2}{U}", loyalty: 3}
  Old Seer: {type_line: Legendary Planeswalker — Jace, mana_cost: "{4}{U}", loyalty: 5}
  Grey World: {type_line: World Enchantment, mana_cost: "{2}{B}"}
  Collar: {type_line: Enchantment — Aura, mana_cost: "{W}", text: Enchant creature}
  Silver Leash: {type_line: Enchantment — Aura, mana_cost: "{3}{U}", text: "Enchant creature\nYou control enchanted creature."}
  Bear Spirit: {type_line: Enchantment — Aura, mana_cost: "{G}", text: "Enchant creature\nUmbra armor"}
  Wisp: {type_line: Enchantment Creature — Spirit, mana_cost: "{W}", power: 1, toughness: 1, text: "Bestow {3}{W}"}
  Page: {type_line: Enchantment — Aura Role, text: Enchant creature}
  Club: {type_line: Artifact — Equipment, mana_cost: "{1}", text: "Equip {1}"}
  Moat Wall: {type_line: Artifact — Fortification, mana_cost: "{2}", text: "Fortify {3}"}
  Gear: {type_line: Artifact, mana_cost: "{1}", text: Gear can't have more than two charge counters on it.}
  Short Tale: {type_line: Enchantment — Saga, mana_cost: "{1}{W}", text: "I, II — You gain 1 life."}
  Siege of Ord: {type_line: Battle — Siege, mana_cost: "{2}{W}", defense: 4}
  Skirmish: {type_line: Battle, mana_cost: "{2}{R}", defense: 4}
  Quiet Earth: {type_line: Enchantment, mana_cost: "{1}{W}", text: "If a card or token would be put into a graveyard from anywhere, exile it instead."}
tables:
  six: &six [A, B, C, D, E, F]
scenarios:
  - name: nothing applies
    game: {players: [A, B], objects: {hound: {card: Marsh Hound, controller: A, damage: 1}}}
    event: {type: state_check}
    verdict: decided
    cites: ["704.3"]
    after: {over: false, objects: {hound: {zone: battlefield, damage: 1}}}
  - name: the leader's death kills the follower, whose Aura then falls
    game: {players: [A, B], objects: {leader: {card: Pack Leader, controller: A, damage: 2}, hound: {card: Marsh Hound, controller: A, damage: 2}, collar: {card: Collar, controller: B, attached_to: hound}}}
    event: {type: state_check}
    verdict: decided
    cites: ["704.5g", "704.5m"]
    after: {objects: {leader: {zone: graveyard}, hound: {zone: graveyard}, collar: {zone: graveyard, controller: B}}}
  - name: the indestructible keep their damage
    game: {players: [A, B], objects: {hound: {card: Marsh Hound, controller: A, damage: 5, gains: [indestructible]}}}
    event: {type: state_check}
    verdict: decided
    cites: ["702.12b"]
    after: {objects: {hound: {zone: battlefield, damage: 5}}}
  - name: umbra armor dies in its place
    game: {players: [A, B], objects: {hound: {card: Marsh Hound, controller: A, damage: 5}, spirit: {card: Bear Spirit, controller: A, attached_to: hound}}}
    event: {type: state_check}
    verdict: decided
    cites: ["702.89a"]
    after: {objects: {hound: {zone: battlefield, damage: 0}, spirit: {zone: graveyard}}}
  - name: a regeneration shield saves it
    game: {players: [A, B], objects: {hound: {card: Marsh Hound, controller: A, damage: 5}}, effects: [{text: Regenerate target creature., controller: A, targets: [hound]}]}
    event: {type: state_check}
    verdict: decided
    cites: ["704.5g"]
    after: {effects: [], objects: {hound: {zone: battlefield, damage: 0, tapped: true}}}
  - name: a dead token ceases to exist
    game: {players: [A, B], objects: {pet: {type_line: Creature, power: 1, toughness: 1, token: true, controller: A, counters: {"-1/-1": 1}}}}
    event: {type: state_check}
    verdict: decided
    cites: ["704.5f", "704.5d"]
    after: {objects: {pet: {zone: gone, controller: null}}}
  - name: an effect exiles what would die
    game: {players: [A, B], objects: {earth: {card: Quiet Earth, controller: B}, hound: {card: Marsh Hound, controller: A, damage: 2}}}
    event: {type: state_check}
    verdict: decided
    cites: ["614.1a"]
    after: {objects: {hound: {zone: exile}}}
  - name: as does a finality counter
    game: {players: [A, B], objects: {hound: {card: Marsh Hound, controller: A, damage: 2, counters: {finality: 1}}}}
    event: {type: state_check}
    verdict: decided
    cites: ["122.1h"]
    after: {objects: {hound: {zone: exile}}}
  - name: a toughness that depends on an unstated hand is unknown
    game: {players: [A, B], objects: {worm: {card: Bookworm, controller: A}}}
    event: {type: state_check}
    verdict: unknown
    needs: "cards_in_hand"
  - name: the legend rule needs a choice
    game: {players: [A, B], objects: {one: {card: Old Marshal, controller: A}, two: {card: Old Marshal, controller: A}}}
    event: {type: state_check}
    verdict: unknown
    needs: "choices.keep"
  - name: and looks at each player alone
    game: {players: [A, B], objects: {one: {card: Old Marshal, controller: A}, two: {card: Old Marshal, controller: A}, theirs: {card: Old Marshal, controller: B}}}
    event: {type: state_check, choices: {keep: [one]}}
    verdict: decided
    cites: ["704.5j"]
    after: {objects: {one: {zone: battlefield}, two: {zone: graveyard}, theirs: {zone: battlefield}}}
  - name: a card may lift it
    game: {players: [A, B], objects: {hall: {card: Hall of Twins, controller: A}, one: {card: Old Marshal, controller: A}, two: {card: Old Marshal, controller: A}}}
    event: {type: state_check}
    verdict: decided
    cites: ["704.5j"]
    after: {objects: {one: {zone: battlefield}, two: {zone: battlefield}}}
  - name: two planeswalkers of a type get along today
    game: {players: [A, B], objects: {young: {card: Young Seer, controller: A}, old: {card: Old Seer, controller: A}}}
    event: {type: state_check}
    verdict: decided
    cites: ["704.3"]
    after: {objects: {young: {zone: battlefield}, old: {zone: battlefield}}}
  - name: in 2014 they didn't
    edition: "2014-02-01"
    game: {players: [A, B], objects: {young: {card: Young Seer, controller: A}, old: {card: Old Seer, controller: A}}}
    event: {type: state_check, choices: {keep: [old]}}
    verdict: decided
    cites: ["2014-02-01/704.5j"]
    after: {objects: {young: {zone: graveyard}, old: {zone: battlefield}}}
  - name: a world gives way only to a newer one in range
    game: {options: {range: 1}, players: *six, objects: {far: {card: Grey World, controller: D}, near: {card: Grey World, controller: B}, newest: {card: Grey World, controller: A}}}
    event: {type: state_check}
    verdict: decided
    cites: ["704.5k", "801.12"]
    after: {objects: {far: {zone: battlefield}, near: {zone: graveyard}, newest: {zone: battlefield}}}
  - name: an Aura out of range is buried, and Equipment comes loose
    game: {options: {range: 1}, players: *six, objects: {hound: {card: Marsh Hound, controller: C}, collar: {card: Collar, controller: A, attached_to: hound}, club: {card: Club, controller: A, attached_to: hound}, near: {card: Collar, controller: B, attached_to: hound}}}
    event: {type: state_check}
    verdict: decided
    cites: ["801.8", "801.9", "704.5m", "704.5n"]
    after: {objects: {collar: {zone: graveyard}, club: {zone: battlefield, attached_to: null}, near: {attached_to: hound}}}
  - name: protection sheds both, and the leashed hound goes home
    game: {players: [A, B], objects: {hound: {card: Marsh Hound, controller: A, owner: B, gains: [protection from blue, protection from artifacts]}, leash: {card: Silver Leash, controller: A, attached_to: hound}, club: {card: Club, controller: A, attached_to: hound}}}
    event: {type: state_check}
    verdict: decided
    cites: ["702.16c", "702.16d"]
    after: {objects: {leash: {zone: graveyard}, club: {attached_to: null}, hound: {controller: B}}}
  - name: each attachment needs its own kind of host
    game: {players: [A, B], objects: {gear: {card: Gear, controller: A}, collar: {card: Collar, controller: A, attached_to: gear}, club: {card: Club, controller: A, attached_to: gear}, wall: {card: Moat Wall, controller: A, attached_to: gear}, hound: {card: Marsh Hound, controller: A, attached_to: gear}}}
    event: {type: state_check}
    verdict: decided
    cites: ["303.4c", "301.5", "301.6", "704.5p"]
    after: {objects: {collar: {zone: graveyard}, club: {attached_to: null}, wall: {attached_to: null}, hound: {zone: battlefield, attached_to: null}}}
  - name: a bestowed Aura outlives a protected host
    game: {players: [A, B], objects: {hound: {card: Marsh Hound, controller: A, gains: [protection from white]}, wisp: {card: Wisp, controller: A, attached_to: hound}}}
    event: {type: state_check}
    verdict: decided
    cites: ["702.103f"]
    after: {objects: {wisp: {zone: battlefield, attached_to: null}}}
  - name: one Role a player
    game: {players: [A, B], objects: {hound: {card: Marsh Hound, controller: A}, old: {card: Page, token: true, controller: A, attached_to: hound}, theirs: {card: Page, token: true, controller: B, attached_to: hound}, new: {card: Page, token: true, controller: A, attached_to: hound}}}
    event: {type: state_check}
    verdict: decided
    cites: ["704.5z"]
    after: {objects: {old: {zone: gone}, theirs: {zone: battlefield}, new: {zone: battlefield}}}
  - name: counters cancel out, and keep to their limit
    game: {players: [A, B], objects: {hound: {card: Marsh Hound, controller: A, counters: {"+1/+1": 3, "-1/-1": 1}}, gear: {card: Gear, controller: A, counters: {Charge: 5}}}}
    event: {type: state_check}
    verdict: decided
    cites: ["704.5q", "704.5r"]
    after: {objects: {hound: {counters: {"+1/+1": 2, "-1/-1": 0}}, gear: {counters: {charge: 2}}}}
  - name: a Saga waits for its last chapter
    game: {players: [A, B], objects: {tale: {card: Short Tale, controller: A, counters: {lore: 2}}, chapter: {kind: ability, zone: stack, controller: A, source: tale}}}
    event: {type: state_check}
    verdict: decided
    cites: ["704.5s"]
    after: {objects: {tale: {zone: battlefield}}}
  - name: and is then sacrificed
    game: {players: [A, B], objects: {tale: {card: Short Tale, controller: A, counters: {lore: 2}}, chapter: {kind: ability, zone: stack, controller: A, source: tale}}}
    event: {type: resolve, object: chapter}
    verdict: decided
    cites: ["704.5s"]
    after: {players: {A: {life: 21}}, objects: {tale: {zone: graveyard}}}
  - name: battles without defense end
    game: {players: [A, B], objects: {siege: {card: Siege of Ord, controller: A, protector: B, counters: {defense: 0}}, fight: {card: Skirmish, controller: A, counters: {defense: 0}}}}
    event: {type: state_check}
    verdict: decided
    cites: ["704.5v", "704.5w"]
    after: {objects: {siege: {zone: graveyard}, fight: {zone: graveyard}}}
  - name: a Siege whose protector leaves gets the only other
    game: {players: [A, B, C], objects: {siege: {card: Siege of Ord, controller: A, protector: B}}}
    event: {type: leave, players: [B]}
    verdict: decided
    cites: ["704.5x"]
    after: {objects: {siege: {protector: C}}}
  - name: its own controller can't protect it
    game: {players: [A, B, C], objects: {siege: {card: Siege of Ord, controller: A, protector: A}}}
    event: {type: state_check, choices: {protector: {siege: C}}}
    verdict: decided
    cites: ["704.5y"]
    after: {objects: {siege: {protector: C}}}
  - name: a titan goes to the library instead
    game: {players: [A, B], objects: {titan: {card: Iron Titan, controller: A, damage: 1}}}
    event: {type: state_check}
    verdict: decided
    cites: ["614.1a"]
    after: {objects: {titan: {zone: library}}}
  - name: where two effects disagree its controller chooses
    game: {players: [A, B], objects: {earth: {card: Quiet Earth, controller: B}, titan: {card: Iron Titan, controller: A, damage: 1}}}
    event: {type: state_check}
    verdict: unknown
    needs: "order in which A"
  - name: a bystander isn't killed by counters left unstated
    game: {players: [A, B], objects: {sprout: {card: Sprout, controller: A}}}
    event: {type: gain_life, player: A, amount: 1}
    verdict: decided
    cites: ["119.3"]
    after: {objects: {sprout: {zone: battlefield}}}
  - name: nor an Aura by a host left unstated
    game: {players: [A, B], objects: {collar: {card: Collar, controller: A}}}
    event: {type: gain_life, player: A, amount: 1}
    verdict: unknown
    needs: "attached_to"
  - name: but a state check takes them as they are
    game: {players: [A, B], objects: {sprout: {card: Sprout, controller: A, counters: {}}, collar: {card: Collar, controller: A}}}
    event: {type: state_check}
    verdict: decided
    cites: ["704.5f", "704.5m"]
    after: {objects: {sprout: {zone: graveyard}, collar: {zone: graveyard}}}
