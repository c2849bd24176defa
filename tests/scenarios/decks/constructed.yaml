cards:
  Peak: {faces: [{type_line: Basic Land — Mountain}], legalities: {modern: legal, vintage: legal}}
  Frozen Peak: {type_line: Basic Snow Land — Mountain}
  Old Peak: {type_line: Land — Mountain}
  Spark: {faces: [{type_line: Instant, mana_cost: "{R}"}], legalities: {modern: legal, vintage: legal}}
  Gilded Orb: {faces: [{type_line: Artifact, mana_cost: "{0}"}], legalities: {modern: banned, vintage: restricted}}
  Relic of Ages: {faces: [{type_line: Artifact, mana_cost: "{1}"}], legalities: {vintage: legal}}
  Swarm Mice: {type_line: Creature — Mouse, mana_cost: "{B}", text: A deck can have any number of cards named Swarm Mice.}
  Six Sisters: {type_line: Creature — Elf, mana_cost: "{G}", text: A deck can have up to six cards named Six Sisters.}
  Lone Wish: {type_line: Sorcery, mana_cost: "{W}", text: A deck can have only one card named Lone Wish.}
  Thin Deck Charm: {type_line: Artifact, mana_cost: "{2}", text: Your deck may be ten cards smaller.}
  Joke Charm: {faces: [{type_line: Artifact, text: Your deck may be ten cards smaller.}], legalities: {}}
  Deck Rattler: {type_line: Artifact, mana_cost: "{2}", text: "Whenever you draw a card, rattle your deck."}
  High Stakes: {type_line: Sorcery, mana_cost: "{B}", text: "Remove this card from your deck before playing if you're not playing for ante."}
  Far Shore: {type_line: Plane — Nowhere}
  Quiet Plot: {type_line: Conspiracy}
  Twofold Horror: {faces: [{type_line: Creature — Horror}], layout: meld}
  Teacups: {type_line: Artifact — Attraction}
  Big Slide: {type_line: Artifact — Attraction}
  Odd Sheet: {type_line: Stickers}
scenarios:
  - {name: sixty cards are enough, deck: {format: constructed, list: "4 Spark\n56 Peak"}, verdict: legal, cites: [100.2a]}
  - {name: fifty-nine cards are too few, deck: {format: constructed, list: "4 Spark\n55 Peak"}, verdict: illegal, cites: [100.2a]}
  - {name: the sideboard doesn't make up the sixty, deck: {format: constructed, list: "59 Peak\nSideboard\n4 Spark"}, verdict: illegal, cites: [100.2a]}
  - {name: five copies are too many, deck: {format: constructed, list: "3 Spark\n55 Peak\n2 Spark"}, verdict: illegal, cites: [100.2a]}
  - {name: snow basics have no limit, deck: {format: constructed, list: "60 Frozen Peak"}, verdict: legal, cites: [100.2a]}
  - {name: a basic land type doesn't make a land basic, deck: {format: constructed, list: "60 Old Peak"}, verdict: illegal, cites: [100.2a]}
  - name: copies are counted across deck and sideboard
    deck: {format: constructed, list: "4 Spark\n56 Peak\nSideboard\n1 Spark"}
    verdict: illegal
    cites: [100.4a]
  - {name: a sideboard may have fifteen cards, deck: {format: constructed, list: "60 Peak\nSideboard\n15 Peak"}, verdict: legal, cites: [100.4a]}
  - {name: a sideboard may not have sixteen, deck: {format: constructed, list: "60 Peak\nSideboard\n16 Peak"}, verdict: illegal, cites: [100.4a]}
  - name: a limited deck has forty cards, any copies and any sideboard
    deck: {format: limited, list: "9 Spark\n31 Peak\nSideboard\n40 Peak"}
    verdict: legal
    cites: [100.2b, 100.4b]
    assumes: card pool
  - {name: thirty-nine cards are too few in limited, deck: {format: limited, list: "39 Peak"}, verdict: illegal, cites: [100.2b]}
  - {name: a card allows any number of itself, deck: {format: constructed, list: "60 Swarm Mice"}, verdict: legal, cites: [113.6n, "101.1"]}
  - {name: a card allows six of itself, deck: {format: constructed, list: "6 Six Sisters\n54 Peak"}, verdict: legal, cites: [113.6n]}
  - name: a card's own limit covers a constructed sideboard
    deck: {format: constructed, list: "6 Six Sisters\n54 Peak\nSideboard\n1 Six Sisters"}
    verdict: illegal
    cites: [113.6n]
  - {name: a card's own limit binds a limited deck, deck: {format: limited, list: "7 Six Sisters\n33 Peak"}, verdict: illegal, cites: [113.6n]}
  - name: a card's own limit leaves a limited sideboard alone
    deck: {format: limited, list: "6 Six Sisters\n34 Peak\nSideboard\n2 Six Sisters"}
    verdict: legal
    cites: [100.2b]
  - {name: a card may lower its limit, deck: {format: constructed, list: "2 Lone Wish\n58 Peak"}, verdict: illegal, cites: [113.6n]}
  - name: an unread sentence about decks puts even a violation in doubt
    deck: {format: constructed, list: "1 Thin Deck Charm\n50 Peak"}
    verdict: unknown
    needs: ten cards smaller
  - name: no sentence makes a barred card legal
    deck: {format: modern, card_pool: format, list: "1 Joke Charm\n59 Peak"}
    verdict: illegal
    cites: ["100.6"]
  - {name: a trigger that mentions a deck has no bearing, deck: {format: constructed, list: "1 Deck Rattler\n59 Peak"}, verdict: legal, cites: [100.2a]}
  - name: an ante card is illegal even in the sideboard
    deck: {format: constructed, list: "60 Peak\nSideboard\n1 High Stakes"}
    verdict: illegal
    cites: ["407.3"]
    assumes: ante
  - {name: a plane can't be in a deck, deck: {format: constructed, list: "60 Peak\n1 Far Shore"}, verdict: illegal, cites: [108.2a]}
  - {name: a conspiracy can't be in a deck, deck: {format: limited, list: "40 Peak\n1 Quiet Plot"}, verdict: illegal, cites: ["315.3"]}
  - {name: a melded permanent is no card, deck: {format: constructed, list: "60 Peak\n1 Twofold Horror"}, verdict: illegal, cites: [712.4b]}
  - {name: two Attractions are too few in constructed, deck: {format: constructed, list: "60 Peak\n1 Teacups\n1 Big Slide"}, verdict: illegal, cites: [717.2a]}
  - {name: three Attractions will do in limited, deck: {format: limited, list: "40 Peak\n2 Teacups\n1 Big Slide"}, verdict: legal, cites: [717.2b]}
  - {name: Attractions don't count toward the deck's size, deck: {format: limited, list: "37 Peak\n3 Teacups"}, verdict: illegal, cites: [100.2b]}
  - {name: legal cards make a legal deck, deck: {format: modern, card_pool: format, list: "4 Spark\n56 Peak"}, verdict: legal, cites: ["100.6"]}
  - name: a ban covers the sideboard
    deck: {format: modern, card_pool: format, list: "60 Peak\nSideboard\n1 Gilded Orb"}
    verdict: illegal
    cites: ["100.6"]
  - {name: a card outside the pool is illegal, deck: {format: modern, card_pool: format, list: "1 Relic of Ages\n59 Peak"}, verdict: illegal, cites: ["100.6"]}
  - {name: any card pool skips the ban list, deck: {format: modern, list: "4 Gilded Orb\n56 Peak"}, verdict: legal, cites: [100.2a], not_cites: ["100.6"]}
  - {name: a restricted card is allowed once, deck: {format: vintage, card_pool: format, list: "1 Gilded Orb\n59 Peak"}, verdict: legal, cites: ["100.6"]}
  - name: a restricted card is counted across deck and sideboard
    deck: {format: vintage, card_pool: format, list: "1 Gilded Orb\n59 Peak\nSideboard\n1 Gilded Orb"}
    verdict: illegal
    cites: ["100.6"]
  - {name: a card without legalities is unknown, deck: {format: modern, card_pool: format, list: "1 Old Peak\n59 Peak"}, verdict: unknown, needs: Old Peak}
  - {name: a format that the data lacks is unknown, deck: {format: pioneer, card_pool: format, list: "60 Peak"}, verdict: unknown, needs: Pioneer}
  - {name: five of an unknown card may be allowed, deck: {format: constructed, list: "5 Nameless Thing\n55 Peak"}, verdict: unknown, needs: Nameless Thing}
  - {name: an unknown card doesn't hide a certain fault, deck: {format: constructed, list: "1 Nameless Thing\n5 Spark\n54 Peak"}, verdict: illegal, cites: [100.2a]}
  - {name: a constructed deck with stickers needs ten different sheets, deck: {format: constructed, list: "60 Peak\n10 Odd Sheet"}, verdict: illegal, cites: [123.2a]}
  - {name: a limited deck needs no number of sticker sheets, deck: {format: limited, list: "40 Peak\nStickers\n2 Odd Sheet"}, verdict: legal, cites: [123.2b]}
