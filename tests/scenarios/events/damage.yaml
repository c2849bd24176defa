cards:
  Marsh Hound: {type_line: Creature — Dog, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Big Ox: {type_line: Creature — Ox, mana_cost: "{4}{R}", power: 5, toughness: 5}
  Old Marshal: {type_line: Legendary Creature — Human, mana_cost: "{2}{W}", power: 3, toughness: 3}
  Young Seer: {type_line: Legendary Planeswalker — Jace, mana_cost: "{2}{U}", loyalty: 3}
  Siege of Ord: {type_line: Battle — Siege, mana_cost: "{2}{W}", defense: 4}
  Gear: {type_line: Artifact, mana_cost: "{1}"}
  Pacifist Creed: {type_line: Enchantment, mana_cost: "{3}{W}", text: Prevent all damage that would be dealt by creatures.}
  Mist: {type_line: Instant, mana_cost: "{G}", text: Prevent all combat damage that would be dealt this turn.}
  Bandage: {type_line: Instant, mana_cost: "{W}", text: Prevent the next 4 damage that would be dealt to any target this turn.}
  Deflect: {type_line: Instant, mana_cost: "{2}{W}", text: "The next 3 damage that would be dealt to target player this turn is dealt to another target player instead."}
  Blast: {type_line: Instant, mana_cost: "{3}{R}", text: Blast deals 4 damage to any target.}
  Hurl: {type_line: Sorcery, mana_cost: "{4}{R}", text: Hurl deals 5 damage to target player or planeswalker.}
  Furnace: {type_line: Enchantment, mana_cost: "{3}{R}", text: "If a red source would deal damage, it deals double that damage instead."}
  No Mercy Rule: {type_line: Enchantment, mana_cost: "{2}{R}", text: Damage can't be prevented.}
  Last Stand: {type_line: Enchantment, mana_cost: "{3}{W}", text: Damage that would reduce your life total to less than 1 reduces it to 1 instead.}
  Still Heart: {type_line: Artifact, mana_cost: "{6}", text: Your life total can't change.}
  Warm Glow: {type_line: Instant, mana_cost: "{1}{W}", text: Prevent all damage that would be dealt to you this turn. You gain life equal to the damage prevented this way.}
  Odd Ward: {type_line: Enchantment, mana_cost: "{W}", text: "If damage would be dealt to you, whistle that many times instead."}
tables:
  six: &six [A, B, C, D, E, F]
scenarios:
  - name: damage costs life, and is marked on creatures
    game: {players: [A, B], objects: {ox: {card: Big Ox, controller: A}, hound: {card: Marsh Hound, controller: B}}}
    event: {type: damage, source: ox, to: {hound: 1, B: 4}, combat: true}
    verdict: decided
    cites: ["120.3a", "120.3e", "704.5g"]
    after: {players: {B: {life: 16}}, objects: {hound: {zone: battlefield, damage: 1}}}
  - name: lifelink counts all the damage, and saves its controller in time
    game: {players: [{name: A, life: 2}, B], objects: {ox: {card: Big Ox, controller: A, gains: [lifelink]}, hound: {card: Marsh Hound, controller: B}}}
    event: {type: damage, source: ox, to: {hound: 3, A: 2}}
    verdict: decided
    cites: ["120.3f", "702.15b"]
    after: {over: false, players: {A: {life: 5}}, objects: {hound: {zone: graveyard, damage: 0}}}
  - name: deathtouch needs only one
    game: {players: [A, B], objects: {hound: {card: Marsh Hound, controller: A, gains: [deathtouch]}, ox: {card: Big Ox, controller: B}}}
    event: {type: damage, source: hound, to: {ox: 1}}
    verdict: decided
    cites: ["702.2b", "704.5h"]
    after: {objects: {ox: {zone: graveyard}}}
  - name: but more than none
    game: {players: [A, B], objects: {hound: {card: Marsh Hound, controller: A, gains: [deathtouch]}, ox: {card: Big Ox, controller: B}}}
    event: {type: damage, source: hound, to: {ox: 0}}
    verdict: decided
    cites: ["120.8"]
    after: {objects: {ox: {zone: battlefield}}}
  - name: infect poisons players and shrinks creatures
    game: {players: [A, B], objects: {ox: {card: Big Ox, controller: A, gains: [infect]}, hound: {card: Marsh Hound, controller: B}}}
    event: {type: damage, source: ox, to: {hound: 1, B: 4}}
    verdict: decided
    cites: ["120.3b", "702.90b", "120.3d", "702.90c"]
    after: {players: {B: {life: 20, poison: 4}}, objects: {hound: {damage: 0, counters: {"-1/-1": 1}}}}
  - name: wither kills the indestructible
    game: {players: [A, B], objects: {ox: {card: Big Ox, controller: A, gains: [wither]}, hound: {card: Marsh Hound, controller: B, gains: [indestructible]}}}
    event: {type: damage, source: ox, to: {hound: 2, B: 1}}
    verdict: decided
    cites: ["702.80a", "704.5f"]
    after: {players: {B: {life: 19, poison: 0}}, objects: {hound: {zone: graveyard}}}
  - name: toxic adds up, in combat
    game: {players: [A, B], objects: {ox: {card: Big Ox, controller: A, gains: [toxic 2, toxic 1]}}}
    event: {type: damage, source: ox, to: {B: 5}, combat: true}
    verdict: decided
    cites: ["120.3g", "702.164c"]
    after: {players: {B: {life: 15, poison: 3}}}
  - name: and only there
    game: {players: [A, B], objects: {ox: {card: Big Ox, controller: A, gains: [toxic 2]}}}
    event: {type: damage, source: ox, to: {B: 5}}
    verdict: decided
    cites: ["120.3a"]
    after: {players: {B: {poison: 0}}}
  - name: a planeswalker loses loyalty, and dies at none
    game: {players: [A, B], objects: {ox: {card: Big Ox, controller: A}, seer: {card: Young Seer, controller: B}}}
    event: {type: damage, source: ox, to: {seer: 5}}
    verdict: decided
    cites: ["120.3c", "704.5i"]
    after: {players: {B: {life: 20}}, objects: {seer: {zone: graveyard}}}
    assumes: that it entered with
  - name: a defeated Siege stays for its trigger
    game: {players: [A, B], objects: {ox: {card: Big Ox, controller: A}, siege: {card: Siege of Ord, controller: A, protector: B, counters: {defense: 2}}}}
    event: {type: damage, source: ox, to: {siege: 5}}
    verdict: decided
    cites: ["120.3h", "310.12b", "704.5v"]
    after: {triggered: [{source: siege, controller: A, ability: siege defeated}], objects: {siege: {zone: battlefield, counters: {defense: 0}}}}
  - name: an artifact takes no damage
    game: {players: [A, B], objects: {ox: {card: Big Ox, controller: A}, gear: {card: Gear, controller: B}}}
    event: {type: damage, source: ox, to: {gear: 5}}
    verdict: decided
    cites: ["120.1a"]
    after: {objects: {gear: {damage: 0}}}
  - name: a commander's combat damage counts though life can't change
    game: {casual: [commander], players: [A, {name: B, commander_damage: {boss: 18}}], objects: {boss: {card: Old Marshal, controller: A, commander: true}, heart: {card: Still Heart, controller: B}}}
    event: {type: damage, source: boss, to: {B: 3}, combat: true}
    verdict: decided
    cites: ["903.10a"]
    after: {players: {B: {life: 40, status: lost, commander_damage: {boss: 21}}}}
  - name: its other damage doesn't
    game: {casual: [commander], players: [A, {name: B, commander_damage: {boss: 18}}], objects: {boss: {card: Old Marshal, controller: A, commander: true}}}
    event: {type: damage, source: boss, to: {B: 3}}
    verdict: decided
    cites: ["120.3a"]
    after: {over: false, players: {B: {life: 37}}}
  - name: protection prevents it, and lifelink gains nothing
    game: {players: [A, B], objects: {ox: {card: Big Ox, controller: A, gains: [lifelink]}, hound: {card: Marsh Hound, controller: B, gains: [protection from red]}}}
    event: {type: damage, source: ox, to: {hound: 5}}
    verdict: decided
    cites: ["702.16e"]
    after: {players: {A: {life: 20}}, objects: {hound: {zone: battlefield, damage: 0}}}
  - name: unless it can't be prevented
    game: {players: [A, B], objects: {rule: {card: No Mercy Rule, controller: A}, ox: {card: Big Ox, controller: A}, hound: {card: Marsh Hound, controller: B, gains: [protection from red]}}}
    event: {type: damage, source: ox, to: {hound: 5}}
    verdict: decided
    cites: ["615.12"]
    after: {objects: {hound: {zone: graveyard}}}
  - name: a shield counter takes the blow
    game: {players: [A, B], objects: {ox: {card: Big Ox, controller: A}, hound: {card: Marsh Hound, controller: B, counters: {shield: 1}}}}
    event: {type: damage, source: ox, to: {hound: 5}}
    verdict: decided
    cites: ["122.1c"]
    after: {objects: {hound: {damage: 0, counters: {shield: 0}}}}
  - name: absorb takes some of it
    game: {players: [A, B], objects: {ox: {card: Big Ox, controller: A}, hound: {card: Marsh Hound, controller: B, gains: [absorb 1]}}}
    event: {type: damage, source: ox, to: {hound: 2}}
    verdict: decided
    cites: ["702.64a"]
    after: {objects: {hound: {damage: 1}}}
  - name: a furnace doubles it
    game: {players: [A, B], objects: {furnace: {card: Furnace, controller: A}, ox: {card: Big Ox, controller: A}}}
    event: {type: damage, source: ox, to: {B: 5}}
    verdict: decided
    cites: ["614.1a"]
    after: {players: {B: {life: 10}}}
  - name: doubling and a shield need an order
    game: {players: [A, B], objects: {furnace: {card: Furnace, controller: A}, ox: {card: Big Ox, controller: A}}, effects: [{card: Bandage, controller: B, targets: [B]}]}
    event: {type: damage, source: ox, to: {B: 5}}
    verdict: unknown
    needs: "order in which B"
  - name: damage stops at a floor
    game: {players: [A, {name: B, life: 3}], objects: {stand: {card: Last Stand, controller: B}, ox: {card: Big Ox, controller: A, gains: [lifelink]}}}
    event: {type: damage, source: ox, to: {B: 5}}
    verdict: decided
    cites: ["614.1a"]
    after: {over: false, players: {A: {life: 25}, B: {life: 1}}}
  - name: mist stops combat damage only
    game: {players: [A, B], objects: {ox: {card: Big Ox, controller: A}}, effects: [{card: Mist, controller: B}]}
    event: {type: damage, source: ox, to: {B: 5}, combat: true}
    verdict: decided
    cites: ["615.1"]
    after: {players: {B: {life: 20}}}
  - name: an unread replacement leaves it unknown
    game: {players: [A, B], objects: {ward: {card: Odd Ward, controller: B}, ox: {card: Big Ox, controller: A}}}
    event: {type: damage, source: ox, to: {B: 5}}
    verdict: unknown
    needs: "whistle"
  - name: the damage that is prevented can be counted
    game: {players: [A, B], objects: {ox: {card: Big Ox, controller: A}}, effects: [{card: Warm Glow, controller: B}]}
    event: {type: damage, source: ox, to: {B: 5}}
    verdict: decided
    cites: ["615.1"]
    after: {players: {B: {life: 25}}}
  - name: so does an unknown source
    game: {players: [A, B], objects: {thing: {card: Mystery, controller: A}}}
    event: {type: damage, source: thing, to: {B: 5}}
    verdict: unknown
    needs: "Mystery"
  - name: damage sent out of its source's range is dealt to nobody
    example: 801.13a/1
    game: {options: {range: 1}, players: *six, objects: {hurl: {card: Hurl, controller: A, zone: stack, targets: [B]}}, effects: [{card: Deflect, controller: B, targets: [B, C]}]}
    event: {type: resolve, object: hurl}
    verdict: decided
    cites: ["614.9", "801.13", "801.13a"]
    after: {players: {B: {life: 18}, C: {life: 20}}}
  - name: with no limit it arrives
    game: {players: *six, objects: {hurl: {card: Hurl, controller: A, zone: stack, targets: [B]}}, effects: [{card: Deflect, controller: B, targets: [B, C]}]}
    event: {type: resolve, object: hurl}
    verdict: decided
    cites: ["614.9"]
    after: {players: {B: {life: 18}, C: {life: 17}}}
  - name: prevention by source misses a source out of range
    example: 801.13b/1
    game: {options: {range: 1}, players: *six, objects: {creed: {card: Pacifist Creed, controller: A}, hound: {card: Marsh Hound, controller: C, attacking: B}}}
    event: {type: damage, source: hound, to: {B: 2}, combat: true}
    verdict: decided
    cites: ["801.13b"]
    after: {players: {B: {life: 18}}}
  - name: but catches one in range, wherever it strikes
    game: {options: {range: 1}, players: *six, objects: {creed: {card: Pacifist Creed, controller: A}, hound: {card: Marsh Hound, controller: B, attacking: C}}}
    event: {type: damage, source: hound, to: {C: 2}, combat: true}
    verdict: decided
    cites: ["801.13b", "615.1"]
    after: {players: {C: {life: 20}}}
  - name: prevention by recipient needs only the recipient
    example: 801.13b/2
    game: {options: {range: 1}, players: *six, objects: {blast: {card: Blast, controller: C, zone: stack, targets: [B]}}, effects: [{card: Bandage, controller: A, targets: [B]}]}
    event: {type: resolve, object: blast}
    verdict: decided
    cites: ["801.13b", "615.7"]
    after: {players: {B: {life: 20}}}
  - name: prevention that names neither needs both
    example: 801.13b/3
    game: {options: {range: 1}, players: *six, objects: {hound: {card: Marsh Hound, controller: C, attacking: B}, ox: {card: Big Ox, controller: B, blocking: [hound]}}, effects: [{card: Mist, controller: A}]}
    event: {type: damage, source: ox, to: {hound: 5}, combat: true}
    verdict: decided
    cites: ["801.13b"]
    after: {objects: {hound: {zone: graveyard}}}
  - name: in 2014 a player's planeswalker might take the damage
    edition: "2014-02-01"
    game: {players: [A, B], objects: {ox: {card: Big Ox, controller: A}, seer: {card: Young Seer, controller: B}}}
    event: {type: damage, source: ox, to: {B: 2}}
    verdict: unknown
    needs: "choices.redirect"
  - name: if the opponent so chose
    edition: "2014-02-01"
    game: {players: [A, B], objects: {ox: {card: Big Ox, controller: A}, seer: {card: Young Seer, controller: B}}}
    event: {type: damage, source: ox, to: {B: 2}, choices: {redirect: {B: seer}}}
    verdict: decided
    cites: ["2014-02-01/306.7"]
    after: {players: {B: {life: 20}}, objects: {seer: {counters: {loyalty: 1}}}}
