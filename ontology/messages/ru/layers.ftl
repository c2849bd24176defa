layers-has-resolved = Эта способность { GEN($card) } уже сработала и разрешилась: { QUOTE($sentence) }
layers-how-much-is-meant = На какое число ссылается текст { GEN($card) }?
layers-it-is-not = Признака «{ $word }» нет ни у кого и ни у чего, если это не следует из описанной ситуации.
layers-no-such-spell-earlier = До начала истории не разыгрывалось заклинаний, о которых говорит текст { GEN($card) }.
layers-nothing-earlier = Раньше в этом ходу не происходило ничего, кроме указанного в запросе.
layers-number-as-it-resolved = Чему при разрешении равнялось число в тексте { GEN($card) }?
layers-too-many-effects = Эффектов слишком много, чтобы определить, на что подействовал каждый.
layers-unlisted-card = Что это за карта у { GEN($player) }? В запросе она не указана.
layers-what-came-earlier = Что из важного для { GEN($card) } произошло раньше?
layers-what-came-of-it = Чем закончилась эта способность { GEN($card) }: «{ $sentence }»?
layers-what-it-targeted = Что было целью { GEN($card) }?
layers-what-was-chosen = Что было выбрано при разрешении { GEN($card) }?
layers-what-was-chosen-for = Что было выбрано для { GEN($card) }?
layers-where-it-came-from = В какой зоне { NOM($card) } { AGREE($card, "был", "была", "было", "были") } до этого?
layers-whether-it-is = { $word ->
        [monarch] Кто монарх? Это важно для { GEN($card) }: укажите его в поле `designations` игрока.
        [initiative] У кого инициатива? Это важно для { GEN($card) }: укажите её в поле `designations` игрока.
        [energy] Сколько у игрока энергии? Это важно для { GEN($card) }: укажите её в поле `counters` игрока.
        [experience] Сколько у игрока жетонов опыта? Это важно для { GEN($card) }: укажите их в поле `counters` игрока.
        [monstrous] Есть ли у объекта обозначение `monstrous`? Это важно для { GEN($card) }: укажите его в поле `designations` объекта.
        [renowned] Есть ли у объекта обозначение `renowned`? Это важно для { GEN($card) }: укажите его в поле `designations` объекта.
        [suspected] Есть ли у объекта обозначение `suspected`? Это важно для { GEN($card) }: укажите его в поле `designations` объекта.
        [saddled] Есть ли у объекта обозначение `saddled`? Это важно для { GEN($card) }: укажите его в поле `designations` объекта.
        [solved] Есть ли у объекта обозначение `solved`? Это важно для { GEN($card) }: укажите его в поле `designations` объекта.
        [harnessed] Есть ли у объекта обозначение `harnessed`? Это важно для { GEN($card) }: укажите его в поле `designations` объекта.
       *[other] Выполняется ли условие «{ $word }» из текста { GEN($card) }? Если его не выразить полями `designations` и `counters`, покажите его в истории.
    }
layers-which-part-resolved = Какой режим или какая способность { GEN($card) } разрешились?
layers-who-is-meant = На кого или на что ссылается текст { GEN($card) }?
layers-unstated = Что здесь означает «{ $words }»? Указать это в запросе нельзя.
layers-unstated-for = Что означает «{ $words }» для { GEN($card) }? По запросу этого не определить.
layers-two-readings = Как понимать «{ $words }»? Возможны два прочтения.
layers-size-too-early = Способность смотрит на силу или выносливость раньше, чем их определят слои.
layers-too-many-dependencies = Порядок продолжительных эффектов: слишком многие могут зависеть друг от друга (613.8).
layers-gained-before-or-after = Способность «{ KEYWORD($ability) }» появилась у { GEN($card) } до или после эффекта, который её убирает? Укажите это в `effects`.
layers-which-color-was-chosen = Какой цвет выбран для { GEN($card) }? Укажите это в `chosen`.
layers-which-type-was-chosen = Какой тип выбран для { GEN($card) }? Укажите это в `chosen`.
layers-which-player-was-chosen = Какой игрок выбран для { GEN($card) }? Укажите это в `chosen`.
layers-which-number-was-chosen = Какое число выбрано для { GEN($card) }? Укажите это в `chosen`.
layers-which-name-was-chosen = Какое название карты выбрано для { GEN($card) }? Укажите это в `chosen`.
layers-nothing-else-battlefield = На поле битвы есть только перечисленное.
layers-nothing-else-graveyard = На кладбищах лежат только перечисленные карты.
layers-nothing-else-exile = В изгнании находятся только перечисленные карты.
layers-which-life = Сколько жизней у { GEN($player) }?
layers-how-many-in-hand = Сколько карт в руке у { GEN($player) }? Укажите это в `cards_in_hand`.
layers-no-spell-earlier = В этом ходу у { GEN($player) } ещё не было заклинаний.
layers-nothing-used = Использованы только те способности, которые указаны в запросе или следуют из него.
layers-what-made-it-a-creature = Что сделало { ACC($card, as: "permanent") } существом? Укажите это в `effects`.
layers-attached-to-nothing = Аура { $card } ни к чему не прикреплена.
layers-changes-controller = У { GEN($card) } меняется контролирующий игрок
layers-changes-types = У { GEN($card) } меняются типы
layers-changes-color = У { GEN($card) } меняется цвет
layers-changes-abilities = У { GEN($card) } меняются способности
layers-changes-size-defined = Сила и выносливость { GEN($card) } определяются способностью
layers-changes-size-set = Эффект задаёт силу и выносливость { GEN($card) }
layers-changes-size-modified = Сила и выносливость { GEN($card) } изменяются
layers-changes-size-switched = Сила и выносливость { GEN($card) } меняются местами
layers-changes-land-types = { NOM($card) } теряет прежние типы земли и напечатанные способности
layers-changes-dependency = Порядок эффектов для { GEN($card) } задаёт зависимость, а не временные метки
layers-by-a-card = { $what }: в тексте { GEN($card, as: "card") } сказано «{ $sentence }»
layers-by-the-request = { $what }: { QUOTE($sentence) }
layers-which-card = Что за карта — { NOM($card) }? Назовите её в `card` или опишите.
layers-which-type-line = Какая строка типа у { GEN($card) }?
layers-which-mana-cost = Какая мана-стоимость у { GEN($card) }?
layers-which-color = Какой цвет у { GEN($card) }?
layers-which-x = Какое значение X у { GEN($card) }?
layers-which-power = Какая сила у { GEN($card) }?
layers-which-toughness = Какая выносливость у { GEN($card) }?
layers-which-doors = Какие двери { GEN($card) } отперты?
layers-what-exiled-it = Что изгнало { ACC($card) }?
layers-which-loyalty = Какая верность у { GEN($card) }? Укажите её в `counters`.
layers-which-cards-in-hand = Какие карты в руке, на которую ссылается текст { GEN($card) }?
layers-which-cards-in-library = Какие карты в библиотеке, на которую ссылается текст { GEN($card) }?
layers-who-is-defending = Какой игрок защищается?
layers-what-it-acted-on = На какие карты подействовал эффект { GEN($card) }? Укажите их в `targets`.
layers-whether-it-left = Переместил ли эффект { GEN($card) } свою цель в другую зону, сделав её новым объектом?
layers-chosen-not-understood = «{ $word }» нельзя выбрать для { GEN($card) }. Может быть, «{ $near }»?
layers-what-it-left = Что оставил после себя эффект { GEN($card) }: по полю `effects` этого не установить, но его можно разыграть в истории.
layers-nothing-resolves = Что означает { NOM($card) } в поле `effects`: её способности действуют, только пока она в игре, поэтому укажите её в `objects` или разыграйте в истории.
layers-whether-targeted-before = Цель заклинания в стеке выбрана до того, как эффект { GEN($card) } сделал её новым объектом, или после? Опишите это как историю.
layers-what-it-copies = Что копирует { NOM($card) }?
layers-copies-nothing-that-matters = { NOM($card) } не копирует неназванную карту, способности которой здесь важны.
layers-what-brought-it = Что положило { ACC($card) } на поле битвы?
