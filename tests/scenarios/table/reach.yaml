# What abilities trigger on, affect and see, and whom their words mean.
seatings:
  duel: &duel [Ann, Bo]
  four: &four [Ann, Bo, Cy, Di]
  six: &six [Ann, Bo, Cy, Di, Ed, Flo]
  pairs: &pairs [{name: N1, team: N}, {name: N2, team: N}, {name: S1, team: S}, {name: S2, team: S}]
  villain: &villain [{name: Vex, role: archenemy}, Ann, Bo, Cy]
cards:
  Bristle Charm: {type_line: Enchantment — Aura, text: "Enchant creature\nWhenever enchanted creature becomes blocked, you gain 1 life."}
  Thorn Charm: {type_line: Enchantment — Aura, text: "Enchant creature\nWhenever enchanted creature becomes blocked by a creature, you gain 1 life."}
  Grave Counter: {type_line: Creature — Imp, power: 1, toughness: 1, text: "Whenever another creature leaves the battlefield, you gain 1 life."}
  Dawn Toll: {type_line: Enchantment, text: "At the beginning of each opponent's upkeep, that player loses 1 life."}
  Dawn Bell: {type_line: Enchantment, text: "At the beginning of each opponent's upkeep, you gain 1 life."}
  Doorman: {type_line: Creature — Human, power: 1, toughness: 1, text: "Whenever another creature enters, you gain 1 life."}
  Blank Slate: {type_line: Enchantment, text: All creatures lose all abilities.}
  Dusk Bell: {type_line: Enchantment, text: "At the beginning of your end step, you gain 1 life."}
  Hush Stone: {type_line: Artifact, text: Humming creatures don't cause abilities to trigger.}
  Kin Banner: {type_line: Artifact, text: Each creature gets +1/+0 for each Dog on the battlefield.}
  Salt Flats: {type_line: Plane — Nowhere, text: Creatures get +1/+1.}
  Long Plot: {type_line: Ongoing Scheme, text: Creatures you control get +1/+1.}
  Old Seer: {type_line: Vanguard, text: Creatures you control get +0/+1.}
objects:
  - &hound {type_line: Creature — Dog, power: 2, toughness: 2}
  - &blocked {hound: {<<: *hound, controller: Bo, attacking: Cy}, guard: {<<: *hound, controller: Cy, blocking: [hound]}}
  - &borrowed {hound: {<<: *hound, controller: Di, owner: Ann}, near: {card: Grave Counter, controller: Di}, far: {card: Grave Counter, controller: Ann}}
  - &plane {card: Salt Flats, zone: command, controller: Ann}
scenarios:
  - name: becoming blocked happens within range
    game: {options: {range: 1}, players: *six, objects: {<<: *blocked, charm: {card: Bristle Charm, controller: Ann, attached_to: hound}}}
    action: {type: trigger, source: charm, event: becomes_blocked, object: hound}
    verdict: legal
    cites: ["801.7"]
    example: 801.7/1
  - name: becoming blocked by a distant creature doesn't
    game: {options: {range: 1}, players: *six, objects: {<<: *blocked, charm: {card: Thorn Charm, controller: Ann, attached_to: hound}}}
    action: {type: trigger, source: charm, event: becomes_blocked, object: hound}
    verdict: illegal
    cites: ["801.7"]
    example: 801.7/1
  - name: with unlimited range it does
    game: {players: *six, objects: {<<: *blocked, charm: {card: Thorn Charm, controller: Ann, attached_to: hound}}}
    action: {type: trigger, source: charm, event: becomes_blocked, object: hound}
    verdict: legal
    cites: ["603.2"]
  - name: a borrowed creature dies in its controller's range
    game: {options: {range: 1}, players: *six, objects: *borrowed}
    action: {type: trigger, source: near, event: dies, object: hound}
    verdict: legal
    cites: ["801.7", "801.7a"]
    example: 801.7a/1
  - name: it dies out of its owner's range
    game: {options: {range: 1}, players: *six, objects: *borrowed}
    action: {type: trigger, source: far, event: dies, object: hound}
    verdict: illegal
    cites: ["801.7", "801.7a"]
    example: 801.7a/1
  - name: another event than the ability waits for
    game: {players: *six, objects: *borrowed}
    action: {type: trigger, source: far, event: enters, object: hound}
    verdict: illegal
    cites: ["603.2"]
  - name: a card that may stop triggers
    game: {players: *duel, objects: {door: {card: Doorman, controller: Ann}, hound: {<<: *hound, controller: Bo}, stone: {card: Hush Stone, controller: Bo}}}
    action: {type: trigger, source: door, event: enters, object: hound}
    verdict: unknown
    needs: Humming
  - name: an upkeep trigger that names the player, once for each head
    game: {variant: two_headed_giant, players: *pairs, active: S1, objects: {toll: {card: Dawn Toll, controller: N1}}}
    action: {type: trigger, source: toll, event: step_begins, times: 2}
    verdict: legal
    cites: ["805.4d"]
  - name: one that doesn't, only once
    game: {variant: two_headed_giant, players: *pairs, active: S1, objects: {bell: {card: Dawn Bell, controller: N1}}}
    action: {type: trigger, source: bell, event: step_begins, times: 2}
    verdict: illegal
    cites: ["805.4d"]
  - name: a banner counts a neighbour's creature
    game: {options: {range: 1}, players: *six, objects: {banner: {card: Kin Banner, controller: Ann}, hound: {<<: *hound, controller: Bo}}}
    action: {type: see, source: banner, subject: hound}
    verdict: legal
    cites: ["801.11"]
    example: 801.11/1
  - name: it doesn't count one further off
    game: {options: {range: 1}, players: *six, objects: {banner: {card: Kin Banner, controller: Ann}, hound: {<<: *hound, controller: Cy}}}
    action: {type: see, source: banner, subject: hound}
    verdict: illegal
    cites: ["801.11"]
    example: 801.11/1
  - name: for the right neighbour's creature it counts one that this neighbour can't see
    game: {options: {range: 1}, players: *six, objects: {banner: {card: Kin Banner, controller: Ann}, hound: {<<: *hound, controller: Bo}, pup: {<<: *hound, controller: Flo}}}
    action: {type: see, source: banner, subject: hound}
    verdict: legal
    cites: ["801.11"]
    example: 801.11/2
  - name: it doesn't affect a distant creature
    game: {options: {range: 1}, players: *six, objects: {banner: {card: Kin Banner, controller: Ann}, hound: {<<: *hound, controller: Cy}}}
    action: {type: affect, source: banner, subject: hound}
    verdict: illegal
    cites: ["801.10"]
  - name: a plane affects the whole table
    game: {casual: [planechase], options: {range: 1}, players: *six, objects: {plane: *plane}}
    action: {type: affect, source: plane, subject: Di}
    verdict: legal
    cites: ["801.18", "901.13", "901.7"]
  - name: in a Grand Melee it doesn't
    game: {variant: grand_melee, casual: [planechase], players: *six, objects: {plane: *plane}}
    action: {type: affect, source: plane, subject: Di}
    verdict: illegal
    cites: ["801.10"]
  - name: a plane still in its deck does nothing
    game: {casual: [planechase], players: *four, objects: {plane: {<<: *plane, face_down: true}}}
    action: {type: affect, source: plane, subject: Bo}
    verdict: illegal
    cites: ["901.7"]
  - name: a scheme works from the command zone
    game: {casual: [archenemy], players: *villain, objects: {plot: {card: Long Plot, zone: command, controller: Vex}}}
    action: {type: affect, source: plot, subject: Vex}
    verdict: legal
    cites: ["904.8"]
  - name: so does a vanguard
    game: {casual: [vanguard], players: *duel, objects: {seer: {card: Old Seer, zone: command, controller: Ann}}}
    action: {type: affect, source: seer, subject: Ann}
    verdict: legal
    cites: ["902.7"]
  - name: on a giant's plane, you is both heads
    game: {variant: two_headed_giant, casual: [planechase], players: *pairs, objects: {plane: {<<: *plane, controller: N1}}}
    action: {type: refer, source: plane, words: you, to: [N1, N2]}
    verdict: legal
    cites: ["901.12c"]
  - name: on a plane, you is the active player and not the owner
    game: {casual: [planechase], players: *four, active: Cy, objects: {plane: *plane}}
    action: {type: refer, source: plane, words: you, to: [Ann]}
    verdict: illegal
    cites: ["901.6"]
  - name: on a head's creature, you isn't
    game: {variant: two_headed_giant, players: *pairs, objects: {hound: {<<: *hound, controller: N1}}}
    action: {type: refer, source: hound, words: you, to: [N1, N2]}
    verdict: illegal
    cites: ["109.5"]
  - name: on a scheme, you is its owner
    game: {casual: [archenemy], players: *villain, active: Ann, objects: {plot: {card: Long Plot, zone: command, controller: Vex}}}
    action: {type: refer, source: plot, words: you, to: [Vex]}
    verdict: legal
    cites: ["904.7"]
  - name: on a vanguard, you is nobody else
    game: {casual: [vanguard], players: *duel, objects: {seer: {card: Old Seer, zone: command, controller: Ann}}}
    action: {type: refer, source: seer, words: you, to: [Bo]}
    verdict: illegal
    cites: ["902.6"]
  - name: the active player may be either head
    game: {variant: two_headed_giant, players: *pairs, active: N1, objects: {hound: {<<: *hound, controller: S1}}}
    action: {type: refer, source: hound, words: active_player, to: [N2]}
    verdict: legal
    cites: ["805.9"]
  - name: but not both
    game: {variant: two_headed_giant, players: *pairs, active: N1, objects: {hound: {<<: *hound, controller: S1}}}
    action: {type: refer, source: hound, words: active_player, to: [N1, N2]}
    verdict: illegal
    cites: ["805.9"]
  - name: a blocker's attacking player controls what it blocks
    game: {variant: two_headed_giant, players: *pairs, objects: {hound: {<<: *hound, controller: N2, attacking: S1}, guard: {<<: *hound, controller: S1, blocking: [hound]}}}
    action: {type: refer, source: guard, words: attacking_player, to: [N1]}
    verdict: illegal
    cites: ["805.10c"]
  - name: in 2014 a blocker's attacking player could be either head
    edition: "2014-02-01"
    game: {variant: two_headed_giant, players: *pairs, objects: {hound: {<<: *hound, controller: N2, attacking: S1}, guard: {<<: *hound, controller: S1, blocking: [hound]}}}
    action: {type: refer, source: guard, words: attacking_player, to: [N1]}
    verdict: legal
    cites: ["2014-02-01/810.7b"]
  - name: an ability that has been removed
    game: {players: *duel, objects: {door: {card: Doorman, controller: Ann}, hound: {<<: *hound, controller: Bo}, slate: {card: Blank Slate, controller: Bo}}}
    action: {type: trigger, source: door, event: enters, object: hound}
    verdict: illegal
    cites: ["603.2", "613.1f"]
  - name: the step that begins is the ability's own, where none is stated
    game: {players: *duel, objects: {bell: {card: Dusk Bell, controller: Ann}}}
    action: {type: trigger, source: bell, event: step_begins}
    verdict: legal
    cites: ["603.2"]
  - name: so the right neighbour's creature grows by the Dogs that the banner's controller can see
    example: 801.11/2
    game:
      options: {range: 1}
      players: *six
      objects:
        banner: {card: Kin Banner, controller: Ann}
        seen: {<<: *hound, controller: Bo}
        unseen: {<<: *hound, controller: Ed}
        far: {<<: *hound, controller: Di}
        pup: {<<: *hound, controller: Flo, attacking: Ed}
    action: {type: assign_damage, source: pup, to: {Ed: 4}}
    verdict: legal
    cites: ["613.4c"]
