pool-file = { $file } от { $date }
pool-file-or-later = { $file } от { $date } или позже
pool-file-undated = { $file } (без даты)

pool-all-legal = Карты разрешены в формате { $format }, по данным { $sources }.
pool-restricted = { NOM($card) } ограничена в формате { $format }: в основной и дополнительной колодах вместе может быть один её экземпляр.
pool-is-restricted = { $card } ограничена одним экземпляром в формате { $format }, по данным { $source }, а их здесь { $count }.
pool-is-banned = { $card } запрещена в формате { $format }, по данным { $source }.
pool-is-not_legal = { $card } не входит в формат { $format }, по данным { $source }.
pool-was-restricted = По данным { $source }, { $card } была ограничена одним экземпляром в формате { $format }.
pool-was-banned = По данным { $source }, { $card } была запрещена в формате { $format }.
pool-was-not_legal = По данным { $source }, { $card } не входила в формат { $format }.

pool-unlisted = Разрешена ли { $card } в формате { $format }: в данных о картах этого нет. Обновите их командой `rulechain fetch`.
pool-stale = Действующий список запретов: списку из { $source } больше { $days } дней. Обновите его командой `rulechain fetch`.
pool-stale-on-the-day = Список запретов на { $day }: списку из { $source } было тогда больше { $days } дней. Импортируйте файл с картами того времени; сегодняшний загрузит команда `rulechain fetch`.
pool-later-than-the-day = Список запретов на { $day }: список из { $source } составлен позже. Импортируйте файл с картами того времени.
pool-stale-undated = Список запретов с известной датой: в { $source } она не указана. Сегодняшний список загрузит команда `rulechain fetch`.

pool-by-it-restricted = В этом файле { NOM($card) } ограничена одним экземпляром.
pool-by-it-banned = В этом файле { NOM($card) } запрещена.
pool-by-it-not_legal = В этом файле { NOM($card) } не входит в формат.

pool-more-unlisted = То же ещё для { $count } { $count ->
     [one] карты
    *[other] карт
} (строки: { $lines }).
