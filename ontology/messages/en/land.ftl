land-back-face = It is played as { $back }.
land-no-land = { $card } isn't a land card, so it can't be played as one.
land-in-hand = { $card } is a land in { GEN($player) } hand.
land-allowed-from-there = { $card } may be played from there
land-how-it-got-there = How { $card } came to be { $where }.
land-in-anothers-hand = in another player's hand
land-wrong-zone = { $card } is { $where }, and nothing lets { $player } play it from there.
land-anothers-turn = It isn't { GEN($player) } turn, and no land can be played on another's turn.
land-each-teammate = Each player on the team may play a land in its turn.
land-with-flash = With flash, a land may be played at any time in one's own turn.
land-wrong-moment = A land can't be played now: { $obstacle }.
land-plays-left = This turn { $player } { VERB($player, "has", "have") } played { $played } { $played ->
        [one] land
       *[other] lands
    }, of { $limit } allowed.
land-assumed-none-played = { $player } { VERB($player, "has", "have") } played no land this turn.
land-forbidden = { $card } can't be played
land-play-taken-away = That takes away the usual land play.
land-play-is-left = a land play is left, in a main phase with an empty stack
land-more-allowed-by = That counts the extra lands from { $cards }.
