cards:
  Cub: {type_line: Creature — Bear, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Slay: {type_line: Instant, mana_cost: "{0}", text: Destroy target creature.}
  Leech: {type_line: Creature — Leech, power: 2, toughness: 2, text: Ward—Sacrifice a creature.}
  Hag: {type_line: Creature — Hag, power: 2, toughness: 2, text: Ward—Blight 2.}
  Eel: {type_line: Creature — Fish, power: 2, toughness: 2, text: "Ward—Waterbend {2}."}
  Aegis: {type_line: Enchantment, text: "Spells and abilities your opponents control can't cause you to sacrifice permanents."}

scenarios:
  - name: a player whom opponents can't make sacrifice can't pay such a ward
    game: {players: [A, B], objects: {leech: {card: Leech, controller: B}, aegis: {card: Aegis, controller: A}, cub: {card: Cub, controller: A}, slay: {card: Slay, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: slay, targets: [leech]}]
    queries: [{ask: zone, object: leech}]
    verdict: decided
    answers: [battlefield]

  - name: a player with no creature can't blight
    game: {players: [A, B], objects: {hag: {card: Hag, controller: B}, slay: {card: Slay, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: slay, targets: [hag]}]
    queries: [{ask: zone, object: hag}]
    verdict: decided
    answers: [battlefield]

  - name: creatures may be tapped to waterbend for a ward
    game: {players: [{name: A, mana: ""}, B], objects: {eel: {card: Eel, controller: B}, cub: {card: Cub, controller: A, count: 2}, slay: {card: Slay, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: slay, targets: [eel]}]
    choices: [{kind: pay, option: true}]
    queries: [{ask: zone, object: eel}, {ask: tapped, object: cub}]
    verdict: decided
    answers: [graveyard, true]
