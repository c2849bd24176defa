report-violations = Нарушения:
report-likely-violations = Вероятные нарушения:
report-as-read = Список прочитан так:
report-sizes = Основная колода: { $deck }. Дополнительная: { $sideboard }.
report-commanders = Во главе колоды: { $cards }.
report-companion = Компаньон: { $card }.
report-game-changers = Карты, меняющие игру: { $cards }.
report-no-game-changers = Карт, меняющих игру, нет.
report-set-aside = Строка { $line } отложена: { $text }
report-card-data = Списки запретов: { $file }, { $date ->
     [none] без даты
    *[other] { $date }
}.
