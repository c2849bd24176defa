list-legal = The deck is legal for { $format }.
list-no-such-format = There is no format “{ $name }”. The formats are { $formats }.
list-format-without-commander = A deck for { $format } has no commander.
list-format-without-companion = A deck for { $format } has no companion.
list-format-not-encoded = The card data knows the format “{ $name }”, but its rules of deck construction aren't encoded.

list-is-a-document = { $file } is a workbook or a document, not text. Save it as CSV or plain text, or paste the list.
list-is-json = The list is JSON, which isn't read. Export the deck as text or CSV.
list-too-large = { $file } is too large for a deck: the limit is { $limit } bytes.
list-too-many-characters = The list is too long: the limit is { $limit } characters.
list-too-many-lines = The list is too long: the limit is { $limit } lines.
list-too-many-columns = The table is too wide: the limit is { $limit } columns.
list-too-many-tables = The list has too many header rows: the limit is { $limit }.
list-has-no-cards = The list holds no cards. Write one on each line, as in “4 Card Name”.
list-damaged-csv = The list can't be read as CSV at line { $line }.
list-damaged-xml = The list is damaged XML at line { $line }.
list-xml-with-entities = XML with a DOCTYPE or entities is refused: no deck file needs them.
list-other-xml = The list is XML, but <{ $tag }> is no deck of MTGO, Cockatrice or OCTGN.
list-unread-line = Line { $line } can't be read: “{ $text }”

list-say-which = { $doubt }. The verdict depends on it: give each card its count, and head the parts “Deck”, “Sideboard” and “Maybeboard”.
list-either-way = It makes no difference to the verdict { $doubt }.
list-doubt-title = whether line { $line }, “{ $text }”, is a card or the deck's title
list-doubt-heading = whether line { $line }, “{ $text }”, is a card or a heading
list-doubt-remark = whether the cards under line { $line }, “{ $text }”, are part of the deck
list-doubt-sideboard-ends = whether the cards under line { $line }, “{ $text }”, are part of the sideboard
list-doubt-blank-line = whether the cards from line { $line } on are the sideboard
list-doubt-deck-goes-on = whether the deck goes on at line { $line }
list-doubt-tokens = whether the cards from line { $line } on are tokens, or cards that make them
list-doubt-after-set = whether the numbers after the set codes are counts or collector numbers
list-doubt-counts = whether the column “{ $column }” holds the counts, which “Quantity” would say
list-doubt-sideboard-counts = whether the column “{ $column }” counts the cards of the sideboard
list-doubt-ticks = whether a 1 in the column “{ $column }” means “yes” or one more copy

list-title = Line { $line }, “{ $text }”, is taken for the deck's title.
list-heading = Line { $line }, “{ $text }”, is taken for a heading.
list-comment = On line { $line }, what follows “//” is taken for a comment.
list-columns-passed-over = No cards or counts were taken from these columns: { $columns }.
list-deck-begins = The cards from line { $line } on are the deck.
list-sideboard-after-blank = The cards that are set apart, from line { $line } on, are the sideboard.
list-deck-after-blank = The cards from line { $line } on are part of the deck, not a sideboard.
list-sideboard-unchecked = The sideboard is left out of the game, and wasn't checked.
list-set-aside = Set aside as no part of this deck: { $cards } (lines: { $lines }).

list-no-commanders = { $card } is a card of the deck like any other: the format has no commanders.
list-commander = The { $count ->
     [1] commander is
    *[other] commanders are
} { $cards }: { $why }.
list-because-comment = a comment in the file says so
list-because-apart = the list keeps that place apart from the deck
list-because-title = the deck's title says so
list-because-only = no other card in the list can lead it
list-because-colors = no other choice has all the deck's colours
list-because-first = the list is in alphabetical order but for that first place
list-commander-repeated = { $card } on line { $line } is the commander listed again, not a second copy.
list-commander-replaced = { $card } on line { $line } is a card of the deck, since the request names the commanders.
list-companion = { $card } is the companion.
list-companion-by-comment = { $card } is the companion: a comment in the file says so.
list-companion-in-sideboard = The companion, { $card }, is one more card of the sideboard, as it is in tournaments.
list-companion-in-deck = { $card } on line { $line } is the companion, and so no part of the deck.

list-too-many-entries = The list is too long: the limit is { $limit } entries.
