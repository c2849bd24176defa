after-line = { $name }: { $facts }
after-over = Партия окончена.
after-active = Активный игрок: { $value }
after-priority = Приоритет: { $value }
after-planar_controller = Миры контролирует: { $value }
after-extra_turn = Идёт дополнительный ход.
after-step_ends = Шаг заканчивается.
after-restarted = Партия начата заново.
after-information = Ответ: { $value ->
        [true] да
        [false] нет
       *[other] { $value }
    }
after-status-playing = в игре
after-status-won = победа
after-status-lost = поражение
after-status-drew = ничья
after-life = жизней — { $value }
after-poison = жетонов яда — { $value }
after-range = радиус влияния — { $value }
after-in_range = в радиусе — { $names }
after-hand_size = карт в руке — { $value }
after-max_hand_size = максимальный размер руки — { $value }
after-cards_drawn = взято карт — { $value }
after-turn_marker = маркер хода { $value }
after-extra_turns = дополнительных ходов — { $value }
after-skips-the-first-draw = в первом ходу не берёт карту
after-commander_damage = повреждений от командира «{ $name }» — { $value }
after-gone = больше нет в партии
after-controller = контролирует { $value }
after-attached_to = носитель — { $value }
after-protector = обороняет { $value }
after-damage = повреждений — { $value }
after-tapped = в повёрнутом положении
after-face_down = рубашкой вверх
after-counters = жетонов { COUNTER($kind) } — { $value }
