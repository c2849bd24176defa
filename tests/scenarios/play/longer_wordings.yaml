cards:
  Cub: {type_line: Creature — Bear, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Ox: {type_line: Creature — Ox, mana_cost: "{4}{W}", power: 3, toughness: 7}
  Relic: {type_line: Artifact, mana_cost: "{1}"}
  Spark: {type_line: Instant, mana_cost: "{R}", text: Spark deals 2 damage to any target.}
  Doom: {type_line: Instant, mana_cost: "{B}", text: Destroy target permanent.}
  Ebb: {type_line: Instant, mana_cost: "{U}", text: Return target creature to its owner's hand.}
  Rise: {type_line: Sorcery, mana_cost: "{B}", text: "Return target artifact or creature card from your graveyard to the battlefield. If a creature enters this way, it enters with two additional +1/+1 counters on it."}
  Jailer: {type_line: Enchantment, text: "When this enchantment enters, exile target creature an opponent controls until this enchantment leaves the battlefield."}
  Glutton: {type_line: Creature — Horror, power: 1, toughness: 1, text: "When this creature enters, exile target creature.\nThis creature gets +X/+Y, where X is the exiled creature card's power and Y is its toughness."}
  Hoarder: {type_line: Creature — Zombie, mana_cost: "{B}", power: 1, toughness: 1, text: "Counters remain on this creature as it moves to any zone other than a player's hand or library."}
  Sower: {type_line: Enchantment, text: "Whenever another permanent you control enters, if it wasn't put onto the battlefield with this ability, you may put a creature card from your hand onto the battlefield."}
  Mirror: {type_line: Enchantment, text: "Whenever a nontoken creature an opponent controls enters, create a token that's a copy of that creature. Then exile all other tokens created with this enchantment."}
  Mask: {type_line: Legendary Creature — Rogue, mana_cost: "{U}", power: 1, toughness: 1, text: "You may have Mask enter as a copy of another creature you control, except it has Mask's other abilities.\nCreatures you control get +1/+0."}
  Cleave: {type_line: Instant, mana_cost: "{B}", text: "Destroy target creature. If that creature dies this way, its controller creates a token that's a copy of that creature, except its power is half that creature's power and its toughness is half that creature's toughness. Round up each time."}
  Quake: {type_line: Sorcery, mana_cost: "{X}{R}", text: "Quake deals X damage divided as you choose among up to two target creatures. If X is 3 or more, Quake deals twice X damage divided as you choose among them instead."}
  Wings: {type_line: Enchantment, text: "Whenever you cast a spell that targets one or more creatures, those creatures gain flying until end of turn."}
  Rite: {type_line: Sorcery, mana_cost: "{R}", text: "As you cast spells from your hand this turn, they gain lifelink."}
  Bard: {type_line: Enchantment, text: "Whenever the final chapter ability of a Saga you control resolves, you gain 5 life."}
  Tale: {type_line: Enchantment — Saga, text: "I, II — Scry 1.\nIII — You gain 1 life."}
  Plunder: {type_line: Enchantment, text: "Whenever one or more Bears you control deal damage to your opponents, you gain 1 life for each opponent dealt damage."}
  Watch: {type_line: Enchantment, text: "Whenever a creature an opponent controls becomes tapped, if it isn't being declared as an attacker, you gain 1 life."}
  Brute: {type_line: Creature — Ape, power: 3, toughness: 3, text: "Whenever this creature attacks, double its power until end of turn."}
  Shaper: {type_line: Creature — Dragon, power: 4, toughness: 5, text: "{T}: You may have the base power and toughness of other creatures you control become equal to this creature's power and toughness until end of turn."}
  Drill: {type_line: Instant, mana_cost: "{W}", text: "Put your choice of a +1/+1, first strike, or trample counter on target creature."}
  Cell: {type_line: Artifact, text: "{1}: Exile target creature. Then if there are one or more cards exiled with this artifact, sacrifice it."}
  Twins: {type_line: Legendary Creature — Fish, mana_cost: "{U}", power: 1, toughness: 1, text: "When Twins enter, put a +1/+1 counter on them."}
  Teller: {type_line: Enchantment, text: "Whenever a creature you control enters, you gain 1 life if this is the first or second time this ability has resolved this turn. Otherwise, you may pay {1}. When you do, each opponent loses 3 life."}
  Barb: {type_line: Instant, mana_cost: "{R}", text: "Barb deals 2 damage to any target that isn't a Bear."}

scenarios:
  - name: a stated card comes back as the permanent that holds it leaves
    game: {players: [A, B], objects: {jailer: {card: Jailer, controller: A}, cub: {card: Cub, controller: B, zone: exile, exiled_by: jailer}, ox: {card: Ox, controller: B, zone: exile}, doom: {card: Doom, controller: B, zone: hand}}}
    steps: [{type: cast, player: B, object: doom, targets: [jailer]}]
    queries: [{ask: zone, object: cub}, {ask: zone, object: ox}]
    verdict: decided
    answers: [battlefield, exile]

  - name: with no word on what exiled it, that matters only to a question about it
    game: &jail {players: [A, B], objects: {jailer: {card: Jailer, controller: A}, cub: {card: Cub, controller: B, zone: exile}, doom: {card: Doom, controller: B, zone: hand}}}
    steps: [{type: cast, player: B, object: doom, targets: [jailer]}]
    queries: [{ask: zone, object: jailer}]
    verdict: decided
    answers: [graveyard]

  - name: and then it must be told
    game: *jail
    steps: [{type: cast, player: B, object: doom, targets: [jailer]}]
    queries: [{ask: zone, object: cub}]
    verdict: unknown
    needs: What exiled

  - name: a stated imprint counts
    game: {players: [A, B], objects: {glutton: {card: Glutton, controller: A}, ox: {card: Ox, controller: B, zone: exile, exiled_by: glutton}}}
    queries: [{ask: size, object: glutton}]
    verdict: decided
    answers: ["4/8"]

  - name: counters that remain go with it to the graveyard and back
    game: {players: [A, B], objects: {hoarder: {card: Hoarder, controller: A, counters: {"+1/+1": 3}}, doom: {card: Doom, controller: A, zone: hand}, rise: {card: Rise, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: doom, targets: [hoarder]}, {type: cast, player: A, object: rise, targets: [hoarder]}]
    queries: [{ask: size, object: hoarder}]
    verdict: decided
    answers: ["6/6"]

  - name: but not to the hand
    game: {players: [A, B], objects: {hoarder: {card: Hoarder, controller: A, counters: {"+1/+1": 3}}, ebb: {card: Ebb, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: ebb, targets: [hoarder]}, {type: cast, player: A, object: hoarder}]
    queries: [{ask: size, object: hoarder}]
    verdict: decided
    answers: ["1/1"]

  - name: what isn't such a card enters without the counters
    game: {players: [A, B], objects: {relic: {card: Relic, controller: A, zone: graveyard}, rise: {card: Rise, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: rise, targets: [relic]}]
    queries: [{ask: zone, object: relic}, {ask: counters, object: relic, kind: "+1/+1"}]
    verdict: decided
    answers: [battlefield, 0]

  - name: what an ability put onto the battlefield doesn't set it off again
    game: {players: [{name: A, cards_in_hand: 3}, B], objects: {sower: {card: Sower, controller: A}, relic: {card: Relic, controller: A, zone: hand}, cub: {card: Cub, controller: A, zone: hand, count: 2}}}
    steps: [{type: cast, player: A, object: relic}]
    ordinary: true
    queries: [{ask: triggers, object: sower}, {ask: count, name: Cub}]
    verdict: decided
    answers: [1, 1]

  - name: it knows the tokens that it created
    game: {players: [B, A], objects: {mirror: {card: Mirror, controller: A}, cub: {card: Cub, controller: B, zone: hand}, ox: {card: Ox, controller: B, zone: hand}}}
    steps: [{type: cast, player: B, object: cub}, {type: cast, player: B, object: ox}]
    queries: [{ask: count, name: Cub, player: A}, {ask: count, name: Ox, player: A}]
    verdict: decided
    answers: [0, 1]

  - name: a copy may keep its other abilities
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A}, mask: {card: Mask, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: mask}]
    ordinary: true
    queries: [{ask: size, object: mask}, {ask: size, object: cub}]
    verdict: decided
    answers: ["3/2", "3/2"]

  - name: a copy's size is worked out from what the original last was
    game: {players: [A, B], objects: {ox: {card: Ox, controller: A, counters: {"+1/+1": 2}}, cleave: {card: Cleave, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: cleave, targets: [ox]}]
    queries: [{ask: size, name: Ox}]
    verdict: decided
    answers: ["3/5"]

  - name: a large X doubles what is divided, and a small one doesn't
    game: {players: [A, B], objects: {one: {card: Ox, controller: B}, two: {card: Ox, controller: B}, big: {card: Quake, controller: A, zone: hand}, small: {card: Quake, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: big, x: 3, targets: [one]}, {type: cast, player: A, object: small, x: 2, targets: [two]}]
    queries: [{ask: damage, object: one}, {ask: damage, object: two}]
    verdict: decided
    answers: [6, 2]

  - name: those creatures are the spell's targets
    game: {players: [A, B], objects: {wings: {card: Wings, controller: A}, ox: {card: Ox, controller: B}, cub: {card: Cub, controller: B}, spark: {card: Spark, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: spark, targets: [ox]}]
    queries: [{ask: has, object: ox, quality: flying}, {ask: has, object: cub, quality: flying}]
    verdict: decided
    answers: [true, false]

  - name: spells that are cast later gain the ability
    game: {players: [A, B], objects: {rite: {card: Rite, controller: A, zone: hand}, spark: {card: Spark, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: rite}, {type: cast, player: A, object: spark, targets: [B]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]

  - name: only the final chapter is watched for
    game: {players: [A, B], step: draw, objects: {bard: {card: Bard, controller: A}, old: {card: Tale, controller: A, counters: {lore: 2}}, new: {card: Tale, controller: A, counters: {lore: 1}}}}
    until: {step: main}
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [26]

  - name: damage to several opponents at once is one occurrence
    game: {players: [A, B, C], objects: {plunder: {card: Plunder, controller: A}, one: {card: Cub, controller: A}, two: {card: Cub, controller: A}}}
    steps: [{type: attack, player: A, attackers: {one: B, two: C}}]
    queries: [{ask: triggers, object: plunder}, {ask: life, player: A}]
    verdict: decided
    answers: [1, 22]

  - name: tapping to attack is told from other tapping
    game: {players: [A, B], objects: {watch: {card: Watch, controller: B}, brute: {card: Brute, controller: A}, shaper: {card: Shaper, controller: A}}}
    steps: [{type: activate, player: A, object: shaper}, {type: attack, player: A, attackers: {brute: B}}]
    ordinary: true
    queries: [{ask: size, object: brute}, {ask: life, player: B}]
    verdict: decided
    answers: ["8/5", 13]

  - name: one of several kinds of counter is a choice
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A}, drill: {card: Drill, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: drill, targets: [cub]}]
    queries: [{ask: size, object: cub}, {ask: has, object: cub, quality: trample}]
    verdict: depends
    outcomes: [["3/3", false], ["2/2", false], ["2/2", true]]

  - name: after a count of what it exiled, it is the source that is meant
    game: {players: [A, B], objects: {cell: {card: Cell, controller: A}, cub: {card: Cub, controller: B}}}
    steps: [{type: activate, player: A, object: cell, targets: [cub]}]
    queries: [{ask: zone, object: cell}]
    verdict: decided
    answers: [graveyard]

  - name: a card with two characters in its name is they
    game: {players: [A, B], objects: {twins: {card: Twins, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: twins}]
    queries: [{ask: size, object: twins}]
    verdict: decided
    answers: ["2/2"]

  - name: what hangs on an offer that isn't made doesn't happen
    game: {players: [A, B], objects: {teller: {card: Teller, controller: A}, cub: {card: Cub, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: cub}]
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: decided
    answers: [21, 20]

  - name: any target but one kind leaves out that kind
    game: {players: [A, B], objects: {cub: {card: Cub, controller: B}, barb: {card: Barb, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: barb}]
    queries: [{ask: zone, object: cub}, {ask: life, player: B}]
    verdict: depends
    outcomes: [[battlefield, 18], [battlefield, 20]]
