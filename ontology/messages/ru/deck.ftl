deck-card-on-lines = { $count ->
     [0] { NOM($card) }
     [1] { NOM($card) } в строке { $lines }
    *[other] { NOM($card) } в строках { $lines }
}
deck-cards = { $count } { $count ->
     [one] карта
     [few] карты
    *[other] карт
}
deck-two-sentences = { $first } { $second }

deck-cards-with-commanders = { $commanders ->
     [0] { $cards }
     [1] { $cards } вместе с командиром
    *[other] { $cards } вместе с командирами
}
deck-exactly = ровно { $count }
deck-at-least = не меньше { $count }
deck-size-fits = В колоде { $has }, и нужно { $size }.
deck-size-wrong = В колоде { $has }, а нужно { $size }.
deck-size-unclear = Размер колоды: в той части списка, которую удалось прочитать, { $has }, а нужно { $size }.
deck-both-commanders-count = Оба командира входят в число ста карт.
deck-arenas-brawl = «Схватка» из 100 карт в MTG Arena — другой формат, и он здесь не проверяется; «Схватка» из правил называется там «Стандартной схваткой».
deck-sideboard-fits = В дополнительной колоде { $has }, и можно не больше { $most }.
deck-sideboard-too-large = В дополнительной колоде { $has }, а можно не больше { $most }.
deck-sideboard-limited = Дополнительная колода ({ $has }) — это весь остаток пула, каким бы он ни был.
deck-sideboard-unused = В «Командире» нет дополнительной колоды, поэтому указанная ({ $has }) в игре не участвует.
deck-sideboard-meant = Собираются ли играть с дополнительной колодой: это запрещено. Если нет, озаглавьте её «Под вопросом».

deck-too-many = { $card }: { $count } { $count ->
     [one] экземпляр
     [few] экземпляра
    *[other] экземпляров
}, а можно не больше { $limit }.
deck-too-many-with-sideboard = { $card }: { $count } { $count ->
     [one] экземпляр
     [few] экземпляра
    *[other] экземпляров
} в основной и дополнительной колодах, а можно не больше { $limit }.
deck-four-at-most = Ни одной карты, кроме базовых земель, нет больше чем в четырёх экземплярах.
deck-singleton = Повторяются только базовые земли.
deck-from-the-pool = Все карты, кроме базовых земель, взяты из пула игрока.
deck-any-copies = В колоде может быть столько экземпляров карты, сколько их в пуле.
deck-past-own-limit = { $because } Этот предел задаёт сама карта.
deck-within-own-limit = { $card } разрешает иметь в колоде { $limit ->
     [0] любое число
    *[other] до { $limit }
} таких карт, а их здесь { $count }.
deck-card-beats-rule = Текст карты важнее правил.

deck-melded = { $card } — не отдельная карта, а обратные стороны пары карт.
deck-conspiracy = { $card } — карта заговора, ей не место в колоде.
deck-nontraditional = { $card } — нетрадиционная карта, ей не место в колоде.
deck-for-ante = { $card } предназначена только для игры на ставку.
deck-no-ante = Игра идёт без ставки.
deck-unread-sentence = { $card } может менять правила составления колоды, а эту фразу разобрать не удалось: «{ $sentence }»

deck-not-planar = { $card } — не мир и не феномен.
deck-not-scheme = { $card } — не карта козней.
deck-not-attraction = { $card } — не Аттракцион.
deck-different-names = У всех карт разные имена.
deck-twice-at-most = Ни одной карты нет больше чем в двух экземплярах.
deck-phenomena = Карт феноменов: { $count }; можно не больше { $limit }.
deck-any-players = Размер колоды и число феноменов подходят для любого числа игроков.
deck-needs-players = Число игроков: укажите `players`.
deck-attractions = В колоде Аттракционов, отдельной от основной, { $has }; нужно не меньше { $least }.
deck-stickers = Листов наклеек: { $count }; для игры с наклейками нужно не меньше { $least }, и все разные.
deck-stickers-limited = Из открытых листов наклеек игрок может выбрать не больше { $most }.
