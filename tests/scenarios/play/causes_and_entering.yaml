# What causes an event, and what a permanent is as it enters.
cards:
  Cub: {type_line: Creature — Bear, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Ox: {type_line: Creature — Ox, mana_cost: "{3}{W}", power: 3, toughness: 3}
  Spark: {type_line: Instant, mana_cost: "{R}", text: "Spark deals 3 damage to any target."}
  Deny: {type_line: Instant, mana_cost: "{U}", text: "Counter target spell."}
  Grove: {type_line: Basic Land — Forest}
  Trinket: {type_line: Artifact, mana_cost: "{1}"}
  Chief: {type_line: Enchantment, mana_cost: "{U}", text: "Whenever a spell or ability you control counters a spell, you gain 2 life."}
  Twin: {type_line: Enchantment, mana_cost: "{U}", text: "If you casting an instant spell causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time."}
  Monk: {type_line: Creature — Monk, mana_cost: "{R}", power: 1, toughness: 1, text: "Prowess"}
  Rain: {type_line: Enchantment, mana_cost: "{B}", text: "If a spell or ability would cause its controller to gain life, that player draws a card instead."}
  Salve: {type_line: Instant, mana_cost: "{W}", text: "Target player gains 3 life."}
  Muffle: {type_line: Enchantment, mana_cost: "{U}", text: "Spells and abilities your opponents control can't cause their controller to gain life."}
  Veil: {type_line: Instant, mana_cost: "{G}", text: "Spells you control can't be countered by blue spells this turn."}
  Hush: {type_line: Enchantment, mana_cost: "{W}", text: "Creatures entering don't cause abilities to trigger."}
  Sexton: {type_line: Enchantment, mana_cost: "{B}", text: "Whenever a creature card leaves your graveyard, you gain 2 life."}
  Raise: {type_line: Sorcery, mana_cost: "{B}", text: "Return target card from your graveyard to the battlefield. If you control a land, that permanent is a 3/3 creature in addition to its other types."}
  Greeter: {type_line: Enchantment, mana_cost: "{W}", text: "Whenever a creature enters, you gain 1 life."}
  Bracer: {type_line: Artifact — Equipment, mana_cost: "{1}", text: "Whenever an ability of equipped creature is activated, you gain 5 life."}
  Fanatic: {type_line: Creature — Goblin, mana_cost: "{R}", power: 1, toughness: 1, text: "Sacrifice this creature: You gain 1 life."}
  Mancer: {type_line: Creature — Elf, mana_cost: "{G}", power: 2, toughness: 2, text: "Each other creature you control enters with a +1/+1 counter on it and as a Frog in addition to its other types.\nWhenever a Frog you control enters, you gain 1 life."}
  Glass: {type_line: Artifact, mana_cost: "{2}", text: "As this artifact enters, you may have it become a copy of any creature on the battlefield until end of turn, except it has flying."}
  Healer: {type_line: Creature — Cleric, mana_cost: "{W}", power: 1, toughness: 1, text: "When this creature enters, you gain 2 life."}
  Mirage: {type_line: Artifact, mana_cost: "{2}", text: "{1}: This artifact becomes a copy of target permanent until end of turn."}
  Cloak: {type_line: Enchantment — Aura, mana_cost: "{W}", text: "Enchant creature\nEnchanted creature has protection from white. This effect doesn't remove Auras."}
  Alias: {type_line: Enchantment — Aura, mana_cost: "{W}", text: "Enchant creature\nEnchanted creature is a blue Frog creature with base power and toughness 0/4 named Nobody Special."}
  Walker: {type_line: Legendary Planeswalker — Jace, mana_cost: "{U}", loyalty: 3, text: "As long as this planeswalker entered this turn, you may activate its loyalty abilities any time you could cast an instant.\nFlash\n+1: You gain 2 life."}
  Crown: {type_line: Artifact — Equipment, mana_cost: "{1}", text: "Equipped permanent is a creature in addition to its other types and has base power and toughness 2/2.\nEquip planeswalker {1}"}
  Hammer: {type_line: Artifact — Equipment, mana_cost: "{1}", text: "Unattach this Equipment: You gain 3 life."}
  Double: {type_line: Creature — Shapeshifter, mana_cost: "{3}", power: 1, toughness: 1, text: "{1}: Exile target creature card from a graveyard.\nAs long as a card exiled with this creature is a creature card, this creature has the power, toughness, and creature types of the last creature card exiled with it. It's still a Shapeshifter."}
  Cage: {type_line: Enchantment, mana_cost: "{B}", text: "Creatures your opponents control get -1/-0. Ward abilities of those creatures don't trigger."}
  Turtle: {type_line: Creature — Turtle, mana_cost: "{U}", power: 1, toughness: 1, text: "Ward {5}"}
  Boss: {type_line: Enchantment, mana_cost: "{B}", text: "Whenever one or more opponents each lose exactly 3 life, you gain 1 life."}
  Clock: {type_line: Artifact, mana_cost: "{1}", text: "{1}: Put two hour counters on this artifact.\nWhen the fourth hour counter is put on this artifact, you gain 4 life."}

scenarios:
  - name: countering a spell
    game:
      players: [A, B]
      objects:
        Chief: {card: Chief, controller: A}
        Deny: {card: Deny, controller: A, zone: hand}
        Spark: {card: Spark, controller: B, zone: hand}
    steps: [{type: cast, player: B, object: Spark, targets: [A]}, {type: cast, player: A, object: Deny, targets: [Spark], in_response: true}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  - name: casting causes a trigger once more
    game:
      players: [A, B]
      objects:
        Twin: {card: Twin, controller: A}
        Monk: {card: Monk, controller: A}
        Spark: {card: Spark, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: Spark, targets: [B]}]
    queries: [{ask: size, object: Monk}]
    verdict: decided
    answers: [3/3]
  - name: only one's own spell is replaced
    game:
      players: [A, B]
      objects:
        Rain: {card: Rain, controller: A}
        Salve: {card: Salve, controller: A, zone: hand}
        s2: {card: Salve, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: Salve, targets: [A]}, {type: cast, player: A, object: s2, targets: [B]}]
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: decided
    answers: [20, 23]
  - name: only one's own spell is stopped
    game:
      players: [A, B]
      objects:
        Muffle: {card: Muffle, controller: A}
        Salve: {card: Salve, controller: B, zone: hand}
        s2: {card: Salve, controller: B, zone: hand}
    steps: [{type: cast, player: B, object: Salve, targets: [A]}, {type: cast, player: B, object: s2, targets: [B]}]
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: decided
    answers: [23, 20]
  - name: a blue spell can't counter it
    game:
      players: [A, B]
      objects:
        Veil: {card: Veil, controller: A, zone: hand}
        Cub: {card: Cub, controller: A, zone: hand}
        Deny: {card: Deny, controller: B, zone: hand}
    steps: [{type: cast, player: A, object: Veil}, {type: cast, player: A, object: Cub}, {type: cast, player: B, object: Deny, targets: [Cub], in_response: true}]
    queries: [{ask: zone, object: Cub}]
    verdict: decided
    answers: [battlefield]
  - name: leaving a graveyard for the battlefield is entering
    game:
      players: [A, B]
      objects:
        Hush: {card: Hush, controller: A}
        Sexton: {card: Sexton, controller: A}
        Raise: {card: Raise, controller: A, zone: hand}
        Cub: {card: Cub, controller: A, zone: graveyard}
    steps: [{type: cast, player: A, object: Raise, targets: [Cub]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [20]
  - name: it is a creature already as it enters
    game:
      players: [A, B]
      objects:
        Greeter: {card: Greeter, controller: A}
        Raise: {card: Raise, controller: A, zone: hand}
        Grove: {card: Grove, controller: A}
        Trinket: {card: Trinket, controller: A, zone: graveyard}
    steps: [{type: cast, player: A, object: Raise, targets: [Trinket]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]
  - name: what was sacrificed as the cost is no longer equipped
    game:
      players: [A, B]
      objects:
        Bracer: {card: Bracer, controller: A, attached_to: Fanatic}
        Fanatic: {card: Fanatic, controller: A}
    steps: [{type: activate, player: A, object: Fanatic}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]
  - name: it has the added type as it enters
    game:
      players: [A, B]
      objects:
        Mancer: {card: Mancer, controller: A}
        Cub: {card: Cub, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: Cub}]
    queries: [{ask: size, object: Cub}, {ask: life, player: A}]
    verdict: decided
    answers: [3/3, 21]
  - name: a copy for a turn enters as the creature
    game:
      players: [A, B]
      objects:
        Glass: {card: Glass, controller: A, zone: hand}
        Healer: {card: Healer, controller: B}
    ordinary: true
    steps: [{type: cast, player: A, object: Glass}]
    queries: [{ask: life, player: A}, {ask: has, quality: flying, object: Glass}]
    verdict: decided
    answers: [22, true]
  - name: a copy for a turn ends
    game:
      players: [A, B]
      objects:
        Glass: {card: Glass, controller: A, zone: hand}
        Cub: {card: Cub, controller: B}
    until: {turn: 2, step: upkeep}
    steps: [{type: cast, player: A, object: Glass}]
    queries: [{ask: has, quality: creature, object: Glass}]
    verdict: decided
    answers: [false]
  - name: what becomes an unattached Aura is put away
    game:
      players: [A, B]
      objects:
        Mirage: {card: Mirage, controller: A}
        Alias: {card: Alias, controller: A, attached_to: Cub}
        Cub: {card: Cub, controller: A}
    steps: [{type: activate, player: A, object: Mirage, targets: [Alias]}]
    queries: [{ask: zone, object: Mirage}]
    verdict: decided
    answers: [graveyard]
  - name: what becomes a planeswalker has no loyalty
    game:
      players: [A, B]
      objects:
        Mirage: {card: Mirage, controller: A}
        Walker: {card: Walker, controller: B, counters: {loyalty: 3}}
    steps: [{type: activate, player: A, object: Mirage, targets: [Walker]}]
    queries: [{ask: zone, object: Mirage}]
    verdict: decided
    answers: [graveyard]
  - name: protection that spares Auras
    game:
      players: [A, B]
      objects:
        Cloak: {card: Cloak, controller: A, zone: hand}
        Cub: {card: Cub, controller: A}
        Alias: {card: Alias, controller: A, attached_to: Cub}
    steps: [{type: cast, player: A, object: Cloak, targets: [Cub]}]
    queries: [{ask: size, object: Cub}, {ask: zone, object: Cloak}]
    verdict: decided
    answers: [0/4, battlefield]
  - name: a new planeswalker acts at any time
    game:
      players: [A, B]
      objects:
        Walker: {card: Walker, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: Walker, turn: 2, step: upkeep}, {type: activate, player: A, object: Walker}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  - name: a planeswalker is equipped as though it were a creature
    game:
      players: [A, B]
      objects:
        Crown: {card: Crown, controller: A}
        Walker: {card: Walker, controller: A, counters: {loyalty: 3}}
    steps: [{type: activate, player: A, object: Crown, targets: [Walker]}]
    queries: [{ask: size, object: Walker}]
    verdict: decided
    answers: [2/2]
  - name: unattaching is a cost
    game:
      players: [A, B]
      objects:
        Hammer: {card: Hammer, controller: A, attached_to: Cub}
        Cub: {card: Cub, controller: A}
    steps: [{type: activate, player: A, object: Hammer}, {type: activate, player: A, object: Hammer}]
    verdict: illegal
    cites: ["118.3"]
  - name: it is shaped like the last card
    game:
      players: [A, B]
      objects:
        Double: {card: Double, controller: A}
        Cub: {card: Cub, controller: A, zone: graveyard}
        Ox: {card: Ox, controller: A, zone: graveyard}
    steps: [{type: activate, player: A, object: Double, targets: [Cub]}, {type: activate, player: A, object: Double, targets: [Ox]}]
    queries: [{ask: size, object: Double}, {ask: has, quality: ox, object: Double}, {ask: has, quality: bear, object: Double}, {ask: has, quality: shapeshifter, object: Double}]
    verdict: decided
    answers: [3/3, true, false, true]
  - name: ward doesn't trigger
    game:
      players: [A, B]
      objects:
        Cage: {card: Cage, controller: A}
        Spark: {card: Spark, controller: A, zone: hand}
        Turtle: {card: Turtle, controller: B}
    steps: [{type: cast, player: A, object: Spark, targets: [Turtle]}]
    queries: [{ask: zone, object: Turtle}]
    verdict: decided
    answers: [graveyard]
  - name: exactly so much life
    game:
      players: [A, B]
      objects:
        Boss: {card: Boss, controller: A}
        Spark: {card: Spark, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: Spark, targets: [B]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]
  - name: the fourth counter
    game:
      players: [A, B]
      objects:
        Clock: {card: Clock, controller: A}
    steps: [{type: activate, player: A, object: Clock}, {type: activate, player: A, object: Clock}, {type: activate, player: A, object: Clock}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [24]
  - name: a query says what an Aura is attached to
    game:
      players: [A, B]
      objects:
        Cub: {card: Cub, controller: B}
        Alias: {card: Alias, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: Alias, targets: [Cub]}]
    queries: [{ask: attached, object: Alias}, {ask: attached, object: Cub}]
    verdict: decided
    answers: [Cub, null]
