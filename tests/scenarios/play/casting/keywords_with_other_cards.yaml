cards:
  Elk: {type_line: Creature — Elk, mana_cost: "{G}", power: 2, toughness: 2}
  Shade: {type_line: Creature — Shade, mana_cost: "{B}", power: 4, toughness: 4, text: "Morph {B}\nDash {B}"}
  Nymph: {type_line: Enchantment Creature — Nymph, mana_cost: "{G}", power: 1, toughness: 1, text: "Bestow {2}"}
  Sweep: {type_line: Instant, mana_cost: "{B}", text: Exile target creature. Each opponent sacrifices a creature.}
  Tide: {type_line: Sorcery, mana_cost: "{U}", text: "You gain 1 life.\nCycling {X}{U}\nWhen you cycle this card, you gain X life."}
  Lynx:
    {type_line: Creature — Cat, mana_cost: "{G}", power: 5, toughness: 5,
     text: "Mutate {G}\nWhenever this creature mutates, target player gains 1 life."}
  Gust: {type_line: Instant, mana_cost: "{U}", text: Put target creature into its owner's hand.}
  Imp: {type_line: Creature — Imp, mana_cost: "{R}", power: 2, toughness: 1, text: "Echo {R}"}
  Sprout: {type_line: Instant, mana_cost: "{G}", text: You gain 1 life. Draw a card. Put a land card from your hand onto the battlefield.}

scenarios:
  - name: morph names the way to cast a card in hand, and then the way to turn it up
    game: &shade {players: [A, B], objects: {shade: {card: Shade, controller: A, zone: hand}}}
    steps: [&morph {type: activate, player: A, object: shade, ability: Morph}, *morph]
    queries: [{ask: size, object: shade}]
    verdict: decided
    answers: ["4/4"]
  - name: an alternative cost is named by its keyword
    game: *shade
    steps: [{type: activate, player: A, object: shade, ability: Dash}]
    queries: [{ask: has, object: shade, quality: haste}]
    verdict: decided
    answers: [true]
  - name: a bestowed Aura is a creature as soon as its host has left
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        nymph: {card: Nymph, controller: A, attached_to: elk}
        sweep: {card: Sweep, controller: B, zone: hand}
    steps: [{type: cast, player: B, object: sweep, targets: [elk]}]
    queries: [{ask: zone, object: nymph}]
    verdict: decided
    answers: [graveyard]
  - name: a cycling trigger uses the X of the cycling cost
    game: {players: [A, B], objects: {tide: {card: Tide, controller: A, zone: hand}}}
    steps: [{type: activate, player: A, object: tide, x: 3}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [23]
  - name: a creature spell with mutate that has a target is mutating
    game:
      players: [A, B]
      objects: {elk: {card: Elk, controller: A}, lynx: {card: Lynx, controller: A, zone: hand}}
    steps: [{type: cast, player: A, object: lynx, targets: [elk]}]
    queries: [{ask: count, zone: battlefield, player: A}]
    verdict: decided
    answers: [1]
  - name: echo is taken to be due in a game stated before the upkeep
    game: {players: [A, B], active: A, step: untap, objects: &imp {imp: {card: Imp, controller: A}}}
    until: {turn: 1, step: main}
    queries: [{ask: triggers, object: imp}]
    verdict: decided
    answers: [1]
  - name: echo is over for a permanent that was there in this turn's upkeep
    game: {players: [A, B], active: A, step: main, objects: *imp}
    until: {turn: 3, step: main}
    queries: [{ask: triggers, object: imp}]
    verdict: decided
    answers: [0]
  - name: an unlisted card that may be a land doesn't hide what is so either way
    game: {players: [{name: A, cards_in_hand: 1}, B], objects: {sprout: {card: Sprout, controller: A, zone: hand}}}
    steps: [{type: cast, player: A, object: sprout}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]
  - name: only the commander among merged cards may go to the command zone
    game:
      players: [A, B]
      casual: [commander]
      objects:
        elk: {card: Elk, controller: A, commander: true}
        lynx: {card: Lynx, controller: A, zone: hand}
        gust: {card: Gust, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: lynx, targets: [elk]}, {type: cast, player: A, object: gust, targets: [elk]}]
    queries: [{ask: zone, object: elk}, {ask: zone, object: lynx}]
    verdict: depends
    outcomes: [[command, hand], [hand, hand]]
