claim-ability-lost = { $card } has lost that ability.
claim-after = after
claim-before = before
claim-where-it-is = What counts is where it is just { $when } the move.
claim-for-each-teammate = It triggers for each player of the team only if it speaks of that player.
claim-events = Its trigger event happens { $times } { $times ->
        [one] time
       *[other] times
    }.
claim-events-in-range = Its trigger event happens { $times } { $times ->
        [one] time
       *[other] times
    } wholly within { GEN($player) } range.
