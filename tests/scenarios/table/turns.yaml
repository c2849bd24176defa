# Beginning a turn, acting in order, taking mulligans and conceding.
seatings:
  duel: &duel [Ann, Bo]
  four: &four [Ann, Bo, Cy, Di]
  six: &six [Ann, Bo, Cy, Di, Ed, Flo]
  pairs: &pairs [{name: N1, team: N}, {name: N2, team: N}, {name: S1, team: S}, {name: S2, team: S}]
  melee: &melee [{name: M1, turn_marker: 1}, M2, M3, M4, {name: M5, turn_marker: 2}, M6, M7, M8, M9, M10, M11]
cards:
  Old Seer: {type_line: Vanguard, hand_modifier: "+1", life_modifier: "-2"}
scenarios:
  - name: the next marker is four seats away
    game: {variant: grand_melee, players: *melee}
    action: {type: begin_turn, player: M1}
    verdict: legal
    cites: ["807.4d"]
  - name: the next marker is three seats away, past the end of the list
    game: {variant: grand_melee, players: [M1, {name: M2, turn_marker: 2}, M3, M4, M5, M6, {name: M7, turn_marker: 1}, M8]}
    action: {type: begin_turn, player: M7}
    verdict: illegal
    cites: ["807.4d"]
  - name: a closed seat brings the next marker too near
    game: {variant: grand_melee, players: [{name: M1, turn_marker: 1}, {name: M2, left: earlier}, M3, M4, {name: M5, turn_marker: 2}, M6, M7, M8, M9]}
    action: {type: begin_turn, player: M1}
    verdict: illegal
    cites: ["807.4d"]
  - name: no marker, no turn
    game: {variant: grand_melee, players: *melee}
    action: {type: begin_turn, player: M8}
    verdict: illegal
    cites: ["807.4"]
  - name: the markers aren't stated
    game: {variant: grand_melee, players: *six}
    action: {type: begin_turn, player: Ann}
    verdict: unknown
    needs: markers
  - name: the turn skips an empty seat
    game: {players: [Ann, {name: Bo, left: this_turn}, Cy, Di], active: Ann}
    action: {type: begin_turn, player: Cy}
    verdict: legal
    cites: ["103.1"]
  - name: the turn doesn't skip a player
    game: {players: *four, active: Ann}
    action: {type: begin_turn, player: Cy}
    verdict: illegal
    cites: ["103.1"]
  - name: the next team's turn is either head's
    game: {variant: two_headed_giant, players: *pairs, active: N1}
    action: {type: begin_turn, player: S2}
    verdict: legal
    cites: ["805.4"]
  - name: an extra turn comes first
    game: {players: [{name: Ann, extra_turns: 1}, Bo, Cy], active: Ann}
    action: {type: begin_turn, player: Bo}
    verdict: illegal
    cites: ["500.7"]
  - name: a player who has left gets no turn
    game: {players: [Ann, {name: Bo, left: earlier}, Cy]}
    action: {type: begin_turn, player: Bo}
    verdict: illegal
    cites: ["800.4k"]
  - name: choices go round from the active player
    game: {players: *four, active: Cy}
    action: {type: act_in_order, players: [Cy, Ann, Bo]}
    verdict: legal
    cites: ["101.4"]
  - name: the active player doesn't draw last
    game: {players: *four, active: Cy}
    action: {type: act_in_order, players: [Ann, Cy], doing: draws}
    verdict: illegal
    cites: ["121.2c"]
  - name: teammates choose in any order
    game: {variant: two_headed_giant, players: *pairs, active: S1}
    action: {type: act_in_order, players: [S2, S1, N2, N1]}
    verdict: legal
    cites: ["805.6"]
  - name: teams don't alternate their draws
    game: {variant: two_headed_giant, players: *pairs, active: N2}
    action: {type: act_in_order, players: [N1, S1, N2], doing: draws}
    verdict: illegal
    cites: ["805.6a"]
  - name: a team mixes its triggers as it likes
    game: {variant: two_headed_giant, players: *pairs, active: N1}
    action: {type: act_in_order, players: [N1, N2, N1, S1], doing: triggers}
    verdict: legal
    cites: ["805.7"]
  - name: defenders assign damage in turn order
    game: {players: *four, active: Bo}
    action: {type: act_in_order, players: [Bo, Ann, Di], doing: combat_damage}
    verdict: illegal
    cites: ["802.5"]
  - name: the attacking team assigns damage first
    game: {variant: two_headed_giant, players: *pairs, active: N1}
    action: {type: act_in_order, players: [N2, S1], doing: combat_damage}
    verdict: legal
    cites: ["805.10f"]
  - name: the starting player uses their opening hand first
    game: {players: *four}
    action: {type: act_in_order, players: [Bo, Ann], doing: opening_hands}
    verdict: illegal
    cites: ["103.6"]
  - name: the starting team uses its opening hands first
    game: {variant: two_headed_giant, players: *pairs}
    action: {type: act_in_order, players: [N2, N1, S1], doing: opening_hands}
    verdict: legal
    cites: ["103.6c"]
  - name: a last mulligan in a duel
    game: {players: [{name: Ann, mulligans: 6}, Bo]}
    action: {type: mulligan, player: Ann}
    verdict: legal
    cites: ["103.5"]
    not_cites: ["103.5c"]
  - name: none after the hand is empty
    game: {players: [{name: Ann, mulligans: 7}, Bo]}
    action: {type: mulligan, player: Ann}
    verdict: illegal
    cites: ["103.5"]
  - name: an eighth at a table of three
    game: {players: [{name: Ann, mulligans: 7}, Bo, Cy]}
    action: {type: mulligan, player: Ann}
    verdict: legal
    cites: ["103.5c", "800.6"]
  - name: no ninth at a table of three
    game: {players: [{name: Ann, mulligans: 8}, Bo, Cy]}
    action: {type: mulligan, player: Ann}
    verdict: illegal
    cites: ["103.5", "103.5c"]
  - name: an eighth in a Brawl duel
    game: {casual: [brawl], players: [{name: Ann, mulligans: 7}, Bo]}
    action: {type: mulligan, player: Ann}
    verdict: legal
    cites: ["903.12g"]
  - name: an eighth with a vanguard's larger hand
    game: {casual: [vanguard], players: [{name: Ann, mulligans: 7, vanguard: Old Seer}, Bo]}
    action: {type: mulligan, player: Ann}
    verdict: legal
    cites: ["902.5", "103.5a"]
  - name: a vanguard that isn't named
    game: {casual: [vanguard], players: [{name: Ann, mulligans: 7}, Bo]}
    action: {type: mulligan, player: Ann}
    verdict: unknown
    needs: vanguard
  - name: none after keeping
    game: {players: *duel}
    action: {type: mulligan, player: Ann, kept: true}
    verdict: illegal
    cites: ["103.5"]
  - name: an eighth at a table of three in 2014
    game: {players: [{name: Ann, mulligans: 7}, Bo, Cy]}
    action: {type: mulligan, player: Ann}
    verdict: legal
    cites: ["2014-02-01/103.4", "2014-02-01/103.4c"]
    edition: "2014-02-01"
  - name: a partial mulligan in 2014
    game: {casual: [commander], players: [{name: Ann, mulligans: 2}, Bo]}
    action: {type: mulligan, player: Ann}
    verdict: legal
    cites: ["2014-02-01/103.4e"]
    edition: "2014-02-01"
  - name: conceding on another's turn
    game: {players: *four, active: Bo, step: untap}
    action: {type: concede, player: Di}
    verdict: legal
    cites: ["104.3a"]
  - name: conceding twice
    game: {players: [Ann, Bo, {name: Cy, left: this_turn}]}
    action: {type: concede, player: Cy}
    verdict: illegal
    cites: ["800.4a"]
  - name: two cards, passed left in the first round
    game: {casual: [commander], players: *four}
    action: {type: draft_pick, player: Ann, round: 1, cards: 2, pass_to: Bo}
    verdict: legal
    cites: ["903.13b", "903.13c"]
  - name: one card, passed left in the second round
    game: {casual: [commander], players: *four}
    action: {type: draft_pick, player: Ann, round: 2, cards: 1, pass_to: Bo}
    verdict: illegal
    cites: ["903.13b", "903.13c"]
  - name: a neighbour's picks
    game: {casual: [commander], players: *four}
    action: {type: look_at_draft, player: Ann, of: Bo}
    verdict: illegal
    cites: ["903.13d"]
  - name: the attacking giant assigned damage first in 2014 too
    edition: "2014-02-01"
    game: {variant: two_headed_giant, players: *pairs, active: N1}
    action: {type: act_in_order, players: [S1, N2], doing: combat_damage}
    verdict: illegal
    cites: ["2014-02-01/810.7f"]
