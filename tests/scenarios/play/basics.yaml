cards:
  Cub: {type_line: Creature — Bear, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Ox: {type_line: Creature — Ox, mana_cost: "{3}{W}", power: 3, toughness: 4}
  Scrap: {type_line: Sorcery, mana_cost: "{G}", text: Target Ox you control fights target Bear.}
  Recall: {type_line: Instant, mana_cost: "{W}", text: Remove target attacking creature from combat.}
  Crowning: {type_line: Sorcery, mana_cost: "{W}", text: "You get an emblem with \"Bears you control get +1/+1.\""}
  Blink: {type_line: Instant, mana_cost: "{W}", text: "Exile target Bear, then return it to the battlefield."}
  Tithe: {type_line: Sorcery, mana_cost: "{B}", text: "Sacrifice two creatures. If you can't, you lose 5 life."}
  Night School: {type_line: Enchantment — Class, mana_cost: "{U}", text: "{1}: Level 2\nBears you control get +2/+2."}
  Small Siege: {faces: [{type_line: Battle — Siege, mana_cost: "{R}", defense: 3}, {name: Victor, type_line: Creature, power: 1, toughness: 1}], layout: transform}
  Rouser: {type_line: Enchantment, mana_cost: "{G}", text: Each noncreature artifact is a 2/2 artifact creature.}
  Relic: {type_line: Artifact, mana_cost: "{1}"}
  Wing Song: {type_line: Enchantment, mana_cost: "{U}", text: "Whenever you cast a Bear spell, it gains flying."}

scenarios:
  - name: creatures fight
    game: {players: [A, B], objects: {ox: {card: Ox, controller: A}, cub: {card: Cub, controller: B}, spell: {card: Scrap, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: spell}]
    queries: [{ask: damage, object: ox}, {ask: zone, object: cub}]
    verdict: decided
    answers: [2, graveyard]

  - name: an effect removes an attacker from combat
    game: {players: [A, B], objects: {ox: {card: Ox, controller: A}, spell: {card: Recall, controller: B, zone: hand}}}
    steps: [{type: attack, player: A, attackers: {ox: B}}, {type: cast, player: B, object: spell}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [20]

  - name: a player gets an emblem
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A}, spell: {card: Crowning, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: spell}]
    queries: [{ask: size, object: cub}]
    verdict: decided
    answers: ["3/3"]

  - name: a token that left the battlefield stays where it is
    game:
      players: [A, B]
      objects:
        cub: {card: Cub, controller: A, token: true}
        warden: {type_line: Enchantment, text: "Whenever a creature enters, you gain 1 life.", controller: A}
        spell: {card: Blink, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: spell}]
    queries: [{ask: zone, object: cub}, {ask: life, player: A}]
    verdict: decided
    answers: [gone, 20]

  - name: a cost that can't be paid in full is not paid at all
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A}, spell: {card: Tithe, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: spell}]
    queries: [{ask: zone, object: cub}, {ask: life, player: A}]
    verdict: decided
    answers: [battlefield, 15]

  - name: a Class gains a level, and that level's ability
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A}, school: {card: Night School, controller: A}}}
    steps: [{type: activate, player: A, object: school}]
    queries: [{ask: size, object: cub}]
    verdict: decided
    answers: ["4/4"]

  - name: a battle gets a protector, so its controller can attack it
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A}, siege: {card: Small Siege, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: siege}, {type: attack, player: A, attackers: {cub: siege}}]
    queries: [{ask: counters, object: siege, kind: defense}]
    verdict: decided
    answers: [1]

  - name: an effect keeps its objects in later layers
    game: {players: [A, B], objects: {rouser: {card: Rouser, controller: A}, relic: {card: Relic, controller: A}}}
    queries: [{ask: size, object: relic}]
    verdict: decided
    answers: ["2/2"]

  - name: effects on a spell carry over to the permanent
    game: {players: [A, B], objects: {song: {card: Wing Song, controller: A}, cub: {card: Cub, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: cub}]
    queries: [{ask: has, object: cub, quality: flying}]
    verdict: decided
    answers: [true]

  - name: a stun counter keeps a creature tapped once
    game: {players: [A, B], step: untap, objects: {cub: {card: Cub, controller: A, tapped: true, counters: {stun: 1}}}}
    until: {turn: 1, step: upkeep}
    queries: [{ask: tapped, object: cub}, {ask: counters, object: cub, kind: stun}]
    verdict: decided
    answers: [true, 0]

  - name: steps are skipped without attackers, so the combat damage step never comes
    game: {players: [A, B], objects: {cub: {card: Cub, controller: A}, spell: {card: Blink, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: spell, turn: 1, step: combat_damage}]
    verdict: illegal
    cites: ["500.1"]

  - name: mana is counted though the player has all that they need
    game: {players: [A, B], objects: {rock: {type_line: Artifact, text: "{T}: Add {G}{G}.", controller: A}}}
    steps: [{type: activate, player: A, object: rock}]
    queries: [{ask: events, event: mana, player: A}]
    verdict: decided
    answers: [2]

  - name: an ability is targeted by the id of its source
    game:
      players: [A, B]
      objects:
        font: {type_line: Artifact, text: "{T}: You gain 2 life.", controller: A}
        hush: {type_line: Instant, mana_cost: "{U}", text: Counter target activated ability., controller: B, zone: hand}
    steps: [{type: activate, player: A, object: font}, {type: cast, player: B, object: hush, targets: [font], in_response: true}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [20]
