cards:
  Elk: {type_line: Creature — Elk, mana_cost: "{1}", power: 2, toughness: 2}
  Ox: {type_line: Creature — Ox, mana_cost: "{1}", power: 2, toughness: 4}
  Spread: {type_line: Sorcery, mana_cost: "{1}", text: "Proliferate."}
  Echo: {type_line: Enchantment, mana_cost: "{1}", text: "If you would proliferate, proliferate twice instead.\nWhenever you proliferate, you gain 1 life."}
  Hydra: {type_line: Creature — Hydra, mana_cost: "{1}", power: 1, toughness: 1, text: "{X}: Monstrosity X.\nWhen this creature becomes monstrous, you gain X life."}
  Eel: {type_line: Creature — Fish, mana_cost: "{1}", power: 1, toughness: 1, text: "{1}: Adapt 2."}
  Rally: {type_line: Sorcery, mana_cost: "{1}", text: "Bolster 3."}
  Canker: {type_line: Sorcery, mana_cost: "{1}", text: "You may blight 1. If you do, you gain life equal to the blighted creature's toughness, then you gain 1 life."}
  Monk: {type_line: Creature — Monk, mana_cost: "{1}", power: 1, toughness: 1, text: "{X}: This creature endures X."}
  Clock: {type_line: Sorcery, mana_cost: "{1}", text: "Time travel."}
  Shift: {type_line: Sorcery, mana_cost: "{1}", text: "Move a +1/+1 counter from target creature onto another target creature."}
  Statue: {type_line: Creature — Golem, mana_cost: "{1}", power: 1, toughness: 1, text: "This creature can't have counters put on it."}
  Twin: {type_line: Sorcery, mana_cost: "{1}", text: "Double the number of each kind of counter on target permanent."}

scenarios:
  - name: proliferating adds one of each kind to whatever is chosen
    game:
      players: [A, {name: B, poison: 1}]
      objects:
        elk: {card: Elk, controller: A, counters: {"+1/+1": 1, oil: 2}}
        spread: {card: Spread, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: spread}]
    queries: [{ask: counters, object: elk, kind: "+1/+1"}, {ask: counters, object: elk, kind: "oil"}, {ask: poison, player: B}]
    verdict: depends
    outcomes: [[1, 2, 1], [1, 2, 2], [2, 3, 1], [2, 3, 2]]
  - name: a replaced proliferation is two, and each triggers
    game:
      players: [A, {name: B, poison: 1}]
      objects:
        echo: {card: Echo, controller: A}
        spread: {card: Spread, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: spread}]
    ordinary: true
    queries: [{ask: poison, player: B}, {ask: life, player: A}]
    verdict: decided
    answers: [3, 22]
    cites: ["701.34a"]
  - name: a team gets one poison counter
    game:
      variant: two_headed_giant
      players: [{name: A, team: 1}, {name: B, team: 1}, {name: C, team: 2, poison: 1}, {name: D, team: 2}]
      objects:
        spread: {card: Spread, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: spread}]
    ordinary: true
    queries: [{ask: poison, player: C}]
    verdict: decided
    answers: [2]
    cites: ["701.34b"]
  - name: monstrosity works once, and its X is remembered
    game:
      players: [A, B]
      objects:
        hydra: {card: Hydra, controller: A}
    steps:
      - {type: activate, player: A, object: hydra, x: 3}
      - {type: activate, player: A, object: hydra, x: 2}
    queries: [{ask: size, object: hydra}, {ask: life, player: A}]
    verdict: decided
    answers: [4/4, 23]
    cites: ["701.37a", "701.37b", "701.37c"]
  - name: a request states that it is monstrous
    game:
      players: [A, B]
      objects:
        hydra: {card: Hydra, controller: A, designations: [monstrous]}
    steps: [{type: activate, player: A, object: hydra, x: 3}]
    queries: [{ask: size, object: hydra}]
    verdict: decided
    answers: [1/1]
    cites: ["701.37b"]
  - name: it adapts only while it has no counters
    game:
      players: [A, B]
      objects:
        eel: {card: Eel, controller: A}
    steps:
      - {type: activate, player: A, object: eel}
      - {type: activate, player: A, object: eel}
    queries: [{ask: size, object: eel}]
    verdict: decided
    answers: [3/3]
    cites: ["701.46a"]
  - name: bolster goes to the least toughness
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A}
        ox: {card: Ox, controller: A}
        rally: {card: Rally, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: rally}]
    queries: [{ask: size, object: elk}, {ask: size, object: ox}]
    verdict: decided
    answers: [5/5, 2/4]
    cites: ["701.39a"]
  - name: the blighted creature is the one chosen
    game:
      players: [A, B]
      objects:
        ox: {card: Ox, controller: A}
        canker: {card: Canker, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: canker}]
    ordinary: true
    queries: [{ask: size, object: ox}, {ask: life, player: A}]
    verdict: decided
    answers: [1/3, 24]
    cites: ["701.68a"]
  - name: nobody may blight without a creature
    game:
      players: [A, B]
      objects:
        canker: {card: Canker, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: canker}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [20]
  - name: enduring gives counters or a Spirit
    game:
      players: [A, B]
      objects:
        monk: {card: Monk, controller: A}
    steps: [{type: activate, player: A, object: monk, x: 2}]
    queries: [{ask: size, object: monk}, {ask: size, name: Spirit Token}]
    verdict: depends
    outcomes: [[1/1, 2/2], [3/3, null]]
  - name: enduring 0 does nothing
    game:
      players: [A, B]
      objects:
        monk: {card: Monk, controller: A}
    steps: [{type: activate, player: A, object: monk, x: 0}]
    queries: [{ask: count, zone: battlefield, name: Spirit Token}]
    verdict: decided
    answers: [0]
    cites: ["701.63b"]
  - name: time travel adds or removes a counter
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A, counters: {time: 2}}
        clock: {card: Clock, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: clock}]
    queries: [{ask: counters, object: elk, kind: "time"}]
    verdict: depends
    outcomes: [[1], [2], [3]]
  - name: a counter moves
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A, counters: {"+1/+1": 2}}
        ox: {card: Ox, controller: A}
        shift: {card: Shift, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: shift, targets: [elk, ox]}]
    queries: [{ask: size, object: elk}, {ask: size, object: ox}]
    verdict: decided
    answers: [3/3, 3/5]
    cites: ["122.5"]
  - name: a counter stays if it can't be put on the other
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A, counters: {"+1/+1": 2}}
        statue: {card: Statue, controller: A}
        shift: {card: Shift, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: shift, targets: [elk, statue]}]
    queries: [{ask: size, object: elk}]
    verdict: decided
    answers: [4/4]
    cites: ["122.5"]
  - name: each kind of counter is doubled
    game:
      players: [A, B]
      objects:
        elk: {card: Elk, controller: A, counters: {"+1/+1": 2, oil: 1}}
        twin: {card: Twin, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: twin, targets: [elk]}]
    queries: [{ask: size, object: elk}, {ask: counters, object: elk, kind: "oil"}]
    verdict: decided
    answers: [6/6, 2]
    cites: ["701.10e"]
