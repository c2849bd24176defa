cards:
  Salt Flats: {type_line: Plane — Ord, text: "Whenever chaos ensues, draw a card."}
  Glass Coast: {type_line: Plane — Ord, text: "All creatures get -1/-1.\nWhenever chaos ensues, you gain 1 life."}
  Sudden Squall: {type_line: Phenomenon, text: "When you encounter Sudden Squall, each player loses 1 life."}
  Gambler: {type_line: Creature — Human, mana_cost: "{R}", power: 1, toughness: 1, text: "Whenever you roll one or more dice, you gain 1 life."}
  Petty Plot: {type_line: Scheme, text: "When you set this scheme in motion, you gain 3 life."}
  Long Plot: {type_line: Ongoing Scheme, text: "At the beginning of your upkeep, draw a card."}
  Old Marshal: {type_line: Legendary Creature — Human, mana_cost: "{2}{W}", power: 3, toughness: 3}
  Marsh Hound: {type_line: Creature — Dog, mana_cost: "{1}{G}", power: 2, toughness: 2}
tables:
  giants: &giants [{name: A1, team: A}, {name: A2, team: A}, {name: B1, team: B}, {name: B2, team: B}]
  villain: &villain [{name: H1}, {name: H2}, {name: V, role: archenemy}]
scenarios:
  - name: the starting plane is found under a phenomenon, which doesn't trigger
    game: {casual: [planechase], players: [A, B], objects: {flats: {card: Salt Flats, controller: A, zone: command, face_down: true}, squall: {card: Sudden Squall, controller: A, zone: command, face_down: true}}}
    event: {type: start}
    verdict: decided
    cites: ["103.7", "901.5"]
    after: {planar_controller: A, triggered: [], objects: {flats: {face_down: false}, squall: {face_down: true}}}
  - name: the plane follows the turn
    game: {casual: [planechase], players: [A, B, C], objects: {flats: {card: Salt Flats, controller: A, zone: command}}}
    event: {type: end_turn, player: A}
    verdict: decided
    cites: ["901.6"]
    after: {planar_controller: B, objects: {flats: {controller: B}}}
  - name: to a giant's primary player
    game: {variant: two_headed_giant, casual: [planechase], players: *giants}
    event: {type: end_turn, player: A2}
    verdict: decided
    cites: ["901.12b"]
    after: {planar_controller: B1}
  - name: it passes on before its controller leaves, and so isn't exiled
    game: {casual: [planechase], players: [A, B, C, D], active: A, objects: {flats: {card: Salt Flats, controller: A, owner: D, zone: command}}}
    event: {type: leave, players: [A, B]}
    verdict: decided
    cites: ["800.4p", "901.6"]
    after: {planar_controller: C, objects: {flats: {zone: command, controller: C}}}
  - name: a plane leaves with its owner, taking the planeswalking ability along
    game: {casual: [planechase], players: [A, B, C], active: A, objects: {flats: {card: Salt Flats, controller: A, owner: C, zone: command}, coast: {card: Glass Coast, controller: A, zone: command, face_down: true}, walk: {kind: ability, zone: stack, controller: A, text: Planeswalk.}, gambler: {card: Gambler, controller: B}}}
    event: {type: leave, players: [C]}
    verdict: decided
    cites: ["901.10", "901.10a", "901.11", "901.11a", "901.11b", "704.5f"]
    after: {objects: {flats: {zone: gone}, coast: {face_down: false}, walk: {zone: gone}, gambler: {zone: graveyard}}}
  - name: a phenomenon's ability outlasts its owner
    game: {casual: [planechase], players: [A, B, C], active: A, objects: {squall: {card: Sudden Squall, controller: A, zone: command}, gust: {kind: ability, zone: stack, controller: A, source: squall}}}
    event: {type: leave, players: [A]}
    verdict: decided
    cites: ["901.10b"]
    after: {objects: {squall: {zone: gone}, gust: {zone: stack, controller: B}}}
  - name: a communal plane belongs to whoever controls it
    game: {casual: [planechase], options: {single_planar_deck: true}, players: [A, B, C], active: A, objects: {flats: {card: Salt Flats, controller: A, zone: command}}}
    event: {type: leave, players: [A]}
    verdict: decided
    cites: ["901.15b"]
    not_cites: ["901.10"]
    after: {objects: {flats: {zone: command, controller: B}}}
  - name: a blank face does nothing
    game: {casual: [planechase], players: [A, B]}
    event: {type: planar_die, player: A, result: blank}
    verdict: decided
    cites: ["901.9a"]
    after: {triggered: [], priority: A}
  - name: chaos triggers the plane
    game: {casual: [planechase], players: [A, B], objects: {flats: {card: Salt Flats, controller: A, zone: command}}}
    event: {type: planar_die, player: A, result: chaos}
    verdict: decided
    cites: ["901.9b"]
    after: {triggered: [{source: flats, controller: A, ability: chaos}]}
  - name: the Planeswalker symbol triggers an ability with no source
    game: {casual: [planechase], players: [A, B], objects: {flats: {card: Salt Flats, controller: A, zone: command}}}
    event: {type: planar_die, player: A, result: planeswalker}
    verdict: decided
    cites: ["901.9c", "901.8"]
    after: {triggered: [{source: null, controller: A, ability: planeswalking}], objects: {flats: {face_down: false}}}
  - name: the planar die counts as a die
    game: {casual: [planechase], players: [A, B], objects: {mine: {card: Gambler, controller: A}, theirs: {card: Gambler, controller: B}}}
    event: {type: planar_die, player: A, result: blank}
    verdict: decided
    cites: ["901.9d"]
    after: {triggered: [{source: mine, controller: A, ability: die roll}]}
  - name: the planeswalking ability resolves, into a phenomenon
    game: {casual: [planechase], players: [A, B], objects: {flats: {card: Salt Flats, controller: A, zone: command, counters: {charge: 2}}, squall: {card: Sudden Squall, controller: A, zone: command, face_down: true}, walk: {kind: ability, zone: stack, controller: A, text: Planeswalk.}}}
    event: {type: resolve, object: walk}
    verdict: decided
    cites: ["701.31b", "901.7a", "901.11b"]
    after: {triggered: [{source: squall, controller: A, ability: encounter}], objects: {flats: {face_down: true, counters: {}}, squall: {face_down: false}}}
  - name: once its ability has resolved, the phenomenon is left behind
    game: {casual: [planechase], players: [A, B], objects: {squall: {card: Sudden Squall, controller: A, zone: command}, flats: {card: Salt Flats, controller: A, zone: command, face_down: true}, gust: {kind: ability, zone: stack, controller: A, source: squall}}}
    event: {type: resolve, object: gust}
    verdict: decided
    cites: ["704.6f", "901.11a"]
    after: {players: {B: {life: 19}}, objects: {squall: {face_down: true}, flats: {face_down: false}}}
  - name: a walk leaves every plane, and ends what lasted until then
    game: {casual: [planechase], players: [A, B], objects: {flats: {card: Salt Flats, controller: A, zone: command}, coast: {card: Glass Coast, controller: A, owner: B, zone: command}}, effects: [{text: Creatures can't block until a player planeswalks., controller: A}]}
    event: {type: planeswalk, player: A}
    verdict: decided
    cites: ["901.11c", "901.11"]
    after: {effects: [], objects: {flats: {face_down: true}, coast: {face_down: true, controller: B}}}
    assumes: isn't stated
  - name: a walk draws on the communal deck
    game: {casual: [planechase], options: {single_planar_deck: true}, players: [A, B], objects: {flats: {card: Salt Flats, controller: B, zone: command, face_down: true}}}
    event: {type: planeswalk, player: A}
    verdict: decided
    cites: ["901.15c"]
    after: {objects: {flats: {face_down: false, controller: A}}}
  - name: a plane can't be exiled
    game: {casual: [planechase], players: [A, B], objects: {flats: {card: Salt Flats, controller: A, zone: command}}}
    event: {type: move, object: flats, to: exile}
    verdict: decided
    cites: ["901.4"]
    after: {objects: {flats: {zone: command}}}
  - name: nor can a scheme
    game: {casual: [archenemy], players: *villain, objects: {plot: {card: Long Plot, controller: V, zone: command}}}
    event: {type: move, object: plot, to: exile}
    verdict: decided
    cites: ["904.4", "904.11"]
    after: {objects: {plot: {zone: command, face_down: false}}}
  - name: the top scheme is set in motion, and waits for its trigger
    game: {casual: [archenemy], players: *villain, objects: {under: {card: Long Plot, controller: V, zone: command, face_down: true}, plot: {card: Petty Plot, controller: V, zone: command, face_down: true}}}
    event: {type: set_in_motion, player: V}
    verdict: decided
    cites: ["904.9", "904.10"]
    after: {triggered: [{source: plot, controller: V, ability: scheme}], objects: {plot: {face_down: false}, under: {face_down: true}}}
  - name: then returns to its deck
    game: {casual: [archenemy], players: *villain, objects: {plot: {card: Petty Plot, controller: V, zone: command}, gain: {kind: ability, zone: stack, controller: V, source: plot}}}
    event: {type: resolve, object: gain}
    verdict: decided
    cites: ["904.10", "704.6e"]
    after: {players: {V: {life: 43}}, objects: {plot: {face_down: true}}}
  - name: it waits for another scheme's ability too
    game: {casual: [archenemy], players: *villain, objects: {plot: {card: Petty Plot, controller: V, zone: command}, long: {card: Long Plot, controller: V, zone: command}, draw: {kind: ability, zone: stack, controller: V, source: long}}}
    event: {type: state_check}
    verdict: decided
    cites: ["904.10", "904.11"]
    after: {objects: {plot: {face_down: false}}}
  - name: in 2014 it didn't
    edition: "2014-02-01"
    game: {casual: [archenemy], players: *villain, objects: {plot: {card: Petty Plot, controller: V, zone: command}, long: {card: Long Plot, controller: V, zone: command}, draw: {kind: ability, zone: stack, controller: V, source: long}}}
    event: {type: state_check}
    verdict: decided
    cites: ["2014-02-01/904.10", "2014-02-01/704.5w"]
    after: {objects: {plot: {face_down: true}, long: {face_down: false}}}
  - name: an ongoing scheme is abandoned
    game: {casual: [archenemy], players: *villain, objects: {long: {card: Long Plot, controller: V, zone: command}}}
    event: {type: abandon, object: long}
    verdict: decided
    cites: ["904.11"]
    after: {objects: {long: {face_down: true}}}
  - name: where a dead commander goes is its owner's choice
    game: {casual: [commander], players: [A, B], objects: {boss: {card: Old Marshal, controller: A, commander: true, damage: 3}}}
    event: {type: state_check}
    verdict: unknown
    needs: "choices.command_zone"
  - name: it may return after dying
    game: {casual: [commander], players: [A, B], objects: {boss: {card: Old Marshal, controller: B, owner: A, commander: true, damage: 3}}}
    event: {type: state_check, choices: {command_zone: {boss: true}}}
    verdict: decided
    cites: ["704.5g", "704.6d", "903.9a"]
    after: {objects: {boss: {zone: command, controller: A, damage: 0}}}
  - name: or stay in exile
    game: {casual: [commander], players: [A, B], objects: {boss: {card: Old Marshal, controller: A, commander: true}}}
    event: {type: move, object: boss, to: exile, choices: {command_zone: {boss: false}}}
    verdict: decided
    cites: ["400.7", "903.9a"]
    after: {objects: {boss: {zone: exile}}}
  - name: it may skip the library, which what it was merged with doesn't
    game: {casual: [commander], players: [A, B], objects: {boss: {card: Old Marshal, controller: A, commander: true}, hound: {card: Marsh Hound, controller: A}}}
    event: {type: move, object: boss, to: library, merged_with: [hound], choices: {command_zone: {boss: true}}}
    verdict: decided
    cites: ["903.9b", "903.9c"]
    after: {objects: {boss: {zone: command}, hound: {zone: library}}}
  - name: in 2014 it couldn't skip the library
    edition: "2014-02-01"
    game: {casual: [commander], players: [A, B], objects: {boss: {card: Old Marshal, controller: A, commander: true}}}
    event: {type: move, object: boss, to: library, choices: {command_zone: {boss: true}}}
    verdict: decided
    cites: ["2014-02-01/903.11"]
    after: {objects: {boss: {zone: library}}}
  - name: but went home instead of to exile
    edition: "2014-02-01"
    game: {casual: [commander], players: [A, B], objects: {boss: {card: Old Marshal, controller: A, commander: true}}}
    event: {type: move, object: boss, to: exile, choices: {command_zone: {boss: true}}}
    verdict: decided
    cites: ["2014-02-01/903.12"]
    not_cites: ["903.9a"]
    after: {objects: {boss: {zone: command}}}
  - name: an unknown card in the command zone may be a scheme
    game: {casual: [archenemy], players: *villain, objects: {thing: {card: Mystery, controller: V, zone: command}}}
    event: {type: state_check}
    verdict: unknown
    needs: Mystery
  - name: the active player has the plane, whoever is stated as its controller
    game: {casual: [planechase], players: [A, B, C], active: A, objects: {flats: {card: Salt Flats, controller: B, owner: C, zone: command}}}
    event: {type: leave, players: [B]}
    verdict: decided
    cites: ["800.4a"]
    after: {planar_controller: A, objects: {flats: {zone: command, controller: A}}}
