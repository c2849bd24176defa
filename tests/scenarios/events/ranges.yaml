# Events under a limited range, and spells that move or change permanents.
tables:
  six: &six [A, B, C, D, E, F]
  giants: &giants [{name: A1, team: A}, {name: A2, team: A}, {name: B1, team: B}, {name: B2, team: B}]
  near: &near {card: Marsh Hound, controller: B}
  far: &far {card: Marsh Hound, controller: C}
cards:
  Marsh Hound: {type_line: Creature — Dog, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Leash: {type_line: Enchantment — Aura, mana_cost: "{3}{U}", text: "Enchant creature\nYou control enchanted creature."}
  Drought: {type_line: Enchantment, text: Players can't gain life.}
  Ebb: {type_line: Instant, mana_cost: "{4}{U}", text: Return all creatures to their owners' hands.}
  Blight: {type_line: Sorcery, mana_cost: "{2}{B}", text: All creatures get -3/-2 until end of turn.}
  Pension: {type_line: Instant, mana_cost: "{1}{W}", text: Exile target creature. Its controller gains life equal to its toughness.}
  Whistle: {type_line: Sorcery, mana_cost: "{3}{R}", text: Gain control of target creature an opponent controls until end of turn. Untap that creature. It gains haste until end of turn.}
  Leech: {type_line: Sorcery, mana_cost: "{3}{B}", text: Leech deals 1 damage to each other player. You gain life equal to the damage dealt this way.}
  Census: {type_line: Sorcery, mana_cost: "{W}", text: You gain 1 life for each creature on the battlefield.}
  Exhume Twice: {type_line: Sorcery, mana_cost: "{B}", text: Exile all creature cards from all graveyards.}
  Herbalist: {type_line: Creature — Elf, power: 1, toughness: 1, text: "You can't get poison counters.\nCreatures you control can't have -1/-1 counters put on them."}
  Half Life: {type_line: Enchantment, text: "You don't lose the game for having 0 or less life.\nAs long as you have 0 or less life, all damage is dealt to you as though its source had wither."}
  Reprieve of Dawn: {type_line: Instant, mana_cost: "{W}", text: "You can't lose the game this turn. Until end of turn, damage that would reduce your life total to less than 2 reduces it to 2 instead."}
  Hearty Meal: {type_line: Instant, mana_cost: "{G}", text: Target creature gets +0/+3 until end of turn. You gain life equal to that creature's toughness.}
  Truce: {type_line: Enchantment, text: Prevent all damage that would be dealt by creatures.}
  Wide Moor: {type_line: Plane — Moor}
scenarios:
  - name: a game starts with ranges that differ
    game: {options: {range: 1}, players: [A, {name: B, range: 2}, C, D, E, F]}
    event: {type: start}
    verdict: decided
    cites: ["801.1", "801.2", "801.2a"]
    after: {players: {A: {in_range: [A, B, F]}, B: {range: 2}}}
  - name: an emptied seat counts until the next turn
    game: {options: {range: 1}, players: *six}
    event: {type: leave, players: [B]}
    verdict: decided
    cites: ["801.2c"]
    after: {players: {A: {in_range: [A, F]}}}
  - name: a distant enchantment doesn't stop life gain
    game: {options: {range: 1}, players: *six, objects: {drought: {card: Drought, controller: D}}}
    event: {type: gain_life, player: A, amount: 3}
    verdict: decided
    cites: ["801.10"]
    after: {players: {A: {life: 23}}}
  - name: a plane's damage goes any distance
    game: {casual: [planechase], options: {range: 1}, players: *six, active: A, objects: {moor: {card: Wide Moor, controller: A, zone: command}}}
    event: {type: damage, source: moor, to: {D: 3}}
    verdict: decided
    cites: ["801.18"]
    after: {players: {D: {life: 17}}}
  - name: an Aura that gives control does so as it enters
    game: {players: *six, objects: {near: *near, spell: {card: Leash, controller: A, zone: stack, targets: [near]}}}
    event: &resolve {type: resolve, object: spell}
    verdict: decided
    cites: ["613.1b"]
    after: {objects: {near: {controller: A}}}
  - name: a creature is borrowed for the turn
    game: {players: *six, objects: {near: *near, spell: {card: Whistle, controller: A, zone: stack, targets: [near]}}}
    event: *resolve
    verdict: decided
    cites: ["611.2a", "613.1b"]
    after: {objects: {near: {controller: A}, spell: {zone: graveyard}}}
  - name: only creatures in range go back to hand
    game: {options: {range: 1}, players: *six, objects: {near: *near, far: *far, spell: {card: Ebb, controller: A, zone: stack}}}
    event: *resolve
    verdict: decided
    cites: ["801.10", "400.7"]
    after: {objects: {near: {zone: hand}, far: {zone: battlefield}}}
  - name: only creatures in range shrink
    game: {options: {range: 1}, players: *six, objects: {near: *near, far: *far, spell: {card: Blight, controller: A, zone: stack}}}
    event: *resolve
    verdict: decided
    cites: ["801.10", "704.5f"]
    after: {objects: {near: {zone: graveyard}, far: {zone: battlefield}}}
  - name: an exiled creature's controller gains life for the team
    game: {variant: two_headed_giant, players: *giants, objects: {hound: {card: Marsh Hound, controller: B2}, spell: {card: Pension, controller: A1, zone: stack, targets: [hound]}}}
    event: *resolve
    verdict: decided
    cites: ["810.9"]
    after: {players: {B1: {life: 32}}, objects: {hound: {zone: exile}}}
  - name: cards in graveyards aren't taken for permanents
    game: {players: *six, objects: {
      live: {card: Marsh Hound, controller: B}, dead: {card: Marsh Hound, controller: B, zone: graveyard},
      spell: {card: Exhume Twice, controller: A, zone: stack}}}
    event: *resolve
    verdict: decided
    cites: ["701.13a"]
    after: {objects: {live: {zone: battlefield}, dead: {zone: exile}}}
  - name: life is gained only for the damage that range lets through
    game: {options: {range: 1}, players: *six, objects: {spell: {card: Leech, controller: A, zone: stack}}}
    event: *resolve
    verdict: decided
    cites: ["801.10"]
    after: {players: {A: {life: 22}, B: {life: 19}, C: {life: 20}}}
  - name: a count sees only what is in range
    game: {options: {range: 1}, players: *six, objects: {near: *near, far: *far, spell: {card: Census, controller: A, zone: stack}}}
    event: *resolve
    verdict: decided
    cites: ["801.11"]
    after: {players: {A: {life: 21}}}
  - name: counters on creatures have nothing to do with poison
    game: {variant: two_headed_giant, players: *giants, objects: {elf: {card: Herbalist, controller: A1}}}
    event: {type: poison, player: A2, amount: 3}
    verdict: decided
    cites: ["810.10c"]
    after: {players: {A2: {poison: 0}}}
  - name: how damage would be dealt has nothing to do with a check
    game: {players: [{name: A, life: 0}, B], objects: {half: {card: Half Life, controller: A}}}
    event: {type: state_check}
    verdict: decided
    cites: ["101.2"]
    after: {over: false}
  - name: in 2014 a card put onto the battlefield for a player who has left is left open
    edition: "2014-02-01"
    game: {players: [A, {name: B, left: earlier}, C], objects: {hound: {card: Marsh Hound, controller: A, zone: graveyard}}}
    event: {type: move, object: hound, to: battlefield, controller: B}
    verdict: unknown
    needs: speaks only of tokens
  - name: a replacement effect puts no earlier sentence of its spell in doubt
    game: {players: [{name: A, life: 0}, B], effects: [{card: Reprieve of Dawn, controller: A}]}
    event: {type: state_check}
    verdict: decided
    cites: ["101.2"]
    after: {over: false}
  - name: a later instruction sees what an earlier one did
    game: {players: *six, objects: {near: *near, spell: {card: Hearty Meal, controller: A, zone: stack, targets: [near]}}}
    event: *resolve
    verdict: decided
    cites: ["611.2a"]
    after: {players: {A: {life: 25}}}
  - name: a check names the planar controller
    game: {variant: two_headed_giant, casual: [planechase], players: *giants, active: B2}
    event: {type: state_check}
    verdict: decided
    cites: ["901.12b"]
    after: {planar_controller: B1}
  - name: prevention that reaches the source shields a player whom it doesn't reach
    game: {options: {range: 1}, players: *six, objects: {far: *far, truce: {card: Truce, controller: D}}}
    event: {type: damage, source: far, to: {B: 2}}
    verdict: decided
    cites: ["801.13b"]
    not_cites: ["801.10"]
    after: {players: {B: {life: 20}}}
  - name: the rules don't say whether a doubler needs the source in range
    game:
      options: {range: 1}
      players: *six
      objects:
        forge: {type_line: Enchantment, text: "If a source would deal damage, it deals double that damage instead.", controller: A}
        hound: {card: Marsh Hound, controller: C}
    event: {type: damage, source: hound, to: {B: 2}}
    verdict: unknown
    needs: the rules don't say
