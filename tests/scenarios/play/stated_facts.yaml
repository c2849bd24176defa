cards:
  Moss Cub: {type_line: Creature — Bear, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Gnomon: {type_line: Artifact, mana_cost: "{1}", text: "{T}: Put a noon counter on this artifact."}

scenarios:
  - name: size counters are read however they are typed, and add up
    game:
      players: [A, B]
      objects: {cub: {card: Moss Cub, controller: A, counters: {"+1+1": 1, "+1 / +1": 1, "+1/+1 Counters": 1, p1p1: 1, "−0/−1": 1}}}
    queries: [{ask: size, object: cub}, {ask: counters, object: cub, kind: "+1+1"}]
    verdict: decided
    answers: ["6/5", 4]

  - name: a keyword counter, a gained keyword and a quality are read in Russian
    game:
      players: [A, B]
      objects: {cub: {card: Moss Cub, controller: A, counters: {Полёт: 1}, gains: [Бдительность]}}
    queries: [{ask: has, object: cub, quality: flying}, {ask: has, object: cub, quality: бдительность}]
    verdict: decided
    answers: [true, true]

  - name: a misspelt counter leaves the verdict unknown, with a suggestion
    game:
      players: [A, B]
      objects:
        bird: {type_line: Creature, power: 1, toughness: 1, text: Flying, controller: A, attacking: B}
        cub: {card: Moss Cub, controller: B, counters: {flyng: 1}}
    action: {type: block, player: B, blockers: {cub: [bird]}}
    verdict: unknown
    needs: Is it “flying”

  - name: a misspelt counter in a query is not counted as none
    game: {players: [A, B], objects: {cub: {card: Moss Cub, controller: A, counters: {charge: 2}}}}
    queries: [{ask: counters, object: cub, kind: chrage}]
    verdict: unknown
    needs: “charge”

  - name: a kind of counter that a card in the game speaks of is known
    game: {players: [A, B], objects: {dial: {card: Gnomon, controller: A, counters: {Noon: 1}}}}
    steps: [{type: activate, player: A, object: dial}]
    queries: [{ask: counters, object: dial, kind: noon}]
    verdict: decided
    answers: [2]

  - name: poison among a player's counters is poison
    game: {players: [{name: A, counters: {Poison: 10}}, B]}
    queries: [{ask: status, player: A}]
    verdict: decided
    answers: [lost]

  - name: an object with no card and no description may be anything
    game:
      players: [A, B]
      objects: {cub: {card: Moss Cub, controller: A, attacking: B}, thing: {controller: B}}
    action: {type: block, player: B, blockers: {}}
    verdict: unknown
    needs: Name it in `card`

  - name: a permanent whose counters aren't stated has those that it entered with
    game:
      players: [A, B]
      objects: {bud: {type_line: Creature, power: 0, toughness: 0, text: This creature enters with two +1/+1 counters on it., controller: A}}
    queries: [{ask: size, object: bud}]
    verdict: decided
    answers: ["2/2"]

  - name: it doesn't die for want of counters whose number can't be told
    game:
      players: [A, B]
      objects: {bud: {type_line: Creature, mana_cost: "{X}", power: 0, toughness: 0, text: This creature enters with X +1/+1 counters on it., controller: A}}
    queries: [{ask: zone, object: bud}]
    verdict: unknown
    needs: State them in `counters`

  - name: a misspelt choice doesn't leave the ordinary one in its place
    game:
      players: [A, B]
      objects: {gift: {type_line: Instant, mana_cost: "{W}", text: You may gain 2 life., controller: A, zone: hand}}
    steps: [{type: cast, player: A, object: gift}]
    ordinary: true
    choices: [{kind: mya, option: false}]
    queries: [{ask: life, player: A}]
    verdict: unknown
    needs: fits no question

  - name: a misspelt token is not counted as none
    game: {players: [A, B]}
    queries: [{ask: count, name: Solder Token}]
    verdict: unknown
    needs: Solder

  - name: a turn doesn't end past an ability of its end step
    game:
      players: [A, B]
      objects: {spark: {type_line: Creature, power: 1, toughness: 1, text: "At the beginning of the end step, sacrifice this creature.", controller: A}}
    event: {type: end_turn, player: A}
    verdict: unknown
    needs: triggers in the end step

  - name: a loyalty ability that was used may have made a creature of its planeswalker
    game:
      players: [A, B]
      objects:
        knight: {type_line: Planeswalker, text: "0: Until end of turn, this planeswalker becomes a 4/4 Knight creature.", controller: A, loyalty_used: true, counters: {loyalty: 3}}
    action: {type: attack, player: A, attackers: {knight: B}}
    verdict: unknown
    needs: What came of this ability
