summary-attack-none-allowed = { $player } { VERB($player, "doesn't", "don't") } have to attack
summary-attack-none-refused = { $player } can't declare an attack with no creatures

summary-attack-one-allowed = { $cards } can attack { $targets }
summary-attack-one-refused = { $cards } can't attack { $targets }

summary-attack-several-allowed = { $player } can declare this attack with { $count } { $count ->
        [one] creature
       *[other] creatures
    }
summary-attack-several-refused = { $player } can't declare this attack with { $count } { $count ->
        [one] creature
       *[other] creatures
    }

summary-block-none-allowed = { $player } { VERB($player, "doesn't", "don't") } have to block
summary-block-none-refused = { $player } can't declare a block with no creatures

summary-block-one-allowed = { $cards } can block { $targets }
summary-block-one-refused = { $cards } can't block { $targets }

summary-block-several-allowed = { $player } can declare this block with { $count } { $count ->
        [one] creature
       *[other] creatures
    }
summary-block-several-refused = { $player } can't declare this block with { $count } { $count ->
        [one] creature
       *[other] creatures
    }

summary-assign-allowed = { $card } can assign { $shares }
summary-assign-refused = { $card } can't assign { $shares }

summary-assign-so-allowed = { $card } can assign its combat damage this way
summary-assign-so-refused = { $card } can't assign its combat damage this way

summary-cast-allowed = { $player } can cast { $card }
summary-cast-refused = { $player } can't cast { $card }

summary-cast-at-allowed = { $player } can cast { $card } targeting { $targets }
summary-cast-at-refused = { $player } can't cast { $card } targeting { $targets }

summary-activate-allowed = { $player } can activate this ability of { $card }
summary-activate-refused = { $player } can't activate this ability of { $card }

summary-activate-at-allowed = { $player } can activate this ability of { $card } targeting { $targets }
summary-activate-at-refused = { $player } can't activate this ability of { $card } targeting { $targets }

summary-play_land-allowed = { $player } can play { $card }
summary-play_land-refused = { $player } can't play { $card }

summary-pay_life-allowed = { $player } can pay { $amount } life
summary-pay_life-refused = { $player } can't pay { $amount } life

summary-setup-allowed = The seats, teams and options are legal for { $variant }
summary-setup-refused = The seats, teams and options aren't legal for { $variant }

summary-choose-allowed = { $player } can choose { $choice }
summary-choose-refused = { $player } can't choose { $choice }

summary-choose-word-allowed = { $player } can choose “{ $choice }”
summary-choose-word-refused = { $player } can't choose “{ $choice }”

summary-exchange_life-allowed = { $player } can exchange life totals with { $other_player }
summary-exchange_life-refused = { $player } can't exchange life totals with { $other_player }

summary-redistribute_life-allowed = The life totals can be redistributed this way
summary-redistribute_life-refused = The life totals can't be redistributed this way

summary-deploy-allowed = { $player } can deploy { $card } to { $other_player }
summary-deploy-refused = { $player } can't deploy { $card } to { $other_player }

summary-look_at_hand-allowed = { $player } can look at { GEN($other_player) } hand
summary-look_at_hand-refused = { $player } can't look at { GEN($other_player) } hand

summary-look_at_own_hand-allowed = { $player } can look at { VERB($player, "their", "your") } own hand
summary-look_at_own_hand-refused = { $player } can't look at { VERB($player, "their", "your") } own hand

summary-roll_planar_die-allowed = { $player } can roll the planar die
summary-roll_planar_die-refused = { $player } can't roll the planar die

summary-begin_turn-allowed = { $player } can begin a turn
summary-begin_turn-refused = { $player } can't begin a turn

summary-mulligan-allowed = { $player } can take a mulligan
summary-mulligan-refused = { $player } can't take a mulligan

summary-use_opening_hand-allowed = { $player } can use { $card } this way before the game
summary-use_opening_hand-refused = { $player } can't use { $card } this way before the game

summary-concede-allowed = { $player } can concede
summary-concede-refused = { $player } can't concede

summary-bring_in-allowed = { $player } can bring { $card } into the game
summary-bring_in-refused = { $player } can't bring { $card } into the game

summary-draft_pick-allowed = { $player } can take { $count } { $count ->
        [one] card
       *[other] cards
    } and pass the booster to { $other_player }
summary-draft_pick-refused = { $player } can't take { $count } { $count ->
        [one] card
       *[other] cards
    } and pass the booster to { $other_player }

summary-look_at_draft-allowed = { $player } can look at { GEN($other_player) } draft cards
summary-look_at_draft-refused = { $player } can't look at { GEN($other_player) } draft cards

summary-decide-allowed = { $player } can be the one who chooses
summary-decide-refused = { $player } can't be the one who chooses

summary-decide_for_team-allowed = { $player } { VERB($player, "has", "have") } the last word for the team
summary-decide_for_team-refused = { $player } { VERB($player, "doesn't", "don't") } have the last word for the team

summary-act_in_order-allowed = The players can go in this order
summary-act_in_order-refused = The players can't go in this order

summary-use_stack-allowed = { $player } can use the stack of marker { $number }
summary-use_stack-refused = { $player } can't use the stack of marker { $number }

summary-trigger-allowed = The ability of { $card } triggers
summary-trigger-refused = The ability of { $card } doesn't trigger

summary-trigger-times-allowed = The ability of { $card } triggers { $count } { $count ->
        [one] time
       *[other] times
    }
summary-trigger-times-refused = It isn't so that the ability of { $card } triggers { $count } { $count ->
        [one] time
       *[other] times
    }

summary-affect-allowed = { $card } can affect { $subject }
summary-affect-refused = { $card } can't affect { $subject }

summary-see-allowed = { $card } can take account of { $subject }
summary-see-refused = { $card } can't take account of { $subject }

summary-refer-allowed = These words of { $card } can mean that
summary-refer-refused = These words of { $card } can't mean that

summary-has_color-allowed = { $card } is { $color }
summary-has_color-refused = { $card } isn't { $color }

summary-is_commander-allowed = { $card } is a commander
summary-is_commander-refused = { $card } isn't a commander

summary-share = { $amount } damage to { $recipient }
