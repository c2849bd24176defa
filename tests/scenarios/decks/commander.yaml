cards:
  Peak: {type_line: Basic Land — Mountain, text: "({T}: Add {R}.)"}
  Grove: {type_line: Basic Land — Forest, text: "({T}: Add {G}.)"}
  Lagoon: {type_line: Basic Land — Island}
  Frozen Peak: {type_line: Basic Snow Land — Mountain}
  Barrens: {type_line: Basic Land, text: "{T}: Add {C}."}
  Old Peak: {type_line: Land — Mountain}
  Spark: {type_line: Instant, mana_cost: "{R}"}
  Ripple: {type_line: Instant, mana_cost: "{U}"}
  Wildfire Romp: {type_line: Sorcery, mana_cost: "{R}{G}"}
  Either Way: {type_line: Instant, mana_cost: "{R/W}"}
  Grim Idol: {type_line: Artifact, mana_cost: "{2}", text: "{B/P}: Scry 1."}
  Tithe Imp: {type_line: Creature — Imp, mana_cost: "{R}", text: "Extort (You may pay {W/B}.)"}
  Prism Walker: {type_line: Creature — Golem, mana_cost: "{5}", text: Prism Walker is all colors.}
  Modest Prism: {type_line: Creature — Golem, mana_cost: "{R}", text: "Modest Prism is all colors. This ability doesn't affect its color identity."}
  Silent Vision: {type_line: Sorcery, color_indicator: U}
  Pale Drone: {type_line: Creature — Drone, mana_cost: "{U}", text: Devoid}
  Swarm Mice: {type_line: Creature — Mouse, mana_cost: "{R}", text: A deck can have any number of cards named Swarm Mice.}
  Circled Tower: {type_line: Land, text: "As you create your deck, circle two of the colors below."}
  Calm Clerk // Raging Clerk:
    layout: transform
    faces:
      - {name: Calm Clerk, type_line: Creature — Human, mana_cost: "{2}{U}"}
      - {name: Raging Clerk, type_line: Legendary Creature — Mutant, color_indicator: R}
  Ogre Host // Cold Supper:
    layout: adventure
    faces:
      - {name: Ogre Host, type_line: Creature — Ogre, mana_cost: "{R}"}
      - {name: Cold Supper, type_line: Instant — Adventure, mana_cost: "{U}"}
  Half Known // Lost Half: {layout: split, complete: false, faces: [{name: Half Known, type_line: Instant, mana_cost: "{R}"}]}
  Red Queen: {type_line: Legendary Creature — Goblin, mana_cost: "{2}{R}"}
  Blue Sage: {type_line: Legendary Creature — Wizard, mana_cost: "{U}"}
  Raid Matron: {type_line: Legendary Creature — Goblin, mana_cost: "{4}{R/G}{R/G}"}
  Iron Hurler: {type_line: Legendary Artifact Creature — Golem, mana_cost: "{8}", text: "{3}{R}: Iron Hurler deals 1 damage to any target."}
  Silver Golem: {type_line: Legendary Artifact Creature — Golem, mana_cost: "{5}"}
  Common Goblin: {type_line: Creature — Goblin, mana_cost: "{R}"}
  Red Barge: {type_line: Legendary Artifact — Vehicle, mana_cost: "{R}", power: 3, toughness: 3}
  Red Rocket: {type_line: Legendary Artifact — Spacecraft, mana_cost: "{R}", power: 5, toughness: 5}
  Red Station: {type_line: Legendary Artifact — Spacecraft, mana_cost: "{R}"}
  Ember Walker: {type_line: Legendary Planeswalker — Ember, mana_cost: "{R}", loyalty: 3}
  "Cinder, the Leader": {type_line: Legendary Planeswalker — Cinder, mana_cost: "{R}", text: "Cinder, the Leader can be your commander."}
  "Skitt, the Tide": {type_line: Legendary Planeswalker — Skitt, mana_cost: "{R}", text: "As long as Skitt isn't on the battlefield, it's a 1/1 Insect creature in addition to its other types."}
  Rainbow Fifer: {type_line: Legendary Creature — Shapeshifter, mana_cost: "{5}", text: "If Rainbow Fifer is your commander, choose a color before the game begins. Rainbow Fifer is the chosen color."}
  The Prismatic Piper: {type_line: Legendary Creature, text: Partner}
  Rule Bender: {type_line: Legendary Creature — Bird, mana_cost: "{R}", text: "If Rule Bender is your commander, your deck may hold blue cards."}
  Odd Land: {type_line: Legendary Land, text: Odd Land can be your commander on Tuesdays.}
scenarios:
  - name: a hundred cards with the commander are legal
    deck: {format: commander, list: "Commander\n1 Red Queen\nDeck\n1 Spark\n98 Peak"}
    verdict: legal
    cites: ["903.3", "903.4", 903.5a, 903.5b, 903.5c, 903.5d]
  - {name: a hundred and one cards are too many, deck: {format: commander, commanders: [Red Queen], list: 100 Peak}, verdict: illegal, cites: [903.5a]}
  - {name: ninety-nine cards are too few, deck: {format: commander, commanders: [Red Queen], list: "1 Red Queen\n98 Peak"}, verdict: illegal, cites: [903.5a]}
  - {name: a card may not be repeated, deck: {format: commander, commanders: [Red Queen], list: "2 Spark\n97 Peak"}, verdict: illegal, cites: [903.5b]}
  - {name: the commander may not be repeated, deck: {format: commander, commanders: [Red Queen], list: "2 Red Queen\n98 Peak"}, verdict: illegal, cites: [903.5b]}
  - {name: a card's own limit beats the singleton rule, deck: {format: commander, commanders: [Red Queen], list: 99 Swarm Mice}, verdict: legal, cites: [113.6n]}
  - name: a sideboard beside a named commander may be meant for play
    deck: {format: commander, commanders: [Red Queen], list: "99 Peak\nSideboard\n2 Ripple"}
    verdict: unknown
    needs: Maybeboard
  - name: an editor's spare zone takes no part
    deck: {format: commander, list: "1 Red Queen\n99 Peak\nSideboard\n2 Ripple"}
    verdict: legal
    cites: [903.5e]
    assumes: sideboard
  - {name: a commander must be legendary, deck: {format: commander, commanders: [Common Goblin], list: 99 Peak}, verdict: illegal, cites: ["903.3"]}
  - {name: a legendary back face doesn't count, deck: {format: commander, commanders: [Raging Clerk], list: 99 Peak}, verdict: illegal, cites: ["903.3"]}
  - {name: a deck with no legend has no commander, deck: {format: commander, list: 100 Peak}, verdict: illegal, cites: ["903.3"]}
  - {name: a legendary Vehicle may lead, deck: {format: commander, commanders: [Red Barge], list: 99 Peak}, verdict: legal, cites: ["903.3"]}
  - {name: a Vehicle couldn't lead in 2014, edition: "2014-02-01", deck: {format: commander, commanders: [Red Barge], list: 99 Peak}, verdict: illegal, cites: [2014-02-01/903.3]}
  - {name: a legendary creature could lead in 2014, edition: "2014-02-01", deck: {format: commander, commanders: [Red Queen], list: 99 Peak}, verdict: legal, cites: [2014-02-01/903.3]}
  - {name: a Spacecraft with power and toughness may lead, deck: {format: commander, commanders: [Red Rocket], list: 99 Peak}, verdict: legal, cites: ["903.3"]}
  - {name: a Spacecraft without them may not, deck: {format: commander, commanders: [Red Station], list: 99 Peak}, verdict: illegal, cites: ["903.3"]}
  - {name: a planeswalker may not lead, deck: {format: commander, commanders: [Ember Walker], list: 99 Peak}, verdict: illegal, cites: ["903.3"]}
  - {name: a planeswalker that says so may lead, deck: {format: commander, commanders: ["Cinder, the Leader"], list: 99 Peak}, verdict: legal, cites: [903.3a]}
  - {name: a card that is a creature off the battlefield may lead, deck: {format: commander, commanders: ["Skitt, the Tide"], list: 99 Peak}, verdict: legal, cites: [113.6c]}
  - {name: an unread permission to lead is unknown, deck: {format: commander, commanders: [Odd Land], list: 99 Barrens}, verdict: unknown, needs: Tuesdays}
  - {name: a commander's unread sentence may admit a card, deck: {format: commander, commanders: [Rule Bender], list: "1 Ripple\n98 Peak"}, verdict: unknown, needs: blue cards}
  - {name: the same sentence does nothing among the ninety-nine, deck: {format: commander, commanders: [Red Queen], list: "1 Rule Bender\n98 Peak"}, verdict: legal, cites: [903.5c]}
  - {name: a symbol in rules text gives a commander its colour, example: 903.4/1, deck: {format: commander, commanders: [Iron Hurler], list: "1 Spark\n98 Peak"}, verdict: legal, cites: ["903.4"]}
  - {name: a back face's indicator counts, example: 903.4d/1, deck: {format: commander, commanders: [Blue Sage], list: "1 Calm Clerk\n98 Lagoon"}, verdict: illegal, cites: [903.4d, 903.5c]}
  - name: a hybrid commander admits either colour, both and none
    example: 903.5c/1
    deck: {format: commander, commanders: [Raid Matron], list: "1 Spark\n1 Wildfire Romp\n1 Silver Golem\n96 Grove"}
    verdict: legal
    cites: [903.5c]
  - {name: a hybrid card needs both its colours, deck: {format: commander, commanders: [Raid Matron], list: "1 Either Way\n98 Peak"}, verdict: illegal, cites: [903.5c, "903.4"]}
  - {name: a red and green commander admits no Island, example: 903.5d/1, deck: {format: commander, commanders: [Raid Matron], list: "49 Peak\n49 Grove\n1 Lagoon"}, verdict: illegal, cites: [903.5d], not_cites: [903.5c]}
  - {name: a Phyrexian symbol in rules text counts, deck: {format: commander, commanders: [Red Queen], list: "1 Grim Idol\n98 Peak"}, verdict: illegal, cites: [903.5c]}
  - {name: reminder text doesn't count, deck: {format: commander, commanders: [Red Queen], list: "1 Tithe Imp\n98 Peak"}, verdict: legal, cites: [903.4c]}
  - {name: an ability that defines colours counts, deck: {format: commander, commanders: [Red Queen], list: "1 Prism Walker\n98 Peak"}, verdict: illegal, cites: [903.5c]}
  - {name: unless it says that it doesn't, deck: {format: commander, commanders: [Red Queen], list: "1 Modest Prism\n98 Peak"}, verdict: legal, cites: [903.5c]}
  - {name: a colour indicator counts, deck: {format: commander, commanders: [Red Queen], list: "1 Silent Vision\n98 Peak"}, verdict: illegal, cites: [903.5c]}
  - {name: devoid leaves the identity as it is, deck: {format: commander, commanders: [Red Queen], list: "1 Pale Drone\n98 Peak"}, verdict: illegal, cites: [903.5c]}
  - {name: an Adventure counts, deck: {format: commander, commanders: [Red Queen], list: "1 Ogre Host\n98 Peak"}, verdict: illegal, cites: [903.4e]}
  - {name: a missing half may hide a colour, deck: {format: commander, commanders: [Red Queen], list: "1 Half Known\n98 Peak"}, verdict: unknown, needs: Half Known}
  - {name: two circled colours may not fit one, deck: {format: commander, commanders: [Red Queen], list: "1 Circled Tower\n98 Peak"}, verdict: unknown, needs: Circled Tower}
  - {name: two circled colours fit two, deck: {format: commander, commanders: [Raid Matron], list: "1 Circled Tower\n98 Peak"}, verdict: legal, cites: [903.5c]}
  - {name: a commander's chosen colour admits cards, deck: {format: commander, commanders: [Rainbow Fifer], list: "1 Spark\n98 Peak"}, verdict: legal, cites: [903.4b], assumes: red}
  - {name: one choice gives one colour, deck: {format: commander, commanders: [Rainbow Fifer], list: "1 Ripple\n98 Peak"}, verdict: illegal, cites: [903.4b, 903.5c]}
  - {name: a colourless commander admits no basic land type, deck: {format: commander, commanders: [Silver Golem], list: 99 Peak}, verdict: illegal, cites: [903.5d]}
  - {name: any legendary planeswalker leads sixty in Brawl, deck: {format: brawl, commanders: [Ember Walker], list: 59 Peak}, verdict: legal, cites: [903.12c, 903.12d]}
  - {name: a Brawl deck's size is exact, deck: {format: brawl, commanders: [Red Queen], list: 60 Peak}, verdict: illegal, cites: [903.12d]}
  - {name: a colourless Brawl deck has basics of one type, deck: {format: brawl, commanders: [Silver Golem], list: "30 Peak\n20 Frozen Peak\n9 Barrens"}, verdict: legal, cites: [903.12e]}
  - {name: but not of two, deck: {format: brawl, commanders: [Silver Golem], list: "58 Peak\n1 Grove"}, verdict: illegal, cites: [903.12e, 903.5d]}
  - {name: and no nonbasic land of that type, deck: {format: brawl, commanders: [Silver Golem], list: "58 Peak\n1 Old Peak"}, verdict: illegal, cites: [903.5d]}
  - {name: a commander that chooses a colour isn't colourless, deck: {format: brawl, commanders: [Rainbow Fifer], list: "1 Ripple\n58 Peak"}, verdict: illegal, cites: [903.5c]}
  - {name: a drafted deck has sixty or more with any copies, deck: {format: commander_draft, commanders: [Red Queen], list: "5 Spark\n60 Peak"}, verdict: legal, cites: [903.13f]}
  - {name: a drafted deck of fifty-nine is too small, deck: {format: commander_draft, commanders: [Red Queen], list: 58 Peak}, verdict: illegal, cites: [903.13f]}
  - name: two stand-in commanders may be added to a draft pool
    deck: {format: commander_draft, commanders: [The Prismatic Piper, The Prismatic Piper], list: 58 Barrens}
    verdict: legal
    cites: [903.13e, 702.124h]
  - name: Commander Masters gives partner to commanders of one colour
    deck: {format: commander_draft, commander_masters: true, commanders: [Red Queen, Blue Sage], list: 58 Peak}
    verdict: legal
    cites: [903.13f]
  - name: but not to one of two colours
    deck: {format: commander_draft, commander_masters: true, commanders: [Raid Matron, Blue Sage], list: 58 Peak}
    verdict: illegal
    cites: [702.124a]
  - {name: the boosters have to be stated, deck: {format: commander_draft, commanders: [Red Queen, Blue Sage], list: 58 Peak}, verdict: unknown, needs: commander_masters}
