# Choosing colours, players, objects and options; and the colours of objects.
seatings:
  duel: &duel [Ann, Bo]
  four: &four [Ann, Bo, Cy, Di]
  six: &six [Ann, Bo, Cy, Di, Ed, Flo]
  pairs: &pairs [{name: N1, team: N}, {name: N2, team: N}, {name: S1, team: S}, {name: S2, team: S}]
cards:
  Feuding Idol: {type_line: Artifact, text: "As this artifact enters, choose an opponent."}
  Pale Prism: {type_line: Artifact, text: "As this artifact enters, choose a color other than black."}
  Odd Shrine: {type_line: Artifact, text: "As this artifact enters, choose a player who hums."}
  Marsh Hags: {type_line: Creature — Human, power: 1, toughness: 3, text: "{T}: This creature deals 2 damage to any target and 1 damage to any target of an opponent's choice."}
  Mimic: {type_line: Creature — Shapeshifter, power: 0, toughness: 0, text: You may have this creature enter as a copy of any creature on the battlefield.}
  Blue Wash: {type_line: Enchantment, mana_cost: "{U}", text: All creatures are blue.}
objects:
  - &hound {type_line: Creature — Dog, mana_cost: "{R}{G}", power: 2, toughness: 2, controller: Ann}
scenarios:
  - name: a colour
    game: {players: *duel}
    action: {type: choose, player: Ann, of: color, choice: Blue}
    verdict: legal
    cites: ["105.4", "105.1"]
  - name: a colour named in Russian
    game: {players: *duel}
    action: {type: choose, player: Ann, of: color, choice: чёрный}
    verdict: legal
    cites: ["105.4"]
  - name: many colours are no colour
    game: {players: *duel}
    action: {type: choose, player: Ann, of: color, choice: multicolored}
    verdict: illegal
    cites: ["105.4"]
  - name: the colour that the card rules out
    game: {players: *duel, objects: {prism: {card: Pale Prism, controller: Ann}}}
    action: {type: choose, player: Ann, of: color, choice: black, source: prism}
    verdict: illegal
    cites: ["608.2d"]
  - name: two colours are a pair
    game: {players: *duel}
    action: {type: choose, player: Ann, of: color_pair, choice: red and white}
    verdict: legal
    cites: ["105.5"]
  - name: one colour twice is no pair
    game: {players: *duel}
    action: {type: choose, player: Ann, of: color_pair, choice: red-red}
    verdict: illegal
    cites: ["105.5"]
  - name: colourless is a type of mana
    game: {players: *duel}
    action: {type: choose, player: Ann, of: mana_type, choice: colorless}
    verdict: legal
    cites: ["106.1a", "106.1b"]
  - name: snow is no type of mana
    game: {players: *duel}
    action: {type: choose, player: Ann, of: mana_type, choice: snow}
    verdict: illegal
    cites: ["106.1b"]
  - name: any player, with unlimited range
    game: {players: *six}
    action: {type: choose, player: Ann, of: player, choice: Di}
    verdict: legal
    cites: ["801.1"]
  - name: oneself, however short the range
    game: {options: {range: 0}, players: *six}
    action: {type: choose, player: Ann, of: player, choice: Ann}
    verdict: legal
    cites: ["801.2b", "801.5a"]
  - name: a distant creature
    game: {options: {range: 1}, players: *six, objects: {hound: *hound}}
    action: {type: choose, player: Di, of: object, choice: hound}
    verdict: illegal
    cites: ["801.5a", "801.2d"]
  - name: a player who has left
    game: {players: [Ann, Bo, {name: Cy, left: earlier}]}
    action: {type: choose, player: Ann, of: player, choice: Cy}
    verdict: illegal
    cites: ["800.4a"]
  - name: a teammate, where the card wants an opponent
    game: {variant: team_vs_team, players: *pairs, objects: {idol: {card: Feuding Idol, controller: N1}}}
    action: {type: choose, player: N1, of: player, choice: N2, source: idol}
    verdict: illegal
    cites: ["608.2d"]
  - name: a description that we can't read
    game: {players: *four, objects: {shrine: {card: Odd Shrine, controller: Ann}}}
    action: {type: choose, player: Ann, of: player, choice: Bo, source: shrine}
    verdict: unknown
    needs: hums
  - name: the opponent picks a target that both can reach
    game: {options: {range: 1}, players: *six, objects: {hags: {card: Marsh Hags, controller: Ann}, hound: *hound}}
    action: {type: choose, player: Flo, of: object, choice: hound, source: hags}
    verdict: legal
    cites: ["801.5a"]
    example: 801.5a/1
  - name: the opponent picks a target that only they can reach
    game: {options: {range: 1}, players: *six, objects: {hags: {card: Marsh Hags, controller: Ann}}}
    action: {type: choose, player: Flo, of: player, choice: Ed, source: hags}
    verdict: illegal
    cites: ["801.5a"]
    example: 801.5a/1
  - name: a mode that benefits a player out of the chooser's range
    game: {players: [{name: Ann, range: 2}, Bo, Cy, Di, {name: Ed, range: 1}, Flo], objects: {offer: {type_line: Sorcery, zone: stack, controller: Ann}}}
    action: {type: choose, player: Ed, of: option, choice: draw, source: offer}
    verdict: legal
    cites: ["801.5b"]
    example: 801.5b/1
  - name: the colours of the mana cost
    game: {players: *duel, objects: {hound: *hound}}
    action: {type: has_color, object: hound, color: green}
    verdict: legal
    cites: ["105.2"]
  - name: two colours are multicoloured
    game: {players: *duel, objects: {hound: *hound}}
    action: {type: has_color, object: hound, color: multicolored}
    verdict: legal
    cites: ["105.2b"]
  - name: a generic cost is colourless
    game: {players: *duel, objects: {hound: {<<: *hound, mana_cost: "{3}"}}}
    action: {type: has_color, object: hound, color: colorless}
    verdict: legal
    cites: ["105.2c"]
  - name: a new colour replaces both old ones
    game: {players: *duel, objects: {hound: *hound, wash: {card: Blue Wash, controller: Bo}}}
    action: {type: has_color, object: hound, color: monocolored}
    verdict: legal
    cites: ["105.2a", "105.3"]
  - name: a replaced colour is gone
    game: {players: *duel, objects: {hound: *hound, wash: {card: Blue Wash, controller: Bo}}}
    action: {type: has_color, object: hound, color: red}
    verdict: illegal
    cites: ["105.2", "105.3"]
  - name: a land, where the card copies a creature
    game: {players: *duel, objects: {mimic: {card: Mimic, zone: stack, controller: Ann}, field: {type_line: Land, controller: Bo}}}
    action: {type: choose, player: Ann, of: object, choice: field, source: mimic}
    verdict: illegal
    cites: ["608.2d"]
  - name: the opponent picks a target with shroud
    game: {players: *duel, objects: {hags: {card: Marsh Hags, controller: Ann}, hound: {<<: *hound, gains: [shroud]}}}
    action: {type: choose, player: Bo, of: object, choice: hound, source: hags}
    verdict: illegal
    cites: ["702.18a"]
