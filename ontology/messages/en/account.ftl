account-cards = { $count ->
        [one] a card
       *[other] { $count } cards
    }
account-times = { $card } × { $count }
account-several-destroyed = { $cards } { $count ->
        [one] is destroyed
       *[other] are destroyed
    }.
account-several-sacrificed = { $cards } { $count ->
        [one] is sacrificed
       *[other] are sacrificed
    }.
account-several-discarded = { $cards } { $count ->
        [one] is discarded
       *[other] are discarded
    }.
account-several-milled = { $cards } { $count ->
        [one] goes from the library to the graveyard
       *[other] go from the library to the graveyard
    }.
account-several-exiled = { $cards } { $count ->
        [one] is exiled
       *[other] are exiled
    }.
account-several-to-hand = { $cards } { $count ->
        [one] goes to its owner's hand
       *[other] each go to their owner's hand
    }.
account-several-to-graveyard = { $cards } { $count ->
        [one] goes to its owner's graveyard
       *[other] each go to their owner's graveyard
    }.
account-several-to-library = { $cards } { $count ->
        [one] goes to its owner's library
       *[other] each go to their owner's library
    }.
account-several-lethal = { $cards } have lethal damage.
account-several-no-toughness = { $cards } have toughness 0 or less.
account-several-survive = { $cards } survive the damage.
account-draws = { $player } { VERB($player, "draws", "draw") } { $count } cards.
account-deals-each = { $card } deals { $amount } damage to each of { $whom }.
account-team-gains = { $names } share a life total, which rises by { $amount } to { $life }.
account-team-loses = { $names } share a life total, which falls by { $amount } to { $life }.
account-prevented = { $amount } damage from { $card } to { $whom } is prevented.
account-prevented-in-all = { $amount } damage in all is prevented.
account-banned = { $outcome }: { $card } says “{ $sentence }”
account-no-countered = { $whom } isn't countered
account-no-counters = { $whom } { VERB($whom, "gets", "get") } no counters
account-no-gain-life = { $whom } { VERB($whom, "gains", "gain") } no life
account-no-lose-life = { $whom } { VERB($whom, "loses", "lose") } no life
account-no-draw = { $whom } can't draw that card
account-no-lose = { $whom } { VERB($whom, "doesn't", "don't") } lose the game
account-no-untap = { $whom } doesn't untap
account-cant-wins = An effect that says “can't” wins over one that tells it to happen.
account-protection-sheds = { $host } { VERB($host, "has", "have") } protection from { $card }.
account-enters-unbestowed = { $card } is no longer an Aura, and enters as a creature under { GEN($player) } control.
account-no-effect = It changes nothing.
account-would = But for an effect, this would hold. { $step }
account-game-goes-on = The game doesn't end for { $player }: { $card } says “{ $sentence }”
account-rest-is-open = The rest depends on cards that the request doesn't list.
