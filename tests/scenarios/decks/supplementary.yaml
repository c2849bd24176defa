cards:
  Isle AA: &plane {type_line: Plane — Nowhere}
  Isle AB: *plane
  Isle AC: *plane
  Isle AD: *plane
  Isle AE: *plane
  Isle AF: *plane
  Isle AG: *plane
  Isle AH: *plane
  Isle AI: *plane
  Isle AJ: *plane
  Isle AK: *plane
  Isle AL: *plane
  Isle AM: *plane
  Isle AN: *plane
  Isle AO: *plane
  Isle AP: *plane
  Isle AQ: *plane
  Rift AA: &phenomenon {type_line: Phenomenon}
  Rift AB: *phenomenon
  Rift AC: *phenomenon
  Rift AD: *phenomenon
  Rift AE: *phenomenon
  Plot AA: &scheme {type_line: Ongoing Scheme}
  Plot AB: *scheme
  Plot AC: *scheme
  Plot AD: *scheme
  Plot AE: *scheme
  Plot AF: *scheme
  Plot AG: *scheme
  Plot AH: *scheme
  Plot AI: *scheme
  Plot AJ: *scheme
  Peak AA: {type_line: Basic Land — Mountain}
scenarios:
  - name: ten cards with two phenomena make a planar deck
    deck:
      format: planar
      list: "1 Isle AA\n1 Isle AB\n1 Isle AC\n1 Isle AD\n1 Isle AE\n1 Isle AF\n1 Isle AG\n1 Isle AH\n1 Rift AA\n1 Rift AB"
    verdict: legal
    cites: ["901.3"]
  - name: nine cards don't
    deck:
      format: planar
      list: "1 Isle AA\n1 Isle AB\n1 Isle AC\n1 Isle AD\n1 Isle AE\n1 Isle AF\n1 Isle AG\n1 Isle AH\n1 Isle AI"
    verdict: illegal
    cites: ["901.3"]
  - name: three phenomena are too many
    deck:
      format: planar
      list: "1 Isle AA\n1 Isle AB\n1 Isle AC\n1 Isle AD\n1 Isle AE\n1 Isle AF\n1 Isle AG\n1 Isle AH\n1 Rift AA\n1 Rift AB\n1 Rift AC"
    verdict: illegal
    cites: ["901.3"]
  - name: a plane may not be repeated
    deck:
      format: planar
      list: "2 Isle AA\n2 Isle AB\n2 Isle AC\n2 Isle AD\n2 Isle AE"
    verdict: illegal
    cites: ["901.3"]
  - name: a land is no plane
    deck:
      format: planar
      list: "1 Isle AA\n1 Isle AB\n1 Isle AC\n1 Isle AD\n1 Isle AE\n1 Isle AF\n1 Isle AG\n1 Isle AH\n1 Isle AI\n1 Isle AJ\n1 Peak AA"
    verdict: illegal
    cites: ["901.3"]
  - name: a file's planar deck is checked apart from its deck
    deck:
      format: planar
      list: "60 Peak AA\nPlanar Deck\n1 Isle AA\n1 Isle AB\n1 Isle AC\n1 Isle AD\n1 Isle AE\n1 Isle AF\n1 Isle AG\n1 Isle AH\n1 Isle AI\n1 Isle AJ"
    verdict: legal
    cites: ["901.3"]
  - name: two players share twenty cards with four phenomena
    deck:
      format: communal_planar
      players: 2
      list: "1 Isle AA\n1 Isle AB\n1 Isle AC\n1 Isle AD\n1 Isle AE\n1 Isle AF\n1 Isle AG\n1 Isle AH\n1 Isle AI\n1 Isle AJ\n1 Isle AK\n1 Isle AL\n1 Isle AM\n1 Isle AN\n1 Isle AO\n1 Isle AP\n1 Rift AA\n1 Rift AB\n1 Rift AC\n1 Rift AD"
    verdict: legal
    cites: ["901.15a"]
  - name: three players need thirty
    deck:
      format: communal_planar
      players: 3
      list: "1 Isle AA\n1 Isle AB\n1 Isle AC\n1 Isle AD\n1 Isle AE\n1 Isle AF\n1 Isle AG\n1 Isle AH\n1 Isle AI\n1 Isle AJ\n1 Isle AK\n1 Isle AL\n1 Isle AM\n1 Isle AN\n1 Isle AO\n1 Isle AP\n1 Rift AA\n1 Rift AB\n1 Rift AC\n1 Rift AD"
    verdict: illegal
    cites: ["901.15a"]
  - name: two players can't have five phenomena
    deck:
      format: communal_planar
      players: 2
      list: "1 Isle AA\n1 Isle AB\n1 Isle AC\n1 Isle AD\n1 Isle AE\n1 Isle AF\n1 Isle AG\n1 Isle AH\n1 Isle AI\n1 Isle AJ\n1 Isle AK\n1 Isle AL\n1 Isle AM\n1 Isle AN\n1 Isle AO\n1 Isle AP\n1 Rift AA\n1 Rift AB\n1 Rift AC\n1 Rift AD\n1 Rift AE"
    verdict: illegal
    cites: ["901.15a"]
  - name: a communal deck depends on the number of players
    deck:
      format: communal_planar
      list: "1 Isle AA\n1 Isle AB\n1 Isle AC\n1 Isle AD\n1 Isle AE\n1 Isle AF\n1 Isle AG\n1 Isle AH\n1 Isle AI\n1 Isle AJ\n1 Isle AK\n1 Isle AL\n1 Isle AM\n1 Isle AN\n1 Isle AO\n1 Isle AP\n1 Rift AA\n1 Rift AB\n1 Rift AC\n1 Rift AD"
    verdict: unknown
    needs: players
  - name: ten schemes twice over make a scheme deck
    deck:
      format: scheme
      list: "2 Plot AA\n2 Plot AB\n2 Plot AC\n2 Plot AD\n2 Plot AE\n2 Plot AF\n2 Plot AG\n2 Plot AH\n2 Plot AI\n2 Plot AJ"
    verdict: legal
    cites: ["904.3"]
  - name: eighteen schemes don't
    deck:
      format: scheme
      list: "2 Plot AA\n2 Plot AB\n2 Plot AC\n2 Plot AD\n2 Plot AE\n2 Plot AF\n2 Plot AG\n2 Plot AH\n2 Plot AI"
    verdict: illegal
    cites: ["904.3"]
  - name: a scheme may not be there three times
    deck:
      format: scheme
      list: "3 Plot AA\n3 Plot AB\n3 Plot AC\n3 Plot AD\n3 Plot AE\n3 Plot AF\n3 Plot AG"
    verdict: illegal
    cites: ["904.3"]
  - name: ten different schemes do for Commander
    deck:
      format: commander_scheme
      list: "1 Plot AA\n1 Plot AB\n1 Plot AC\n1 Plot AD\n1 Plot AE\n1 Plot AF\n1 Plot AG\n1 Plot AH\n1 Plot AI\n1 Plot AJ"
    verdict: legal
    cites: ["904.13d"]
  - name: a scheme may not be repeated in Commander
    deck:
      format: commander_scheme
      list: "2 Plot AA\n2 Plot AB\n2 Plot AC\n2 Plot AD\n2 Plot AE\n2 Plot AF\n2 Plot AG\n2 Plot AH\n2 Plot AI\n2 Plot AJ"
    verdict: illegal
    cites: ["904.13d"]
