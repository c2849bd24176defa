cards:
  Elk: {type_line: Creature — Elk, mana_cost: "{G}", power: 2, toughness: 2}
  Gamble: {type_line: Instant, mana_cost: "{R}", text: "Take an extra turn. At the beginning of that turn's end step, you lose 5 life."}
  Linger: {type_line: Sorcery, mana_cost: "{U}", text: Take an extra turn. Skip the untap step of that turn.}
  Clock: {type_line: Artifact, text: "If an opponent would begin an extra turn, that player skips that turn instead."}

scenarios:
  - name: what is said of an extra turn's end step happens then, and only then
    game: {players: [A, B], active: A, objects: {gamble: &gamble {card: Gamble, controller: A, zone: hand}}}
    steps: &cast_gamble [{type: cast, player: A, object: gamble}]
    until: {turn: 4, step: cleanup}
    queries: &life [{ask: life, player: A}]
    verdict: decided
    answers: [15]
  - name: a skipped extra turn has no end step
    game: {players: [A, B], active: A, objects: {gamble: *gamble, clock: {card: Clock, controller: B}}}
    steps: *cast_gamble
    until: {turn: 3, step: cleanup}
    queries: *life
    verdict: decided
    answers: [20]
  - name: an extra turn may lack its untap step
    game:
      players: [A, B]
      active: A
      objects: {linger: {card: Linger, controller: A, zone: hand}, elk: {card: Elk, controller: A, tapped: true}}
    steps: [{type: cast, player: A, object: linger}]
    until: {turn: 2, step: main}
    queries: [{ask: tapped, object: elk}]
    verdict: decided
    answers: [true]
