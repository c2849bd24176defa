cards:
  Peak: {type_line: Basic Land — Mountain}
  Lagoon: {type_line: Basic Land — Island}
  Loner: {type_line: Legendary Creature — Elf, mana_cost: "{R}"}
  Hermit: {type_line: Legendary Creature — Elf, mana_cost: "{R}"}
  Red Friend: {type_line: Legendary Creature — Elf, mana_cost: "{R}", text: "Flying, partner"}
  Blue Friend: {type_line: Legendary Creature — Elf, mana_cost: "{U}", text: Partner (You can have two commanders.)}
  Third Friend: {type_line: Legendary Creature — Elf, mana_cost: "{R}", text: Partner}
  "Ana, the Elder": {type_line: Legendary Creature — Elf, mana_cost: "{R}", text: "Partner with Ana, the Younger"}
  "Ana, the Younger": {type_line: Legendary Creature — Elf, mana_cost: "{R}", text: "Partner with Ana, the Elder\nPartner"}
  Admirer: {type_line: Legendary Creature — Elf, mana_cost: "{R}", text: "Partner with Ana, the Elder"}
  Squire: {type_line: Creature — Elf, mana_cost: "{R}", text: Partner with Knight Errant}
  Knight Errant: {type_line: Legendary Creature — Elf, mana_cost: "{R}", text: Partner with Squire}
  Castaway: {type_line: Legendary Creature — Elf, mana_cost: "{R}", text: Partner—Survivors}
  Straggler: {type_line: Legendary Creature — Elf, mana_cost: "{R}", text: Partner—Survivors}
  Old Chum: {type_line: Legendary Creature — Elf, mana_cost: "{R}", text: Friends forever}
  New Chum: {type_line: Legendary Creature — Elf, mana_cost: "{R}", text: Partner—Friends forever}
  Adventurer: {type_line: Legendary Creature — Elf, mana_cost: "{R}", text: Choose a Background}
  Sailor's Past: {type_line: Legendary Enchantment — Background, mana_cost: "{U}"}
  Assistant: {type_line: Legendary Creature — Human, mana_cost: "{R}", text: Doctor's companion}
  The Last Doctor: {type_line: Legendary Creature — Time Lord Doctor, mana_cost: "{U}"}
  The Elf Doctor: {type_line: Legendary Creature — Time Lord Elf Doctor, mana_cost: "{U}"}
  The Shifting Doctor: {type_line: Legendary Creature — Time Lord Doctor, mana_cost: "{U}", text: Changeling}
scenarios:
  - name: two partners share the hundred and pool their colours
    deck: {format: commander, commanders: [Red Friend, Blue Friend], list: "49 Peak\n49 Lagoon"}
    verdict: legal
    cites: [702.124h, 702.124b, 702.124c]
  - {name: two partners and ninety-nine cards are too many, deck: {format: commander, commanders: [Red Friend, Blue Friend], list: 99 Peak}, verdict: illegal, cites: [702.124b, 903.5a]}
  - {name: two legends need a partner ability, deck: {format: commander, commanders: [Loner, Hermit], list: 98 Peak}, verdict: illegal, cites: [702.124a]}
  - {name: both need partner, deck: {format: commander, commanders: [Red Friend, Loner], list: 98 Peak}, verdict: illegal, cites: [702.124h]}
  - {name: a card can't partner itself, deck: {format: commander, commanders: [Red Friend, Red Friend], list: 98 Peak}, verdict: illegal, cites: [903.5b]}
  - {name: three partners are too many, deck: {format: commander, commanders: [Red Friend, Blue Friend, Third Friend], list: 97 Peak}, verdict: illegal, cites: [702.124g]}
  - {name: two cards name each other, deck: {format: commander, commanders: ["Ana, the Elder", "Ana, the Younger"], list: 98 Peak}, verdict: legal, cites: [702.124j]}
  - {name: naming must be mutual, deck: {format: commander, commanders: ["Ana, the Elder", Admirer], list: 98 Peak}, verdict: illegal, cites: [702.124j]}
  - {name: a named partner must be legendary, deck: {format: commander, commanders: [Knight Errant, Squire], list: 98 Peak}, verdict: illegal, cites: [702.124j]}
  - {name: partner doesn't combine with partner with, deck: {format: commander, commanders: ["Ana, the Elder", Red Friend], list: 98 Peak}, verdict: illegal, cites: [702.124f]}
  - {name: a card with two partner abilities uses either, deck: {format: commander, commanders: ["Ana, the Younger", Red Friend], list: 98 Peak}, verdict: legal, cites: [702.124h]}
  - {name: the same label pairs, deck: {format: commander, commanders: [Castaway, Straggler], list: 98 Peak}, verdict: legal, cites: [702.124i]}
  - {name: friends forever is a label in either wording, deck: {format: commander, commanders: [Old Chum, New Chum], list: 98 Peak}, verdict: legal, cites: [702.124i]}
  - {name: different labels don't pair, deck: {format: commander, commanders: [Castaway, New Chum], list: 98 Peak}, verdict: illegal, cites: [702.124i]}
  - {name: a commander chooses a Background, deck: {format: commander, commanders: [Sailor's Past, Adventurer], list: 98 Lagoon}, verdict: legal, cites: [702.124k]}
  - {name: a Background can't lead alone, deck: {format: commander, commanders: [Sailor's Past], list: 99 Lagoon}, verdict: illegal, cites: [702.124k]}
  - {name: only a Background can be chosen, deck: {format: commander, commanders: [Adventurer, Loner], list: 98 Peak}, verdict: illegal, cites: [702.124k]}
  - {name: a Background beside an unknown card is unknown, deck: {format: commander, commanders: [Sailor's Past, Nobody], list: 98 Lagoon}, verdict: unknown, needs: Nobody}
  - {name: a Doctor has a companion, deck: {format: commander, commanders: [The Last Doctor, Assistant], list: 98 Peak}, verdict: legal, cites: [702.124m]}
  - {name: the Doctor has no other creature type, deck: {format: commander, commanders: [The Elf Doctor, Assistant], list: 98 Peak}, verdict: illegal, cites: [702.124m]}
  - {name: a changeling has other creature types, deck: {format: commander, commanders: [The Shifting Doctor, Assistant], list: 98 Peak}, verdict: illegal, cites: [702.124m]}
  - {name: partners lead sixty in Brawl, deck: {format: brawl, commanders: [Red Friend, Blue Friend], list: 58 Peak}, verdict: legal, cites: [702.124h, 903.12d], not_cites: [702.124b]}
