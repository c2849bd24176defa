unfit-to-attack = атаковать
unfit-to-block = блокировать
unfit-off-the-battlefield = { NOM($card) } не на поле битвы и не может { $deed }.
unfit-no-creature = { NOM($card, as: "permanent") } не является существом и не может { $deed }.
unfit-battle = { NOM($card, as: "permanent") } — битва, а битвы не могут { $deed }.
unfit-tapped = { NOM($card, as: "creature") } повёрнуто и не может { $deed }.
unfit-not-theirs = { NOM($card) } не может { $deed }: { $player } { AGREE($card, "его", "её", "его", "их") } не { VERB($player, "контролирует", "контролируете") }.
unfit-creature-for-now = { NOM($card, as: "card") } остаётся существом, так как сейчас не действует этот текст: { QUOTE($sentence) }
