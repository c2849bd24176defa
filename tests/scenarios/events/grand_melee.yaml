cards:
  Salt Flats: {type_line: Plane — Ord, text: "Whenever chaos ensues, draw a card."}
scenarios:
  - name: sixteen players have four markers
    example: 807.4a/1
    game: {variant: grand_melee, players: [P1, P2, P3, P4, P5, P6, P7, P8, P9, P10, P11, P12, P13, P14, P15, P16]}
    event: {type: start}
    verdict: decided
    cites: ["807.4a", "807.4b"]
    after: {players: {P1: {turn_marker: 1}, P5: {turn_marker: 2, taking_turn: true}, P9: {turn_marker: 3}, P13: {turn_marker: 4}, P2: {turn_marker: null}}}
  - name: fifteen have three
    example: 807.4a/1
    game: {variant: grand_melee, players: [P1, P2, P3, P4, P5, P6, P7, P8, P9, P10, P11, P12, P13, P14, P15]}
    event: {type: start}
    verdict: decided
    cites: ["807.4a"]
    after: {players: {P9: {turn_marker: 3}, P13: {turn_marker: null}}}
  - name: the marker passes left, and the turn begins
    game: {variant: grand_melee, players: [{name: P1, turn_marker: 1}, P2, P3, P4, P5, {name: P6, turn_marker: 2}, P7, P8, P9, P10]}
    event: {type: end_turn, player: P1}
    verdict: decided
    cites: ["807.4c", "807.4d"]
    after: {active: P2, players: {P1: {turn_marker: null}, P2: {turn_marker: 1, taking_turn: true}}}
  - name: its receiver waits while another is near
    game: {variant: grand_melee, players: [{name: P1, turn_marker: 1}, P2, P3, P4, {name: P5, turn_marker: 2}, P6, P7, P8, P9, P10]}
    event: {type: end_turn, player: P1}
    verdict: decided
    cites: ["807.4c", "807.4d"]
    after: {active: null, players: {P2: {turn_marker: 1, taking_turn: false}}}
  - name: and begins once that one moves on
    game: {variant: grand_melee, players: [P1, {name: P2, turn_marker: 1}, P3, P4, {name: P5, turn_marker: 2}, P6, P7, P8, P9, P10]}
    event: {type: end_turn, player: P5}
    verdict: decided
    cites: ["807.4d"]
    after: {active: P6, players: {P2: {taking_turn: true}, P6: {turn_marker: 2}}}
  - name: the marker of a player who leaves in mid-turn stays
    game: {variant: grand_melee, players: [{name: P1, turn_marker: 1}, P2, P3, P4, P5, {name: P6, turn_marker: 2}, P7, P8, P9, P10]}
    event: {type: leave, players: [P6]}
    verdict: decided
    cites: ["807.4c", "807.4e"]
    after: {players: {P6: {turn_marker: 2}, P7: {turn_marker: null}, P1: {marker_removals: 0}}}
  - name: until that turn ends
    game: {variant: grand_melee, players: [{name: P1, turn_marker: 1}, P2, P3, P4, P5, {name: P6, turn_marker: 2, left: this_turn}, P7, P8, P9, P10]}
    event: {type: end_turn, player: P6}
    verdict: decided
    cites: ["807.4c", "807.4h"]
    after: {active: P7, players: {P7: {turn_marker: 2, in_range: [P5, P7, P8]}}}
  - name: the marker of a waiting player who leaves moves at once
    game: {variant: grand_melee, players: [P1, {name: P2, turn_marker: 1, waiting: true}, P3, P4, {name: P5, turn_marker: 2}, P6, P7, P8, P9, P10]}
    event: {type: leave, players: [P2]}
    verdict: decided
    cites: ["807.4c"]
    after: {players: {P2: {turn_marker: null}, P3: {turn_marker: 1, taking_turn: false}}}
  - name: a departure designates the marker to its right
    game: {variant: grand_melee, players: [{name: P1, turn_marker: 1}, P2, P3, P4, {name: P5, turn_marker: 2}, P6, P7, P8, {name: P9, turn_marker: 3}, P10, P11, P12]}
    event: {type: leave, players: [P7]}
    verdict: decided
    cites: ["807.4e"]
    after: {players: {P5: {turn_marker: 2, marker_removals: 1}, P9: {marker_removals: 0}}}
  - name: of two such markers, the lower
    game: {variant: grand_melee, players: [{name: P1, turn_marker: 3}, P2, P3, P4, {name: P5, turn_marker: 1}, P6, P7, P8, {name: P9, turn_marker: 2}, P10, P11, P12]}
    event: {type: leave, players: [P2, P11]}
    verdict: decided
    cites: ["807.4e"]
    after: {players: {P9: {marker_removals: 1}, P1: {marker_removals: 0}}}
  - name: a marker already designated isn't counted again
    game: {variant: grand_melee, players: [{name: P1, turn_marker: 1}, P2, P3, P4, {name: P5, turn_marker: 2, marker_removals: 1}, P6, {name: P7, left: this_turn}, P8, {name: P9, turn_marker: 3}, P10, P11, P12]}
    event: {type: leave, players: [P11]}
    verdict: decided
    cites: ["807.4f"]
    after: {players: {P9: {marker_removals: 0}, P5: {marker_removals: 1}}}
  - name: a designated marker goes as its turn ends
    game: {variant: grand_melee, players: [{name: P1, turn_marker: 1}, P2, P3, P4, {name: P5, turn_marker: 2}, P6, {name: P7, left: this_turn}, P8, {name: P9, turn_marker: 3}, P10, P11, P12]}
    event: {type: end_turn, player: P5}
    verdict: decided
    cites: ["807.4e", "807.4g"]
    after: {active: null, players: {P5: {turn_marker: null}, P6: {turn_marker: null}}}
  - name: a waiting player's goes at once
    game: {variant: grand_melee, players: [P1, {name: P2, turn_marker: 1, waiting: true}, P3, P4, {name: P5, turn_marker: 2}, P6, P7, P8, {name: P9, turn_marker: 3}, P10, P11, P12]}
    event: {type: leave, players: [P3]}
    verdict: decided
    cites: ["807.4g"]
    after: {players: {P2: {turn_marker: null}, P5: {turn_marker: 2}}}
  - name: one designated twice passes that on to its right
    game: {variant: grand_melee, players: [{name: P1, turn_marker: 1}, P2, P3, P4, {name: P5, turn_marker: 2, marker_removals: 2}, P6, P7, P8, {name: P9, turn_marker: 3}, P10, P11, P12]}
    event: {type: end_turn, player: P5}
    verdict: decided
    cites: ["807.4g"]
    after: {players: {P5: {turn_marker: null}, P1: {marker_removals: 1}}}
  - name: which marker two earlier departures designated isn't stated
    game: {variant: grand_melee, players: [{name: P1, turn_marker: 1}, P2, {name: P3, left: this_turn}, P4, {name: P5, turn_marker: 2}, P6, {name: P7, left: this_turn}, P8, {name: P9, turn_marker: 3}, P10, P11, P12, P13]}
    event: {type: end_turn, player: P5}
    verdict: unknown
    needs: "marker_removals"
  - name: an extra turn keeps the marker
    game: {variant: grand_melee, players: [{name: P1, turn_marker: 1, extra_turns: 1}, P2, P3, P4, P5, {name: P6, turn_marker: 2}, P7, P8, P9, P10]}
    event: {type: end_turn, player: P1}
    verdict: decided
    cites: ["807.4i"]
    after: {active: P1, extra_turn: true, players: {P1: {turn_marker: 1, extra_turns: 0}}}
  - name: it waits for a marker close on the left
    game: {variant: grand_melee, players: [{name: P1, turn_marker: 1, extra_turns: 1}, P2, P3, {name: P4, turn_marker: 2}, P5, P6, P7, P8, P9, P10]}
    event: {type: end_turn, player: P1}
    verdict: decided
    cites: ["807.4i", "807.4d"]
    after: {active: null, players: {P1: {turn_marker: 1, taking_turn: false}}}
  - name: and gives way to one close on the right
    game: {variant: grand_melee, players: [{name: P1, turn_marker: 1, extra_turns: 1}, P2, P3, P4, P5, P6, P7, {name: P8, turn_marker: 2, waiting: true}, P9, P10]}
    event: {type: end_turn, player: P1}
    verdict: decided
    cites: ["807.4i"]
    after: {active: P2, extra_turn: false, players: {P1: {turn_marker: null, extra_turns: 1}, P8: {taking_turn: true}}}
  - name: an extra turn is put off when the marker is removed
    example: 807.4j/1
    game: {variant: grand_melee, players: [{name: P1, turn_marker: 1, extra_turns: 1}, {name: P2, left: this_turn}, P3, P4, {name: P5, turn_marker: 2}, P6, P7, P8, {name: P9, turn_marker: 3}, P10, P11, P12]}
    event: {type: end_turn, player: P1}
    verdict: decided
    cites: ["807.4j", "807.4g"]
    after: {extra_turn: false, players: {P1: {turn_marker: null, extra_turns: 1}, P3: {turn_marker: null}}}
  - name: and taken when a marker comes again
    game: {variant: grand_melee, players: [{name: P1, extra_turns: 1}, P2, P3, P4, {name: P5, turn_marker: 2}, P6, P7, P8, P9, {name: P10, turn_marker: 1}]}
    event: {type: end_turn, player: P10}
    verdict: decided
    cites: ["807.4j"]
    after: {active: P1, extra_turn: true}
  - name: each marker starts with a plane
    game: {casual: [planechase], variant: grand_melee, players: [P1, P2, P3, P4, P5, P6, P7, P8]}
    event: {type: start}
    verdict: decided
    cites: ["901.14", "901.14a"]
    after: {planar_controllers: [P1, P5]}
  - name: a plane goes to its deck when a marker is lost with its controller
    game: {casual: [planechase], variant: grand_melee, players: [{name: P1, turn_marker: 1}, P2, P3, P4, {name: P5, turn_marker: 2}, P6, P7, P8], objects: {flats: {card: Salt Flats, controller: P5, owner: P2, zone: command}}}
    event: {type: leave, players: [P5]}
    verdict: decided
    cites: ["901.14b"]
    not_cites: ["901.11"]
    after: {planar_controllers: [P1], objects: {flats: {zone: command, face_down: true}}}
  - name: otherwise it passes on
    game: {casual: [planechase], variant: grand_melee, players: [{name: P1, turn_marker: 1}, P2, P3, P4, {name: P5, turn_marker: 2}, P6, P7, P8, P9], objects: {flats: {card: Salt Flats, controller: P5, owner: P2, zone: command}}}
    event: {type: leave, players: [P5]}
    verdict: decided
    cites: ["800.4p"]
    after: {planar_controllers: [P1, P6], objects: {flats: {controller: P6, face_down: false}}}
  - name: the plane of a waiting turn has no stated controller
    game: {casual: [planechase], variant: grand_melee, players: [P1, {name: P2, turn_marker: 1, waiting: true}, P3, P4, {name: P5, turn_marker: 2}, P6, P7, P8]}
    event: {type: end_turn, player: P5}
    verdict: unknown
    needs: waiting to begin
