ask-too-open = Вопрос можно понять слишком многими способами, чтобы перебрать их все.
ask-contradiction = Сказанное в вопросе противоречит само себе.
ask-mana-fits = Мана подходит по цветам.
ask-attacks-or-blocks = В вопросе не сказано, атакует ли цель или блокирует.
ask-which-mana = В вопросе не сказано, какую ману может потратить игрок.
ask-deck-is-filled = Остальная колода допустима: её заменяют базовые земли.
ask-which-commander = В вопросе не сказано, какая карта — командир.
ask-which-format = В вопросе не сказано, для какого формата колода.
ask-no-such-table = Ни одна допустимая рассадка не подходит ко всему, что сказано об игроках.
ask-which-variant = В вопросе не сказано, в каком варианте идёт игра.
ask-no-marker-nearer = Других маркеров хода ближе нет.
ask-which-markers = В вопросе не сказано, у кого маркеры хода.
ask-nobody-has-left = Больше никто не покинул партию.
ask-deck-is-filled-alike = Остальная колода допустима: её заменяют другие карты того же рода.
ask-which-targets = В вопросе не сказано, какие выбраны цели.
ask-stand-ins = Цели и объекты для оплаты, которых нет в вопросе, имеются: их заменяют простейшие объекты.

# What stands in the way of an answer.
ask-empty = Вопрос пуст.
ask-no-cards = Карты не импортированы, поэтому их названия неизвестны: выполните `rulechain fetch`.
ask-shorter = Вопрос слишком длинный. Опишите ситуацию в нескольких фразах и спросите о чём-то одном.
ask-strange-words = Не удалось понять: { $words }.
ask-which-card = Какая карта имеется в виду под «{ $name }»: { $cards }?
ask-which-spelling = Возможно, «{ $name }» — это { NOM($card) }?
ask-one-question = Нужен один вопрос о конкретной ситуации, например: «Может ли Гигантский Паук блокировать Ангела Серры?» или «Он умрёт?»
ask-not-on-permission = Опишите, что делают игроки, и задайте один вопрос о том, что из этого выйдет.
ask-no-such-ability = У { GEN($card) } нет активируемой способности, которая подходила бы к вопросу. Срабатывающие и статические способности не активируют.
ask-no-such-game = Ситуация, как она прочитана, в партии невозможна.
ask-how-it-entered = В вопросе не сказано, что произошло при выходе { GEN($card) } на поле битвы: какие жетоны получены и что выбрано.
ask-how-many = В вопросе не сказано, сколько именно этих объектов.
ask-what-it-enchants = В вопросе не сказано, что зачаровано { INS($card) }.
ask-what-it-targets = В вопросе не сказано, какие цели у { GEN($card) }.
ask-which-ability = В вопросе не сказано, о какой из способностей карты речь.
ask-one-turn = В вопросе не сказано, в какой ход происходит каждое из событий.
ask-no-occasion = В вопросе нет события, которое к этому приводит. Опишите, что происходит сначала.
ask-cards-drawn = В вопросе не сказано, сколько карт уже взято в этом ходу, а это важно для { GEN($card) }.
ask-does-not-come-true = В ситуации, как она прочитана, сказанное в вопросе не происходит. Уточните описание.
ask-cannot-happen = Ситуация, как она прочитана, невозможна. { $reason }
ask-result-or-new = Неясно, результат ли это предыдущего действия или новое событие.
ask-of-unknown-use = Правила разрешают действие, но не удалось установить, что из него выйдет.
ask-not-as-worded = Исход не укладывается в формулировку вопроса. { $story }
ask-all-or-the-last = Неясно, относится ли вопрос ко всем действиям или только к последнему.
ask-by-when = В вопросе не сказано, о каком моменте речь, а способность, которая сработает позже, может изменить ответ.
ask-what-else-there-is = Вердикт зависит от того, что ещё есть на поле битвы и на кладбищах, а в вопросе этого не сказано.
ask-might-use = Действие может быть разрешено, если сначала использовать это: { QUOTE($sentence) }
ask-may-be-gone = Неясно, остаются ли карты на месте после того, что описано в вопросе.
ask-leaves-open = В вопросе не сказано то, от чего зависит ответ. { $outcomes }
ask-choice-never-comes = В вопросе назван выбор, до которого в этой ситуации дело не доходит.
ask-no-value = В ситуации, как она прочитана, у того, о чём спрашивают, нет значения.
ask-open = Ответ зависит от того, { $points }, а в вопросе этого не сказано.
ask-open-pronoun = о какой карте речь
ask-open-when-counted = в какой момент считали карты
ask-open-zone = где находится карта
ask-open-mana = есть ли у игрока ещё мана, кроме названной
ask-open-player = о каком игроке речь
ask-open-controller = кто контролирует { ACC($card) }
ask-open-choice = что выбрал игрок
ask-open-number = сколько их
ask-open-hidden = какие карты лежат в библиотеках и руках
ask-open-return = как карта вернулась
ask-open-caster = кто разыгрывает заклинание
ask-open-cast-or-put = разыграна ли карта или положена на поле битвы
ask-open-order = в каком порядке происходят события
ask-open-turn = в какой ход происходит каждое из событий
ask-open-wish = сделано ли то, что игрок хотел сделать
ask-open-timing = сделано ли это в ответ
ask-open-description = каковы размер, цвет и стоимость неназванных объектов
ask-open-size-with-counters = учтены ли жетоны в указанных силе и выносливости
ask-open-timestamps = какая карта вышла на поле битвы раньше
ask-open-players = сколько в партии игроков
ask-open-block = блокирует ли существо
ask-open-damage = сколько повреждений уже нанесено существу
ask-open-counted = сколько перманентов или карт на кладбище, которые считает карта
ask-open-life = сколько у игрока жизней
ask-open-variant = идет ли игра в формате «Командир»
ask-open-target = какие цели у { GEN($card) }

# What was taken for granted.
ask-format = Формат — { $title }.
ask-commander-stands-in = Командира заменяет { NOM($card) }: с названными цветами, а если их нет — с нужными.
ask-player-is = В решении «{ $words }» — это { NOM($player) }.
ask-taken-as-theirs = { ACC($card) } { VERB($player, "контролирует оппонент", "контролируете вы") }.
ask-taken-as-the-target = Цель { GEN($card) } — { NOM($target) }.
ask-taken-as-the-player = Игрок { $words } здесь назван так: { NOM($player) }.
ask-taken-as-it-entered = У { GEN($card) } столько жетонов, сколько было при выходе на поле битвы.
ask-taken-name = Считается, что «{ $words }» — это { NOM($card) }.
ask-taken-turn = Сейчас { OWN($player, "ход", "ваш") }.
ask-taken-moment = Момент не назван, поэтому выбран такой: { $step }.
ask-taken-nothing-else = Больше в партии ничего нет, и никто ничего больше не делает.
ask-taken-any-choice = При других решениях ответ тот же. В цепочке показаны такие: { $choices }
ask-taken-any-card = Ответ одинаков для карт { $cards }.

# The answer.
ask-yes = Да.
ask-no = Нет.
ask-value = { $value }.
ask-futile = Да, это разрешено, но своей цели не достигнет.
ask-futile-no = Нет. Правила разрешают попытку, но она ничего не даст.
ask-depends = Возможны разные исходы. { $outcomes }
ask-outcome = { $choices } Тогда: { $result }
ask-any-namesake = Ответ одинаков для всех карт с таким коротким именем.
ask-nothing-forbids = В этот момент действие возможно, и ничто в партии его не запрещает.
ask-target-fits = { NOM($card, as: "card") } подходит под описание цели «{ $words }», и ничто этого не запрещает.
ask-its-text = В тексте { GEN($card) } сказано: «{ $text }»
ask-as-read = Есть только то, что названо в вопросе, и ничего больше не используется.
ask-came-in-order = Карты вышли на поле битвы в таком порядке: { $cards }.
ask-one-card = { $card }
ask-by-the-old-list = По тому списку ответ был бы таким: { $result }
ask-back-for-mana = Можно ли так получить ману такого цвета: { $color }?
ask-nothing-does-it = В этой ситуации к этому ничто не приводит.
ask-nothing-demands = Ничто в партии этого не требует.
ask-no-verdict = Вердикта нет. { $need }
ask-best-rule = Вердикта нет, но ответ может дать правило { $number }: «{ $text }» Что мешает вердикту: { $need }
ask-best-ruling = Вердикта нет, но ответ может дать официальное разъяснение к { DAT($card) }: «{ $text }» Что мешает вердикту: { $need }
ask-case = { $question } (вариант { $number })

# The situation, read back.
ask-back-has = У { GEN($player) } { $where }: { $things }.
ask-back-with = { $card } ({ $details })
ask-back-on = на { PREP($host) }
ask-back-still-applies = Ещё действует эффект «{ $effect }», под ним: { $things }.
ask-back-owned-by = владелец — { NOM($player) }
ask-back-exiled-by = источник изгнания — { NOM($card) }
ask-back-tapped = в повёрнутом положении
ask-back-summoning_sick = под контролем с этого хода
ask-back-token = фишка
ask-back-commander = командир
ask-back-attacking = атакует
ask-back-blocking = блокирует
ask-back-damage = { $count } { $count ->
        [one] повреждение
        [few] повреждения
       *[other] повреждений
    }
ask-back-counters = { $count } { $count ->
        [one] жетон
        [few] жетона
       *[other] жетонов
    } { COUNTER($kind) }
ask-back-life = У { GEN($player) } { $count } { $count ->
        [one] жизнь
        [few] жизни
       *[other] жизней
    }.
ask-back-poison = У { GEN($player) } { $count } { $count ->
        [one] жетон
        [few] жетона
       *[other] жетонов
    } яда.
ask-back-cards_in_hand = У { GEN($player) } в руке { $count } { $count ->
        [one] карта
        [few] карты
       *[other] карт
    }.
ask-back-cards_in_library = У { GEN($player) } в библиотеке { $count } { $count ->
        [one] карта
        [few] карты
       *[other] карт
    }.
ask-back-mana = { NOM($player) } { VERB($player, "может", "можете") } потратить { $mana }.
ask-back-step = { $deed }.
ask-back-response = В ответ { $deed }.
ask-back-at = { $deed } ({ $step })
ask-back-aimed = { $deed }, выбрав целью { ACC($targets) }
ask-back-modes = { $deed } в режиме { $modes }
ask-back-face_down = рубашкой вверх
ask-back-face-up = { $player } { VERB($player, "переворачивает", "переворачиваете") } { ACC($card) } лицом вверх
ask-back-x = { $deed } с X = { $x }
ask-back-do-cast = { $player } { VERB($player, "разыгрывает", "разыгрываете") } { ACC($card) }
ask-back-do-play_land = { $player } { VERB($player, "разыгрывает", "разыгрываете") } { ACC($card) }
ask-back-do-activate = { $player } { VERB($player, "активирует", "активируете") } способность { GEN($card) }
ask-back-resolve = { NOM($card) } разрешается
ask-back-attack = { NOM($card, as: "creature") } { VERB($card, "атакует", "атакуют") } { ACC($whom) }
ask-back-block = { NOM($card, as: "creature") } { VERB($card, "блокирует", "блокируют") } { ACC($whom, as: "creature") }
ask-back-no-attack = { $player } не { VERB($player, "атакует", "атакуете") }
ask-back-no-block = { $player } не { VERB($player, "блокирует", "блокируете") }
ask-back-effect = действует { OWN($player, "эффект", "ваш") } «{ $text }»
ask-back-effect-on = { $deed } для { GEN($things) }
ask-back-action = выполняется действие `{ $kind }`
ask-back-deck = В колоде: { $cards }.
ask-back-allowed = Разрешено ли это?
ask-back-commander_casts = розыгрышей из зоны командования: { $count }
ask-back-color = цвет: { $color }
ask-back-keyword = «{ KEYWORD($keyword) }»
ask-back-spells_cast = В этом ходу у { GEN($player) } уже разыграно заклинаний: { $count }.
ask-back-lands_played = В этом ходу у { GEN($player) } уже разыграно земель: { $count }.
ask-back-range = Радиус влияния у { GEN($player) }: { $count }.
ask-back-table-range = Радиус влияния: { $count }.
ask-back-commander-damage = У { GEN($player) } { $count } { $count ->
        [one] командирское повреждение
        [few] командирских повреждения
       *[other] командирских повреждений
    } от { GEN($card) }.
ask-back-left = { GEN($player) } больше нет в партии.
ask-back-no-mana = У { GEN($player) } нет маны.
ask-back-variant = Вариант игры: { $variant }.
ask-back-seats = За столом { $count } { $count ->
        [one] игрок
        [few] игрока
       *[other] игроков
    }, по порядку ходов: { $seats }.
ask-back-way = { $deed } со способностью { $way }
ask-back-ability = { $player } { VERB($player, "активирует", "активируете") } способность «{ KEYWORD($cost) }» { GEN($card) }
ask-back-effect-destroy = { ACC($things) } уничтожают
ask-back-effect-sacrifice = { ACC($things) } приносят в жертву
ask-back-effect-exile = { ACC($things) } изгоняют
ask-back-effect-bounce = { ACC($things) } возвращают в руку
ask-back-effect-counter = { ACC($things, as: "spell") } пытаются отменить
ask-back-effect-blink = { ACC($things) } изгоняют и возвращают на поле битвы
ask-back-effect-reanimate = { ACC($things) } возвращают с кладбища на поле битвы
ask-back-effect-steal = { $player } { VERB($player, "получает", "получаете") } контроль над { INS($things) }
ask-back-effect-tap = { ACC($things) } поворачивают
ask-back-effect-untap = { ACC($things) } разворачивают
ask-back-effect-copy = { $player } { VERB($player, "копирует", "копируете") } { ACC($things, as: "spell") }
ask-back-effect-fight = { NOM($things) } дерутся
ask-back-effect-life_gained = { $player } { VERB($player, "получает", "получаете") } { $count } { $count ->
        [one] жизнь
        [few] жизни
       *[other] жизней
    }
ask-back-effect-life_lost = { $player } { VERB($player, "теряет", "теряете") } { $count } { $count ->
        [one] жизнь
        [few] жизни
       *[other] жизней
    }
ask-back-effect-draws = { $player } { VERB($player, "берёт", "берёте") } { $count } { $count ->
        [one] карту
        [few] карты
       *[other] карт
    }
ask-back-effect-discarded = { $player } { VERB($player, "сбрасывает", "сбрасываете") } { $count } { $count ->
        [one] карту
        [few] карты
       *[other] карт
    }
ask-back-effect-mill = { $player } { VERB($player, "скручивает", "скручиваете") } { $count } { $count ->
        [one] карту
        [few] карты
       *[other] карт
    }
ask-back-effect-tokens = { $player } { VERB($player, "создаёт", "создаёте") } { $count } { $count ->
        [one] фишку
        [few] фишки
       *[other] фишек
    }
ask-back-effect-boost = { NOM($things) } { VERB($things, "получает", "получают") } { $boost } до конца хода
ask-back-effect-gets = { NOM($things) } { VERB($things, "получает", "получают") } способность { $keywords } до конца хода
ask-back-effect-loses = { NOM($things) } { VERB($things, "теряет", "теряют") } способность { $keywords } до конца хода
ask-back-effect-counters = { NOM($things) } { VERB($things, "получает", "получают") } { $counters }
ask-back-effect-damage = { DAT($things) } наносят { $count } { $count ->
        [one] повреждение
        [few] повреждения
       *[other] повреждений
    }
ask-back-do-concede = { $player } { VERB($player, "сдаётся", "сдаётесь") }
ask-back-do-mulligan = { $player } { VERB($player, "берёт", "берёте") } пересдачу
ask-back-do-begin_turn = { $player } { VERB($player, "начинает", "начинаете") } ход
ask-back-do-roll_planar_die = { $player } { VERB($player, "бросает", "бросаете") } кубик миров
ask-back-do-look_at_hand = { $player } { VERB($player, "смотрит", "смотрите") } карты в руке у { GEN($whom) }
ask-back-do-exchange_life = { $player } { VERB($player, "обменивается", "обмениваетесь") } жизнями с { INS($whom) }
ask-back-do-choose = { $player } { VERB($player, "выбирает", "выбираете") } { ACC($whom) }
ask-back-do-deploy = { $player } { VERB($player, "передаёт", "передаёте") } { ACC($card) } { DAT($whom) }
ask-back-do-pay_life = { $player } { VERB($player, "платит", "платите") } { $count } { $count ->
        [one] жизнь
        [few] жизни
       *[other] жизней
    }
ask-back-do-assign_damage = { NOM($card) } распределяет боевые повреждения: { $shares }
ask-back-share = { $count } — { DAT($whom) }
ask-back-choice-targets = Цель способности { GEN($card) } — { NOM($things) }.
ask-back-choice-sacrifice = Для { GEN($card) } в жертву приносят { ACC($things) }.
ask-back-choice-original = { NOM($card) } копирует { ACC($things) }.
ask-back-choice-search = Для { GEN($card) } выбирают { ACC($things, as: "card") }.
ask-back-until = Игра идёт дальше, пока не закончится { $step }.
ask-back-until-later = Игра идёт дальше, пока не закончится { $step } одного из следующих ходов.
ask-back-led-by = Во главе колоды — { $cards }.
ask-back-companion = Спутник — { $card }.
ask-back-copies = { $count } × { $card }
ask-back-sideboard = В дополнительной колоде: { $cards }.
ask-back-deck-allowed = Допустима ли такая колода?
ask-back-last-allowed = Разрешено ли последнее действие?
ask-back-forbidden = Запрещено ли это?
ask-back-forbidden-by = Запрещает ли это { NOM($card) }?
ask-back-purpose = { $question } И даст ли это результат? { $purpose }
ask-back-many-damage = Сколько повреждений будет нанесено { DAT($card) }?
ask-back-any-damage = Будут ли нанесены повреждения { DAT($card) }?
ask-back-many-dealt = Сколько повреждений нанесёт { NOM($card) }?
ask-back-any-dealt = Нанесёт ли { NOM($card) } повреждения?
ask-back-many-life_gained = Сколько жизней { VERB($card, "получит", "получите") } { NOM($card) }?
ask-back-any-life_gained = { VERB($card, "Получит", "Получите") } ли { NOM($card) } жизни?
ask-back-many-life_lost = Сколько жизней { VERB($card, "потеряет", "потеряете") } { NOM($card) }?
ask-back-any-life_lost = { VERB($card, "Потеряет", "Потеряете") } ли { NOM($card) } жизни?
ask-back-many-draws = Сколько карт { VERB($card, "возьмёт", "возьмёте") } { NOM($card) }?
ask-back-any-draws = { VERB($card, "Возьмёт", "Возьмёте") } ли { NOM($card) } карту?
ask-back-many-tokens = Сколько фишек { VERB($card, "создаст", "создадите") } { NOM($card) }?
ask-back-any-tokens = { VERB($card, "Создаст", "Создадите") } ли { NOM($card) } фишку?
ask-back-many-mana = Сколько маны { VERB($card, "получит", "получите") } { NOM($card) }?
ask-back-any-mana = { VERB($card, "Получит", "Получите") } ли { NOM($card) } ману?
ask-back-many-discarded = Сколько карт { VERB($card, "сбросит", "сбросите") } { NOM($card) }?
ask-back-any-discarded = { VERB($card, "Сбросит", "Сбросите") } ли { NOM($card) } карту?
ask-back-many-milled = Сколько карт { VERB($card, "скрутит", "скрутите") } { NOM($card) }?
ask-back-any-milled = { VERB($card, "Скрутит", "Скрутите") } ли { NOM($card) } карту?
ask-back-many-searches = Сколько раз { VERB($card, "будет", "будете") } искать { NOM($card) }?
ask-back-any-searches = { VERB($card, "Будет", "Будете") } ли { NOM($card) } искать в библиотеке?
ask-back-event-counters_removed = Будет ли удалён жетон с { GEN($card) }?
ask-back-any-triggers = Сработает ли способность { GEN($card) }?
ask-back-any-counters = Будут ли на { PREP($card) } жетоны?
ask-back-any-counters-got = Получит ли { NOM($card) } жетоны?
ask-back-any-poison = { VERB($card, "Получит", "Получите") } ли { NOM($card) } жетоны яда?
ask-back-cost-by = Сколько стоит разыграть { ACC($card) } со способностью { $way }?
ask-back-of-power = Какова сила { GEN($card) }?
ask-back-of-toughness = Какова выносливость { GEN($card) }?
ask-back-event-enters = Выйдет ли { NOM($card) } на поле битвы?
ask-back-event-leaves = Покинет ли { NOM($card) } поле битвы?
ask-back-event-dies = Умрёт ли { NOM($card) }?
ask-back-event-sacrificed = Придётся ли пожертвовать { ACC($card) }?
ask-back-event-discarded = Придётся ли сбросить { ACC($card, as: "card") }?
ask-back-event-resolves = Разрешится ли { NOM($card, as: "spell") }?
ask-back-event-countered = Будет ли отменено { NOM($card, as: "spell") }?
ask-back-event-copied = Будет ли создана копия { GEN($card) }?
ask-back-event-targeted = Станет ли { NOM($card) } целью?
ask-back-how-often = { $question } Сколько раз?
ask-back-only-kind = { $question } Учитывается только такой вид: { $kind }.
ask-back-controlled = { VERB($player, "Будет", "Будете") } ли { NOM($player) } контролировать { ACC($card) }?
ask-back-keywords = Будет ли у { GEN($card) } способность { $qualities }?
ask-back-stays = { VERB($card, "Останется", "Останетесь") } ли { NOM($card) } в партии?
ask-back-creatures = { $count } { $count ->
        [one] существо
        [few] существа
       *[other] существ
    }
ask-back-objects = { $count } { $count ->
        [one] объект
        [few] объекта
       *[other] объектов
    }
ask-back-count-cards = Сколько карт будет у { GEN($card) } { $where }?
ask-back-many-sacrificed = Сколько перманентов { VERB($card, "пожертвует", "пожертвуете") } { NOM($card) }?
ask-back-any-sacrificed = { VERB($card, "Пожертвует", "Пожертвуете") } ли { NOM($card) } перманент?
ask-back-happens = Что произойдёт?
ask-back-opposite = { $question } Ответ «да» означает, что это не так.
ask-back-equals = { $question } Ровно { $value }?
ask-back-most = { $question } Каков максимум?
ask-back-whose = { $question } Имеется в виду { OWN($player, "зона", "ваша") }.
ask-back-from = { $question } Учитывается только действие { GEN($card) }.
ask-back-of-taken = Окажется ли { NOM($card) } в руке или на поле битвы?
ask-back-of-dies = { VERB($card, "Умрёт", "Умрут") } ли { NOM($card) }?
ask-back-of-killed = { VERB($card, "Умрёт", "Умрут") } ли { NOM($card) }?
ask-back-of-survives = { VERB($card, "Выживет", "Выживут") } ли { NOM($card) }?
ask-back-of-returns = Вернётся ли { NOM($card) }?
ask-back-of-size = Каковы сила и выносливость { GEN($card) }?
ask-back-of-tapped = Будет ли { NOM($card) } в повёрнутом положении?
ask-back-of-counters = Сколько жетонов на { PREP($card) }?
ask-back-of-counters-got = Сколько жетонов получит { NOM($card) }?
ask-back-of-cost = Сколько стоит разыграть { ACC($card) }?
ask-back-of-resolves = Разрешится ли { NOM($card) }?
ask-back-of-fizzles = Останется ли { NOM($card) } без легальных целей?
ask-back-of-stopped = Удастся ли остановить { ACC($card) }?
ask-back-of-removed = Покинет ли { $card } поле битвы?
ask-back-of-each = { $question } В равной мере имеются в виду { NOM($players) }.
ask-by-a-spell = В вопросе не сказано, сделано ли это заклинанием. Назовите карту.
ask-nothing-changes-it = В этот момент никакой эффект этого не меняет.
ask-back-together = { $question } Вместе считаются { NOM($players) }.
ask-back-double = { $question } Вдвое?
ask-back-lands = Сколько ещё земель { VERB($player, "может", "можете") } разыграть { NOM($player) }?
ask-not-theirs-to-pay-with = К этому моменту игрок не контролирует то, чем хочет оплатить стоимость, хотя её можно оплатить чем-то другим.
ask-back-for-the-copy = { $question } Учитывается только копия.
ask-nothing-more-triggers = После розыгрыша последней карты ничто не вызывает срабатывания.
ask-back-whatever = { $question } При любом выборе { GEN($player) }?
ask-back-than-other = { $question } Отличается ли это от того, что было бы без { GEN($card) }?
ask-back-by-how-much = { $question } На { $value }?
ask-back-bound = { $question } { $side ->
        [more] Больше
       *[less] Меньше
    }, чем { $value }?
ask-back-of-survivors = Сколько из них выживет: { $card }?
ask-back-attached-to = { $question } Нужно, чтобы к { DAT($card) }.
ask-back-of-attached = Будет ли { $card } к чему-либо прикреплён?
ask-back-of-differs = Влияет ли { $card } на исход?
ask-back-of-grows = Станет ли { $card } больше, чем было?
ask-back-of-paid = Сколько маны платят за последнее действие?
ask-back-of-method = Разыгрывается ли { $card } таким способом?
ask-back-of-x = Чему равен X для { GEN($card) }?
ask-first = Сначала { $moment }.
ask-back-order = { $kind ->
        [which] Что произойдёт раньше
        [either] Возможен ли любой порядок
       *[before] Произойдёт ли первое раньше второго
    }: { $one }; { $other }?
ask-back-moment-of-a-trigger = разрешается способность { GEN($card) }
ask-back-moment-of-a-step = начинается { $step }
ask-back-moment = { $event ->
        [resolves] разрешается { $card }
        [enters] { $card } выходит на поле битвы
        [dies] { $card } умирает
        [sacrificed] пожертвование ({ $card })
        [discarded] сброс ({ $card })
        [lost] поражение в партии ({ $card })
        [draws] взятие карты ({ $card })
        [damage] повреждения ({ $card })
        [life_gained] получение жизней ({ $card })
        [life_lost] потеря жизней ({ $card })
        [searches] поиск в библиотеке ({ $card })
        [counters_put] жетоны ({ $card })
       *[tokens] создание фишки ({ $card })
    }
ask-not-in-that-way = Это разрешено, но не таким способом.
ask-back-of-works = Подействует ли это на { ACC($card) }?
ask-back-of-triggers = Сколько раз сработают способности { GEN($card) }?
ask-back-of-life = Сколько жизней будет у { GEN($card) }?
ask-back-of-poison = Сколько жетонов яда будет у { GEN($card) }?
ask-back-of-lost = { VERB($card, "Проиграет", "Проиграете") } ли { $card } партию?
ask-back-of-won = { VERB($card, "Выиграет", "Выиграете") } ли { $card } партию?
ask-back-of-drew = Будет ли ничья для { GEN($card) }?
ask-back-of-playing = Продолжается ли партия для { GEN($card) }?
ask-back-zone = Окажется ли { NOM($card) } { $where }?
ask-back-quality = Подходит ли { NOM($card, as: "object") } под описание { $qualities }?
ask-back-boost = Получит ли { NOM($card) } { $boost }?
ask-which-face = В вопросе не сказано, о какой стороне карты речь. Для стороны { $card } действие может быть разрешено.
ask-how-it-stands = С жетонами или способностями, которые может получить { NOM($card) }, действие может быть разрешено.
ask-card-or-ability = Неясно, что выбрано целью: { NOM($card) } или способность этой карты.
ask-target-or-cost = Неясно, выбирают ли { ACC($card) } целью или жертвуют в оплату стоимости.
ask-what-lets-it = В вопросе не сказано, какой эффект позволяет разыграть { ACC($card) } оттуда.
ask-how-it-is-attached = В вопросе не сказано, как именно карта прикрепляется: эффект без цели может то, чего не могут розыгрыш и снаряжение.
ask-no-such-mana = Здесь { NOM($card) } не даёт ману такого цвета: { $color }.
ask-which-player = Неясно, какой игрок имеется в виду под словами «{ $words }» и кого касается действие.
ask-back-than-more = { $question } Больше ли это, чем без { GEN($card) }?
ask-back-than-less = { $question } Меньше ли это, чем без { GEN($card) }?
ask-back-possible = { $question } Возможно ли это хоть при каком-то выборе?
ask-what-it-counts = В вопросе не сказано то, от чего зависят сила и выносливость { GEN($card) }.
ask-whose-doing = Это происходит из-за { GEN($card) }, но делает это что-то другое. Спросите, не называя карту.
ask-whether-it-blocks = В вопросе не сказано, блокирует ли кто-нибудь.
ask-when-it-is-so = Неясно, относится ли это число ко времени до описанного или после.
ask-back-of-mana_value = Какова мановая ценность { GEN($card) }?
ask-back-count = Сколько у { GEN($card) } { $where } будет объектов такого вида: { $kind }?
ask-back-later = в один из следующих ходов { $deed }
ask-back-chosen = выбрано: «{ $choice }»
ask-which-card-does-it = В вопросе не сказано, на какое заклинание или способность отвечают.
ask-in-which-order = Порядок событий неясен. Опишите их по очереди.
ask-which-x = В вопросе не сказано, чему равен X для { GEN($card) }.
ask-bans-are-left-out = Запреты не проверялись, потому что их список в данных о картах устарел: его обновляет `rulechain fetch`.
ask-taken-as-made = Считается, что фишки такие, какими их создаёт { NOM($card) }.
ask-back-of-a-keyword = Влияет ли на исход то, что у { GEN($card) } есть способность «{ $keyword }»?
ask-back-of-stacks = Складывается ли действие этих карт: { $card }?
ask-open-ability = какое применение или какая способность карты имеется в виду
ask-back-stacked = Попадает ли при этом что-нибудь в стек?
ask-back-meanwhile = { $question } Имеется в виду момент, когда ещё ничего не разрешилось.
ask-back-any-commander_damage = Есть ли среди них боевые повреждения, нанесённые игроку командиром?
ask-back-many-commander_damage = Сколько боевых повреждений командир наносит игроку?
ask-back-any-counters_put = Помещаются ли на него жетоны?
ask-back-many-counters_put = Сколько жетонов помещается?
ask-back-of-ceases = Перестанет ли { $card } существовать?
ask-back-for-the-token = { $question } Учитываются только фишки.
ask-back-of-a-keyword-twice = Влияет ли на исход то, что способность «{ $keyword }» есть у { GEN($card) } дважды, а не один раз?
ask-saved-anyway = Объект остаётся на поле битвы, но из розыгрыша не видно, что именно по этой причине. Спросите, выживет ли он.
ask-back-of-ability-resolves = Разрешится ли способность { GEN($card) }?
ask-back-any-scries = Выполняется ли действие «Предсказание» для { GEN($card) }?
ask-back-any-surveils = Выполняется ли действие «Слежка» для { GEN($card) }?
ask-back-any-investigates = Выполняется ли действие «Дознание» для { GEN($card) }?
ask-back-any-proliferates = Выполняется ли действие «Распространение» для { GEN($card) }?
ask-back-event-transforms = Трансформируется ли { $card }?
ask-back-event-control_gained = Меняется ли в какой-нибудь момент контроль над { INS($card) }?
