pool-file = { $file } of { $date }
pool-file-or-later = { $file } of { $date } or later
pool-file-undated = { $file } (undated)

pool-all-legal = The cards are legal in { $format }, by { $sources }.
pool-restricted = { $card } is restricted in { $format }: deck and sideboard together may hold one copy.
pool-is-restricted = { $card } is restricted to one copy in { $format }, by { $source }, but there are { $count }.
pool-is-banned = { $card } is banned in { $format }, by { $source }.
pool-is-not_legal = { $card } isn't legal in { $format }, by { $source }.
pool-was-restricted = By { $source }, { $card } was restricted to one copy in { $format }.
pool-was-banned = By { $source }, { $card } was banned in { $format }.
pool-was-not_legal = By { $source }, { $card } wasn't legal in { $format }.

pool-unlisted = Whether { $card } is legal in { $format }: the card data doesn't say. `rulechain fetch` renews it.
pool-stale = Today's ban list: the one in { $source } is over { $days } days old. `rulechain fetch` renews it.
pool-stale-on-the-day = The ban list of { $day }: the one in { $source } was over { $days } days old by then. Import a card file of that time, or run `rulechain fetch` for today's.
pool-later-than-the-day = The ban list of { $day }: the one in { $source } is later. Import a card file of that time.
pool-stale-undated = A ban list of a known date: { $source } states none. `rulechain fetch` gets today's.

pool-by-it-restricted = In that file, { $card } is restricted.
pool-by-it-banned = In that file, { $card } is banned.
pool-by-it-not_legal = In that file, { $card } isn't in the format.

pool-more-unlisted = The same for { $count } more (lines: { $lines }).
