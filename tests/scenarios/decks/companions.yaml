cards:
  Peak: {type_line: Basic Land — Mountain}
  Dead End: {type_line: Land}
  Pup: {type_line: Creature — Dog, mana_cost: "{R}"}
  Tomcat: {type_line: Creature — Cat, mana_cost: "{1}{R}", text: "Cycling {2} ({2}, Discard this card: Draw a card.)"}
  Mimic: {type_line: Creature — Shapeshifter, mana_cost: "{R}{R}", text: Changeling}
  Ogre: {type_line: Artifact Creature — Ogre, mana_cost: "{2}{R}", text: "{T}: Scry 1."}
  Teacher: {type_line: Enchantment, mana_cost: "{R}", text: 'Creatures you control have "{T}: Scry 1."'}
  Blast: {type_line: Sorcery, mana_cost: "{X}{3}{R}"}
  Hot // Cold: {layout: split, faces: [{name: Hot, type_line: Instant, mana_cost: "{1}{R}"}, {name: Cold, type_line: Sorcery, mana_cost: "{1}{U}"}]}
  Page // Errand: {layout: adventure, faces: [{name: Page, type_line: Creature — Cat, mana_cost: "{R}"}, {name: Errand, type_line: Sorcery — Adventure, mana_cost: "{4}{R}{R}"}]}
  Small Queen: {type_line: Legendary Creature — Goblin, mana_cost: "{R}"}
  Big Queen: {type_line: Legendary Creature — Goblin, mana_cost: "{4}{R}"}
  Small Friend: {type_line: Creature, mana_cost: "{R}", text: Companion — Each permanent card in your starting deck has mana value 2 or less.}
  Blue Friend: {type_line: Creature, mana_cost: "{U}", text: Companion — Each nonland card in your starting deck has a different name.}
  Tall Friend: {type_line: Creature, mana_cost: "{R}", text: Companion — Your starting deck contains at least ten cards more than the minimum deck size.}
  Even Friend: {type_line: Creature, text: Companion — Your starting deck contains only cards with even mana values.}
  Odd Friend: {type_line: Creature, text: Companion — Your starting deck contains only cards with odd mana values and land cards.}
  Big Friend: {type_line: Creature, text: Companion — Your starting deck contains only cards with mana value 3 or greater and land cards.}
  Cat Friend: {type_line: Creature, text: "Companion — Each creature card in your starting deck is a Cat, Bird, or Ox card."}
  Kin Friend: {type_line: Creature, text: Companion — Each nonland card in your starting deck shares a card type.}
  Busy Friend: {type_line: Creature, text: Companion — Each permanent card in your starting deck has an activated ability.}
  Plain Friend: {type_line: Creature, text: Companion — No card in your starting deck has more than one of the same mana symbol in its mana cost.}
  Strange Friend: {type_line: Creature, text: Companion — Your starting deck contains only cheerful cards.}
scenarios:
  - name: a condition binds permanents in the deck alone
    deck: {format: constructed, companion: Small Friend, list: "4 Tomcat\n4 Blast\n52 Peak\nSideboard\n1 Ogre\n1 Small Friend"}
    verdict: legal
    cites: [702.139a, 702.139b]
  - {name: a dear permanent breaks it, deck: {format: constructed, companion: Small Friend, list: "1 Ogre\n59 Peak"}, verdict: illegal, cites: [702.139a]}
  - {name: an adventurer has its normal cost, deck: {format: constructed, companion: Small Friend, list: "1 Page\n59 Peak"}, verdict: legal, cites: [702.139a]}
  - {name: a companion that isn't named sets no condition, deck: {format: constructed, list: "1 Ogre\n59 Peak\nSideboard\n1 Small Friend"}, verdict: legal, cites: [100.2a], not_cites: [702.139a]}
  - {name: a companion takes a place in the sideboard, deck: {format: constructed, companion: Small Friend, list: "60 Peak\nSideboard\n15 Peak"}, verdict: illegal, cites: [100.4a], assumes: sideboard}
  - {name: a companion needs the ability, deck: {format: constructed, companion: Pup, list: 60 Peak}, verdict: illegal, cites: [702.139a]}
  - {name: a player has one companion, deck: {format: constructed, list: "Companion\n1 Small Friend\n1 Even Friend\nDeck\n60 Peak"}, verdict: illegal, cites: [103.2b]}
  - {name: a condition that can't be read is unknown, deck: {format: constructed, companion: Strange Friend, list: 60 Peak}, verdict: unknown, needs: cheerful}
  - {name: lands may repeat where names must differ, deck: {format: constructed, companion: Blue Friend, list: "1 Pup\n4 Dead End\n55 Peak"}, verdict: legal, cites: [702.139a]}
  - {name: other cards may not, deck: {format: constructed, companion: Blue Friend, list: "2 Pup\n58 Peak"}, verdict: illegal, cites: [702.139a]}
  - {name: extra cards are counted from the format's minimum, deck: {format: limited, companion: Tall Friend, list: 50 Peak}, verdict: legal, cites: [702.139a]}
  - {name: one extra card too few, deck: {format: constructed, companion: Tall Friend, list: 69 Peak}, verdict: illegal, cites: [702.139a]}
  - {name: no Commander deck has extra cards, deck: {format: commander, commanders: [Small Queen], companion: Tall Friend, list: 99 Peak}, verdict: illegal, cites: [702.139a]}
  - {name: X is nought and a split card's halves add up, deck: {format: constructed, companion: Even Friend, list: "1 Blast\n1 Hot\n58 Peak"}, verdict: legal, cites: [702.139a]}
  - {name: an odd card among even ones, deck: {format: constructed, companion: Even Friend, list: "1 Pup\n59 Peak"}, verdict: illegal, cites: [702.139a]}
  - {name: lands go with odd cards, deck: {format: constructed, companion: Odd Friend, list: "1 Pup\n1 Ogre\n58 Peak"}, verdict: legal, cites: [702.139a]}
  - {name: a split card is as big as both halves, deck: {format: constructed, companion: Big Friend, list: "1 Hot\n1 Ogre\n58 Peak"}, verdict: legal, cites: [702.139a]}
  - {name: an Adventure doesn't make a card big, deck: {format: constructed, companion: Big Friend, list: "1 Page\n59 Peak"}, verdict: illegal, cites: [702.139a]}
  - {name: a changeling is a Cat, deck: {format: constructed, companion: Cat Friend, list: "1 Mimic\n1 Tomcat\n1 Blast\n57 Peak"}, verdict: legal, cites: [702.139a]}
  - {name: a Dog is not, deck: {format: constructed, companion: Cat Friend, list: "1 Pup\n59 Peak"}, verdict: illegal, cites: [702.139a]}
  - {name: one type is shared by all, deck: {format: constructed, companion: Kin Friend, list: "1 Ogre\n1 Page\n58 Peak"}, verdict: legal, cites: [702.139a]}
  - {name: an Adventure's type isn't shared, deck: {format: constructed, companion: Kin Friend, list: "1 Blast\n1 Page\n58 Peak"}, verdict: illegal, cites: [702.139a]}
  - {name: cycling and a land type are activated abilities, deck: {format: constructed, companion: Busy Friend, list: "1 Tomcat\n1 Ogre\n1 Blast\n57 Peak"}, verdict: legal, cites: [702.139a]}
  - {name: an ability given to others is not the card's own, deck: {format: constructed, companion: Busy Friend, list: "1 Teacher\n59 Peak"}, verdict: illegal, cites: [702.139a]}
  - {name: no symbol is repeated, deck: {format: constructed, companion: Plain Friend, list: "1 Blast\n1 Page\n58 Peak"}, verdict: legal, cites: [702.139a]}
  - {name: a split card's halves repeat a symbol, deck: {format: constructed, companion: Plain Friend, list: "1 Hot\n59 Peak"}, verdict: illegal, cites: [702.139a]}
  - name: a Commander deck's companion is outside the hundred
    deck: {format: commander, commanders: [Small Queen], companion: Small Friend, list: 99 Peak}
    verdict: legal
    cites: [702.139a, 702.139d, "903.11", 903.11a]
  - {name: the condition binds the commander, deck: {format: commander, commanders: [Big Queen], companion: Small Friend, list: 99 Peak}, verdict: illegal, cites: [702.139b]}
  - {name: a companion must be in the commander's colours, deck: {format: commander, commanders: [Small Queen], companion: Blue Friend, list: 99 Peak}, verdict: illegal, cites: [903.11a]}
  - {name: a companion can't be in the deck as well, deck: {format: commander, commanders: [Small Queen], companion: Small Friend, list: "1 Small Friend\n98 Peak"}, verdict: illegal, cites: [903.11a]}
