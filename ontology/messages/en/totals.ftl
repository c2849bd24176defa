totals-assumed-starting-life = { $player } { VERB($player, "is", "are") } at the starting life total, { $life }.
totals-no-starting-life = { GEN($player) } life total: the rules give no starting total for this mix of variants.
totals-team-starts = Team { $team } starts with { $life } life, shared.
totals-each-starts = { $names } each start with { $life } life.
totals-starts = { $player } { VERB($player, "starts", "start") } with { $life } life.
totals-vanguard-hand = With { $vanguard }, { $player } { VERB($player, "has", "have") } a starting hand of { $size } { $size ->
        [one] card
       *[other] cards
    }.
totals-archenemy-opponents-share = The archenemy's opponents share a life total.
totals-life-is-the-teams = { GEN($player) } life total is that of the team.
totals-which-modifiers = The modifiers of { $card }, { GEN($player) } vanguard: the card data doesn't have them.
totals-which-vanguard = { GEN($player) } vanguard card.
