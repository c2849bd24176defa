# How much, and when it is worked out.
cards:
  Cub: {type_line: Creature — Bear, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Ox: {type_line: Creature — Ox, mana_cost: "{3}{W}", power: 3, toughness: 3}
  Spark: {type_line: Instant, mana_cost: "{R}", text: "Spark deals 3 damage to any target."}
  Slay: {type_line: Instant, mana_cost: "{B}", text: "Destroy target creature."}
  Recall: {type_line: Instant, mana_cost: "{U}", text: "Return target permanent to its owner's hand."}
  Grove: {type_line: Basic Land — Forest}
  Trinket: {type_line: Artifact, mana_cost: "{1}"}
  Toll: {type_line: Creature — Soldier, mana_cost: "{W}", power: 2, toughness: 2, text: "Whenever an opponent casts a spell, you gain 3 life unless that player pays {X}, where X is this creature's power."}
  Peak: {type_line: Enchantment, mana_cost: "{R}", text: "Whenever a Bear you control enters, if you control two or more other Bears, you gain 4 life."}
  Raise: {type_line: Sorcery, mana_cost: "{B}", text: "Return target creature card from your graveyard to the battlefield. You gain life equal to that card's mana value."}
  Mimic: {type_line: Creature — Shapeshifter, mana_cost: "{U}", power: 1, toughness: 1, text: "You may have this creature enter as a copy of any Ox on the battlefield."}
  Jailer: {type_line: Creature — Spirit, mana_cost: "{W}", power: 1, toughness: 1, text: "{1}: Exile target artifact.\nWhen this creature dies, you gain X life, where X is the mana value of the exiled card."}
  Blade: {type_line: Sorcery, mana_cost: "{R}", text: "Blade deals damage to target player equal to the number of cards in their hand and you gain 1 life for each creature you control."}
  Drain: {type_line: Sorcery, mana_cost: "{B}", text: "Drain deals 2 damage to target player and you gain that much life."}
  Forge: {type_line: Enchantment, mana_cost: "{R}", text: "If a source would deal damage to a player, it deals double that damage to that player instead."}
  Heir: {type_line: Creature — Wizard, mana_cost: "{R}", power: 1, toughness: 1, text: "{T}: Spells you cast this turn cost {X} less to cast, where X is the number of artifacts you control."}
  Hydra: {type_line: Creature — Hydra, mana_cost: "{X}{G}", power: 1, toughness: 1, text: "When you cast this spell, each opponent loses half X life and you draw half X cards. Round up each time."}
  Blight: {type_line: Sorcery, mana_cost: "{B}", text: "Each opponent loses a third of their life, then sacrifices a third of the lands they control of their choice. Round down each time."}
  Burst: {type_line: Instant, mana_cost: "{R}", text: "Burst deals 7 damage divided evenly, rounded down, among any number of targets."}
  Hail: {type_line: Instant, mana_cost: "{R}", text: "Multikicker {R}\nChoose any target, then choose another target for each time this spell was kicked. Hail deals 2 damage to each of them."}
  Gore: {type_line: Sorcery, mana_cost: "{G}", text: "Target creature you control deals 5 damage to target creature you don't control. If the creature you control has vigilance, excess damage is dealt to that creature's controller instead."}
  Guard: {type_line: Creature — Soldier, mana_cost: "{W}", power: 1, toughness: 1, text: "Vigilance"}
  Scald: {type_line: Instant, mana_cost: "{R}", text: "Scald deals 7 damage to target creature. You gain life equal to the excess damage dealt this way."}
  Sink: {type_line: Instant, mana_cost: "{U}", text: "Exile target creature with power less than or equal to the number of cards in its controller's graveyard."}
  Purge: {type_line: Sorcery, mana_cost: "{W}", text: "Destroy all creatures. You draw cards equal to the number of creatures you controlled that were destroyed this way."}
  Whelp: {type_line: Creature — Lizard, mana_cost: "{R}", power: 1, toughness: 1, text: "{R}: You gain 1 life. If this ability has been activated two or more times this turn, sacrifice this creature."}
  Dawn: {type_line: Sorcery, mana_cost: "{W}", text: "If you've cast another spell named Dawn this game, you gain 10 life. Otherwise, you gain 1 life."}
  Level: {type_line: Sorcery, mana_cost: "{W}", text: "Each player chooses a number of artifacts they control equal to the number of artifacts controlled by the player who controls the fewest, then sacrifices the rest. Players sacrifice lands and discard cards the same way."}
  Idol: {type_line: Enchantment, mana_cost: "{R}", text: "If a source you control would deal an amount of damage less than 5 to an opponent, that source deals damage equal to 5 instead."}
  Fount: {type_line: Artifact, mana_cost: "{2}", text: "Whenever you gain life, you may pay {X}, where X is less than or equal to the amount of life you gained. If you do, each opponent loses X life."}
  Ghoul: {type_line: Creature — Zombie, mana_cost: "{B}", power: 1, toughness: 1, text: "When this creature dies, you may pay {X}. If you do, return target Bear card with mana value X from your graveyard to your hand."}
  Colossus: {type_line: Creature — Golem, mana_cost: "{1}", power: 9, toughness: 9, text: "When this creature enters, sacrifice it unless you sacrifice any number of other creatures with total power 5 or greater."}
  Sift: {type_line: Sorcery, mana_cost: "{B}", text: "Mill two cards. You gain 1 life for each creature card put into your graveyard this way."}
  Void: {type_line: Enchantment, mana_cost: "{B}", text: "If a card would be put into a graveyard from anywhere, exile it instead."}
  Tithe: {type_line: Sorcery, mana_cost: "{B}", text: "Target player sacrifices a creature for each artifact you control."}
  Mourner: {type_line: Creature — Cleric, mana_cost: "{B}", power: 0, toughness: 1, text: "Whenever a creature dies, you gain 1 life."}

scenarios:
  - name: an X that the text defines isn't the payer's to choose
    game:
      players: [A, {name: B, cards_in_hand: 1, mana: '{R}{R}'}]
      objects:
        Toll: {card: Toll, controller: A}
        Spark: {card: Spark, controller: B, zone: hand}
    steps: [{type: cast, player: B, object: Spark, targets: [B]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]
  - name: other means other than the one that entered
    game:
      players: [A, B]
      objects:
        Peak: {card: Peak, controller: A}
        Cub: {card: Cub, controller: A}
        c2: {card: Cub, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: c2}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [20]
  - name: that card is the card, and not what it entered as
    game:
      players: [A, B]
      objects:
        Raise: {card: Raise, controller: A, zone: hand}
        Mimic: {card: Mimic, controller: A, zone: graveyard}
        Ox: {card: Ox, controller: B}
    steps: [{type: cast, player: A, object: Raise, targets: [Mimic]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]
  - name: the numbers of several exiled cards add up
    game:
      players: [A, B]
      objects:
        Jailer: {card: Jailer, controller: A}
        Slay: {card: Slay, controller: A, zone: hand}
        Trinket: {card: Trinket, controller: B}
        t2: {card: Trinket, controller: B}
    steps: [{type: activate, player: A, object: Jailer, targets: [Trinket]}, {type: activate, player: A, object: Jailer, targets: [t2]}, {type: cast, player: A, object: Slay, targets: [Jailer]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  - name: for each doesn't multiply an earlier count
    game:
      players: [{name: A, cards_in_hand: 1}, {name: B, cards_in_hand: 3}]
      objects:
        Blade: {card: Blade, controller: A, zone: hand}
        Cub: {card: Cub, controller: A}
        Ox: {card: Ox, controller: A}
        Grove: {card: Grove, controller: B, zone: hand, count: 3}
    steps: [{type: cast, player: A, object: Blade, targets: [B]}]
    queries: [{ask: life, player: B}, {ask: life, player: A}]
    verdict: decided
    answers: [17, 22]
  - name: that much is the number named
    game:
      players: [A, B]
      objects:
        Drain: {card: Drain, controller: A, zone: hand}
        Forge: {card: Forge, controller: A}
    steps: [{type: cast, player: A, object: Drain, targets: [B]}]
    queries: [{ask: life, player: B}, {ask: life, player: A}]
    verdict: decided
    answers: [16, 22]
  - name: a resolved reduction keeps its size
    game:
      players: [A, B]
      objects:
        Heir: {card: Heir, controller: A}
        Trinket: {card: Trinket, controller: A}
        Recall: {card: Recall, controller: A, zone: hand}
        Ox: {card: Ox, controller: A, zone: hand}
    steps: [{type: activate, player: A, object: Heir}, {type: cast, player: A, object: Recall, targets: [Trinket]}]
    queries: [{ask: cost, object: Ox, player: A}]
    verdict: decided
    answers: ['{2}{W}']
  - name: each half is rounded
    game:
      players: [{name: A, cards_in_hand: 1}, {name: B, cards_in_hand: 0}]
      objects:
        Hydra: {card: Hydra, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: Hydra, x: 3}]
    queries: [{ask: life, player: B}, {ask: count, zone: hand, player: A}]
    verdict: decided
    answers: [18, 2]
  - name: each third is rounded
    game:
      players: [A, B]
      objects:
        Blight: {card: Blight, controller: A, zone: hand}
        Grove: {card: Grove, controller: B, count: 5}
    steps: [{type: cast, player: A, object: Blight}]
    queries: [{ask: life, player: B}, {ask: count, zone: battlefield, player: B}]
    verdict: decided
    answers: [14, 4]
  - name: damage is divided evenly among the targets that are left
    game:
      players: [A, B]
      objects:
        Burst: {card: Burst, controller: A, zone: hand}
        Cub: {card: Cub, controller: B}
        Ox: {card: Ox, controller: B}
        Recall: {card: Recall, controller: B, zone: hand}
    steps: [{type: cast, player: A, object: Burst, targets: [Cub, Ox, B]}, {type: cast, player: B, object: Recall, targets: [Cub], in_response: true}]
    queries: [{ask: life, player: B}, {ask: zone, object: Ox}]
    verdict: decided
    answers: [17, graveyard]
  - name: a further target needs a further kicker
    game:
      players: [{name: A, cards_in_hand: 1, mana: '{R}{R}'}, B]
      objects:
        Hail: {card: Hail, controller: A, zone: hand}
        Cub: {card: Cub, controller: B}
    steps: [{type: cast, player: A, object: Hail, targets: [Cub, B]}]
    queries: [{ask: life, player: B}, {ask: zone, object: Cub}]
    verdict: decided
    answers: [18, graveyard]
  - name: no further target without it
    game:
      players: [{name: A, cards_in_hand: 1, mana: '{R}'}, B]
      objects:
        Hail: {card: Hail, controller: A, zone: hand}
        Cub: {card: Cub, controller: B}
    steps: [{type: cast, player: A, object: Hail, targets: [Cub, B]}]
    verdict: illegal
    cites: ["601.2c"]
  - name: excess damage goes to the controller
    game:
      players: [A, B]
      objects:
        Gore: {card: Gore, controller: A, zone: hand}
        Guard: {card: Guard, controller: A}
        Ox: {card: Ox, controller: B, damage: 1}
    steps: [{type: cast, player: A, object: Gore, targets: [Guard, Ox]}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [17]
  - name: excess damage stays where the condition fails
    game:
      players: [A, B]
      objects:
        Gore: {card: Gore, controller: A, zone: hand}
        Cub: {card: Cub, controller: A}
        Ox: {card: Ox, controller: B}
    steps: [{type: cast, player: A, object: Gore, targets: [Cub, Ox]}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [20]
  - name: excess damage is counted
    game:
      players: [A, B]
      objects:
        Scald: {card: Scald, controller: A, zone: hand}
        Ox: {card: Ox, controller: B}
    steps: [{type: cast, player: A, object: Scald, targets: [Ox]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [24]
  - name: its controller is the target's
    game:
      players: [A, B]
      objects:
        Sink: {card: Sink, controller: A, zone: hand}
        Grove: {card: Grove, controller: A, zone: graveyard, count: 3}
        Cub: {card: Cub, controller: B}
        Trinket: {card: Trinket, controller: B, zone: graveyard}
    steps: [{type: cast, player: A, object: Sink, targets: [Cub]}]
    verdict: illegal
    cites: ["601.2c"]
  - name: only those that were yours and were destroyed count
    game:
      players: [{name: A, cards_in_hand: 1}, {name: B, cards_in_hand: 0}]
      objects:
        Purge: {card: Purge, controller: A, zone: hand}
        Cub: {card: Cub, controller: A}
        Ox: {card: Ox, controller: B}
    steps: [{type: cast, player: A, object: Purge}]
    queries: [{ask: count, zone: hand, player: A}]
    verdict: decided
    answers: [1]
  - name: activations are counted
    game:
      players: [A, B]
      objects:
        Whelp: {card: Whelp, controller: A}
    steps: [{type: activate, player: A, object: Whelp}, {type: activate, player: A, object: Whelp}]
    queries: [{ask: life, player: A}, {ask: zone, object: Whelp}]
    verdict: decided
    answers: [22, graveyard]
  - name: a spell of an earlier turn was cast this game
    game:
      players: [A, B]
      objects:
        Dawn: {card: Dawn, controller: A, zone: hand}
        d2: {card: Dawn, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: Dawn}, {type: cast, player: A, object: d2, turn: 3, step: main}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [31]
  - name: the same way
    game:
      players: [{name: A, cards_in_hand: 1}, {name: B, cards_in_hand: 1}]
      objects:
        Level: {card: Level, controller: A, zone: hand}
        Grove: {card: Grove, controller: A}
        Trinket: {card: Trinket, controller: B}
        bGrove: {card: Grove, controller: B, count: 3}
        Cub: {card: Cub, controller: B, zone: hand}
    steps: [{type: cast, player: A, object: Level}]
    queries: [{ask: count, zone: battlefield, player: B}, {ask: count, zone: hand, player: B}]
    verdict: decided
    answers: [1, 0]
  - name: damage is raised to a least amount
    game:
      players: [A, B]
      objects:
        Idol: {card: Idol, controller: A}
        Spark: {card: Spark, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: Spark, targets: [B]}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [15]
  - name: X has an upper bound
    game:
      players: [A, B]
      objects:
        Fount: {card: Fount, controller: A}
        Drain: {card: Drain, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: Drain, targets: [B]}]
    queries: [{ask: life, player: B}]
    verdict: depends
    outcomes: [[18], [17], [16]]
  - name: a target is chosen before X is paid
    game:
      players: [{name: A, cards_in_hand: 1, mana: '{B}{B}{B}'}, B]
      objects:
        Ghoul: {card: Ghoul, controller: A}
        Cub: {card: Cub, controller: A, zone: graveyard}
        Slay: {card: Slay, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: Slay, targets: [Ghoul]}]
    queries: [{ask: zone, object: Cub}]
    verdict: depends
    outcomes: [[graveyard], [hand]]
  - name: too little power can't be sacrificed
    game:
      players: [A, B]
      objects:
        Colossus: {card: Colossus, controller: A, zone: hand}
        Cub: {card: Cub, controller: A}
    steps: [{type: cast, player: A, object: Colossus}]
    queries: [{ask: zone, object: Colossus}, {ask: zone, object: Cub}]
    verdict: decided
    answers: [graveyard, battlefield]
  - name: enough power can
    game:
      players: [A, B]
      objects:
        Colossus: {card: Colossus, controller: A, zone: hand}
        Cub: {card: Cub, controller: A}
        Ox: {card: Ox, controller: A}
    steps: [{type: cast, player: A, object: Colossus}]
    queries: [{ask: zone, object: Colossus}, {ask: zone, object: Cub}]
    verdict: depends
    outcomes: [[graveyard, battlefield], [battlefield, graveyard]]
  - name: what is milled into exile isn't put into a graveyard
    game:
      players: [A, B]
      objects:
        Sift: {card: Sift, controller: A, zone: hand}
        Void: {card: Void, controller: A}
        Cub: {card: Cub, controller: A, zone: library, count: 2}
    steps: [{type: cast, player: A, object: Sift}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [20]
  - name: sacrifices for each are made at once
    game:
      players: [A, B]
      objects:
        Tithe: {card: Tithe, controller: A, zone: hand}
        Trinket: {card: Trinket, controller: A, count: 2}
        Mourner: {card: Mourner, controller: B}
        Cub: {card: Cub, controller: B}
    steps: [{type: cast, player: A, object: Tithe, targets: [B]}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [22]
