cards:
  Homing Spark: {type_line: Instant, mana_cost: "{3}{R}", text: Homing Spark deals 2 damage to any target. Shuffle Homing Spark into its owner's library.}
  Crack: {type_line: Instant, mana_cost: "{1}{R}", text: Damage can't be prevented this turn. Crack deals 2 damage to any target.}
  Marsh Hound: {type_line: Creature — Dog, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Big Ox: {type_line: Creature — Ox, mana_cost: "{4}{R}", power: 5, toughness: 5}
  Sprout: {type_line: Creature — Plant, mana_cost: "{G}", power: 0, toughness: 0, text: Sprout enters with two +1/+1 counters on it.}
  Young Seer: {type_line: Legendary Planeswalker — Jace, mana_cost: "{2}{U}", loyalty: 3}
  Collar: {type_line: Enchantment — Aura, mana_cost: "{W}", text: Enchant creature}
  Sip: {type_line: Instant, mana_cost: "{B}{B}", text: Sip deals 2 damage to target creature and you gain 2 life.}
  Cinders: {type_line: Sorcery, mana_cost: "{1}{R}", text: Cinders deals 2 damage to each creature.}
  Fork of Flame: {type_line: Sorcery, mana_cost: "{2}{R}", text: Fork of Flame deals 2 damage to target creature and 3 damage to target player.}
  Scatter: {type_line: Sorcery, mana_cost: "{2}{R}", text: "Scatter deals 3 damage divided as you choose among one, two, or three targets."}
  Torrent: {type_line: Sorcery, mana_cost: "{X}{B}", text: Each opponent loses X life. You gain life equal to the life lost this way.}
  Bite: {type_line: Sorcery, mana_cost: "{1}{G}", text: Target creature you control deals damage equal to its power to target creature you don't control.}
  Toll: {type_line: Instant, mana_cost: "{3}{B}", text: Destroy target creature. Its controller loses 2 life. You gain life equal to that creature's toughness.}
  Ash: {type_line: Instant, mana_cost: "{R}", text: "Ash deals 2 damage to target creature. If that creature would die this turn, exile it instead."}
  Either Way: {type_line: Instant, mana_cost: "{R}{W}", text: "Choose one —\n• Either Way deals 1 damage to any target.\n• You gain 5 life."}
  Headcount: {type_line: Sorcery, mana_cost: "{3}{B}", text: "Headcount deals X damage to any target and you gain X life, where X is the number of Dogs on the battlefield."}
  Rolling Fire: {type_line: Sorcery, mana_cost: "{4}{R}", text: Rolling Fire deals 2 damage to target player or planeswalker and each creature that player or that planeswalker's controller controls.}
  Riddle: {type_line: Instant, mana_cost: "{R}", text: Riddle deals 2 damage to any target. Juggle three cards.}
  Echoing Spark: {type_line: Instant, mana_cost: "{R}", text: "Echoing Spark deals 1 damage to any target.\nRebound"}
  Errand Boy:
    layout: adventure
    faces:
      - {name: Errand Boy, type_line: Creature — Human, mana_cost: "{1}{R}", power: 1, toughness: 1}
      - {name: Quick Errand, type_line: Instant — Adventure, mana_cost: "{R}", text: You gain 1 life.}
tables:
  giants: &giants [{name: A1, team: A}, {name: A2, team: A}, {name: B1, team: B}, {name: B2, team: B}]
  six: &six [A, B, C, D, E, F]
scenarios:
  - name: a spell does all that it says, and goes to the graveyard
    game: {players: [A, B], objects: {hound: {card: Marsh Hound, controller: B}, sip: {card: Sip, controller: A, zone: stack, targets: [hound]}}}
    event: {type: resolve, object: sip}
    verdict: decided
    cites: ["608.2b", "608.2c", "608.2n", "704.5g"]
    after: {players: {A: {life: 22}}, objects: {hound: {zone: graveyard}, sip: {zone: graveyard}}}
  - name: with its only target protected it does nothing
    example: 608.2b/1
    game: {players: [A, B], objects: {hound: {card: Marsh Hound, controller: B, gains: [protection from black]}, sip: {card: Sip, controller: A, zone: stack, targets: [hound]}}}
    event: {type: resolve, object: sip}
    verdict: decided
    cites: ["608.2b", "702.16b"]
    not_cites: ["608.2c"]
    after: {players: {A: {life: 20}}, objects: {sip: {zone: graveyard}}}
  - name: nor with its target gone
    game: {players: [A, B], objects: {hound: {card: Marsh Hound, controller: B, zone: hand}, sip: {card: Sip, controller: A, zone: stack, targets: [hound]}}}
    event: {type: resolve, object: sip}
    verdict: decided
    cites: ["608.2b"]
    after: {players: {A: {life: 20}}}
  - name: nor with it out of range
    game: {options: {range: 1}, players: *six, objects: {hound: {card: Marsh Hound, controller: C}, sip: {card: Sip, controller: A, zone: stack, targets: [hound]}}}
    event: {type: resolve, object: sip}
    verdict: decided
    cites: ["801.4", "608.2b"]
    after: {players: {A: {life: 20}}, objects: {hound: {damage: 0}}}
  - name: one legal target is enough
    game: {players: [A, B], objects: {hound: {card: Marsh Hound, controller: B, gains: [hexproof]}, fork: {card: Fork of Flame, controller: A, zone: stack, targets: [hound, B]}}}
    event: {type: resolve, object: fork}
    verdict: decided
    cites: ["608.2b"]
    after: {players: {B: {life: 17}}, objects: {hound: {damage: 0}}}
  - name: the targets must be stated
    game: {players: [A, B], objects: {sip: {card: Sip, controller: A, zone: stack}}}
    event: {type: resolve, object: sip}
    verdict: unknown
    needs: "targets"
  - name: only the top of the stack resolves
    game: {players: [A, B], objects: {first: {card: Cinders, controller: A, zone: stack}, second: {card: Either Way, controller: B, zone: stack}}}
    event: {type: resolve, object: first}
    verdict: unknown
    needs: "above Cinders"
  - name: a sweeper reaches only the neighbours' creatures
    example: 801.10/1
    game: {options: {range: 1}, players: *six, objects: {own: {card: Marsh Hound, controller: A}, left: {card: Marsh Hound, controller: B}, right: {card: Marsh Hound, controller: F}, far: {card: Marsh Hound, controller: C}, cinders: {card: Cinders, controller: A, zone: stack}}}
    event: {type: resolve, object: cinders}
    verdict: decided
    cites: ["801.10"]
    after: {objects: {own: {zone: graveyard}, left: {zone: graveyard}, right: {zone: graveyard}, far: {zone: battlefield, damage: 0}}}
  - name: a source's damage stops at the edge of its range
    game: {options: {range: 1}, players: *six, objects: {ox: {card: Big Ox, controller: A}}}
    event: {type: damage, source: ox, to: {B: 1, C: 1}}
    verdict: decided
    cites: ["801.10"]
    after: {players: {B: {life: 19}, C: {life: 20}}}
  - name: divided damage isn't divided anew for an illegal target
    game: {players: [A, B], objects: {hound: {card: Marsh Hound, controller: B, gains: [shroud]}, scatter: {card: Scatter, controller: A, zone: stack, targets: [hound, B]}}}
    event: {type: resolve, object: scatter, division: {hound: 2, B: 1}}
    verdict: decided
    cites: ["608.2b"]
    after: {players: {B: {life: 19}}}
  - name: the division must be stated
    game: {players: [A, B], objects: {scatter: {card: Scatter, controller: A, zone: stack, targets: [A, B]}}}
    event: {type: resolve, object: scatter}
    verdict: unknown
    needs: "division"
  - name: a drain takes from both heads
    game: {variant: two_headed_giant, players: *giants, objects: {torrent: {card: Torrent, controller: A1, zone: stack, x: 3}}}
    event: {type: resolve, object: torrent}
    verdict: decided
    cites: ["810.9"]
    after: {players: {B1: {life: 24}, A2: {life: 36}}}
  - name: and from no opponent out of range
    game: {options: {range: 1}, players: *six, objects: {torrent: {card: Torrent, controller: A, zone: stack, x: 3}}}
    event: {type: resolve, object: torrent}
    verdict: decided
    cites: ["801.10"]
    after: {players: {A: {life: 26}, B: {life: 17}, C: {life: 20}}}
  - name: an X that the text defines holds for the whole sentence
    game: {players: [A, B], objects: {hound: {card: Marsh Hound, controller: B}, count: {card: Headcount, controller: A, zone: stack, x: 3, targets: [B]}}}
    event: {type: resolve, object: count}
    verdict: decided
    cites: ["608.2c"]
    after: {players: {A: {life: 21}, B: {life: 19}}}
  - name: a planeswalker's controller stands in for that player
    game: {players: [A, B], objects: {seer: {card: Young Seer, controller: B}, mine: {card: Marsh Hound, controller: A}, theirs: {card: Marsh Hound, controller: B}, fire: {card: Rolling Fire, controller: A, zone: stack, targets: [seer]}}}
    event: {type: resolve, object: fire}
    verdict: decided
    cites: ["120.3c"]
    after: {players: {B: {life: 20}}, objects: {seer: {counters: {loyalty: 1}}, mine: {damage: 0}, theirs: {zone: graveyard}}}
  - name: X must be stated
    game: {players: [A, B], objects: {torrent: {card: Torrent, controller: A, zone: stack}}}
    event: {type: resolve, object: torrent}
    verdict: unknown
    needs: "value of X"
  - name: a creature that bites is the source
    game: {players: [A, B], objects: {hound: {card: Marsh Hound, controller: A, gains: [deathtouch, lifelink]}, ox: {card: Big Ox, controller: B}, bite: {card: Bite, controller: A, zone: stack, targets: [hound, ox]}}}
    event: {type: resolve, object: bite}
    verdict: decided
    cites: ["704.5h"]
    after: {players: {A: {life: 22}}, objects: {ox: {zone: graveyard}}}
  - name: later sentences see a destroyed creature as it last was
    game: {players: [A, B, C], objects: {ox: {card: Big Ox, controller: B, owner: C, counters: {"+1/+1": 1}}, toll: {card: Toll, controller: A, zone: stack, targets: [ox]}}}
    event: {type: resolve, object: toll}
    verdict: decided
    cites: ["701.8a"]
    after: {players: {A: {life: 26}, B: {life: 18}, C: {life: 20}}, objects: {ox: {zone: graveyard, controller: C}}}
  - name: a rider exiles what dies
    game: {players: [A, B], objects: {hound: {card: Marsh Hound, controller: B}, ash: {card: Ash, controller: A, zone: stack, targets: [hound]}}}
    event: {type: resolve, object: ash}
    verdict: decided
    cites: ["614.1a"]
    after: {objects: {hound: {zone: exile}, ash: {zone: graveyard}}}
  - name: a copy resolves with its mode, and then ceases to exist
    game: {players: [A, B], objects: {way: {card: Either Way, controller: A, zone: stack, kind: copy}}}
    event: {type: resolve, object: way, modes: [2]}
    verdict: decided
    cites: ["704.5e"]
    after: {players: {A: {life: 25}}, objects: {way: {zone: gone}}}
  - name: the mode must be stated
    game: {players: [A, B], objects: {way: {card: Either Way, controller: A, zone: stack}}}
    event: {type: resolve, object: way}
    verdict: unknown
    needs: "modes"
  - name: an unread sentence leaves it unknown
    game: {players: [A, B], objects: {riddle: {card: Riddle, controller: A, zone: stack, targets: [B]}}}
    event: {type: resolve, object: riddle}
    verdict: unknown
    needs: "Juggle"
  - name: a keyword changes where the card goes
    game: {players: [A, B], objects: {spark: {card: Echoing Spark, controller: A, zone: stack, targets: [B]}}}
    event: {type: resolve, object: spark}
    verdict: decided
    cites: ["702.88a"]
    assumes: cast from the hand
    after: {objects: {spark: {zone: exile}}}
  - name: an Adventure is exiled
    game: {players: [A, B], objects: {errand: {card: Quick Errand, controller: A, zone: stack}}}
    event: {type: resolve, object: errand}
    verdict: decided
    cites: ["715.3d"]
    after: {players: {A: {life: 21}}, objects: {errand: {zone: exile}}}
  - name: a planeswalker enters with its loyalty
    game: {players: [A, B], objects: {seer: {card: Young Seer, controller: A, zone: stack}}}
    event: {type: resolve, object: seer}
    verdict: decided
    cites: ["608.3a", "306.5b"]
    after: {objects: {seer: {zone: battlefield, counters: {loyalty: 3}}}}
  - name: an Aura enters attached
    game: {players: [A, B], objects: {hound: {card: Marsh Hound, controller: B}, collar: {card: Collar, controller: A, zone: stack, targets: [hound]}}}
    event: {type: resolve, object: collar}
    verdict: decided
    cites: ["608.3c"]
    after: {objects: {collar: {zone: battlefield, attached_to: hound}}}
  - name: a permanent enters in its own way
    game: {players: [A, B], objects: {sprout: {card: Sprout, controller: A, zone: stack}}}
    event: {type: resolve, object: sprout}
    verdict: decided
    cites: ["614.1c"]
    after: {objects: {sprout: {zone: battlefield, counters: {"+1/+1": 2}}}}
  - name: a spell may send itself elsewhere
    game: {players: [A, B], objects: {spark: {card: Homing Spark, controller: A, zone: stack, targets: [B]}}}
    event: {type: resolve, object: spark}
    verdict: decided
    cites: ["400.7"]
    not_cites: ["608.2n"]
    after: {players: {B: {life: 18}}, objects: {spark: {zone: library}}}
  - name: what a spell says first applies to its own damage
    game: {players: [A, B], objects: {crack: {card: Crack, controller: A, zone: stack, targets: [B]}}, effects: [{text: Prevent all damage that would be dealt to you this turn., controller: B}]}
    event: {type: resolve, object: crack}
    verdict: decided
    cites: ["615.12"]
    after: {players: {B: {life: 18}}}
  - name: a stated spell was cast for its printed cost
    game:
      players: [A, B]
      objects: {spell: {type_line: Instant, text: "You gain 2 life.\nBuyback {3}\nStorm", controller: A, zone: stack}}
    event: {type: resolve, object: spell}
    verdict: decided
    cites: ["608.2n"]
    assumes: no other or optional cost
    after: {players: {A: {life: 22}}, objects: {spell: {zone: graveyard}}}
  - name: a stated spell with bestow and no target is a creature spell
    game:
      players: [A, B]
      objects:
        hound: {card: Marsh Hound, controller: A}
        wisp: &wisp {type_line: Enchantment Creature — Spirit, power: 1, toughness: 1, text: "Bestow {3}", controller: A, zone: stack}
    event: {type: resolve, object: wisp}
    verdict: decided
    cites: ["608.3a"]
    after: {objects: {wisp: {zone: battlefield, attached_to: null}}}
  - name: with a target it is an Aura spell
    game: {players: [A, B], objects: {hound: {card: Marsh Hound, controller: A}, wisp: {<<: *wisp, targets: [hound]}}}
    event: {type: resolve, object: wisp}
    verdict: decided
    cites: ["608.3c"]
    after: {objects: {wisp: {zone: battlefield, attached_to: hound}}}
