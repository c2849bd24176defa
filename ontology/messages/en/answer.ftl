answer-depends = It depends on { $questions }: there are { $count } outcomes.
answer-none = Nothing fits { $card }.
answer-several = For { $card } the answers differ: { $values }.
answer-life = { $player } { VERB($player, "is", "are") } at { $value } life.
answer-poison = { $player } { VERB($player, "has", "have") } { $value } poison.
answer-status-playing = { $player } { VERB($player, "is", "are") } still in the game.
answer-status-won = { $player } { VERB($player, "wins", "win") } the game.
answer-status-lost = { $player } { VERB($player, "loses", "lose") } the game.
answer-status-drew = The game is a draw for { $player }.
answer-count = { $value ->
        [one] There is one object
       *[other] There are { $value } objects
    } { $where }.
answer-count-of = { $player } { VERB($player, "has", "have") } { $value } { $value ->
        [one] object
       *[other] objects
    } { $where }.
answer-count-named = { $value ->
        [0] There is no { $card }
        [one] There is one { $card }
       *[other] There are { $value } × { $card }
    } { $where }.
answer-count-named-of = { $player } { VERB($player, "has", "have") } { $value ->
        [0] no { $card }
        [one] one { $card }
       *[other] { $value } × { $card }
    } { $where }.
answer-zone = { $card } is { $where }.
answer-zone-gone = { $card } is gone.
answer-controller = { $player } { VERB($player, "controls", "control") } { $card }.
answer-size = { $card } is { $value }.
answer-damage = { $card } has { $value } damage on it.
answer-attached = { $card } is attached to { $value }.
answer-tapped-true = { $card } is tapped.
answer-tapped-false = { $card } is untapped.
answer-counters = { $card } { VERB($card, "has", "have") } { $value } { $kind } { $value ->
        [one] counter
       *[other] counters
    }.
answer-has-true = Yes, “{ $quality }” is true of { $card }.
answer-has-false = No, “{ $quality }” isn't true of { $card }.
answer-triggers = { $card } { $value ->
        [0] doesn't trigger
        [1] triggers once
        [2] triggers twice
       *[other] triggers { $value } times
    }.
answer-cost = { $card } costs { $value }.
answer-all = in all
answer-delayed = Delayed abilities still waiting: { $value }.
answer-turn = The story ends in turn { $value }.
answer-event-enters = Times entered the battlefield ({ $card }): { $value }.
answer-event-leaves = Times left the battlefield ({ $card }): { $value }.
answer-event-dies = Deaths ({ $card }): { $value }.
answer-event-sacrificed = Times sacrificed ({ $card }): { $value }.
answer-event-discarded = Times discarded ({ $card }): { $value }.
answer-event-resolves = Times resolved ({ $card }): { $value }.
answer-event-countered = Times countered ({ $card }): { $value }.
answer-event-copied = Copies made ({ $card }): { $value }.
answer-event-targeted = Times targeted ({ $card }): { $value }.
answer-event-affected = Effects that took hold ({ $card }): { $value }.
answer-event-damage = Damage taken ({ $card }): { $value }.
answer-event-commander_damage = Commander damage taken ({ $card }): { $value }.
answer-event-scries = Times scried ({ $card }): { $value }.
answer-event-surveils = Times surveilled ({ $card }): { $value }.
answer-event-investigates = Times investigated ({ $card }): { $value }.
answer-event-proliferates = Times proliferated ({ $card }): { $value }.
answer-event-transforms = Times transformed ({ $card }): { $value }.
answer-event-control_gained = Changes of control ({ $card }): { $value }.
answer-event-life_gained = Life gained ({ $card }): { $value }.
answer-event-life_lost = Life lost ({ $card }): { $value }.
answer-event-draws = Cards drawn ({ $card }): { $value }.
answer-event-tokens = Tokens created ({ $card }): { $value }.
answer-event-mana = Mana added ({ $card }): { $value }.
answer-event-lost = Losses of the game ({ $card }): { $value }.
answer-event-milled = Cards milled ({ $card }): { $value }.
answer-event-searches = Searches ({ $card }): { $value }.
answer-event-counters_put = Counters put on ({ $card }): { $value }.
answer-event-counters_removed = Counters removed ({ $card }): { $value }.
answer-order = It happens at these moments of the turn: { $moments }.
answer-never = It doesn't happen in that turn.
answer-paid = Mana paid ({ $card }): { $value }.
answer-x = X for { $card } is { $value }.
answer-mana_value = The mana value of { $card } is { $value }.
answer-no-size = { $card } isn't on the battlefield as a creature.
answer-lacks = { $card } doesn't have { $keyword }
answer-cards-of = { $player } { VERB($player, "has", "have") } { $value } { $value ->
        [one] card
       *[other] cards
    } { $where }.
answer-in-own-hand = in { VERB($player, "their", "your") } hand
answer-in-own-graveyard = in { VERB($player, "their", "your") } graveyard
answer-in-own-library = in { VERB($player, "their", "your") } library
answer-is-not-waited-for = { $card } isn't what { $source } waits for
answer-leaves-without-dying = { $card } leaves the battlefield, but not for a graveyard, so it doesn't die.
answer-nothing-sets-it-off = Nothing happens that this ability of { $card } waits for: “{ $sentence }”
answer-condition-is-not-met = The condition of { $source } isn't met now, so this doesn't apply to { $card }: “{ $sentence }”
answer-is-not-theirs = “You” is the controller of { $source }, so this doesn't apply to { $card }: “{ $sentence }”
answer-depends-at-least = It depends on { $questions }: there are { $count } outcomes or more.
