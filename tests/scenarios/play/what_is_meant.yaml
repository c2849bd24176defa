# Which objects and players a sentence speaks of.
cards:
  Cub: {type_line: Creature — Bear, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Ox: {type_line: Creature — Ox, mana_cost: "{3}{W}", power: 3, toughness: 3}
  Spark: {type_line: Instant, mana_cost: "{R}", text: "Spark deals 3 damage to any target."}
  Slay: {type_line: Instant, mana_cost: "{B}", text: "Destroy target creature."}
  Dig: {type_line: Instant, mana_cost: "{B}", text: "Exile target card from a graveyard."}
  Grove: {type_line: Basic Land — Forest}
  Trinket: {type_line: Artifact, mana_cost: "{1}"}
  Bridge: {type_line: Enchantment, mana_cost: "{B}", text: "Whenever a creature dies, if this card is in your graveyard, you gain 3 life."}
  Edict: {type_line: Sorcery, mana_cost: "{B}", text: "Exile all creatures and artifacts with mana value 2 or less from the battlefield and all land cards from all graveyards."}
  Warden: {type_line: Enchantment, mana_cost: "{W}", text: "If a green permanent, spell, or card not on the battlefield would be put into a graveyard, exile it instead."}
  Mole: {type_line: Creature — Minion, mana_cost: "{B}", power: 1, toughness: 1, text: "{1}: This creature's controller loses 3 life. Any player may activate this ability."}
  Tide: {type_line: Sorcery, mana_cost: "{U}", text: "Return all creatures to their owners' hands. You gain 1 life for each card returned to your hand this way."}
  Hero: {type_line: Legendary Creature — Cat, mana_cost: "{W}", power: 1, toughness: 1, text: "Lifelink\n{T}: Create a 1/1 white Cat creature token. Then he deals 2 damage to each opponent."}
  Snoop: {type_line: Creature — Rogue, mana_cost: "{R}", power: 1, toughness: 1, text: "As long as the top card of your library is a Wizard card, this creature has all activated abilities of that card."}
  Pinger: {type_line: Creature — Wizard, mana_cost: "{U}", power: 1, toughness: 1, text: "{T}: This creature deals 1 damage to any target."}
  Marshal: {type_line: Creature — Soldier, mana_cost: "{W}", power: 4, toughness: 4, text: "{W}: Creatures you control gain hexproof until end of turn if a creature you control has hexproof."}
  Knight: {type_line: Creature — Knight, mana_cost: "{W}", power: 1, toughness: 1, text: "Hexproof from black"}
  Drinker: {type_line: Sorcery, mana_cost: "{U}", text: "Target player reveals cards from the top of their library until they reveal two land cards, then puts those cards into their graveyard."}
  Copier: {type_line: Creature — Ally, mana_cost: "{R}", power: 1, toughness: 1, text: "Whenever you cast an instant spell that targets only this creature, you gain 5 life."}
  Boost: {type_line: Instant, mana_cost: "{G}", text: "Target creature gets +1/+0 until end of turn. Target creature gets +0/+1 until end of turn."}
  Gardener: {type_line: Enchantment, mana_cost: "{G}", text: "Whenever a creature you control dies, you may return it to the battlefield. It's a Swamp land."}
  Tyrant: {type_line: Creature — Ogre, mana_cost: "{R}", power: 0, toughness: 9, text: "Whenever a creature an opponent controls attacks, create a 1/1 red Ogre creature token unless that creature's controller pays {2}."}
  Envoy: {type_line: Enchantment, mana_cost: "{W}", text: "Whenever an opponent attacks with creatures, if two or more of those creatures are attacking you, you gain 9 life."}
  Call: {type_line: Instant, mana_cost: "{G}", text: "You gain 1 life for each Bear you control. Those Bears gain flying until end of turn."}
  Cull: {type_line: Sorcery, mana_cost: "{W}", text: "For each player, you choose from among the permanents that player controls a creature and a land. Then each player sacrifices all other permanents they control."}
  Decree: {type_line: Sorcery, mana_cost: "{W}", text: "Exile target creature and all artifacts its controller controls. That player gains 4 life."}
  Welder: {type_line: Creature — Goblin, mana_cost: "{R}", power: 1, toughness: 1, text: "{T}: Choose target creature a player controls and target creature card in that player's graveyard. If both targets are still legal as this ability resolves, that player simultaneously sacrifices the creature and returns the creature card to the battlefield."}
  Wave: {type_line: Sorcery, mana_cost: "{U}", text: "Return all creatures to their owners' hands except for Bears and Frogs."}
  Blaze: {type_line: Instant, mana_cost: "{R}", text: "Blaze deals 1 damage to target player or planeswalker. If you control an artifact, Blaze deals 4 damage to that player or planeswalker instead."}
  Nemesis: {type_line: Creature — Spirit, mana_cost: "{R}", power: 4, toughness: 4, text: "Whenever this creature is dealt damage, it deals 1 damage to any other target. If a player is dealt damage this way, they lose 2 life."}
  Lull: {type_line: Enchantment, mana_cost: "{U}", text: "Whenever a player casts a spell, each of that player's opponents gains 3 life."}
  Binder: {type_line: Instant, mana_cost: "{U}", text: "Counter target activated ability. If an ability of a creature is countered this way, destroy that creature."}
  Stop: {type_line: Instant, mana_cost: "{U}", text: "Counter target activated ability."}
  Sieve: {type_line: Sorcery, mana_cost: "{U}", text: "Reveal the top card of your library. You may put that card onto the battlefield if it's a land card. Otherwise, put that card into your graveyard."}
  Torch: {type_line: Instant, mana_cost: "{R}", text: "Torch deals 2 damage to target creature. If a creature dealt damage by Torch would die this turn, exile it instead."}
  Lure: {type_line: Instant, mana_cost: "{U}", text: "Gain control of target creature until end of turn. When you lose control of that creature, destroy it."}
  Raid: {type_line: Sorcery, mana_cost: "{B}", text: "Exile the top card of target opponent's library. You may play lands and cast spells from among cards exiled this way without paying their mana costs."}
  Sweep: {type_line: Instant, mana_cost: "{U}", text: "Choose artifact or creature. Tap all permanents of the chosen type."}
  Wild: {type_line: Instant, mana_cost: "{R}", text: "You gain 1 life.\nMadness {R}"}
  Pact: {type_line: Enchantment, mana_cost: "{B}", text: "Whenever you discard a card, exile that card from your graveyard."}
  Rot: {type_line: Sorcery, mana_cost: "{B}", text: "Target player discards a card."}
  Sage: {type_line: Creature — Elemental, mana_cost: "{G}", power: 0, toughness: 3, text: "{G}: Move any number of +1/+1 counters from this creature onto other creatures."}

scenarios:
  - name: a card that has left isn't still in the graveyard
    game:
      players: [A, B]
      objects:
        Bridge: {card: Bridge, controller: A, zone: graveyard}
        Cub: {card: Cub, controller: A}
        Slay: {card: Slay, controller: A, zone: hand}
        Dig: {card: Dig, controller: B, zone: hand}
    steps: [{type: cast, player: A, object: Slay, targets: [Cub]}, {type: cast, player: B, object: Dig, targets: [Bridge], in_response: true}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [20]
  - name: a description ends where the next all begins
    game:
      players: [A, B]
      objects:
        Edict: {card: Edict, controller: A, zone: hand}
        Cub: {card: Cub, controller: B}
        Ox: {card: Ox, controller: B}
        Grove: {card: Grove, controller: B, zone: graveyard}
    steps: [{type: cast, player: A, object: Edict}]
    queries: [{ask: zone, object: Cub}, {ask: zone, object: Ox}, {ask: zone, object: Grove}]
    verdict: decided
    answers: [exile, battlefield, exile]
  - name: not on the battlefield is said of the card alone
    game:
      players: [{name: A, cards_in_hand: 1}, {name: B, cards_in_hand: 0}]
      objects:
        Warden: {card: Warden, controller: A}
        Slay: {card: Slay, controller: A, zone: hand}
        Cub: {card: Cub, controller: B}
    steps: [{type: cast, player: A, object: Slay, targets: [Cub]}]
    queries: [{ask: zone, object: Cub}]
    verdict: decided
    answers: [exile]
  - name: its controller needn't be who activated it
    game:
      players: [A, B]
      objects:
        Mole: {card: Mole, controller: B}
    steps: [{type: activate, player: A, object: Mole}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [17]
  - name: to your hand leaves out another's
    game:
      players: [A, B]
      objects:
        Tide: {card: Tide, controller: A, zone: hand}
        Cub: {card: Cub, controller: A}
        Ox: {card: Ox, controller: B}
    steps: [{type: cast, player: A, object: Tide}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [21]
  - name: he is the card itself
    game:
      players: [A, B]
      objects:
        Hero: {card: Hero, controller: A}
    steps: [{type: activate, player: A, object: Hero}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [22]
  - name: that card lends its abilities
    game:
      players: [A, B]
      objects:
        Snoop: {card: Snoop, controller: A}
        Pinger: {card: Pinger, controller: A, zone: library}
    steps: [{type: activate, player: A, object: Snoop, targets: [B]}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [19]
  - name: only the kind of hexproof that is had is gained
    game:
      players: [A, B]
      objects:
        Marshal: {card: Marshal, controller: A}
        Knight: {card: Knight, controller: A}
        Spark: {card: Spark, controller: B, zone: hand}
    steps: [{type: activate, player: A, object: Marshal}, {type: cast, player: B, object: Spark, targets: [Marshal]}]
    queries: [{ask: damage, object: Marshal}]
    verdict: decided
    answers: [3]
  - name: that kind is gained
    game:
      players: [A, B]
      objects:
        Marshal: {card: Marshal, controller: A}
        Knight: {card: Knight, controller: A}
        Slay: {card: Slay, controller: B, zone: hand}
    steps: [{type: activate, player: A, object: Marshal}, {type: cast, player: B, object: Slay, targets: [Marshal]}]
    verdict: illegal
    cites: ["702.11d"]
  - name: all the revealed cards go to the graveyard
    game:
      players: [A, B]
      objects:
        Drinker: {card: Drinker, controller: A, zone: hand}
        Grove: {card: Grove, controller: B, zone: library, count: 2}
        Cub: {card: Cub, controller: B, zone: library}
    steps: [{type: cast, player: A, object: Drinker, targets: [B]}]
    queries: [{ask: count, zone: graveyard, player: B}]
    verdict: decided
    answers: [3]
  - name: a spell that targets it twice targets only it
    game:
      players: [A, B]
      objects:
        Copier: {card: Copier, controller: A}
        Boost: {card: Boost, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: Boost, targets: [Copier, Copier]}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [25]
  - name: a card that isn't returned isn't changed
    game:
      players: [A, B]
      objects:
        Gardener: {card: Gardener, controller: A}
        Cub: {card: Cub, controller: A}
        Slay: {card: Slay, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: Slay, targets: [Cub]}]
    queries: [{ask: zone, object: Cub}, {ask: has, quality: land, object: Cub}]
    verdict: depends
    outcomes: [[battlefield, true], [graveyard, false]]
  - name: the payer isn't told by the token
    game:
      players: [A, B]
      objects:
        Tyrant: {card: Tyrant, controller: A}
        Cub: {card: Cub, controller: B}
    steps: [{type: attack, player: B, attackers: {Cub: A}, turn: 2, step: declare_attackers}]
    queries: [{ask: count, zone: battlefield, player: A, name: Ogre Token}]
    verdict: depends
    outcomes: [[0], [1]]
  - name: two of those creatures
    game:
      players: [A, B]
      objects:
        Envoy: {card: Envoy, controller: A}
        Cub: {card: Cub, controller: B}
        Ox: {card: Ox, controller: B}
    steps: [{type: attack, player: B, attackers: {Cub: A, Ox: A}, turn: 2, step: declare_attackers}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [24]
  - name: those that were counted
    game:
      players: [A, B]
      objects:
        Call: {card: Call, controller: A, zone: hand}
        Cub: {card: Cub, controller: A}
        Ox: {card: Ox, controller: A}
    steps: [{type: cast, player: A, object: Call}]
    queries: [{ask: has, quality: flying, object: Cub}, {ask: has, quality: flying, object: Ox}]
    verdict: decided
    answers: [true, false]
  - name: all others are those not chosen
    game:
      players: [A, B]
      objects:
        Cull: {card: Cull, controller: A, zone: hand}
        Trinket: {card: Trinket, controller: A}
        Cub: {card: Cub, controller: A}
        bCub: {card: Cub, controller: B}
        Ox: {card: Ox, controller: B}
        Grove: {card: Grove, controller: B}
    steps: [{type: cast, player: A, object: Cull}]
    queries: [{ask: count, zone: battlefield, player: A}, {ask: count, zone: battlefield, player: B}]
    verdict: decided
    answers: [1, 2]
  - name: that player was named within a description
    game:
      players: [A, B]
      objects:
        Decree: {card: Decree, controller: A, zone: hand}
        Cub: {card: Cub, controller: B}
        Trinket: {card: Trinket, controller: B}
    steps: [{type: cast, player: A, object: Decree, targets: [Cub]}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [24]
  - name: both targets change places
    game:
      players: [A, B]
      objects:
        Welder: {card: Welder, controller: A}
        Cub: {card: Cub, controller: A}
        Ox: {card: Ox, controller: A, zone: graveyard}
    steps: [{type: activate, player: A, object: Welder, targets: [Cub, Ox]}]
    queries: [{ask: zone, object: Cub}, {ask: zone, object: Ox}]
    verdict: decided
    answers: [graveyard, battlefield]
  - name: neither moves if one is gone
    game:
      players: [A, B]
      objects:
        Welder: {card: Welder, controller: A}
        Cub: {card: Cub, controller: A}
        Ox: {card: Ox, controller: A, zone: graveyard}
        Dig: {card: Dig, controller: B, zone: hand}
    steps: [{type: activate, player: A, object: Welder, targets: [Cub, Ox]}, {type: cast, player: B, object: Dig, targets: [Ox], in_response: true}]
    queries: [{ask: zone, object: Cub}]
    verdict: decided
    answers: [battlefield]
  - name: an exception comes last
    game:
      players: [A, B]
      objects:
        Wave: {card: Wave, controller: A, zone: hand}
        Cub: {card: Cub, controller: B}
        Ox: {card: Ox, controller: B}
    steps: [{type: cast, player: A, object: Wave}]
    queries: [{ask: zone, object: Cub}, {ask: zone, object: Ox}]
    verdict: decided
    answers: [battlefield, hand]
  - name: that player or planeswalker
    game:
      players: [A, B]
      objects:
        Blaze: {card: Blaze, controller: A, zone: hand}
        Trinket: {card: Trinket, controller: A}
    steps: [{type: cast, player: A, object: Blaze, targets: [B]}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [16]
  - name: a player who is dealt damage this way
    game:
      players: [A, B]
      objects:
        Nemesis: {card: Nemesis, controller: A}
        Spark: {card: Spark, controller: A, zone: hand}
    choices: [{kind: targets, source: Nemesis, option: B}]
    steps: [{type: cast, player: A, object: Spark, targets: [Nemesis]}]
    queries: [{ask: life, player: B}]
    verdict: decided
    answers: [17]
  - name: that player's opponents
    game:
      players: [A, B]
      objects:
        Lull: {card: Lull, controller: A}
        Spark: {card: Spark, controller: B, zone: hand}
    steps: [{type: cast, player: B, object: Spark, targets: [B]}]
    queries: [{ask: life, player: A}, {ask: life, player: B}]
    verdict: decided
    answers: [23, 17]
  - name: the source of a countered ability
    game:
      players: [A, B]
      objects:
        Binder: {card: Binder, controller: A, zone: hand}
        Pinger: {card: Pinger, controller: B}
    steps: [{type: activate, player: B, object: Pinger, targets: [A]}, {type: cast, player: A, object: Binder, in_response: true}]
    queries: [{ask: zone, object: Pinger}, {ask: life, player: A}]
    verdict: decided
    answers: [graveyard, 20]
  - name: an ability that is gone is no legal target
    game:
      players: [A, B]
      objects:
        Stop: {card: Stop, controller: A, zone: hand}
        s2: {card: Stop, controller: A, zone: hand}
        Pinger: {card: Pinger, controller: B}
    steps: [{type: activate, player: B, object: Pinger, targets: [A]}, {type: cast, player: A, object: Stop, in_response: true}, {type: cast, player: A, object: s2, in_response: true}]
    queries: [{ask: life, player: A}]
    verdict: decided
    answers: [20]
  - name: otherwise follows what wasn't done
    game:
      players: [A, B]
      objects:
        Sieve: {card: Sieve, controller: A, zone: hand}
        Grove: {card: Grove, controller: A, zone: library}
    steps: [{type: cast, player: A, object: Sieve}]
    queries: [{ask: zone, object: Grove}]
    verdict: depends
    outcomes: [[battlefield], [graveyard]]
  - name: dealt damage by it this turn
    game:
      players: [A, B]
      objects:
        Torch: {card: Torch, controller: A, zone: hand}
        Cub: {card: Cub, controller: B}
    steps: [{type: cast, player: A, object: Torch, targets: [Cub]}]
    queries: [{ask: zone, object: Cub}]
    verdict: decided
    answers: [exile]
  - name: losing control sets off a delayed ability
    game:
      players: [A, B]
      objects:
        Lure: {card: Lure, controller: A, zone: hand}
        Cub: {card: Cub, controller: B}
    until: {turn: 2, step: upkeep}
    steps: [{type: cast, player: A, object: Lure, targets: [Cub]}]
    queries: [{ask: zone, object: Cub}]
    verdict: decided
    answers: [graveyard]
  - name: leave to play with no duration is used at once
    game:
      players: [A, B]
      objects:
        Raid: {card: Raid, controller: A, zone: hand}
        Cub: {card: Cub, controller: B, zone: library}
    steps: [{type: cast, player: A, object: Raid, targets: [B]}]
    queries: [{ask: zone, object: Cub}]
    verdict: depends
    outcomes: [[battlefield], [exile]]
  - name: a choice of card types
    game:
      players: [A, B]
      objects:
        Sweep: {card: Sweep, controller: A, zone: hand}
        Cub: {card: Cub, controller: B}
        Trinket: {card: Trinket, controller: B}
    steps: [{type: cast, player: A, object: Sweep}]
    queries: [{ask: tapped, object: Cub}, {ask: tapped, object: Trinket}]
    verdict: depends
    outcomes: [[false, true], [true, false]]
  - name: a discarded card is found where madness left it
    game:
      players: [{name: A, cards_in_hand: 2, mana: '{B}'}, B]
      objects:
        Pact: {card: Pact, controller: A}
        Wild: {card: Wild, controller: A, zone: hand}
        Rot: {card: Rot, controller: A, zone: hand}
    steps: [{type: cast, player: A, object: Rot, targets: [A]}]
    queries: [{ask: zone, object: Wild}]
    verdict: depends
    outcomes: [[exile], [graveyard]]
  - name: counters are shared out from what is there
    game:
      players: [A, B]
      objects:
        Sage: {card: Sage, controller: A, counters: {+1/+1: 1}}
        Cub: {card: Cub, controller: A}
        Ox: {card: Ox, controller: A}
    steps: [{type: activate, player: A, object: Sage}]
    queries: [{ask: size, object: Cub}, {ask: size, object: Ox}]
    verdict: depends
    outcomes: [[3/3, 3/3], [2/2, 4/4], [2/2, 3/3]]
