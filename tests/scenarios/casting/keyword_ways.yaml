# Keywords that give another way to cast a card.
cards:
  Flashback Card: {type_line: Instant, mana_cost: "{5}{U}", text: "Flashback {U}\nDraw a card."}
  Retrace Card: {type_line: Instant, mana_cost: "{U}", text: "Retrace\nDraw a card."}
  Glade: {type_line: Basic Land — Forest}
  Jump-Start Card: {type_line: Instant, mana_cost: "{U}", text: "Jump-start\nDraw a card."}
  Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Escape Card: {type_line: Instant, mana_cost: "{5}{U}", text: "Escape—{U}, Exile a card from your graveyard.\nDraw a card."}
  Harmonize Card: {type_line: Instant, mana_cost: "{5}{U}", text: "Harmonize {2}{U}\nDraw a card."}
  Madness Card: {type_line: Instant, mana_cost: "{5}{U}", text: "Madness {U}\nDraw a card."}
  Suspend Card: {type_line: Instant, mana_cost: "{5}{U}", text: "Suspend 2—{U}\nDraw a card."}
  Rebound Card: {type_line: Instant, mana_cost: "{5}{U}", text: "Rebound\nDraw a card."}
  Foretell Card: {type_line: Instant, mana_cost: "{5}{U}", text: "Foretell {U}\nDraw a card."}
  Plot Card: {type_line: Instant, mana_cost: "{5}{U}", text: "Plot {U}\nDraw a card."}
  Mayhem Card: {type_line: Instant, mana_cost: "{5}{U}", text: "Mayhem {U}\nDraw a card."}
  Miracle Card: {type_line: Instant, mana_cost: "{5}{U}", text: "Miracle {U}\nDraw a card."}
  Prowl Card: {type_line: Instant, mana_cost: "{5}{U}", text: "Prowl {U}\nDraw a card."}
  Spectacle Card: {type_line: Instant, mana_cost: "{5}{U}", text: "Spectacle {U}\nDraw a card."}
  Freerunning Card: {type_line: Instant, mana_cost: "{5}{U}", text: "Freerunning {U}\nDraw a card."}
  Evoke Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Evoke {G}"}
  Dash Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Dash {G}"}
  Blitz Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Blitz {G}"}
  Impending Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Impending 2—{G}"}
  Warp Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Warp {G}"}
  Surge Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Surge {G}"}
  Emerge Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Emerge {2}{G}"}
  Mutate Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Mutate {G}"}
  Bestow Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Bestow {G}"}
  Web-Slinging Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Web-slinging {G}"}
  Sneak Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Sneak {G}"}
  Prototype Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Prototype {G} — 1/1"}
  Grave Fog: {type_line: Enchantment, mana_cost: "{2}", text: "Cards in graveyards lose all abilities."}
  Tomb Lock: {type_line: Enchantment, mana_cost: "{2}", text: "Players can't cast spells from graveyards."}
  Morph Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Morph {G}"}
  Disguise Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Disguise {G}"}
  Mask Shop: {type_line: Enchantment, mana_cost: "{2}", text: "Face-down creature spells you cast cost {1} less to cast."}
  Elk Offering Elk: {type_line: Creature — Elk, mana_cost: "{5}{G}", power: 2, toughness: 2, text: "Elk offering"}
  Overload Card: {type_line: Instant, mana_cost: "{R}", text: "Overload {1}{R}\nTap target creature."}
  Awaken Card: {type_line: Instant, mana_cost: "{R}", text: "Awaken 2—{1}{R}\nDraw a card."}
  Cleave Card: {type_line: Instant, mana_cost: "{R}", text: "Cleave {1}{R}\nTap target [black] creature."}
scenarios:
  - name: flashback opens the graveyard
    game:
      players: [{name: A, mana: '{U}'}, B]
      objects:
        flashback: {card: Flashback Card, controller: A, zone: graveyard}
    action: {type: cast, player: A, object: flashback}
    verdict: legal
    cites: ["702.34a"]
  - name: retrace opens the graveyard
    game:
      players: [{name: A, mana: '{U}'}, B]
      objects:
        retrace: {card: Retrace Card, controller: A, zone: graveyard}
        glade: {card: Glade, controller: A, zone: hand}
    action: {type: cast, player: A, object: retrace}
    verdict: legal
    cites: ["702.81a"]
  - name: jump-start opens the graveyard
    game:
      players: [{name: A, mana: '{U}'}, B]
      objects:
        jump-start: {card: Jump-Start Card, controller: A, zone: graveyard}
        elk: {card: Elk, controller: A, zone: hand}
    action: {type: cast, player: A, object: jump-start}
    verdict: legal
    cites: ["702.133a"]
  - name: escape opens the graveyard
    game:
      players: [{name: A, mana: '{U}'}, B]
      objects:
        escape: {card: Escape Card, controller: A, zone: graveyard}
        elk: {card: Elk, controller: A, zone: graveyard}
    action: {type: cast, player: A, object: escape}
    verdict: legal
    cites: ["702.138a"]
  - name: harmonize opens the graveyard
    game:
      players: [{name: A, mana: '{U}'}, B]
      objects:
        harmonize: {card: Harmonize Card, controller: A, zone: graveyard}
        elk: {card: Elk, controller: A}
    action: {type: cast, player: A, object: harmonize}
    verdict: legal
    cites: ["702.180a"]
  - name: madness depends on what happened earlier
    game: {players: [{name: A, mana: '{U}'}, B], objects: {madness: {card: Madness Card, controller: A, zone: exile}}}
    action: {type: cast, player: A, object: madness}
    verdict: unknown
    cites: ["702.35a"]
    needs: so far
  - name: suspend depends on what happened earlier
    game: {players: [{name: A, mana: '{U}'}, B], objects: {suspend: {card: Suspend Card, controller: A, zone: exile}}}
    action: {type: cast, player: A, object: suspend}
    verdict: unknown
    cites: ["702.62a"]
    needs: so far
  - name: rebound depends on what happened earlier
    game: {players: [{name: A, mana: '{U}'}, B], objects: {rebound: {card: Rebound Card, controller: A, zone: exile}}}
    action: {type: cast, player: A, object: rebound}
    verdict: unknown
    cites: ["702.88a"]
    needs: so far
  - name: foretell depends on what happened earlier
    game: {players: [{name: A, mana: '{U}'}, B], objects: {foretell: {card: Foretell Card, controller: A, zone: exile}}}
    action: {type: cast, player: A, object: foretell}
    verdict: unknown
    cites: ["702.143a"]
    needs: so far
  - name: plot depends on what happened earlier
    game: {players: [{name: A, mana: '{U}'}, B], objects: {plot: {card: Plot Card, controller: A, zone: exile}}}
    action: {type: cast, player: A, object: plot}
    verdict: unknown
    cites: ["702.170d"]
    needs: so far
  - name: mayhem depends on what happened earlier
    game: {players: [{name: A, mana: '{U}'}, B], objects: {mayhem: {card: Mayhem Card, controller: A, zone: graveyard}}}
    action: {type: cast, player: A, object: mayhem}
    verdict: unknown
    cites: ["702.187b"]
    needs: so far
  - name: miracle depends on what happened earlier
    game: {players: [{name: A, mana: '{U}'}, B], objects: {miracle: {card: Miracle Card, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: miracle}
    verdict: unknown
    cites: ["702.94a"]
    needs: so far
  - name: prowl depends on what happened earlier
    game: {players: [{name: A, mana: '{U}'}, B], objects: {prowl: {card: Prowl Card, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: prowl}
    verdict: unknown
    cites: ["702.76a"]
    needs: so far
  - name: spectacle depends on what happened earlier
    game:
      players: [{name: A, mana: '{U}'}, B]
      objects:
        spectacle: {card: Spectacle Card, controller: A, zone: hand}
    action: {type: cast, player: A, object: spectacle}
    verdict: unknown
    cites: ["702.137a"]
    needs: so far
  - name: freerunning depends on what happened earlier
    game:
      players: [{name: A, mana: '{U}'}, B]
      objects:
        freerunning: {card: Freerunning Card, controller: A, zone: hand}
    action: {type: cast, player: A, object: freerunning}
    verdict: unknown
    cites: ["702.173a"]
    needs: so far
  - name: evoke is a cheaper way to cast
    game: {players: [{name: A, mana: '{G}'}, B], objects: {evoke: {card: Evoke Elk, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: evoke}
    verdict: legal
    cites: ["702.74a"]
  - name: dash is a cheaper way to cast
    game: {players: [{name: A, mana: '{G}'}, B], objects: {dash: {card: Dash Elk, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: dash}
    verdict: legal
    cites: ["702.109a"]
  - name: blitz is a cheaper way to cast
    game: {players: [{name: A, mana: '{G}'}, B], objects: {blitz: {card: Blitz Elk, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: blitz}
    verdict: legal
    cites: ["702.152a"]
  - name: impending is a cheaper way to cast
    game: {players: [{name: A, mana: '{G}'}, B], objects: {impending: {card: Impending Elk, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: impending}
    verdict: legal
    cites: ["702.176a"]
  - name: warp is a cheaper way to cast
    game: {players: [{name: A, mana: '{G}'}, B], objects: {warp: {card: Warp Elk, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: warp}
    verdict: legal
    cites: ["702.185a"]
  - name: surge is a cheaper way to cast
    game:
      players: [{name: A, spells_cast: 1, mana: '{G}'}, B]
      objects:
        surge: {card: Surge Elk, controller: A, zone: hand}
    action: {type: cast, player: A, object: surge}
    verdict: legal
    cites: ["702.117a"]
  - name: emerge is a cheaper way to cast
    game:
      players: [{name: A, mana: '{G}'}, B]
      objects:
        emerge: {card: Emerge Elk, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
    action: {type: cast, player: A, object: emerge}
    verdict: legal
    cites: ["702.119a"]
  - name: mutate is a cheaper way to cast
    game:
      players: [{name: A, mana: '{G}'}, B]
      objects:
        mutate: {card: Mutate Elk, controller: A, zone: hand}
        elk: {card: Elk, controller: A}
    action: {type: cast, player: A, object: mutate, targets: [elk]}
    verdict: legal
    cites: ["702.140a"]
  - name: bestow is a cheaper way to cast
    game:
      players: [{name: A, mana: '{G}'}, B]
      objects:
        bestow: {card: Bestow Elk, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
    action: {type: cast, player: A, object: bestow, targets: [elk]}
    verdict: legal
    cites: ["702.103a"]
  - name: web-slinging is a cheaper way to cast
    game:
      players: [{name: A, mana: '{G}'}, B]
      objects:
        web-slinging: {card: Web-Slinging Elk, controller: A, zone: hand}
        elk: {card: Elk, controller: A, tapped: true}
    action: {type: cast, player: A, object: web-slinging}
    verdict: legal
    cites: ["702.188a"]
  - name: sneak is a cheaper way to cast
    game:
      players: [{name: A, mana: '{G}'}, B]
      step: declare_blockers
      objects:
        sneak: {card: Sneak Elk, controller: A, zone: hand}
        elk: {card: Elk, controller: A, attacking: B}
    action: {type: cast, player: A, object: sneak}
    verdict: legal
    cites: ["702.190a"]
  - name: prototype is a cheaper way to cast
    game: {players: [{name: A, mana: '{G}'}, B], objects: {prototype: {card: Prototype Elk, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: prototype}
    verdict: legal
    cites: ["702.160a"]
  - name: flashback isn't paid at the mana cost
    game:
      players: [{name: A, mana: '{R}{R}{R}{R}{R}{R}'}, B]
      objects:
        flashback: {card: Flashback Card, controller: A, zone: graveyard}
    action: {type: cast, player: A, object: flashback}
    verdict: illegal
    cites: ["601.2h"]
  - name: flashback doesn't work from the hand
    game:
      players: [{name: A, mana: '{U}'}, B]
      objects:
        flashback: {card: Flashback Card, controller: A, zone: hand}
    action: {type: cast, player: A, object: flashback}
    verdict: illegal
    cites: ["601.2h"]
  - name: flashback doesn't work from another's graveyard
    game: {players: [A, B], objects: {flashback: {card: Flashback Card, controller: B, zone: graveyard}}}
    action: {type: cast, player: A, object: flashback}
    verdict: illegal
    cites: ["601.3"]
  - name: flashback is lost with the card's abilities
    game:
      players: [A, B]
      objects:
        flashback: {card: Flashback Card, controller: A, zone: graveyard}
        grave: {card: Grave Fog, controller: B}
    action: {type: cast, player: A, object: flashback}
    verdict: illegal
    cites: ["601.3"]
  - name: a ban on graveyards beats flashback
    game:
      players: [A, B]
      objects:
        flashback: {card: Flashback Card, controller: A, zone: graveyard}
        tomb: {card: Tomb Lock, controller: B}
    action: {type: cast, player: A, object: flashback}
    verdict: illegal
    cites: ["601.3"]
  - name: escape needs cards to exile
    game: {players: [A, B], objects: {escape: {card: Escape Card, controller: A, zone: graveyard}}}
    action: {type: cast, player: A, object: escape}
    verdict: illegal
    cites: ["118.3"]
  - name: surge needs an earlier spell
    game: {players: [{name: A, mana: '{G}'}, B], objects: {surge: {card: Surge Elk, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: surge}
    verdict: illegal
    cites: ["601.2h"]
  - name: a morph is cast face down for three
    game: {players: [{name: A, mana: '{R}{R}{R}'}, B], objects: {morph: {card: Morph Elk, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: morph}
    verdict: legal
    cites: ["702.37a"]
  - name: a disguised creature is cast face down for three
    game:
      players: [{name: A, mana: '{R}{R}{R}'}, B]
      objects:
        disguise: {card: Disguise Elk, controller: A, zone: hand}
    action: {type: cast, player: A, object: disguise}
    verdict: legal
    cites: ["702.168a"]
  - name: a discount on face-down spells applies to a morph
    game:
      players: [{name: A, mana: '{R}{R}'}, B]
      objects:
        morph: {card: Morph Elk, controller: A, zone: hand}
        mask: {card: Mask Shop, controller: A}
    action: {type: cast, player: A, object: morph}
    verdict: legal
    cites: ["118.7"]
  - name: an offering lends flash
    game:
      players: [A, B]
      active: B
      priority: A
      objects:
        elk: {card: Elk Offering Elk, controller: A, zone: hand}
        elk2: {card: Elk, controller: A}
    action: {type: cast, player: A, object: elk}
    verdict: legal
    cites: ["702.48a"]
  - name: an overloaded spell has no targets
    game:
      players: [{name: A, mana: '{R}{R}'}, B]
      objects:
        overload: {card: Overload Card, controller: A, zone: hand}
    action: {type: cast, player: A, object: overload, targets: []}
    verdict: legal
    cites: ["702.96a"]
  - name: without overload's cost a target is needed
    game: {players: [{name: A, mana: '{R}'}, B], objects: {overload: {card: Overload Card, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: overload, targets: []}
    verdict: illegal
    cites: ["601.2c"]
  - name: awaken adds a target
    game:
      players: [{name: A, mana: '{R}{R}'}, B]
      objects:
        awaken: {card: Awaken Card, controller: A, zone: hand}
        glade: {card: Glade, controller: A}
    action: {type: cast, player: A, object: awaken, targets: [glade]}
    verdict: legal
    cites: ["702.113a"]
  - name: cleave widens the target
    game:
      players: [{name: A, mana: '{R}{R}'}, B]
      objects:
        cleave: {card: Cleave Card, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
    action: {type: cast, player: A, object: cleave, targets: [elk]}
    verdict: legal
    cites: ["702.148a"]
  - name: without cleave's cost the brackets stay
    game:
      players: [{name: A, mana: '{R}'}, B]
      objects:
        cleave: {card: Cleave Card, controller: A, zone: hand}
        elk: {card: Elk, controller: B}
    action: {type: cast, player: A, object: cleave, targets: [elk]}
    verdict: illegal
    cites: ["601.2c"]
