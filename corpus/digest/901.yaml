# A model-written summary of section 901, not the official text.
"901":
  en: "Planechase"
  ru: "Погоня по мирам"
"901.1":
  en: "Planechase is an ordinary game with planes and phenomena added, which bring extra abilities and chance."
  ru: "Погоня по мирам — обычная игра, в которую карты миров и феноменов вносят новые способности и случайность."
"901.2":
  en: "Planechase is for two players or more. Multiplayer defaults to Free-for-All, with attacks on multiple players and unlimited range of influence."
  ru: "В Погоню по мирам играют вдвоем или большим составом. Многопользовательская партия по умолчанию — «Каждый сам за себя» с атакой нескольких игроков и без ограничения радиуса влияния."
"901.3":
  en: "Everyone brings a planar deck: ten or more planes and phenomena, at most two of them phenomena, with no English name repeated. The table needs one planar die."
  ru: "У каждого игрока своя колода миров: от десяти карт миров и феноменов, из них феноменов не больше двух, без повторов английских имен. На стол нужен один кубик миров."
"901.3a":
  en: "Of the planar die's six faces, one shows the Planeswalker symbol, one shows chaos, and the rest are empty."
  ru: "Из шести граней кубика миров на одной символ planeswalker'а, на одной символ хаоса, остальные пустые."
"901.4":
  en: "Planes and phenomena never leave the command zone, whether face up or in a planar deck."
  ru: "Карты миров и феноменов не покидают зону командования — ни открытые, ни лежащие в колоде миров."
"901.5":
  en: "After mulligans and opening-hand actions, the starting player turns up cards from their planar deck, sending phenomena to the bottom, until the starting plane appears. None of those cards' abilities trigger meanwhile."
  ru: "После пересдач и действий с начальной рукой начинающий игрок открывает карты своей колоды миров, убирая феномены вниз, пока не откроется начальный мир. Способности этих карт при этом не срабатывают."
"901.6":
  en: "A plane or phenomenon is owned by the player whose planar deck it began in and, face up, is controlled by the planar controller, normally the active player. Just before that player leaves, the next in turn order who is staying takes over, until they leave too or someone else becomes active."
  ru: "Миром или феноменом владеет тот, в чьей колоде он начал партию, а открытую карту контролирует контролирующий миры игрок, обычно активный. Перед его выбыванием роль переходит к следующему по ходу остающемуся игроку, пока тот не выбудет сам или активным не станет другой."
"901.7":
  en: "A face-up plane or phenomenon works from the command zone, with its static, triggered and activated abilities alike."
  ru: "Открытая карта мира или феномена действует из зоны командования: работают и статические, и срабатывающие, и активируемые способности."
"901.7a":
  en: "Turning a plane or phenomenon face down makes it a new object."
  ru: "Карта мира или феномена, перевернутая рубашкой вверх, становится новым объектом."
"901.8":
  en: "Rolling the Planeswalker symbol triggers the game's built-in planeswalking ability, which makes the roller planeswalk. It has no source, and the roller controls it."
  ru: "Когда выпадает символ planeswalker'а, срабатывает встроенная в игру способность перехода: бросавший переходит в другой мир. Источника у нее нет, а контролирует ее бросавший."
"901.9":
  en: "In their own main phase, with priority and an empty stack, the active player may roll the planar die as a special action. It costs one mana for each earlier use of this action that turn; rolls caused by effects don't count."
  ru: "В свою главную фазу, имея приоритет при пустом стеке, активный игрок может особым действием бросить кубик миров. Это стоит по одной мане за каждое такое действие ранее в этом ходу; броски по указанию эффектов не считаются."
"901.9a":
  en: "A blank roll does nothing, and priority goes to the active player."
  ru: "Пустая грань ничего не дает, и приоритет получает активный игрок."
"901.9b":
  en: "On the chaos symbol, chaos ensues, and priority goes to the active player."
  ru: "Если выпал символ хаоса, наступает хаос, и приоритет получает активный игрок."
"901.9c":
  en: "On the Planeswalker symbol, the planeswalking ability triggers and goes on the stack, and priority goes to the active player."
  ru: "Если выпал символ planeswalker'а, способность перехода срабатывает и идет в стек, а приоритет получает активный игрок."
"901.9d":
  en: "A planar die roll triggers abilities that watch for dice being rolled, but effects about a roll's numerical result disregard it."
  ru: "От броска кубика миров срабатывают способности, следящие за бросками кубиков, но эффекты, которым важен числовой результат, его не учитывают."
"901.10":
  en: "What a departing player owns leaves with them, apart from phenomena's abilities. If a face-up plane or phenomenon goes, the planar controller at once turns up the top card of their own planar deck, without waiting for state-based actions."
  ru: "С выбывающим игроком уходит все, чем он владеет, кроме способностей феноменов. Если уходит открытый мир или феномен, контролирующий миры игрок сразу, не дожидаясь действий, вызванных состоянием, открывает верхнюю карту своей колоды миров."
"901.10a":
  en: "A planeswalking ability on the stack vanishes if a plane leaves the game."
  ru: "Если мир покидает партию, лежащая в стеке способность перехода исчезает."
"901.10b":
  en: "The abilities of a departed player's phenomena stay on the stack, and the new planar controller controls them."
  ru: "Способности феноменов выбывшего игрока остаются в стеке и переходят к новому контролирующему миры игроку."
"901.11":
  en: "Once the game is under way, turning up the top card of your planar deck is planeswalking. It ends effects that last until someone planeswalks, and triggers abilities that watch for it."
  ru: "Открыть верхнюю карту своей колоды миров после начала партии — значит перейти в другой мир. При этом кончаются эффекты, длящиеся до перехода, и срабатывают следящие за ним способности."
"901.11a":
  en: "Planeswalking happens through the planeswalking ability, when a face-up plane's or phenomenon's owner leaves, when a phenomenon's triggered ability leaves the stack, or when an ability calls for it."
  ru: "Переход происходит по способности перехода, при выбывании владельца открытого мира или феномена, когда сработавшая способность феномена покидает стек, или по указанию другой способности."
"901.11b":
  en: "You planeswalk to the plane turned face up, and away from the plane or phenomenon that is turned face down or leaves the game."
  ru: "Игрок переходит в тот мир, который открылся, и покидает тот мир или феномен, который перевернулся рубашкой вверх или ушел из партии."
"901.11c":
  en: "With several planes face up, planeswalking leaves them all."
  ru: "Если открыто несколько миров, при переходе игрок покидает их все."
"901.12":
  en: "Two-Headed Giant Planechase combines both variants' rules, with the additions in the subrules."
  ru: "Погоня по мирам в Двухголовом гиганте сочетает правила обоих вариантов с дополнениями из подпунктов."
"901.12a":
  en: "In Two-Headed Giant, teammates don't share a planar deck: everyone has one."
  ru: "В Двухголовом гиганте колода миров у каждого игрока своя, а не общая на команду."
"901.12b":
  en: "In Two-Headed Giant the active team's primary player is normally the planar controller. Just before that team leaves, the primary player of the next team that is staying takes over, until they leave too or another team becomes active."
  ru: "В Двухголовом гиганте миры обычно контролирует главный игрок активной команды. Перед ее выбыванием роль переходит к главному игроку следующей остающейся команды, пока он не выбудет сам или активной не станет другая команда."
"901.12c":
  en: "\"You\" on the face-up plane or phenomenon covers the planar controller and their teammate alike."
  ru: "«Вы» на открытой карте мира или феномена относится и к контролирующему миры игроку, и к его напарнику."
"901.12d":
  en: "Both members of the active team may roll the planar die, each paying according to their own earlier rolls that turn."
  ru: "Бросать кубик миров могут оба участника активной команды, и каждый платит по числу собственных бросков в этом ходу."
"901.13":
  en: "Outside Grand Melee, range of influence doesn't limit planes and phenomena: they reach the whole table."
  ru: "Везде, кроме Большой схватки, радиус влияния не ограничивает миры и феномены: они действуют на весь стол."
"901.14":
  en: "Grand Melee Planechase can have several planes or phenomena face up at once."
  ru: "В Погоне по мирам в Большой схватке может быть открыто сразу несколько миров или феноменов."
"901.14a":
  en: "In Grand Melee, everyone who starts with a turn marker turns up a starting plane before play, and is a planar controller."
  ru: "В Большой схватке каждый, кто начинает с маркером хода, до первого хода открывает начальный мир и становится контролирующим миры игроком."
"901.14b":
  en: "A player whose departure cuts the number of turn markers first stops being a planar controller, with no successor. The face-up planes and phenomena they controlled go under their owners' planar decks, and nobody has planeswalked."
  ru: "Игрок, с уходом которого маркеров хода станет меньше, сначала перестает контролировать миры, причем без преемника. Его открытые миры и феномены уходят в низ колод владельцев, и переходом это не считается."
"901.15":
  en: "Single Planar Deck Option"
  ru: "Опция «Единая колода миров»"
"901.15a":
  en: "The table may share one planar deck, whose minimum size is ten cards per player or forty, whichever is less. It may hold up to two phenomena per player, and no English name twice."
  ru: "Можно играть с одной общей колодой миров; ее минимум — по десять карт на игрока или сорок, смотря что меньше. Феноменов в ней не больше двух на игрока, английские имена не повторяются."
"901.15b":
  en: "The planar controller counts as owning every card of a shared planar deck."
  ru: "Владельцем всех карт общей колоды миров считается контролирующий миры игрок."
"901.15c":
  en: "With a single planar deck, any mention of a player's planar deck means the shared one."
  ru: "При единой колоде миров под колодой любого игрока понимается она."
