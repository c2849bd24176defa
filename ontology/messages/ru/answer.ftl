answer-depends = Это зависит от того, { $questions }: есть { $count } { $count ->
        [one] исход
        [few] исхода
       *[other] исходов
    }.
answer-none = Под описание { $card } ничего не подходит.
answer-several = Для { GEN($card) } ответы разные: { $values }.
answer-life = У { GEN($player) } { $value } { $value ->
        [one] жизнь
        [few] жизни
       *[other] жизней
    }.
answer-poison = У { GEN($player) } { $value } { $value ->
        [one] жетон
        [few] жетона
       *[other] жетонов
    } яда.
answer-status-playing = { $player } { VERB($player, "остаётся", "остаётесь") } в партии.
answer-status-won = { $player } { VERB($player, "выигрывает", "выигрываете") } партию.
answer-status-lost = { $player } { VERB($player, "проигрывает", "проигрываете") } партию.
answer-status-drew = Для { GEN($player) } партия заканчивается вничью.
answer-count = { $where } { $value ->
        [0] нет объектов
        [one] { $value } объект
        [few] { $value } объекта
       *[other] { $value } объектов
    }.
answer-count-of = У { GEN($player) } { $where } { $value ->
        [0] нет объектов
        [one] { $value } объект
        [few] { $value } объекта
       *[other] { $value } объектов
    }.
answer-count-named = { $where } { $value ->
        [0] нет объектов
        [one] { $value } объект
        [few] { $value } объекта
       *[other] { $value } объектов
    } с именем { $card }.
answer-count-named-of = У { GEN($player) } { $where } { $value ->
        [0] нет объектов
        [one] { $value } объект
        [few] { $value } объекта
       *[other] { $value } объектов
    } с именем { $card }.
answer-zone = { NOM($card) } находится { $where }.
answer-zone-gone = { GEN($card) } больше нет в партии.
answer-controller = { $player } { VERB($player, "контролирует", "контролируете") } { ACC($card) }.
answer-size = Сила и выносливость { GEN($card, as: "creature") } — { $value }.
answer-damage = На { PREP($card, as: "permanent") } { $value } { $value ->
        [one] повреждение
        [few] повреждения
       *[other] повреждений
    }.
answer-attached = { NOM($card, as: "permanent") } прикреплён к объекту или игроку «{ $value }».
answer-tapped-true = { NOM($card, as: "permanent") } повёрнут.
answer-tapped-false = { NOM($card, as: "permanent") } развёрнут.
answer-counters = У { GEN($card, as: "object") } { $value } { $value ->
        [one] жетон
        [few] жетона
       *[other] жетонов
    } { COUNTER($kind) }.
answer-has-true = Да, у { GEN($card, as: "object") } есть признак { $quality }.
answer-has-false = Нет, у { GEN($card, as: "object") } нет признака { $quality }.
answer-triggers = Способность { GEN($card) } { $value ->
        [0] не срабатывает
        [1] срабатывает один раз
        [2] срабатывает дважды
        [few] срабатывает { $value } раза
       *[other] срабатывает { $value } раз
    }.
answer-cost = Разыграть { ACC($card) } стоит { $value }.
answer-all = всего
answer-delayed = Отложенных способностей в ожидании: { $value }.
answer-turn = История заканчивается на ходу { $value }.
answer-event-enters = Выходов на поле битвы ({ $card }): { $value }.
answer-event-leaves = Уходов с поля битвы ({ $card }): { $value }.
answer-event-dies = Смертей ({ $card }): { $value }.
answer-event-sacrificed = Пожертвований ({ $card }): { $value }.
answer-event-discarded = Сбросов ({ $card }): { $value }.
answer-event-resolves = Разрешений ({ $card }): { $value }.
answer-event-countered = Отмен ({ $card }): { $value }.
answer-event-copied = Создано копий ({ $card }): { $value }.
answer-event-targeted = Выборов целью ({ $card }): { $value }.
answer-event-affected = Подействовавших эффектов ({ $card }): { $value }.
answer-event-damage = Получено повреждений ({ $card }): { $value }.
answer-event-commander_damage = Получено повреждений от командиров ({ $card }): { $value }.
answer-event-scries = Предсказаний ({ $card }): { $value }.
answer-event-surveils = Слежек ({ $card }): { $value }.
answer-event-investigates = Дознаний ({ $card }): { $value }.
answer-event-proliferates = Распространений ({ $card }): { $value }.
answer-event-transforms = Трансформаций ({ $card }): { $value }.
answer-event-control_gained = Смен контроля ({ $card }): { $value }.
answer-event-life_gained = Получено жизней ({ $card }): { $value }.
answer-event-life_lost = Потеряно жизней ({ $card }): { $value }.
answer-event-draws = Взято карт ({ $card }): { $value }.
answer-event-tokens = Создано фишек ({ $card }): { $value }.
answer-event-mana = Добавлено маны ({ $card }): { $value }.
answer-event-lost = Поражений в партии ({ $card }): { $value }.
answer-event-milled = Скручено карт ({ $card }): { $value }.
answer-event-searches = Поисков в библиотеке ({ $card }): { $value }.
answer-event-counters_put = Положено жетонов ({ $card }): { $value }.
answer-event-counters_removed = Удалено жетонов ({ $card }): { $value }.
answer-order = Это происходит в такие моменты хода: { $moments }.
answer-never = В этом ходу этого не происходит.
answer-paid = Уплачено маны ({ $card }): { $value }.
answer-x = X для { GEN($card) } равен { $value }.
answer-mana_value = Мановая ценность { GEN($card) } равна { $value }.
answer-no-size = На поле битвы нет существа, которое подходило бы под описание { $card }.
answer-lacks = у { GEN($card) } нет способности { $keyword }
answer-cards-of = У { GEN($player) } { $where } { $value } { $value ->
        [one] карта
        [few] карты
       *[other] карт
    }.
answer-in-own-hand = { VERB($player, "в руке", "в руке") }
answer-in-own-graveyard = { VERB($player, "на кладбище", "на кладбище") }
answer-in-own-library = { VERB($player, "в библиотеке", "в библиотеке") }
answer-is-not-waited-for = { NOM($card) } не подходит под условие срабатывания { GEN($source) }
answer-leaves-without-dying = { NOM($card) } покидает поле битвы, но не попадает на кладбище, а значит, не умирает.
answer-nothing-sets-it-off = Не происходит ничего, от чего сработала бы эта способность { GEN($card) }: { QUOTE($sentence) }
answer-condition-is-not-met = Условие { GEN($source) } сейчас не выполнено, поэтому на { ACC($card) } это не действует: { QUOTE($sentence) }
answer-is-not-theirs = «Вы» — это игрок, контролирующий { ACC($source) }, поэтому на { ACC($card) } это не действует: { QUOTE($sentence) }
answer-depends-at-least = Это зависит от того, { $questions }: исходов не меньше { $count }.
