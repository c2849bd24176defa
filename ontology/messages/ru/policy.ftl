policy-title-mtr = Турнирные правила Magic
policy-title-ipg = Руководство по процедурам при нарушениях
policy-title-jar = Судейство на обычном уровне
policy-no-section = Раздела «{ $section }» нет ни в MTR, ни в IPG, ни в JAR.
policy-no-document = «{ $document }» — не турнирный документ.
policy-no-edition = Редакция { $document } на { $date } не импортирована; есть { $editions }.
policy-bad-date = «{ $date }» — не дата; пишите так: 2024-09-23.
policy-bad-players = Число игроков должно быть от 1 до { $most }.
policy-read-the-section = Это вопрос о турнирных правилах. Скорее всего, ответ в разделе { $section } «{ $title }».
policy-judges-call = Это вопрос о турнирных правилах: см. { $section }. Было ли нарушение и какое, решает судья: { $names }.
policy-table-unread = В этой редакции не удалось прочитать таблицу раздела { $section }: посмотрите сам раздел.
policy-rounds-no-row = В таблице раундов MTR нет строки для { $players ->
        [one] { $players } игрока
       *[other] { $players } игроков
    }.
policy-rounds-swiss = Если игроков или команд { $players }, MTR рекомендует { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[other] { $rounds } раундов
    } по швейцарской системе{ $cut }.
policy-rounds-knockout = Если игроков или команд { $players }, MTR рекомендует { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[other] { $rounds } раундов
    } на выбывание{ $cut }.
policy-rounds-cut = { " " }и топ-{ $top }
policy-rounds-no-cut = , без отдельного плей-офф
policy-rounds-with-draft = Если плей-офф проходит драфтом, раундов { $rounds } и топ-{ $top }.
policy-rounds-assumes-no-draft = Плей-офф проходит не драфтом.
policy-rounds-assumes-no-byes = Ни у кого нет заранее полученных баев.
policy-limits = { $limits }
policy-minutes = { $minutes ->
        [one] { $minutes } минута
        [few] { $minutes } минуты
       *[other] { $minutes } минут
    }
policy-no-limit = без ограничения времени
policy-event-round = Раунд
policy-event-quarterfinal-or-semifinal = Четвертьфинал и полуфинал
policy-event-final = Финал
policy-event-sealed = Силед
policy-event-draft = Драфт
policy-event-team-sealed = Командный силед
policy-event-team-draft = Командный драфт
policy-event-two-headed-giant-sealed = Силед «Двухголового гиганта»
policy-event-two-headed-giant-draft = Драфт «Двухголового гиганта»
policy-stage-minimum = { $event }: обязательный минимум — { $length }.
policy-stage-match = { $event }: по рекомендации — { $length }.
policy-stage-registration = { $event }: { $length } на регистрацию пула.
policy-stage-construction = { $event }: { $length } на сборку колоды.
policy-stage-registration-and-construction = { $event }: { $length } на сборку и регистрацию колоды.
policy-stage-extra-construction = { $event }: ещё { $length } на сборку, если выпуск только вышел.
policy-pin-reworded = В редакции от { $edition } раздел { $section } изложен иначе.
policy-pin-gone = В редакции от { $edition } раздела { $section } нет.
policy-label-penalty = Наказание
policy-label-remedy = Исправление
policy-label-questions = Что может изменить наказание
policy-label-sections = Турнирные правила
policy-label-candidates = Возможные нарушения
policy-label-sections-under = Разделы
policy-label-cites = Ссылается на
policy-label-cited-by = На него ссылаются
policy-label-official = официальный текст
policy-label-digest = краткое изложение
policy-label-outdated = краткое изложение другой редакции
policy-pin-other-penalty = В редакции от { $edition } у нарушения { $section } другое базовое наказание, поэтому принять эту формулировку нельзя.
policy-label-likely = По известной нам редакции
policy-diff-is-whole = Турнирные документы сравниваются целиком. Для одного раздела есть `policy --history`.
