deck-card-on-lines = { $count ->
     [0] { $card }
     [1] { $card } (line { $lines })
    *[other] { $card } (lines { $lines })
}
deck-cards = { $count } { $count ->
     [one] card
    *[other] cards
}
deck-two-sentences = { $first } { $second }

deck-cards-with-commanders = { $commanders ->
     [0] { $cards }
     [1] { $cards } with its commander
    *[other] { $cards } with its commanders
}
deck-exactly = exactly { $count }
deck-at-least = at least { $count }
deck-size-fits = The deck has { $has }, and must have { $size }.
deck-size-wrong = The deck has { $has }, but must have { $size }.
deck-size-unclear = The deck's size: what could be read of the list comes to { $has }, and it must have { $size }.
deck-both-commanders-count = Both commanders count among the hundred.
deck-arenas-brawl = Arena's Brawl, with 100 cards, is another format, which isn't checked here; the Brawl of the rules is Arena's Standard Brawl.
deck-sideboard-fits = The sideboard has { $has }, and may have no more than { $most }.
deck-sideboard-too-large = The sideboard has { $has }, but may have no more than { $most }.
deck-sideboard-limited = The sideboard ({ $has }) is the rest of the card pool, whatever its size.
deck-sideboard-unused = Commander games use no sideboard, so the one listed ({ $has }) can't be played with.
deck-sideboard-meant = Whether the sideboard is meant for play, which is illegal. If not, head it “Maybeboard”.

deck-too-many = { $card }: { $count } { $count ->
     [one] copy
    *[other] copies
}, but the limit is { $limit }.
deck-too-many-with-sideboard = { $card }: { $count } { $count ->
     [one] copy
    *[other] copies
} in deck and sideboard, but the limit is { $limit }.
deck-four-at-most = No card but a basic land is there more than four times.
deck-singleton = No card but a basic land is repeated.
deck-from-the-pool = The cards, basic lands aside, are from the player's own card pool.
deck-any-copies = The deck may have as many copies of a card as the card pool has.
deck-past-own-limit = { $because } The card itself sets it.
deck-within-own-limit = { $card } lets a deck have { $limit ->
     [0] any number
    *[other] up to { $limit }
} of it, and this one has { $count }.
deck-card-beats-rule = A card's text comes before the rules.

deck-melded = { $card } is no card, but the back faces of a meld pair.
deck-conspiracy = { $card } is a conspiracy, which no deck may hold.
deck-nontraditional = { $card } is a nontraditional card, which no deck may hold.
deck-for-ante = { $card } is only for games played for ante.
deck-no-ante = The game isn't played for ante.
deck-unread-sentence = { $card } may change how the deck is built, and this sentence can't be read: “{ $sentence }”

deck-not-planar = { $card } is neither a plane nor a phenomenon.
deck-not-scheme = { $card } isn't a scheme.
deck-not-attraction = { $card } isn't an Attraction.
deck-different-names = Each card has a different name.
deck-twice-at-most = No card is there more than twice.
deck-phenomena = Phenomenon cards: { $count }; the limit is { $limit }.
deck-any-players = The deck's size and its phenomena suit any number of players.
deck-needs-players = The number of players: state `players`.
deck-attractions = The Attraction deck, which is apart from the deck, has { $has } and needs at least { $least }.
deck-stickers = Sticker sheets: { $count }; whoever plays with stickers needs at least { $least }, all different.
deck-stickers-limited = The player may choose up to { $most } of the sticker sheets that they opened.
