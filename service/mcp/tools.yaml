# What a model is told. The schemas hold the everyday fields only, since all of them would fill its context. Requests
# are validated as the routes' are, so the other fields work too. A test holds these schemas against the request models.

instructions: >-
  rulechain rules on Magic: The Gathering, and proves each verdict with the rules. Don't answer a rules question from
  memory. Try `ask` with the user's own words, and check its `read_back`. If that is `unknown` or misread, state the
  situation yourself: with `play` for what happens, and with `adjudicate` for whether one action is allowed. `unknown`
  means that nothing was proved: mend what `needs` names, or tell the user that your answer is not rulechain's.

shared:
  text: &text {type: string}
  texts: &texts {type: array, items: *text}
  integer: &integer {type: integer}
  flag: &flag {type: boolean}
  common: &common
    lang: {enum: [en, ru]}
    edition: {type: string, description: "An effective date; by default the rules now in effect."}
  step: &step
    enum: [untap, upkeep, draw, main, beginning_of_combat, declare_attackers, declare_blockers, combat_damage,
           end_of_combat, second_main, end, cleanup]
  zone: &zone {enum: [battlefield, hand, stack, graveyard, exile, library, command]}
  game: &game
    type: object
    description: >-
      State only what the question does. All else is ordinary: starting life, enough mana, untapped permanents that
      can attack, empty graveyards, and the natural moment for the first action. Hands and libraries also hold unknown
      cards: where the story counts them or picks from them, list what matters and state `cards_in_hand` or
      `cards_in_library`.
    required: [players]
    properties:
      players:
        type: array
        description: Two or more, in turn order.
        items:
          anyOf:
            - *text
            - type: object
              required: [name]
              properties:
                name: *text
                life: *integer
                poison: *integer
                team: *text
                mana: {type: string, description: 'All that they can spend, as "{R}{R}{C}". Left out, enough.'}
                cards_in_hand: {type: integer, description: "The whole hand's size, with the listed cards."}
                cards_in_library: *integer
                lands_played: *integer
                spells_cast: *integer
                designations: {type: array, items: {enum: [monarch, initiative, "city's blessing"]}}
      objects:
        type: object
        description: >-
          An id of your choice to each card or token, the oldest first. A card to be cast needs `zone: hand`.
        additionalProperties:
          type: object
          required: [controller]
          properties:
            card: {type: string, description: "Its exact name. For a token or an unnamed card, describe it instead."}
            type_line: {type: string, description: 'Such as "Creature — Bear".'}
            mana_cost: {type: string, description: 'Such as "{1}{G}".'}
            power: *integer
            toughness: *integer
            text: {type: string, description: In Oracle wording.}
            controller: *text
            owner: *text
            zone: {<<: *zone, description: "By default the battlefield. The last listed is on top of a library."}
            count: {type: integer, description: This many alike.}
            token: *flag
            tapped: *flag
            face_down: *flag
            summoning_sick: *flag
            commander: *flag
            commander_casts: *integer
            counters: {type: object, additionalProperties: *integer, description: 'Such as {"+1/+1": 2, "loyalty": 3}.'}
            damage: *integer
            gains: {<<: *texts, description: Keywords granted for now.}
            chosen: {type: string, description: What was chosen as it entered.}
            attached_to: *text
            attacking: {type: string, description: The player or object attacked.}
            blocking: *texts
            targets: {<<: *texts, description: Of a spell on the stack.}
      active: {type: string, description: Whose turn it is.}
      step: *step
      variant: {enum: [two_player, free_for_all, grand_melee, team_vs_team, emperor, two_headed_giant, alternating_teams]}
      casual: {type: array, items: {enum: [commander, brawl, planechase, vanguard, archenemy]}}
  acting: &acting
    player: *text
    object: *text
    targets: {<<: *texts, description: "Ids and players, in the order of the card's text."}
    x: *integer
    modes: {type: array, items: *integer, description: Counted from 1.}
    attackers: {type: object, additionalProperties: *text, description: Each attacker to the player or object attacked.}
    blockers: {type: object, additionalProperties: *texts, description: Each blocker to the attackers that it blocks.}
    source: *text
    to: {type: object, additionalProperties: *integer, description: Each id or player to an amount of damage.}
    amount: *integer

tools:
  ask:
    description: >-
      Answers a question on the rules or on tournament policy, in English or Russian, with full card names. Check
      that `read_back` is what the user meant. On `unknown`, use `play` or `adjudicate`.
    required: [question]
    properties: {question: *text, <<: *common}

  play:
    description: |-
      What happens? Give the game before the story, what the players do, and what you want to know of the end. Costs, triggers, replacement effects, the stack, combat damage and state-based actions are worked out, so never list them as steps. To have a permanent enter, cast it from a hand.
      `decided` has `answers`, in the order of `queries`; check that `read_back` is the story that you meant. `depends` has `outcomes`: send the `choices` of the one that fits back as `choices`. `illegal` has `failed_step`, from 0.
      Example: {"game": {"players": ["A", "B"], "objects": {"artist": {"card": "Blood Artist", "controller": "A"}, "wrath": {"card": "Wrath of God", "controller": "B", "zone": "hand"}}}, "steps": [{"type": "cast", "player": "B", "object": "wrath"}], "queries": [{"ask": "triggers", "object": "artist"}]}
    required: [game]
    properties:
      game: *game
      steps:
        type: array
        description: >-
          cast and activate take player, object, targets, x and modes; play_land takes player and object; attack
          takes player and attackers; block takes player and blockers; assign_damage and damage take source and to;
          gain_life and lose_life take player and amount; effect (something happens, and no card is named) takes
          player, text and objects. A token that is made on the way goes by name, as "Soldier Token".
        items:
          type: object
          required: [type]
          properties:
            type:
              enum: [cast, activate, play_land, attack, block, assign_damage, damage, gain_life, lose_life, effect,
                     concede]
            <<: *acting
            text: {type: string, description: 'In Oracle wording, such as "Destroy target permanent."'}
            objects: {<<: *texts, description: What the word "target" in `text` stands for.}
            ability: {description: 'Its place among the activated abilities, from 1, or its cost or keyword: "{T}", "+1", "Equip", "Morph", "Suspend".'}
            face: {type: string, description: "The name of the face, half or Adventure."}
            in_response: {type: boolean, description: Otherwise the stack first resolves to empty.}
            turn: {type: integer, description: "The stated turn is 1, and the next player's is 2."}
            step: *step
      until:
        type: object
        description: Play on through this step. By default play stops once the stack is empty and a combat is over.
        properties: {turn: *integer, step: *step}
      queries:
        type: array
        description: >-
          life, poison and status take player. count takes any of zone, player and name. zone, controller, size
          ("3/4"), mana_value, damage, tapped, attached (to what) and triggers (of all its abilities, how many times) take object (an id) or name. So do counters, with
          kind; has, with quality (a keyword, type or colour); and cost (to cast it now), with player. events
          adds up the last turn's events of one kind, such as mana made (state that player's `mana`); narrow it by player, object or source. turn is
          the last turn's number, and delayed how many delayed triggers wait. paid (mana) and x are of an object's last cast; order is when an event happened.
        items:
          type: object
          required: [ask]
          properties:
            ask: {enum: [life, poison, status, count, zone, controller, size, mana_value, damage, tapped, attached, counters, has, triggers, cost,
                         events, order, paid, x, delayed, turn]}
            event: {enum: [enters, dies, sacrificed, discarded, resolves, countered, copied, damage, life_gained, life_lost,
                           draws, tokens, mana, milled, searches, counters_put, counters_removed]}
            source: *text
            player: *text
            object: *text
            name: *text
            zone: *zone
            kind: *text
            quality: *text
      choices:
        type: array
        items: {type: object}
        description: As an outcome gives them. What nobody states is tried every way.
      ordinary: {type: boolean, description: 'Players pay no kicker, pay the printed cost, and take every free "may". Leave it out if the answer may turn on such a choice.'}
      <<: *common

  adjudicate:
    description: |-
      Is this one action legal now? A legal action may still do nothing: use `play` to see its result.
      Example: {"game": {"players": ["A", "B"], "objects": {"angel": {"card": "Serra Angel", "controller": "A", "attacking": "B"}, "bears": {"card": "Grizzly Bears", "controller": "B"}}}, "action": {"type": "block", "player": "B", "blockers": {"bears": ["angel"]}}}
    required: [game, action]
    properties:
      game: *game
      action:
        type: object
        description: >-
          cast and activate take player, object, targets, x and modes; play_land takes player and object; attack
          takes player and all the attackers; block takes player and all the blockers; assign_damage takes source and
          to; pay_life takes player and amount; setup (are the seats and teams legal?) takes nothing.
        required: [type]
        properties:
          type: {enum: [cast, activate, play_land, attack, block, assign_damage, pay_life, mulligan, setup]}
          <<: *acting
          ability: {description: 'Its place among the activated abilities, from 1, or its cost or keyword.'}
      <<: *common

  check_deck:
    description: Is this deck legal in a format? Each fault comes with its rule.
    required: [format, list]
    properties:
      format:
        enum: [commander, brawl, standard, pioneer, modern, legacy, vintage, pauper, constructed, limited]
      list: {type: string, description: 'Lines of "4 Card Name" under optional Commander, Deck and Sideboard headers.'}
      commanders: *texts
      companion: *text
      card_pool: {enum: [format, any], description: "`any` skips ban lists, and checks construction alone."}
      as_of: {type: string, description: "The day whose ban lists apply, as 2026-08-07."}
      <<: *common

  card:
    description: >-
      A card's Oracle text, rulings and legality, by its English or Russian name. `unread` lists the sentences that
      the engine can't play.
    required: [name]
    properties: {name: *text, <<: *common}

  rule:
    description: A rule of the Comprehensive Rules with its subrules, as 702.19; or a policy section, as MTR 4.2 or IPG 2.5.
    required: [number]
    properties: {number: *text, <<: *common}

  search:
    description: Finds rules, glossary entries and tournament policy by a few words, in English or Russian.
    required: [words]
    properties: {words: *text, limit: {type: integer, description: By default 5.}, <<: *common}

  penalty:
    description: >-
      The penalty and the remedy for a tournament infraction. `questions` are facts that would change it: send those
      that are so back in `facts`. If you can't name the infraction, tell the story to `ask`.
    required: [infraction]
    properties:
      infraction: {type: string, description: "A name, initials or a section: Game Rule Violation, GRV, IPG 2.5."}
      rel: {enum: [regular, competitive, professional], description: By default competitive.}
      earlier: {<<: *texts, description: The same player's penalized infractions in this event.}
      facts: {type: object, additionalProperties: *flag, description: "By the ids of `questions`."}
      <<: *common
