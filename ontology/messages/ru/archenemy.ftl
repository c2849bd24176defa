archenemy-sets-in-motion = { $player } { VERB($player, "приводит", "приводите") } в действие { ACC($card) }; стек для этого не используется.
archenemy-abandoned = От { GEN($card) } отказываются, и карта кладётся рубашкой вверх в низ своей колоды.
archenemy-which-scheme = Верхняя карта колоды козней { GEN($player) }: объект в зоне командования с `face_down`.
archenemy-is-not-one = { $player } — не заклятый враг
archenemy-not-ongoing = { $card } — не открытая длительная кознь
archenemy-ongoing = { $card } — длительная кознь: она остаётся открытой, пока от неё не откажутся.
archenemy-spent = Способности { GEN($card) } разрешения не ждут, и карта кладётся рубашкой вверх в низ своей колоды.
archenemy-waits-for-any = { NOM($card) } не возвращается в колоду, пока ждёт разрешения способность любой из козней.
