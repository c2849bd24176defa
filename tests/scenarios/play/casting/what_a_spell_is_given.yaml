cards:
  Elk: {type_line: Creature — Elk, mana_cost: "{G}", power: 2, toughness: 2}
  Deny: {type_line: Instant, mana_cost: "{U}", text: Counter target spell.}
  Swell: {type_line: Instant, mana_cost: "{G}", text: Target creature gets +1/+1 until end of turn.}
  Grotto: {type_line: Land, text: "{T}: Add {G}. Spend this mana only to cast an Elk spell, and that spell can't be countered."}
  Hearth: {type_line: Land, text: "{T}: Add {G}. If that mana is spent on an Elk spell, it gains haste until end of turn."}
  Keeper:
    type_line: Enchantment
    text: >-
      Whenever you cast a green spell, exile it instead of putting it into a graveyard as it resolves.
      If you do, at the beginning of the next end step, return it to your hand.

scenarios:
  - name: mana from a stated pool protects the spell that it pays for
    game:
      players: [{name: A, mana: ""}, B]
      objects: &grotto
        grotto: {card: Grotto, controller: A}
        elk: {card: Elk, controller: A, zone: hand}
        deny: {card: Deny, controller: B, zone: hand}
    steps: &with_the_grotto
      - {type: activate, player: A, object: grotto}
      - &cast_elk {type: cast, player: A, object: elk}
      - &deny {type: cast, player: B, object: deny, targets: [elk], in_response: true}
    queries: &where [{ask: zone, object: elk}]
    verdict: decided
    answers: [battlefield]
    cites: ["106.6"]
  - name: such mana is spent first where the pool isn't stated
    game: {players: [A, B], objects: *grotto}
    steps: *with_the_grotto
    queries: *where
    verdict: decided
    answers: [battlefield]
  - name: such mana is lost as the phase ends
    game: {players: [A, B], active: A, step: main, objects: *grotto}
    steps: [{type: activate, player: A, object: grotto}, {type: cast, player: A, object: elk, step: second_main}, *deny]
    queries: *where
    verdict: decided
    answers: [graveyard]
  - name: unstated mana may have come from a land that protects the spell
    game: {players: [A, B], objects: *grotto}
    steps: [*cast_elk, *deny]
    queries: *where
    verdict: depends
    outcomes: [[battlefield], [graveyard]]
  - name: mana gives haste to the creature that the spell becomes
    game:
      players: [{name: A, mana: ""}, B]
      objects: {hearth: {card: Hearth, controller: A}, elk: {card: Elk, controller: A, zone: hand}}
    steps: [{type: activate, player: A, object: hearth}, *cast_elk]
    queries: [{ask: has, object: elk, quality: haste}]
    verdict: decided
    answers: [true]
  - name: a spell that an effect exiles as it resolves comes back later
    game: &keeper
      players: [A, B]
      objects:
        keeper: {card: Keeper, controller: A}
        elk: {card: Elk, controller: A}
        swell: {card: Swell, controller: A, zone: hand}
        deny: {card: Deny, controller: B, zone: hand}
    steps: [&swell {type: cast, player: A, object: swell, targets: [elk]}]
    until: {turn: 2, step: upkeep}
    queries: [{ask: zone, object: swell}]
    verdict: decided
    answers: [hand]
  - name: a countered spell isn't exiled by an effect that waits for it to resolve
    game: *keeper
    steps: [*swell, {type: cast, player: B, object: deny, targets: [swell], in_response: true}]
    until: {turn: 2, step: upkeep}
    queries: [{ask: zone, object: swell}]
    verdict: decided
    answers: [graveyard]
