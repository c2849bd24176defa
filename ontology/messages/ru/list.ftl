list-legal = Колода допустима в формате { $format }.
list-no-such-format = Формата «{ $name }» нет. Есть такие: `{ $formats }`.
list-format-without-commander = У колоды формата { $format } нет командира.
list-format-without-companion = У колоды формата { $format } нет компаньона.
list-format-not-encoded = Формат `{ $name }` есть в данных о картах, но его правила составления колоды программе неизвестны.

list-is-a-document = { $file } — книга или документ, а не текст. Сохраните его как CSV или обычный текст либо вставьте сам список.
list-is-json = Списки в JSON не читаются. Экспортируйте колоду как текст или CSV.
list-too-large = Файл { $file } слишком велик для колоды: предел в байтах — { $limit }.
list-too-many-characters = Список слишком длинный: предел в знаках — { $limit }.
list-too-many-lines = Список слишком длинный: предел в строках — { $limit }.
list-too-many-columns = Таблица слишком широкая: предел в столбцах — { $limit }.
list-too-many-tables = В списке слишком много строк с названиями столбцов: предел — { $limit }.
list-has-no-cards = В списке нет карт. Пишите по одной в строке: «4 Имя Карты».
list-damaged-csv = Список не читается как CSV в строке { $line }.
list-damaged-xml = В строке { $line } списка повреждён XML.
list-xml-with-entities = XML с DOCTYPE или сущностями не принимается: файлу колоды они не нужны.
list-other-xml = Список записан в XML, но <{ $tag }> — не колода MTGO, OCTGN или `Cockatrice`.
list-unread-line = Строку { $line } прочитать не удалось: «{ $text }»

list-say-which = { $doubt }. От этого зависит решение: укажите количество каждой карты и озаглавьте части словами «Колода», «Сайдборд» и «Под вопросом».
list-either-way = На решение не влияет, { $doubt }.
list-doubt-title = карта или название колоды стоит в строке { $line } («{ $text }»)
list-doubt-heading = карта или заголовок стоит в строке { $line } («{ $text }»)
list-doubt-remark = входят ли в основную колоду карты под строкой { $line } («{ $text }»)
list-doubt-sideboard-ends = входят ли в дополнительную колоду карты под строкой { $line } («{ $text }»)
list-doubt-blank-line = начинается ли со строки { $line } дополнительная колода
list-doubt-deck-goes-on = продолжается ли со строки { $line } основная колода
list-doubt-tokens = фишки или создающие их карты перечислены со строки { $line }
list-doubt-after-set = количество или коллекционный номер стоит после кода выпуска
list-doubt-counts = указано ли в столбце «{ $column }» количество карт (тогда назовите его «Количество»)
list-doubt-sideboard-counts = указано ли в столбце «{ $column }» количество карт в дополнительной колоде
list-doubt-ticks = означает ли 1 в столбце «{ $column }» «да» или ещё один экземпляр

list-title = Строка { $line }, «{ $text }», принята за название колоды.
list-heading = Строка { $line }, «{ $text }», принята за заголовок.
list-comment = В строке { $line } текст после «//» принят за комментарий.
list-columns-passed-over = Из этих столбцов не взяты ни карты, ни их количество: { $columns }.
list-deck-begins = Со строки { $line } идёт основная колода.
list-sideboard-after-blank = Отделённые карты, начиная со строки { $line }, — дополнительная колода.
list-deck-after-blank = Карты начиная со строки { $line } входят в основную колоду, а не в дополнительную.
list-sideboard-unchecked = Дополнительная колода в игре не используется и не проверялась.
list-set-aside = Не относятся к этой колоде и не проверялись: { $cards } (строки: { $lines }).

list-no-commanders = { $card } — обычная карта колоды: в этом формате нет командиров.
list-commander = { $count ->
     [1] Командир
    *[other] Командиры
} — { $cards }: { $why }.
list-because-comment = так сказано в комментарии в файле
list-because-apart = в списке это место отделено от колоды
list-because-title = так названа колода
list-because-only = другие карты списка командиром быть не могут
list-because-colors = никакой другой выбор не покрывает все цвета колоды
list-because-first = это первое место в списке, а остальные карты идут по алфавиту
list-commander-repeated = { $card } в строке { $line } — повторно указанный командир, а не второй экземпляр.
list-commander-replaced = { $card } в строке { $line } — обычная карта колоды: командиры указаны в запросе.
list-companion = { $card } — компаньон.
list-companion-by-comment = { $card } — компаньон: так сказано в комментарии в файле.
list-companion-in-sideboard = Компаньон { $card } считается ещё одной картой дополнительной колоды, как на турнирах.
list-companion-in-deck = { $card } в строке { $line } — компаньон и потому не входит в колоду.

list-too-many-entries = Список слишком длинный: предел в записях — { $limit }.
