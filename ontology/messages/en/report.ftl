report-violations = Violations:
report-likely-violations = Likely violations:
report-as-read = The list as read:
report-sizes = Deck: { $deck }. Sideboard: { $sideboard }.
report-commanders = Led by { $cards }.
report-companion = Companion: { $card }.
report-game-changers = Game Changers: { $cards }.
report-no-game-changers = No Game Changers.
report-set-aside = Line { $line } is set aside: { $text }
report-card-data = Ban lists: { $file }, { $date ->
     [none] undated
    *[other] { $date }
}.
