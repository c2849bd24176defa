# Which mana is added, and what spending it does.
cards:
  Cub: {type_line: Creature — Bear, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Spark: {type_line: Instant, mana_cost: "{R}", text: "Spark deals 3 damage to any target."}
  Slay: {type_line: Instant, mana_cost: "{B}", text: "Destroy target creature."}
  Grove: {type_line: Basic Land — Forest}
  Trinket: {type_line: Artifact, mana_cost: "{1}"}
  Rite: {type_line: Sorcery, mana_cost: "{B}", text: "Add {B} or {G} for each artifact you control."}
  Leech: {type_line: Creature — Leech, mana_cost: "{B}{G}", power: 2, toughness: 2}
  Tender: {type_line: Creature — Elf, mana_cost: "{G}", power: 1, toughness: 1, text: "{T}: For each color among creatures you control, add one mana of that color."}
  Shard: {type_line: Artifact, mana_cost: "{1}", text: "{2}, {T} or {W}, {T}: You gain 2 life."}
  Damper: {type_line: Artifact, mana_cost: "{1}", text: "If a land is tapped for two or more mana, it produces {B} instead of any other type and amount."}
  Spring: {type_line: Land, text: "{T}: Add {G}{G}."}
  Sun: {type_line: Artifact, mana_cost: "{1}", text: "Whenever a land's ability causes you to add one or more mana of the chosen color, add an additional one mana of that color."}
  Lens: {type_line: Artifact, mana_cost: "{1}", text: "{T}: Add {R}. When that mana is spent to cast an instant spell, copy that spell."}
  Bloom: {type_line: Artifact, mana_cost: "{0}", text: "{T}: Add {G}{G}. Spend this mana only to cast your commander."}
  Hall: {type_line: Land, text: "{T}, Pay life equal to the number of colors in your commander's color identity: Scry 1."}
  Plate: {type_line: Artifact — Equipment, mana_cost: "{1}", text: "Equipped creature has protection from each color that's not in your commander's color identity."}
  Offer: {type_line: Instant, mana_cost: "{B}", text: "As an additional cost to cast this spell, you may sacrifice one or more artifacts. When you do, copy this spell for each artifact sacrificed this way.\nYou gain 2 life."}
  Squad: {type_line: Creature — Soldier, mana_cost: "{W}", power: 1, toughness: 1, text: "Squad {2}"}

scenarios:
  - name: each mana may be of another color
    game:
      players: [{name: A, cards_in_hand: 2, mana: '{B}'}, B]
      objects:
        Rite: {card: Rite, controller: A, zone: hand}
        Trinket: {card: Trinket, controller: A, count: 2}
        Leech: {card: Leech, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: Rite}, {type: cast, player: A, object: Leech}]
    queries: [{ask: zone, object: Leech}]
    verdict: decided
    answers: [battlefield]
  - name: one mana of each color
    game:
      players: [{name: A, cards_in_hand: 1, mana: ''}, B]
      objects:
        Tender: {card: Tender, controller: A}
        Leech: {card: Leech, controller: A}
        l2: {card: Leech, controller: A, zone: hand}
    steps: [{type: activate, player: A, object: Tender}, {type: cast, player: A, object: l2}]
    queries: [{ask: zone, object: l2}]
    verdict: decided
    answers: [battlefield]
  - name: either whole cost pays
    game:
      players: [{name: A, cards_in_hand: 0, mana: '{W}'}, B]
      objects:
        Shard: {card: Shard, controller: A}
    steps: [{type: activate, player: A, object: Shard}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  - name: two mana become one
    game:
      players: [{name: A, cards_in_hand: 1, mana: ''}, B]
      objects:
        Damper: {card: Damper, controller: A}
        Spring: {card: Spring, controller: A}
        Cub: {card: Cub, controller: A, zone: hand}
    steps: [{type: activate, player: A, object: Spring}, {type: cast, player: A, object: Cub}]
    verdict: illegal
    cites: ["601.2h"]
  - name: mana of the chosen color brings more
    game:
      players: [{name: A, cards_in_hand: 1, mana: ''}, B]
      objects:
        Sun: {card: Sun, controller: A, chosen: green}
        Grove: {card: Grove, controller: A}
        Cub: {card: Cub, controller: A, zone: hand}
    steps: [{type: activate, player: A, object: Grove}, {type: cast, player: A, object: Cub}]
    queries: [{ask: zone, object: Cub}]
    verdict: decided
    answers: [battlefield]
  - name: mana of another color doesn't
    game:
      players: [{name: A, cards_in_hand: 1, mana: ''}, B]
      objects:
        Sun: {card: Sun, controller: A, chosen: red}
        Grove: {card: Grove, controller: A}
        Cub: {card: Cub, controller: A, zone: hand}
    steps: [{type: activate, player: A, object: Grove}, {type: cast, player: A, object: Cub}]
    verdict: illegal
    cites: ["601.2h"]
  - name: spending it sets off an ability
    game:
      players: [{name: A, cards_in_hand: 1, mana: ''}, B]
      objects:
        Lens: {card: Lens, controller: A}
        Spark: {card: Spark, controller: A, zone: hand}
    steps: [{type: activate, player: A, object: Lens}, {type: cast, player: A, object: Spark, targets: [B]}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [14]
  - name: mana for a commander alone
    game:
      players: [{name: A, cards_in_hand: 1, mana: ''}, B]
      objects:
        Bloom: {card: Bloom, controller: A}
        Cub: {card: Cub, controller: A, zone: hand}
    steps: [{type: activate, player: A, object: Bloom}, {type: cast, player: A, object: Cub}]
    verdict: illegal
    cites: ["601.2h"]
  - name: life for each color of the commander
    game:
      players: [A, B]
      casual: [commander]
      objects:
        Hall: {card: Hall, controller: A}
        Leech: {card: Leech, controller: A, zone: command, commander: true}
    steps: [{type: activate, player: A, object: Hall}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [38]
  - name: protection from the colors that the commander lacks
    game:
      players: [A, B]
      casual: [commander]
      objects:
        Plate: {card: Plate, controller: A, attached_to: Leech}
        Leech: {card: Leech, controller: A, commander: true}
        Spark: {card: Spark, controller: B, zone: hand}
    steps: [{type: cast, player: B, object: Spark, targets: [Leech]}]
    verdict: illegal
    cites: ["702.16b"]
  - name: no protection from its own
    game:
      players: [A, B]
      casual: [commander]
      objects:
        Plate: {card: Plate, controller: A, attached_to: Leech}
        Leech: {card: Leech, controller: A, commander: true}
        Slay: {card: Slay, controller: B, zone: hand}
    steps: [{type: cast, player: B, object: Slay, targets: [Leech]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [40]
  - name: paying an additional cost sets off an ability
    game:
      players: [A, B]
      objects:
        Offer: {card: Offer, controller: A, zone: hand}
        Trinket: {card: Trinket, controller: A}
    steps: [{type: cast, player: A, object: Offer}]
    queries: [{ask: life, player: A}]
    verdict: depends
    outcomes: [[22], [24]]
  - name: stated mana bounds a repeated cost
    game:
      players: [{name: A, cards_in_hand: 1, mana: '{W}{W}{W}'}, B]
      objects:
        Squad: {card: Squad, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: Squad}]
    queries: [{ask: count, zone: battlefield, player: A}]
    verdict: depends
    outcomes: [[1], [2]]
