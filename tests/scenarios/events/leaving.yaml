cards:
  Marsh Hound: {type_line: Creature — Dog, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Silver Leash: {type_line: Enchantment — Aura, mana_cost: "{3}{U}", text: "Enchant creature\nYou control enchanted creature."}
  Short Loan: {type_line: Sorcery, mana_cost: "{2}{R}", text: Gain control of target creature until end of turn.}
  Spark: {type_line: Instant, mana_cost: "{R}", text: Spark deals 2 damage to any target.}
  Hatchery: {type_line: Artifact, mana_cost: "{2}", text: "Whenever a player casts a spell, that player creates a 1/1 green Insect creature token."}
  Great Banner: {type_line: Enchantment, mana_cost: "{2}{W}", text: All creatures get +1/+1.}
  Gaoler: {type_line: Creature — Human, mana_cost: "{2}{W}", power: 2, toughness: 2, text: "When Gaoler enters, exile target creature until Gaoler leaves the battlefield."}
  Club: {type_line: Artifact — Equipment, mana_cost: "{1}", text: "Equipped creature gets +1/+0.\nEquip {1}"}
  Hex: {type_line: Enchantment — Aura Curse, mana_cost: "{B}", text: Enchant player}
tables:
  villain: &villain [{name: H1}, {name: H2}, {name: V, role: archenemy}]
scenarios:
  - name: the leash leaves with its owner, and the hound goes home
    example: 800.4a/1
    game: {players: [A, B, C], objects: {hound: {card: Marsh Hound, controller: A, owner: B}, leash: {card: Silver Leash, controller: A, attached_to: hound}}}
    event: {type: leave, players: [A]}
    verdict: decided
    cites: ["800.4a"]
    after: {objects: {leash: {zone: gone}, hound: {zone: battlefield, controller: B}}}
  - name: the hound leaves with its owner, and the leash is buried
    example: 800.4a/1
    game: {players: [A, B, C], objects: {hound: {card: Marsh Hound, controller: A, owner: B}, leash: {card: Silver Leash, controller: A, attached_to: hound}}}
    event: {type: leave, players: [B]}
    verdict: decided
    cites: ["800.4a", "704.5m"]
    after: {objects: {hound: {zone: gone}, leash: {zone: graveyard, controller: A, attached_to: null}}}
  - name: a loan ends as the borrower leaves
    example: 800.4a/2
    game: {players: [A, B, C], objects: {hound: {card: Marsh Hound, controller: B}}, effects: [{card: Short Loan, controller: A, targets: [hound]}]}
    event: {type: leave, players: [A]}
    verdict: decided
    cites: ["800.4a", "613.1b"]
    after: {effects: [], objects: {hound: {controller: B}}}
  - name: what entered under the leaver's control is exiled
    example: 800.4a/3
    game: {players: [A, B, C], objects: {hound: {card: Marsh Hound, controller: A, owner: B, default_controller: A}}}
    event: {type: leave, players: [A]}
    verdict: decided
    cites: ["800.4a"]
    after: {objects: {hound: {zone: exile, controller: B}}}
  - name: or leaves with its owner
    example: 800.4a/3
    game: {players: [A, B, C], objects: {hound: {card: Marsh Hound, controller: A, owner: B, default_controller: A}}}
    event: {type: leave, players: [B]}
    verdict: decided
    cites: ["800.4a"]
    after: {objects: {hound: {zone: gone}}}
  - name: only the leaver's own tokens go
    example: 800.4a/4
    game: {players: [A, B, C], objects: {nest: {card: Hatchery, controller: A}, mine: {type_line: Creature — Insect, power: 1, toughness: 1, token: true, controller: A}, theirs: {type_line: Creature — Insect, power: 1, toughness: 1, token: true, controller: B}}}
    event: {type: leave, players: [A]}
    verdict: decided
    cites: ["800.4a"]
    after: {objects: {nest: {zone: gone}, mine: {zone: gone}, theirs: {zone: battlefield}}}
  - name: an older leash takes over
    game: {players: [A, B, C], objects: {hound: {card: Marsh Hound, controller: A, owner: B}, older: {card: Silver Leash, controller: C, attached_to: hound}, newer: {card: Silver Leash, controller: A, attached_to: hound}}}
    event: {type: leave, players: [A]}
    verdict: decided
    cites: ["800.4a"]
    after: {objects: {hound: {controller: C}}}
  - name: a leash that a third player holds leaves with its owner too
    game: {players: [A, B, C, D], objects: {hound: {card: Marsh Hound, controller: C, owner: B}, leash: {card: Silver Leash, controller: C, owner: A, attached_to: hound}}}
    event: {type: leave, players: [A]}
    verdict: decided
    cites: ["800.4a", "613.1b"]
    after: {objects: {hound: {controller: B}}}
  - name: abilities and copies cease to exist, and the ante stays
    game: {players: [A, B, C], objects: {stake: {card: Club, controller: A, zone: ante}, copy: {card: Spark, kind: copy, zone: stack, controller: A, owner: B, default_controller: A}, use: {kind: ability, zone: stack, controller: A}}}
    event: {type: leave, players: [A]}
    verdict: decided
    cites: ["800.4a", "800.4n"]
    after: {objects: {stake: {zone: ante}, copy: {zone: gone}, use: {zone: gone}}}
  - name: a damaged creature dies once the leaver's banner is gone
    game: {players: [A, B, C], objects: {banner: {card: Great Banner, controller: A}, hound: {card: Marsh Hound, controller: B, damage: 2}}}
    event: {type: leave, players: [A]}
    verdict: decided
    cites: ["704.5g"]
    after: {objects: {hound: {zone: graveyard}}}
  - name: what was attached to the leaver, or to theirs, falls off
    game: {players: [A, B, C], objects: {hound: {card: Marsh Hound, controller: A}, club: {card: Club, controller: B, attached_to: hound}, hex: {card: Hex, controller: C, attached_to: A}}}
    event: {type: leave, players: [A]}
    verdict: decided
    cites: ["704.5n", "704.5m"]
    after: {objects: {club: {zone: battlefield, attached_to: null}, hex: {zone: graveyard}}}
  - name: an exiled card may be the one that the leaver's creature held
    game: {players: [A, B, C], objects: {gaoler: {card: Gaoler, controller: A}, hound: {card: Marsh Hound, controller: B, zone: exile}}}
    event: {type: leave, players: [A]}
    verdict: unknown
    needs: What exiled
  - name: the turn runs on without its player
    game: {players: [A, B, C], active: A}
    event: {type: leave, players: [A]}
    verdict: decided
    cites: ["800.4j", "800.4a"]
    after: {active: null, priority: B}
  - name: a team's turn keeps its other member
    game: {casual: [archenemy], players: *villain, active: H1}
    event: {type: leave, players: [H1]}
    verdict: decided
    cites: ["800.4a"]
    not_cites: ["800.4j"]
    after: {active: H2, priority: H2}
  - name: a loan ends with nobody to return to
    game: {players: [A, {name: B, left: earlier}, C], objects: {hound: {card: Marsh Hound, controller: A, owner: C, default_controller: B}}}
    event: {type: end_control, object: hound}
    verdict: decided
    cites: ["800.4c"]
    after: {objects: {hound: {zone: exile}}}
  - name: so too as the turn ends
    game: {players: [A, {name: B, left: earlier}, C], objects: {hound: {card: Marsh Hound, controller: A, owner: C, default_controller: B}}, effects: [{card: Short Loan, controller: A, targets: [hound]}]}
    event: {type: end_turn, player: A}
    verdict: decided
    cites: ["514.2", "800.4c"]
    after: {objects: {hound: {zone: exile}}}
  - name: a departed player gains control of nothing
    game: {players: [A, {name: B, left: earlier}, C], objects: {hound: {card: Marsh Hound, controller: A}}}
    event: {type: gain_control, player: B, object: hound}
    verdict: decided
    cites: ["800.4b"]
    after: {objects: {hound: {controller: A}}}
  - name: one who is playing does
    game: {players: [A, B, C], objects: {hound: {card: Marsh Hound, controller: A}}}
    event: {type: gain_control, player: B, object: hound}
    verdict: decided
    cites: ["613.1b"]
    after: {objects: {hound: {controller: B}}}
  - name: nothing enters for a departed player
    game: {players: [A, {name: B, left: earlier}, C], objects: {hound: {card: Marsh Hound, controller: A, zone: graveyard}}}
    event: {type: move, object: hound, to: battlefield, controller: B}
    verdict: decided
    cites: ["800.4b"]
    after: {objects: {hound: {zone: graveyard}}}
  - name: it does for another
    game: {players: [A, B, C], objects: {hound: {card: Marsh Hound, controller: A, zone: graveyard}}}
    event: {type: move, object: hound, to: battlefield, controller: B}
    verdict: decided
    cites: ["110.2a"]
    after: {objects: {hound: {zone: battlefield, controller: B}}}
  - name: no token is made for a departed player
    game: {players: [A, {name: B, left: earlier}, C]}
    event: {type: create, player: B, kind: token, id: insect}
    verdict: decided
    cites: ["800.4b", "800.4d"]
    after: {objects: {insect: {zone: gone}}}
  - name: it is for one who is playing
    game: {players: [A, B, C]}
    event: {type: create, player: B, kind: token, id: insect}
    verdict: decided
    cites: ["111.2"]
    after: {objects: {insect: {zone: battlefield, controller: B}}}
  - name: a departed player's delayed trigger never reaches the stack, so the creature stays exiled
    example: 800.4d/1
    game: {players: [A, {name: B, left: this_turn}, C], step: end, objects: {hound: {card: Marsh Hound, controller: A, zone: exile}}}
    event: {type: create, player: B, kind: ability, id: return}
    verdict: decided
    cites: ["800.4d"]
    after: {objects: {return: {zone: gone}, hound: {zone: exile}}}
  - name: another player's does
    game: {players: [A, B, C]}
    event: {type: create, player: B, kind: ability, id: return}
    verdict: decided
    cites: ["603.3"]
    after: {objects: {return: {zone: stack}}}
  - name: no combat damage goes to a departed player
    game: {players: [A, {name: B, left: this_turn}, C], objects: {hound: {card: Marsh Hound, controller: A, gains: [lifelink]}}}
    event: {type: damage, source: hound, to: {B: 2}, combat: true}
    verdict: decided
    cites: ["800.4e"]
    after: {players: {A: {life: 20}, B: {life: 20}}}
  - name: an effect sees a departed player as they last were
    game: {players: [A, {name: B, left: earlier, life: 13}, C]}
    event: {type: information, player: B, fact: life}
    verdict: decided
    cites: ["800.4i"]
    after: {information: 13}
  - name: a spell whose only target has left does nothing
    game: {players: [A, {name: B, left: this_turn}, C], objects: {spark: {card: Spark, controller: A, zone: stack, targets: [B]}}}
    event: {type: resolve, object: spark}
    verdict: decided
    cites: ["608.2b"]
    after: {players: {B: {life: 20}}, objects: {spark: {zone: graveyard}}}
  - name: with no active player, priority goes to the next after a spell
    game: {players: [{name: A, left: this_turn}, B, C], active: A, priority: C, objects: {spark: {card: Spark, controller: C, zone: stack, targets: [B]}}}
    event: {type: resolve, object: spark}
    verdict: decided
    cites: ["800.4j"]
    after: {active: null, priority: B, players: {B: {life: 18}}}
