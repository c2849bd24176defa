# Sentences that few cards have.
cards:
  Zap: {type_line: Instant, mana_cost: "{R}", text: This spell deals 2 damage to any target.}
  Muse: {type_line: Sorcery, mana_cost: "{U}", text: Draw a card.}
  Elk: {type_line: Creature — Elk, mana_cost: "{1}{G}", power: 2, toughness: 2}
  Glade: {type_line: Basic Land — Forest}
  Herder: {type_line: Enchantment, mana_cost: "{2}", text: "Elk spells you cast cost {G}{U} less to cast. This effect reduces only the amount of colored mana you pay."}
  Leech: {type_line: Sorcery, mana_cost: "{X}{1}{B}", text: "Spend only black mana on X.\nTarget player loses X life."}
  Latecomer: {type_line: Creature — Bird, mana_cost: "{W}", power: 2, toughness: 2, text: You can't cast this spell during your first or second turns of the game.}
  Hurry: {type_line: Instant, mana_cost: "{U}", text: The next sorcery spell you cast this turn can be cast as though it had flash.}
  Writ: {type_line: Instant, mana_cost: "{W}", text: Detain target creature.}
  Slinger: {type_line: Creature — Elf, mana_cost: "{R}", power: 1, toughness: 1, text: "{T}: This creature deals 1 damage to any target."}
  Sage: {type_line: Legendary Planeswalker — Jace, mana_cost: "{2}{U}", loyalty: 3, text: "+1: You gain 1 life."}
  Vow: {type_line: Enchantment, mana_cost: "{2}", text: You may activate the loyalty abilities of planeswalkers you control twice each turn rather than only once.}
  Mirror: {type_line: Artifact, mana_cost: "{2}", text: "{T}: Create a token that's a copy of another target creature you control."}
  Magnet: {type_line: Artifact, mana_cost: "{2}", text: "{1}: Change a target of target spell to this artifact."}
  Barrens: {type_line: Enchantment, mana_cost: "{2}", text: Lands can't enter the battlefield.}
  Ambush: {type_line: Instant, mana_cost: "{4}{G}", text: "If an opponent had a creature enter the battlefield under their control this turn, you may pay {G} rather than pay this spell's mana cost.\nYou gain 5 life."}
  Vanish: {type_line: Instant, mana_cost: "{W}", text: "Until your next turn, you gain protection from everything. All creatures you control phase out."}
  Dig Up: {type_line: Sorcery, mana_cost: "{B}", text: "Until end of turn, you may cast spells from your graveyard. If a card would be put into your graveyard from anywhere this turn, exile that card instead."}
  Hush: {type_line: Instant, mana_cost: "{W}", text: "Until end of turn, target player can't cast sorcery spells, and that player can't activate abilities that aren't mana abilities."}
  Amulet: {type_line: Artifact, mana_cost: "{4}", text: "When this artifact enters, if you cast it, you gain shroud until your next turn."}
  Windfall: {type_line: Sorcery, mana_cost: "{G}", text: "Creatures get +1/+1 until end of turn. You may cast a spell with mana value 2 or less from your hand without paying its mana cost."}
  Swell: {type_line: Enchantment, mana_cost: "{G}", text: "If an effect would put one or more counters on a creature you control, it puts three more instead."}
  Flare: {type_line: Sorcery, mana_cost: "{R}", text: "As long as this spell is on the stack, spells that target it cost {1} more to cast.\nYou gain 1 life."}
  Veto: {type_line: Instant, mana_cost: "{U}", text: Counter target spell.}
  Squire of Blades: {type_line: Creature — Elf, mana_cost: "{R}", power: 1, toughness: 1, text: "Activated abilities of artifacts you control that target this creature cost {1} less to activate."}
  Knife: {type_line: Artifact — Equipment, mana_cost: "{1}", text: "Equip {1}"}
  Grove Elk: {type_line: Land Creature — Elk, power: 1, toughness: 1}
  Tin Curse: {type_line: Enchantment — Aura, mana_cost: "{W}", text: "Enchant creature\nEnchanted creature is a Golem artifact creature, and it loses all other abilities, card types, and creature types."}
  Quake: {type_line: Sorcery, mana_cost: "{R}", text: Destroy target land.}
  Grub Lord: {type_line: Legendary Planeswalker — Jace, mana_cost: "{G}", loyalty: 3, text: "As long as this card isn't on the battlefield, it's a 1/1 Insect creature in addition to its other types."}
  Exhume One: {type_line: Sorcery, mana_cost: "{B}", text: Return target creature card from your graveyard to your hand.}
  Elk King: {type_line: Legendary Creature — Elk, mana_cost: "{5}", power: 5, toughness: 5, text: "As long as this card is in the command zone or on the battlefield, other Elk spells you cast cost {1} less to cast."}
  Gag: {type_line: Instant, mana_cost: "{U}", text: Counter target spell. Its controller can't cast spells this turn.}
  Encore: {type_line: Sorcery, mana_cost: "{3}{U}", text: "This spell costs {3} less to cast if you've cast another spell this turn.\nDraw a card."}
  Echo: {type_line: Sorcery, mana_cost: "{3}{U}", text: "This spell costs {3} less to cast if you've cast an instant spell this turn.\nDraw a card."}
  Spores: {type_line: Sorcery, mana_cost: "{G}", text: "You gain 3 life.\nAs long as an opponent has two or more poison counters and this card is in your graveyard, it has flashback {G}."}
  Seeds: {type_line: Sorcery, mana_cost: "{G}", text: "You gain 3 life.\nAs long as this card is in your graveyard under a full moon, this card has flashback {G}."}
  Lurker: {type_line: Creature — Elk, mana_cost: "{G}", power: 1, toughness: 1, text: "As long as this card is the top card of your library, you may cast it."}
  Squall: {type_line: Enchantment, mana_cost: "{2}", text: "Elk spells you cast cost {1} less to cast and can't be countered."}
  Mourner: {type_line: Creature — Elk, mana_cost: "{3}{B}", power: 3, toughness: 3, text: "If there are two or more creature cards total in all graveyards, this spell costs {3} less to cast."}
  Forge: {type_line: Enchantment, mana_cost: "{2}", text: "Equip abilities you activate cost {1} less to activate for each Elk you control."}
  Antler Cap: {type_line: Artifact — Equipment, mana_cost: "{1}", text: "Equip {1}\nThis Equipment's equip ability costs {1} less to activate if it targets an Elk."}
  Chronicle: {type_line: Enchantment — Saga, mana_cost: "{1}", text: "I — This Saga gains \"{T}: Add {G}.\"\nII — This Saga gains \"{T}: You gain 1 life.\"\nIII — Draw a card."}
  Seance: {type_line: Enchantment, mana_cost: "{2}", text: "You may cast instant spells from your graveyard. If a spell cast this way would be put into your graveyard, exile it instead."}
objects:
  zap: &zap {card: Zap, controller: A, zone: hand}
scenarios:
  - name: a cheaper cost that depends on what entered this turn is in doubt
    game: {players: [{name: A, mana: "{G}"}, B], objects: {trap: {card: Ambush, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: trap}
    verdict: unknown
    needs: What happened earlier
  - name: phasing out is no obstacle where nothing listed phases out
    game: {players: [A, B], objects: {zap: *zap}, effects: &vanished [{card: Vanish, controller: B}]}
    action: &zap_b {type: cast, player: A, object: zap, targets: [B]}
    verdict: illegal
    cites: ["702.16b"]
  - name: a listed permanent that may be phased out leaves the verdict unknown
    game: {players: [A, B], objects: {zap: *zap, elk: {card: Elk, controller: B}}, effects: *vanished}
    action: {type: cast, player: A, object: zap, targets: [elk]}
    verdict: unknown
    needs: What Vanish left behind
  - name: a replacement effect doesn't replace the sentence before it
    game: {players: [A, B], objects: {zap: {<<: *zap, zone: graveyard}}, effects: [{card: Dig Up, controller: A}]}
    action: *zap_b
    verdict: legal
    cites: ["601.3"]
  - name: that player is the one whom the effect targeted
    game: {players: [A, B], objects: {elf: {card: Slinger, controller: A}}, effects: [{card: Hush, controller: B, targets: [A]}]}
    action: {type: activate, player: A, object: elf, targets: [B]}
    verdict: illegal
    cites: ["602.5"]
  - name: a trigger that is stated to have resolved met its condition
    game: {players: [A, B], objects: {zap: *zap}, effects: [{card: Amulet, controller: B}]}
    action: *zap_b
    verdict: illegal
    cites: ["702.18a"]
  - name: leave to cast a spell during a resolution doesn't outlast it
    game: {players: [{name: A, mana: ""}, B], objects: {zap: *zap}, effects: [{card: Windfall, controller: A}]}
    action: *zap_b
    verdict: illegal
    cites: ["601.2h"]
  - name: more counters make no ability harder to activate
    game: {players: [A, B], objects: {sage: {card: Sage, controller: A}, swell: {card: Swell, controller: A}}}
    action: {type: activate, player: A, object: sage}
    verdict: legal
    cites: ["606.3"]
  - name: a reduction of coloured mana takes off its own colour
    game: {players: [{name: A, mana: "{R}"}, B], objects: &herd {elk: {card: Elk, controller: A, zone: hand}, herder: {card: Herder, controller: A}}}
    action: {type: cast, player: A, object: elk}
    verdict: legal
    cites: ["118.7"]
  - name: a reduction of coloured mana alone leaves the generic part
    game: {players: [{name: A, mana: ""}, B], objects: *herd}
    action: {type: cast, player: A, object: elk}
    verdict: illegal
    cites: ["601.2h"]
  - name: X is paid in the colour that the spell asks for
    game: {players: [{name: A, mana: "{B}{B}{B}{G}"}, B], objects: &leech {leech: {card: Leech, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: leech, targets: [B], x: 2}
    verdict: legal
    cites: ["601.2h"]
  - name: X can't be paid in another colour
    game: {players: [{name: A, mana: "{B}{B}{G}{G}"}, B], objects: *leech}
    action: {type: cast, player: A, object: leech, targets: [B], x: 2}
    verdict: illegal
    cites: ["601.2h"]
  - name: a spell barred from the first turns needs the turn's number
    game: {players: [A, B], objects: {bird: {card: Latecomer, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: bird}
    verdict: unknown
    needs: first or second turn
  - name: a card barred from the first turns bars no other spell
    game: {players: [A, B], objects: {bird: {card: Latecomer, controller: B}, zap: {card: Zap, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: zap, targets: [bird]}
    verdict: legal
    cites: ["601.2c"]
  - name: an effect lets the next sorcery be cast on another's turn
    game: {players: [A, B], active: B, priority: A, objects: {muse: {card: Muse, controller: A, zone: hand}}, effects: [{card: Hurry, controller: A}]}
    action: {type: cast, player: A, object: muse}
    verdict: legal
    cites: ["702.8a"]
  - name: a detained creature's ability can't be activated
    game: &detained {players: [A, B], objects: {elf: {card: Slinger, controller: A}}, effects: [{card: Writ, controller: B, targets: [elf]}]}
    action: {type: activate, player: A, object: elf, targets: [B]}
    verdict: illegal
    cites: ["602.5"]
  - name: a detained creature can't attack
    game: *detained
    action: {type: attack, player: A, attackers: {elf: B}}
    verdict: illegal
    cites: ["508.1c"]
  - name: where two loyalty abilities are allowed, it matters how many were used
    game: {players: [A, B], objects: {sage: {card: Sage, controller: A, loyalty_used: true}, vow: {card: Vow, controller: A}}}
    action: {type: activate, player: A, object: sage}
    verdict: unknown
    needs: one or two
  - name: a copy of another target is of one other than the source
    game: {players: [A, B], objects: {mirror: {card: Mirror, controller: A}, elk: {card: Elk, controller: A}}}
    action: {type: activate, player: A, object: mirror, targets: [elk]}
    verdict: legal
    cites: ["601.2c"]
  - name: changing a target of a spell targets only the spell
    game: {players: [A, B], objects: {magnet: {card: Magnet, controller: A}, zap: {card: Zap, controller: B, zone: stack, targets: [A]}}}
    action: {type: activate, player: A, object: magnet, targets: [zap]}
    verdict: legal
    cites: ["601.2c"]
  - name: a land that can't enter can't be played
    game: {players: [A, B], objects: {glade: {card: Glade, controller: A, zone: hand}, barrens: {card: Barrens, controller: B}}}
    action: {type: play_land, player: A, object: glade}
    verdict: illegal
    cites: ["101.2"]
  - name: a spell taxes those that target it
    game: {players: [{name: A, mana: "{U}"}, B], active: B, priority: A, objects: {flare: {card: Flare, controller: B, zone: stack}, veto: {card: Veto, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: veto, targets: [flare]}
    verdict: illegal
    cites: ["601.2h"]
  - name: it is the ability that targets, not its source
    game: {players: [{name: A, mana: ""}, B], objects: {elf: {card: Squire of Blades, controller: A}, knife: {card: Knife, controller: A}}}
    action: {type: activate, player: A, object: knife, targets: [elf]}
    verdict: legal
    cites: ["118.7"]
  - name: an artifact creature that loses all other card types is no longer a land
    game: {players: [A, B], objects: {quake: {card: Quake, controller: A, zone: hand}, elk: {card: Grove Elk, controller: B}, curse: {card: Tin Curse, controller: A, attached_to: elk}}}
    action: {type: cast, player: A, object: quake, targets: [elk]}
    verdict: illegal
    cites: ["601.2c"]
  - name: an ability that says where its card isn't works everywhere else
    game: {players: [A, B], objects: {spell: {card: Exhume One, controller: A, zone: hand}, grub: {card: Grub Lord, controller: A, zone: graveyard}}}
    action: {type: cast, player: A, object: spell, targets: [grub]}
    verdict: legal
    cites: ["601.2c"]
  - name: an ability that names two zones works from either
    game: {players: [{name: A, mana: "{G}"}, B], casual: [commander], objects: {elk: {card: Elk, controller: A, zone: hand}, king: {card: Elk King, controller: A, zone: command, commander: true}}}
    action: {type: cast, player: A, object: elk}
    verdict: legal
    cites: ["118.7"]
  - name: an ability that names two zones doesn't work from a third
    game: {players: [{name: A, mana: "{G}"}, B], objects: {elk: {card: Elk, controller: A, zone: hand}, king: {card: Elk King, controller: A, zone: graveyard}}}
    action: {type: cast, player: A, object: elk}
    verdict: illegal
    cites: ["601.2h"]
  - name: the controller of a countered spell isn't whoever casts next
    game: {players: [A, B, C], objects: {zap: *zap}, effects: [{card: Gag, controller: B}]}
    action: *zap_b
    verdict: unknown
    needs: target
  - name: another spell this turn is one that the request counts
    game: {players: [{name: A, mana: "{U}", spells_cast: 1}, B], objects: {spell: {card: Encore, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: spell}
    verdict: legal
    cites: ["118.7"]
  - name: a player who has cast nothing has cast no instant
    game: {players: [{name: A, mana: "{U}"}, B], objects: &echo {spell: {card: Echo, controller: A, zone: hand}}}
    action: {type: cast, player: A, object: spell}
    verdict: illegal
    cites: ["601.2h"]
  - name: a count of spells doesn't say whether one was an instant
    game: {players: [{name: A, mana: "{U}", spells_cast: 1}, B], objects: *echo}
    action: {type: cast, player: A, object: spell}
    verdict: unknown
    needs: happened earlier
  - name: a card has flashback where the second half of a condition puts it
    game: {players: [A, {name: B, poison: 2}], objects: {spell: {card: Spores, controller: A, zone: graveyard}}}
    action: &cast {type: cast, player: A, object: spell}
    verdict: legal
    cites: ["702.34a"]
  - name: an unread condition may say which zone an ability works from
    game: {players: [A, B], objects: {spell: {card: Seeds, controller: A, zone: graveyard}}}
    action: *cast
    verdict: unknown
    needs: full moon
  - name: an unread sentence about the top of a library is heeded there
    game: {players: [A, B], objects: {spell: {card: Lurker, controller: A, zone: library}}}
    action: *cast
    verdict: unknown
    needs: top card
  - name: a reduction may share its sentence with being uncounterable
    game: {players: [{name: A, mana: "{G}"}, B], objects: {spell: {card: Elk, controller: A, zone: hand}, squall: {card: Squall, controller: A}}}
    action: *cast
    verdict: legal
    cites: ["118.7"]
  - name: a total in all graveyards counts each player's
    game: {players: [{name: A, mana: "{B}"}, B], objects: {spell: {card: Mourner, controller: A, zone: hand}, mine: {card: Elk, controller: A, zone: graveyard}, theirs: {card: Elk, controller: B, zone: graveyard}}}
    action: *cast
    verdict: legal
    cites: ["118.7"]
  - name: an ability costs less for each of something
    game: {players: &broke [{name: A, mana: ""}, B], objects: {gear: {card: Knife, controller: A}, it: {card: Elk, controller: A}, forge: {card: Forge, controller: A}}}
    action: &equip {type: activate, player: A, object: gear, targets: [it]}
    verdict: legal
    cites: ["118.7"]
  - name: an equip ability costs less for one kind of target
    game: {players: *broke, objects: {gear: {card: Antler Cap, controller: A}, it: {card: Elk, controller: A}}}
    action: *equip
    verdict: legal
    cites: ["118.7"]
  - name: an equip ability costs no less for another kind of target
    game: {players: *broke, objects: {gear: {card: Antler Cap, controller: A}, it: {card: Slinger, controller: A}}}
    action: *equip
    verdict: illegal
    cites: ["601.2h"]
  - name: a Saga keeps the abilities that its chapters gave it
    game: {players: [A, B], active: B, priority: A, objects: {saga: {card: Chronicle, controller: A, counters: {lore: 2}}}}
    action: &second {type: activate, player: A, object: saga, ability: 2}
    verdict: legal
    cites: ["117.1b"]
  - name: a Saga lacks the ability of a chapter to come
    game: {players: [A, B], objects: {saga: {card: Chronicle, controller: A, counters: {lore: 1}}}}
    action: *second
    verdict: illegal
    cites: ["602.2"]
  - name: where a spell goes afterwards doesn't bear on casting it
    game: {players: [A, B], objects: {zap: {<<: *zap, zone: graveyard}, seance: {card: Seance, controller: A}}}
    action: *zap_b
    verdict: legal
    cites: ["601.3"]
