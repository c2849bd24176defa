# Keywords that stand for activated abilities.
cards:
  Cycling Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Cycling {1}"}
  Forestcycling Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Forestcycling {1}"}
  Transmute Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Transmute {1}"}
  Aura Swap Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Aura swap {1}"}
  Fortify Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Fortify {1}"}
  Glade: {type_line: Basic Land — Forest}
  Transfigure Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Transfigure {1}"}
  Reinforce Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Reinforce 1—{1}"}
  Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Unearth Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Unearth {1}"}
  Level Up Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Level up {1}"}
  Scavenge Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Scavenge {1}"}
  Outlast Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Outlast {1}"}
  Embalm Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Embalm {1}"}
  Eternalize Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Eternalize {1}"}
  Encore Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Encore {1}"}
  Reconfigure Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Reconfigure {1}"}
  Saddle Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Saddle 2"}
  Station Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Station"}
  Exhaust Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Exhaust — {1}: Draw a card."}
  Power-Up Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Power-up — {1}: Draw a card."}
  Axe: {type_line: Artifact — Equipment, mana_cost: "{2}", text: "Equip {1}"}
  Quick Hands: {type_line: Enchantment, mana_cost: "{2}", text: "You may activate equip abilities any time you could cast an instant."}
  Cart: {type_line: Artifact — Vehicle, mana_cost: "{2}", power: 3, toughness: 3, text: "Crew 3"}
  Imp: {type_line: Creature — Imp, mana_cost: "{1}{B}", power: 2, toughness: 2}
  Ninjutsu Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Ninjutsu {1}"}
  Boast Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Boast — {1}: Draw a card."}
  Forecast Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Forecast — {1}, Reveal this card from your hand: Draw a card."}
scenarios:
  - name: cycling is activated
    game: {players: [{name: A, mana: '{R}'}, B], objects: {cycling: {card: Cycling Elk, controller: A, zone: hand}}}
    action: {type: activate, player: A, object: cycling}
    verdict: legal
    cites: ["702.29a"]
  - name: forestcycling is activated
    game:
      players: [{name: A, mana: '{R}'}, B]
      objects:
        forestcycling: {card: Forestcycling Elk, controller: A, zone: hand}
    action: {type: activate, player: A, object: forestcycling}
    verdict: legal
    cites: ["702.29e"]
  - name: transmute is activated
    game: {players: [{name: A, mana: '{R}'}, B], objects: {transmute: {card: Transmute Elk, controller: A, zone: hand}}}
    action: {type: activate, player: A, object: transmute}
    verdict: legal
    cites: ["702.53a"]
  - name: aura swap is activated
    game: {players: [{name: A, mana: '{R}'}, B], objects: {aura: {card: Aura Swap Elk, controller: A}}}
    action: {type: activate, player: A, object: aura}
    verdict: legal
    cites: ["702.65a"]
  - name: fortify is activated
    game:
      players: [{name: A, mana: '{R}'}, B]
      objects:
        fortify: {card: Fortify Elk, controller: A}
        glade: {card: Glade, controller: A}
    action: {type: activate, player: A, object: fortify, targets: [glade]}
    verdict: legal
    cites: ["702.67a"]
  - name: transfigure is activated
    game: {players: [{name: A, mana: '{R}'}, B], objects: {transfigure: {card: Transfigure Elk, controller: A}}}
    action: {type: activate, player: A, object: transfigure}
    verdict: legal
    cites: ["702.71a"]
  - name: reinforce is activated
    game:
      players: [{name: A, mana: '{R}'}, B]
      objects:
        reinforce: {card: Reinforce Elk, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
    action: {type: activate, player: A, object: reinforce, targets: [elk]}
    verdict: legal
    cites: ["702.77a"]
  - name: unearth is activated
    game:
      players: [{name: A, mana: '{R}'}, B]
      objects:
        unearth: {card: Unearth Elk, controller: A, zone: graveyard}
    action: {type: activate, player: A, object: unearth}
    verdict: legal
    cites: ["702.84a"]
  - name: level up is activated
    game: {players: [{name: A, mana: '{R}'}, B], objects: {level: {card: Level Up Elk, controller: A}}}
    action: {type: activate, player: A, object: level}
    verdict: legal
    cites: ["702.87a"]
  - name: scavenge is activated
    game:
      players: [{name: A, mana: '{R}'}, B]
      objects:
        scavenge: {card: Scavenge Elk, controller: A, zone: graveyard}
        elk: {card: Elk, controller: B}
    action: {type: activate, player: A, object: scavenge, targets: [elk]}
    verdict: legal
    cites: ["702.97a"]
  - name: outlast is activated
    game: {players: [{name: A, mana: '{R}'}, B], objects: {outlast: {card: Outlast Elk, controller: A}}}
    action: {type: activate, player: A, object: outlast}
    verdict: legal
    cites: ["702.107a"]
  - name: embalm is activated
    game: {players: [{name: A, mana: '{R}'}, B], objects: {embalm: {card: Embalm Elk, controller: A, zone: graveyard}}}
    action: {type: activate, player: A, object: embalm}
    verdict: legal
    cites: ["702.128a"]
  - name: eternalize is activated
    game:
      players: [{name: A, mana: '{R}'}, B]
      objects:
        eternalize: {card: Eternalize Elk, controller: A, zone: graveyard}
    action: {type: activate, player: A, object: eternalize}
    verdict: legal
    cites: ["702.129a"]
  - name: encore is activated
    game: {players: [{name: A, mana: '{R}'}, B], objects: {encore: {card: Encore Elk, controller: A, zone: graveyard}}}
    action: {type: activate, player: A, object: encore}
    verdict: legal
    cites: ["702.141a"]
  - name: reconfigure is activated
    game:
      players: [{name: A, mana: '{R}'}, B]
      objects:
        reconfigure: {card: Reconfigure Elk, controller: A}
        elk: {card: Elk, controller: A}
    action: {type: activate, player: A, object: reconfigure, targets: [elk]}
    verdict: legal
    cites: ["702.151a"]
  - name: saddle is activated
    game:
      players: [{name: A, mana: '{R}'}, B]
      objects:
        saddle: {card: Saddle Elk, controller: A}
        elk: {card: Elk, controller: A}
    action: {type: activate, player: A, object: saddle}
    verdict: legal
    cites: ["702.171a"]
  - name: station is activated
    game:
      players: [{name: A, mana: '{R}'}, B]
      objects:
        station: {card: Station Elk, controller: A}
        elk: {card: Elk, controller: A}
    action: {type: activate, player: A, object: station}
    verdict: legal
    cites: ["702.184a"]
  - name: exhaust is activated
    game: {players: [{name: A, mana: '{R}'}, B], objects: {exhaust: {card: Exhaust Elk, controller: A}}}
    action: {type: activate, player: A, object: exhaust}
    verdict: legal
    cites: ["702.177a"]
  - name: power-up is activated
    game: {players: [{name: A, mana: '{R}'}, B], objects: {power-up: {card: Power-Up Elk, controller: A}}}
    action: {type: activate, player: A, object: power-up}
    verdict: legal
    cites: ["702.193a"]
  - name: cycling doesn't work on the battlefield
    game: {players: [A, B], objects: {cycling: {card: Cycling Elk, controller: A}}}
    action: {type: activate, player: A, object: cycling}
    verdict: illegal
    cites: ["113.6j", "702.29a"]
  - name: unearth has the timing of a sorcery
    game:
      players: [A, B]
      active: B
      priority: A
      objects:
        unearth: {card: Unearth Elk, controller: A, zone: graveyard}
    action: {type: activate, player: A, object: unearth}
    verdict: illegal
    cites: ["602.5d", "702.84a"]
  - name: equip targets its controller's creature
    game: {players: [A, B], objects: {axe: {card: Axe, controller: A}, elk: {card: Elk, controller: A}}}
    action: {type: activate, player: A, object: axe, targets: [elk]}
    verdict: legal
    cites: ["702.6a", "307.5"]
  - name: equip can't target an opponent's creature
    game: {players: [A, B], objects: {axe: {card: Axe, controller: A}, elk: {card: Elk, controller: B}}}
    action: {type: activate, player: A, object: axe, targets: [elk]}
    verdict: illegal
    cites: ["702.6a", "115.1c"]
  - name: equip has the timing of a sorcery
    game:
      players: [A, B]
      step: beginning_of_combat
      objects:
        axe: {card: Axe, controller: A}
        elk: {card: Elk, controller: A}
    action: {type: activate, player: A, object: axe, targets: [elk]}
    verdict: illegal
    cites: ["602.5d", "702.6a"]
  - name: an effect lets equip be activated as an instant
    game:
      players: [A, B]
      active: B
      priority: A
      objects:
        axe: {card: Axe, controller: A}
        elk: {card: Elk, controller: A}
        quick: {card: Quick Hands, controller: A}
    action: {type: activate, player: A, object: axe, targets: [elk]}
    verdict: legal
    cites: ["101.1"]
  - name: new creatures crew together
    game:
      players: [A, B]
      objects:
        cart: {card: Cart, controller: A}
        elk: {card: Elk, controller: A, summoning_sick: true}
        imp: {card: Imp, controller: A}
    action: {type: activate, player: A, object: cart}
    verdict: legal
    cites: ["702.122a"]
  - name: too little power can't crew
    game:
      players: [A, B]
      objects:
        cart: {card: Cart, controller: A}
        elk: {card: Elk, controller: A}
        imp: {card: Imp, controller: A, tapped: true}
    action: {type: activate, player: A, object: cart}
    verdict: illegal
    cites: ["118.3"]
  - name: ninjutsu returns an unblocked attacker
    game:
      players: [A, B]
      step: declare_blockers
      objects:
        ninjutsu: {card: Ninjutsu Elk, controller: A, zone: hand}
        elk: {card: Elk, controller: A, attacking: B}
    action: {type: activate, player: A, object: ninjutsu}
    verdict: legal
    cites: ["702.49a"]
  - name: no attacker is unblocked before blockers are declared
    game:
      players: [A, B]
      step: declare_attackers
      objects:
        ninjutsu: {card: Ninjutsu Elk, controller: A, zone: hand}
        elk: {card: Elk, controller: A, attacking: B}
    action: {type: activate, player: A, object: ninjutsu}
    verdict: illegal
    cites: ["118.3"]
  - name: an attacker boasts
    game: {players: [A, B], objects: {boast: {card: Boast Elk, controller: A, attacking: B}}}
    action: {type: activate, player: A, object: boast}
    verdict: legal
    cites: ["702.142a"]
  - name: a forecast is made in the upkeep
    game: {players: [A, B], step: upkeep, objects: {forecast: {card: Forecast Elk, controller: A, zone: hand}}}
    action: {type: activate, player: A, object: forecast}
    verdict: legal
    cites: ["702.57b"]
