# Playing lands and paying life.
cards:
  Glade: {type_line: Basic Land — Forest}
  Roam: {type_line: Enchantment, mana_cost: "{2}", text: "You may play an additional land on each of your turns."}
  Zap: {type_line: Instant, mana_cost: "{R}", text: "This spell deals 2 damage to any target."}
  Grove Elk: {type_line: Land Creature — Elk, power: 1, toughness: 1}
  Tiller: {type_line: Enchantment, mana_cost: "{2}", text: "You may play lands from your graveyard."}
  Grate: {type_line: Enchantment, mana_cost: "{2}", text: "Creature cards in graveyards and libraries can't enter the battlefield."}
  Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Drought: {type_line: Enchantment, mana_cost: "{2}", text: "Players can't play lands."}
  Call // Shore:
    layout: modal_dfc
    faces:
      - {name: Call, type_line: Sorcery, mana_cost: "{R}", text: "Draw a card."}
      - {name: Shore, type_line: Land}
  Still Heart: {type_line: Enchantment, mana_cost: "{2}", text: "Your life total can't change."}
scenarios:
  - name: a land is played in a main phase
    game: {players: [A, B], objects: {glade: {card: Glade, controller: A, zone: hand}}}
    action: {type: play_land, player: A, object: glade}
    verdict: legal
    cites: ["305.1", "305.2", "116.2a"]
    assumes: no land
  - name: a second land is one too many
    game: {players: [{name: A, lands_played: 1}, B], objects: {glade: {card: Glade, controller: A, zone: hand}}}
    action: {type: play_land, player: A, object: glade}
    verdict: illegal
    cites: ["305.2"]
  - name: effects add up to more lands
    game:
      players: [{name: A, lands_played: 2}, B]
      objects:
        glade: {card: Glade, controller: A, zone: hand}
        roam: {card: Roam, controller: A}
        roam2: {card: Roam, controller: A}
    action: {type: play_land, player: A, object: glade}
    verdict: legal
    cites: ["305.2"]
  - name: an opponent's effect adds none
    game:
      players: [{name: A, lands_played: 1}, B]
      objects:
        glade: {card: Glade, controller: A, zone: hand}
        roam: {card: Roam, controller: B}
    action: {type: play_land, player: A, object: glade}
    verdict: illegal
    cites: ["305.2"]
  - name: no land is played on another's turn
    game:
      players: [A, B]
      active: B
      priority: A
      objects:
        glade: {card: Glade, controller: A, zone: hand}
        roam: {card: Roam, controller: A}
    action: {type: play_land, player: A, object: glade}
    verdict: illegal
    cites: ["305.3"]
  - name: no land is played in response
    game:
      players: [A, B]
      objects:
        glade: {card: Glade, controller: A, zone: hand}
        zap: {card: Zap, controller: B, zone: stack, targets: [A]}
    action: {type: play_land, player: A, object: glade}
    verdict: illegal
    cites: ["305.1"]
  - name: a land with flash is played in its player's end step
    game: {players: [A, B], step: end, objects: {glade: {card: Glade, controller: A, zone: hand, gains: [flash]}}}
    action: {type: play_land, player: A, object: glade}
    verdict: legal
    cites: ["702.8a"]
  - name: flash doesn't allow a land on another's turn
    game:
      players: [A, B]
      active: B
      priority: A
      objects:
        glade: {card: Glade, controller: A, zone: hand, gains: [flash]}
    action: {type: play_land, player: A, object: glade}
    verdict: illegal
    cites: ["305.3"]
  - name: a land that can't enter can't be played
    game:
      players: [A, B]
      objects:
        grove: {card: Grove Elk, controller: A, zone: graveyard}
        tiller: {card: Tiller, controller: A}
        grate: {card: Grate, controller: B}
    action: {type: play_land, player: A, object: grove}
    verdict: illegal
    cites: ["101.2"]
  - name: other lands are played past that ban
    game:
      players: [A, B]
      objects:
        glade: {card: Glade, controller: A, zone: graveyard}
        tiller: {card: Tiller, controller: A}
        grate: {card: Grate, controller: B}
    action: {type: play_land, player: A, object: glade}
    verdict: legal
    cites: ["305.1"]
  - name: a creature isn't played as a land
    game: {players: [A, B], objects: {elk: {card: Elk, controller: A, zone: hand}}}
    action: {type: play_land, player: A, object: elk}
    verdict: illegal
    cites: ["305.1"]
  - name: a land stays in the graveyard
    game: {players: [A, B], objects: {glade: {card: Glade, controller: A, zone: graveyard}}}
    action: {type: play_land, player: A, object: glade}
    verdict: illegal
    cites: ["305.1"]
  - name: an effect opens the graveyard to lands
    game:
      players: [A, B]
      objects:
        glade: {card: Glade, controller: A, zone: graveyard}
        tiller: {card: Tiller, controller: A}
    action: {type: play_land, player: A, object: glade}
    verdict: legal
    cites: ["305.1"]
  - name: an effect forbids lands
    game:
      players: [A, B]
      objects:
        glade: {card: Glade, controller: A, zone: hand}
        drought: {card: Drought, controller: B}
    action: {type: play_land, player: A, object: glade}
    verdict: illegal
    cites: ["101.2"]
  - name: a modal card is played as its land
    game: {players: [A, B], objects: {call: {card: Call, controller: A, zone: hand}}}
    action: {type: play_land, player: A, object: call}
    verdict: legal
    cites: ["712.12"]
  - name: a ban on lands reaches a modal card
    game:
      players: [A, B]
      objects:
        call: {card: Call, controller: A, zone: hand}
        drought: {card: Drought, controller: B}
    action: {type: play_land, player: A, object: call}
    verdict: illegal
    cites: ["101.2"]
  - name: each head plays a land
    game:
      players: [{name: C, team: X}, {name: A, team: X}, {name: B, team: Y}, {name: D, team: Y}]
      active: C
      variant: two_headed_giant
      objects:
        glade: {card: Glade, controller: A, zone: hand}
    action: {type: play_land, player: A, object: glade}
    verdict: legal
    cites: ["805.4c", "805.5a"]
  - name: all of a life total can be paid
    game: {players: [{name: A, life: 7}, B]}
    action: {type: pay_life, player: A, amount: 7}
    verdict: legal
    cites: ["119.4"]
  - name: more can't
    game: {players: [A, B]}
    action: {type: pay_life, player: A, amount: 21}
    verdict: illegal
    cites: ["119.4"]
    assumes: starting life
  - name: no life can always be paid
    game: {players: [{name: A, life: -3}, B], objects: {still: {card: Still Heart, controller: A}}}
    action: {type: pay_life, player: A, amount: 0}
    verdict: legal
    cites: ["119.4b"]
  - name: a frozen life total pays nothing
    game: {players: [A, B], objects: {still: {card: Still Heart, controller: A}}}
    action: {type: pay_life, player: A, amount: 1}
    verdict: illegal
    cites: ["119.8"]
  - name: a head pays the team's life
    game:
      players: [{name: C, team: X}, {name: A, team: X}, {name: B, team: Y}, {name: D, team: Y}]
      variant: two_headed_giant
    action: {type: pay_life, player: A, amount: 30}
    verdict: legal
    cites: ["119.4a", "810.9b"]
  - name: a head can't pay more than the team has
    game:
      players: [{name: C, team: X}, {name: A, team: X}, {name: B, team: Y}, {name: D, team: Y}]
      variant: two_headed_giant
    action: {type: pay_life, player: A, amount: 31}
    verdict: illegal
    cites: ["119.4a", "810.9b"]
  - name: a teammate's frozen total stops both heads
    game:
      players: [{name: C, team: X}, {name: A, team: X}, {name: B, team: Y}, {name: D, team: Y}]
      variant: two_headed_giant
      objects:
        still: {card: Still Heart, controller: C}
    action: {type: pay_life, player: A, amount: 1}
    verdict: illegal
    cites: ["810.9h"]
