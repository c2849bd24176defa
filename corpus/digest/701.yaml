# A model-written summary of section 701, not the official text.
"701":
  en: "Keyword Actions"
  ru: "Действия с ключевыми словами"
"701.1":
  en: "Keyword actions are verbs with a special meaning in the game; other verbs mean what they usually do."
  ru: "Действия с ключевыми словами — глаголы с особым игровым значением; остальные понимаются как обычно."
"701.2":
  en: "Activate"
  ru: "Активировать"
"701.2a":
  en: "Activating an ability means putting it on the stack and paying for it, which takes priority. Only the object's controller (with none, its owner) may, unless it says otherwise."
  ru: "Активировать способность — значит, имея приоритет, поместить ее в стек и оплатить. Это может только контролирующий объект игрок (если такого нет — владелец), когда не сказано иное."
"701.3":
  en: "Attach"
  ru: "Прикрепить"
"701.3a":
  en: "Attaching moves an Aura, Equipment or Fortification onto an object or player. It can't be moved onto something it couldn't enchant, equip or fortify."
  ru: "Прикрепить — значит переместить Ауру, Снаряжение или Укрепление на объект или игрока. Прикрепить их к тому, что они не могут зачаровать, снарядить или укрепить, нельзя."
"701.3d":
  en: "Unattached Equipment stays on the battlefield, equipping nothing. An Aura, Equipment or Fortification \"becomes unattached\" whenever it stops being attached, even because it or its host has left."
  ru: "Открепленное Снаряжение остается на поле битвы и никого не снаряжает. Аура, Снаряжение или Укрепление «открепляется» всякий раз, когда перестает быть прикрепленным, в том числе из-за своего ухода или ухода носителя."
"701.4":
  en: "Behold"
  ru: "Узреть"
"701.4a":
  en: "To behold something, show a card of that kind from your hand or pick such a permanent of yours."
  ru: "Узреть — значит показать из руки карту названного вида или выбрать такой перманент под своим контролем."
"701.5":
  en: "Cast"
  ru: "Разыграть"
"701.5a":
  en: "Casting a spell means moving it to the stack, usually from hand, and paying for it. It takes priority."
  ru: "Разыграть заклинание — значит, имея приоритет, поместить его в стек, обычно из руки, и оплатить."
"701.6":
  en: "Counter"
  ru: "Жетон"
"701.6a":
  en: "A countered spell or ability leaves the stack without resolving or doing anything; a spell goes to its owner's graveyard."
  ru: "Отмененное заклинание или способность покидает стек, не разрешившись и ничего не сделав; заклинание идет на кладбище владельца."
"701.7":
  en: "Create"
  ru: "Создать"
"701.7a":
  en: "Creating tokens means putting them onto the battlefield, as many as stated and as described."
  ru: "Создать фишки — значит положить их на поле битвы в указанном числе и с указанными характеристиками."
"701.8":
  en: "Destroy"
  ru: "Уничтожить"
"701.8a":
  en: "A destroyed permanent goes to its owner's graveyard."
  ru: "Уничтоженный перманент отправляется с поля битвы на кладбище владельца."
"701.9":
  en: "Discard"
  ru: "Сбросить"
"701.9a":
  en: "A discarded card goes from its owner's hand to their graveyard."
  ru: "Сброшенная карта отправляется из руки владельца на его кладбище."
"701.10":
  en: "Double"
  ru: "Удвоить"
"701.10a":
  en: "Doubling power or toughness is a continuous effect that modifies the value rather than setting it."
  ru: "Удвоение силы или выносливости — продолжительный эффект, который изменяет значение, а не задает его."
"701.10b":
  en: "Doubling adds to a creature's power, toughness or both whatever that value is on resolution."
  ru: "При удвоении к силе, выносливости или к обеим прибавляется их значение на момент разрешения."
"701.11":
  en: "Triple"
  ru: "Утроить"
"701.11a":
  en: "Tripling power or toughness is a continuous effect that modifies the value rather than setting it."
  ru: "Утроение силы или выносливости — продолжительный эффект, который изменяет значение, а не задает его."
"701.12":
  en: "Exchange"
  ru: "Поменять"
"701.12a":
  en: "An exchange, of life totals or control for instance, is all or nothing: if any part is impossible, none happens."
  ru: "Обмен, например жизнями или контролем, происходит только целиком: если невозможна его часть, не происходит ничего."
"701.12c":
  en: "In an exchange of life totals, each player gains or loses enough to reach the other's old total, which can be replaced or trigger abilities. Nobody who can't gain life goes up, and nobody who can't lose it goes down."
  ru: "При обмене количеством жизней каждый получает или теряет столько, чтобы выйти на прежний счет другого; это можно заместить, и от этого срабатывают способности. Кто не может получать жизни, не поднимется, а кто не может терять — не опустится."
"701.13":
  en: "Exile"
  ru: "Изгнать"
"701.13a":
  en: "Exiling moves an object, from any zone, to the exile zone."
  ru: "Изгнать объект — значит переместить его из любой зоны в зону изгнания."
"701.14":
  en: "Fight"
  ru: "Драться"
"701.14a":
  en: "When two creatures fight, each deals as much damage as its power to the other."
  ru: "Когда два существа дерутся, каждое наносит другому повреждения, равные своей силе."
"701.14b":
  en: "There is no fight, and no damage, if either creature has left the battlefield, stopped being a creature or become an illegal target."
  ru: "Драки и повреждений нет, если хотя бы одно из существ покинуло поле битвы, перестало быть существом или стало нелегальной целью."
"701.15":
  en: "Goad"
  ru: "Разъярить"
"701.15a":
  en: "A creature stays goaded until the next turn of the player whose spell or ability goaded it."
  ru: "Существо остается разъяренным до следующего хода игрока, чье заклинание или способность его разъярили."
"701.15b":
  en: "A goaded creature must attack in every combat if it can, and if possible attack a player other than the one who goaded it. Being goaded isn't an ability and isn't copied."
  ru: "Разъяренное существо обязано атаковать в каждом бою, если может, и по возможности игрока, отличного от разъярившего. Это не способность, и оно не копируется."
"701.16":
  en: "Investigate"
  ru: "Дознание"
"701.16a":
  en: "Investigating makes a Clue token."
  ru: "Провести дознание — значит создать фишку Улики."
"701.17":
  en: "Mill"
  ru: "Скрутить"
"701.17a":
  en: "Milling moves that many cards off the top of a player's library to their graveyard."
  ru: "Скрутить карты — значит положить столько верхних карт своей библиотеки на свое кладбище."
"701.18":
  en: "Play"
  ru: "Играть"
"701.18a":
  en: "Playing a land is a special action, off the stack, allowed once a turn in your own main phase with priority and an empty stack. A land put onto the battlefield by an effect isn't played."
  ru: "Розыгрыш земли — особое действие мимо стека, доступное раз за ход в свою главную фазу при наличии приоритета и пустом стеке. Земля, положенная на поле битвы эффектом, разыгранной не считается."
"701.19":
  en: "Regenerate"
  ru: "Регенерировать"
"701.19a":
  en: "Regenerating shields a permanent from its next destruction this turn: instead it is tapped, loses its marked damage and leaves combat."
  ru: "Регенерация защищает перманент от ближайшего уничтожения в этом ходу: вместо этого он поворачивается, избавляется от повреждений и удаляется из боя."
"701.20":
  en: "Reveal"
  ru: "Показать"
"701.20a":
  en: "A revealed card is shown to everyone for as long as the effect needs it. If it was revealed to cast or activate something, or triggered something, it stays so until that leaves the stack."
  ru: "Показанную карту видят все игроки, пока она нужна эффекту. Если ее показали для розыгрыша или активации либо от этого сработала способность, она остается на виду, пока заклинание или способность не покинет стек."
"701.21":
  en: "Sacrifice"
  ru: "Пожертвовать"
"701.21a":
  en: "Sacrificing sends a permanent you control, and nothing else, to its owner's graveyard. It isn't destruction, so regeneration and the like don't help."
  ru: "Пожертвовать можно только перманент под своим контролем: он идет на кладбище владельца. Это не уничтожение, так что регенерация и подобные эффекты не спасают."
"701.22":
  en: "Scry"
  ru: "Предсказать"
"701.22a":
  en: "Scry N: see your library's top N cards, send any of them to the bottom and leave the others on top, each group ordered as you like."
  ru: "Предсказать N: посмотрите N верхних карт своей библиотеки, любые из них уберите вниз, а прочие оставьте наверху, и те и другие в любом порядке."
"701.23":
  en: "Search"
  ru: "Найти"
"701.23a":
  en: "Searching a zone, even a hidden one, means looking through all of it for a card that fits the description."
  ru: "Искать в зоне, даже скрытой, — значит просмотреть все ее карты и найти подходящую под описание."
"701.24":
  en: "Shuffle"
  ru: "Перетасовать"
"701.24a":
  en: "Shuffling mixes a library or face-down pile until nobody knows its order."
  ru: "Перетасовать библиотеку или закрытую стопку — значит перемешать ее так, чтобы порядка карт не знал никто."
"701.25":
  en: "Surveil"
  ru: "Слежка"
"701.25a":
  en: "Surveil N: see your library's top N cards, send any of them to your graveyard and leave the others on top, ordered as you like."
  ru: "Слежка N: посмотрите N верхних карт своей библиотеки, любые из них положите на кладбище, а прочие оставьте наверху в любом порядке."
"701.26":
  en: "Tap and Untap"
  ru: "Поворот и разворот"
"701.26a":
  en: "Tapping turns an untapped permanent sideways; one that is already tapped can't be tapped."
  ru: "Повернуть перманент — значит положить его боком; уже повернутый повернуть нельзя."
"701.26b":
  en: "Untapping turns a tapped permanent upright; one that is already untapped can't be untapped."
  ru: "Развернуть перманент — значит вернуть его в прямое положение; уже развернутый развернуть нельзя."
"701.27":
  en: "Transform"
  ru: "Трансформировать"
"701.27a":
  en: "Transforming turns a permanent to its other face. Only double-faced cards and tokens can do it."
  ru: "Трансформировать перманент — значит перевернуть его другой стороной. Это возможно только для двусторонних карт и фишек."
"701.28":
  en: "Convert"
  ru: "Конвертировать"
"701.28a":
  en: "Converting turns a permanent to its other face, under the same rules as transforming."
  ru: "Конвертировать перманент — значит перевернуть его другой стороной по тем же правилам, что и при трансформации."
"701.29":
  en: "Fateseal"
  ru: "Сглазить"
"701.29a":
  en: "Fateseal N: see the top N cards of an opponent's library, send any to the bottom and leave the others on top, each group ordered as you like."
  ru: "Сглазить N: посмотрите N верхних карт библиотеки оппонента, любые из них уберите вниз, а прочие оставьте наверху, и те и другие в любом порядке."
"701.30":
  en: "Clash"
  ru: "Столкнуться"
"701.30a":
  en: "A clashing player shows their library's top card, and may send it to the bottom."
  ru: "При столкновении игрок показывает верхнюю карту своей библиотеки и может убрать ее вниз."
"701.30b":
  en: "To clash with an opponent, pick one, and you both clash."
  ru: "Чтобы столкнуться с оппонентом, выберите его, и в столкновении участвуете вы оба."
"701.30d":
  en: "A clash is won by revealing a card of strictly the highest mana value."
  ru: "Столкновение выигрывает тот, чья показанная карта строго превосходит остальные по мановой ценности."
"701.31":
  en: "Planeswalk"
  ru: "Перейти в другой мир"
"701.31a":
  en: "Planeswalking exists only in Planechase, and only for the planar controller."
  ru: "Переходить в другой мир можно только в Погоне по мирам и только контролирующему миры игроку."
"701.31b":
  en: "When you planeswalk, every face-up plane and phenomenon goes face down under its owner's planar deck, and you turn up the top card of yours."
  ru: "При переходе все открытые миры и феномены уходят рубашкой вверх в низ колод своих владельцев, а вы открываете верхнюю карту своей колоды миров."
"701.32":
  en: "Set in Motion"
  ru: "Привести в действие"
"701.32a":
  en: "Setting in motion exists only in Archenemy, and is done only by the archenemy, to a scheme."
  ru: "Приводить в действие можно только козни, только в Заклятом враге и только самому заклятому врагу."
"701.33":
  en: "Abandon"
  ru: "Отказаться от козни"
"701.33a":
  en: "Abandoning exists only in Archenemy, and only for ongoing schemes that are face up."
  ru: "Отказаться можно только от открытых длительных козней и только в Заклятом враге."
"701.34":
  en: "Proliferate"
  ru: "Распространение"
"701.34a":
  en: "To proliferate, pick any permanents and players that have counters; each gets one more of every kind it has."
  ru: "При Распространении выберите любые перманенты и игроков с жетонами: каждый получает еще по одному жетону всех имеющихся у него видов."
"701.35":
  en: "Detain"
  ru: "Задержать"
"701.35a":
  en: "A detained permanent can't attack, block or have its abilities activated until the detaining player's next turn."
  ru: "До следующего хода задержавшего игрока задержанный перманент не может атаковать и блокировать, а его способности нельзя активировать."
"701.36":
  en: "Populate"
  ru: "Заселение"
"701.36a":
  en: "To populate, make a token copy of one of your creature tokens."
  ru: "При Заселении вы создаете копию одной из своих фишек существ."
"701.37":
  en: "Monstrosity"
  ru: "Чудовищность"
"701.37a":
  en: "Monstrosity N gives a permanent that isn't yet monstrous N +1/+1 counters and makes it monstrous."
  ru: "Чудовищность N дает перманенту, который еще не чудовищный, N жетонов +1/+1 и делает его чудовищным."
"701.38":
  en: "Vote"
  ru: "Голосовать"
"701.38a":
  en: "In a vote, everyone picks one of the listed choices, in turn order from the named player."
  ru: "При голосовании все по очереди, начиная с названного игрока, выбирают один из предложенных вариантов."
"701.39":
  en: "Bolster"
  ru: "Подмога"
"701.39a":
  en: "Bolster N puts N +1/+1 counters on your creature with the lowest toughness; you choose among ties."
  ru: "Подмога N кладет N жетонов +1/+1 на ваше существо с наименьшей выносливостью; при равенстве выбираете вы."
"701.40":
  en: "Manifest"
  ru: "Воплотить"
"701.40a":
  en: "A manifested card enters face down as a 2/2 creature that lacks text, a name, subtypes and a mana cost, until it is turned face up."
  ru: "Воплощенная карта выходит на поле битвы рубашкой вверх как существо 2/2 без текста, имени, подтипов и мана-стоимости и остается такой, пока ее не перевернут."
"701.40b":
  en: "With priority, you may turn your manifested permanent face up as a special action, by showing that it is a creature card and paying its mana cost. It must have one."
  ru: "Имея приоритет, можно особым действием перевернуть свой воплощенный перманент лицом вверх, показав, что это карта существа, и заплатив ее мана-стоимость. Без мана-стоимости это невозможно."
"701.41":
  en: "Support"
  ru: "Содействие"
"701.41a":
  en: "Support N gives one +1/+1 counter each to as many as N target creatures. A permanent can't support itself."
  ru: "Содействие N дает по жетону +1/+1 не более чем N целевым существам. Перманент не может выбрать сам себя."
"701.42":
  en: "Meld"
  ru: "Соединить"
"701.42a":
  en: "Melding puts both cards of a meld pair onto the battlefield, back faces up, as one permanent."
  ru: "При соединении обе карты пары выходят на поле битвы оборотами вверх как один перманент."
"701.43":
  en: "Exert"
  ru: "Подстегнуть"
"701.43a":
  en: "A permanent that you exert stays tapped through your next untap step."
  ru: "Подстегнутый вами перманент не разворачивается на вашем следующем шаге разворота."
"701.44":
  en: "Explore"
  ru: "Разведка"
"701.44a":
  en: "When a permanent explores, its controller reveals their top library card and takes it into hand if it is a land. If not, the permanent gets a +1/+1 counter and the card may go to the graveyard."
  ru: "Когда перманент проводит разведку, контролирующий его игрок показывает верхнюю карту своей библиотеки и, если это земля, кладет ее в руку. Иначе перманент получает жетон +1/+1, а карту можно положить на кладбище."
"701.45":
  en: "Assemble"
  ru: "Собрать устройство"
"701.45a":
  en: "Assembling puts Contraptions onto the battlefield. It belongs to Unstable, which these rules don't cover."
  ru: "Сборка выводит на поле битвы Устройства. Это механика выпуска Unstable, который эти правила не описывают."
"701.46":
  en: "Adapt"
  ru: "Адаптировать"
"701.46a":
  en: "Adapt N gives the permanent N +1/+1 counters, provided it has none."
  ru: "Адаптировать N — значит дать перманенту N жетонов +1/+1, если таких жетонов на нем нет."
"701.47":
  en: "Amass"
  ru: "Скопище"
"701.47a":
  en: "Amass N puts N +1/+1 counters on an Army of yours and adds the named subtype to it. If you have no Army, first make a black 0/0 Army token."
  ru: "Скопище N кладет N жетонов +1/+1 на вашу Армию и добавляет ей названный подтип. Если Армии у вас нет, сначала создается черная фишка Армии 0/0."
"701.48":
  en: "Learn"
  ru: "Выучить урок"
"701.48a":
  en: "To learn, you may either discard a card and draw one, or reveal a Lesson of yours from outside the game and take it into hand."
  ru: "Выучить урок — значит по желанию либо сбросить карту и взять новую, либо показать свою карту Урока вне игры и положить ее в руку."
"701.49":
  en: "Venture into the Dungeon"
  ru: "Углубиться в подземелье"
"701.49a":
  en: "A player who ventures with no dungeon in the command zone brings one in from outside the game and starts in its top room."
  ru: "Игрок, который углубляется в подземелье, не имея его в зоне командования, вводит туда свое подземелье извне и начинает с верхней комнаты."
"701.50":
  en: "Connive"
  ru: "Сговариваться"
"701.50a":
  en: "When a permanent connives, its controller draws and then discards. Discarding a nonland card gives it a +1/+1 counter."
  ru: "Когда перманент сговаривается, контролирующий его игрок берет карту, а затем сбрасывает карту. Если сброшена не земля, перманент получает жетон +1/+1."
"701.51":
  en: "Open an Attraction"
  ru: "Открыть аттракцион"
"701.51a":
  en: "Only a player with an Attraction deck can open an Attraction."
  ru: "Открыть Аттракцион может только игрок, у которого есть колода Аттракционов."
"701.52":
  en: "Roll to Visit Your Attractions"
  ru: "Бросок на посещение аттракционов"
"701.52a":
  en: "Roll a six-sided die: each of your Attractions with that number lit is visited, which triggers its visit ability."
  ru: "Бросьте шестигранный кубик: каждый ваш Аттракцион, на котором горит выпавшее число, посещен, и его способность посещения срабатывает."
"701.53":
  en: "Incubate"
  ru: "Инкубировать"
"701.53a":
  en: "Incubate N makes an Incubator token carrying N +1/+1 counters."
  ru: "Инкубировать N — значит создать фишку Инкубатора с N жетонами +1/+1."
"701.54":
  en: "The Ring Tempts You"
  ru: "Кольцо искушает вас"
"701.54a":
  en: "Whenever the Ring tempts you, pick a creature of yours as your Ring-bearer. It stays so until you have another or someone else gains control of it."
  ru: "Всякий раз, когда Кольцо искушает вас, выберите свое существо Хранителем Кольца. Оно остается им, пока у вас не появится другой Хранитель или оно не перейдет к другому игроку."
"701.55":
  en: "Face a Villainous Choice"
  ru: "Злодейский выбор"
"701.55a":
  en: "A player facing a villainous choice picks one of its two options, which is then carried out in full."
  ru: "Игрок, поставленный перед злодейским выбором, выбирает один из двух вариантов, и тот выполняется целиком."
"701.56":
  en: "Time Travel"
  ru: "Путешествие во времени"
"701.56a":
  en: "To time travel, add or remove one time counter on any of your permanents and suspended cards that have some, deciding for each."
  ru: "Путешествуя во времени, вы можете добавить или снять по одному жетону времени с любых своих перманентов и отсроченных карт, на которых они есть."
"701.57":
  en: "Discover"
  ru: "Открытие"
"701.57a":
  en: "Discover N exiles from the top of your library until a nonland card of mana value N or less appears; cast it without its mana cost, as a spell of mana value N or less, or take it into hand. The others go to the bottom at random."
  ru: "Открытие N: изгоняйте верхние карты библиотеки, пока не встретится не земля с мановой ценностью не больше N; разыграйте ее без уплаты мана-стоимости (ценность заклинания тоже не больше N) или положите в руку. Прочие уходят вниз в случайном порядке."
"701.58":
  en: "Cloak"
  ru: "Укрыть плащом"
"701.58a":
  en: "A cloaked card enters face down as a 2/2 creature that has ward {2} and lacks a name, subtypes and mana cost, until it is turned face up."
  ru: "Укрытая плащом карта выходит на поле битвы рубашкой вверх как существо 2/2 с Оберегом {2}, без имени, подтипов и мана-стоимости и остается такой, пока ее не перевернут."
"701.59":
  en: "Collect Evidence"
  ru: "Собрать доказательства"
"701.59a":
  en: "To collect evidence N, exile cards from your graveyard whose mana values add up to at least N."
  ru: "Собрать доказательства N — значит изгнать из своего кладбища карты с общей мановой ценностью не меньше N."
"701.60":
  en: "Suspect"
  ru: "Заподозрить"
"701.60a":
  en: "A creature stays suspected until it leaves the battlefield or an effect clears it."
  ru: "Существо остается заподозренным, пока не покинет поле битвы или эффект не снимет подозрение."
"701.60c":
  en: "While suspected, a permanent has menace and can't block."
  ru: "Пока перманент заподозрен, у него есть Угроза и он не может блокировать."
"701.61":
  en: "Forage"
  ru: "Добыть пропитание"
"701.61a":
  en: "To forage, either sacrifice a Food or exile three cards from your graveyard."
  ru: "Добыть пропитание — значит пожертвовать Еду или изгнать три карты из своего кладбища."
"701.62":
  en: "Manifest Dread"
  ru: "Воплотить ужас"
"701.62a":
  en: "To manifest dread, see your library's top two cards, manifest one and send the other to your graveyard."
  ru: "Воплотить ужас — значит посмотреть две верхние карты своей библиотеки, одну воплотить, а другую положить на кладбище."
"701.63":
  en: "Endure"
  ru: "Выстоять"
"701.63a":
  en: "When a permanent endures N, its controller either gives it N +1/+1 counters or makes a white N/N Spirit token."
  ru: "Выстоять N: контролирующий игрок либо кладет на перманент N жетонов +1/+1, либо создает белую фишку Духа N/N."
"701.64":
  en: "Harness"
  ru: "Обуздать"
"701.64a":
  en: "Harnessing makes a permanent harnessed, if it isn't already."
  ru: "Обуздать перманент — значит сделать его обузданным, если он еще не таков."
"701.65":
  en: "Airbend"
  ru: "Магия воздуха"
"701.65a":
  en: "Airbending exiles permanents or spells. While such a card stays in exile, its owner may cast it for {2} in place of its mana cost."
  ru: "Магия воздуха изгоняет перманенты или заклинания. Пока такая карта в изгнании, владелец может разыграть ее за {2} вместо мана-стоимости."
"701.66":
  en: "Earthbend"
  ru: "Магия земли"
"701.66a":
  en: "Earthbend N makes a target land of yours also a hasty 0/0 creature and gives it N +1/+1 counters. When it dies or is exiled, it comes back tapped under your control."
  ru: "Магия земли N делает вашу целевую землю еще и существом 0/0 с Ускорением и дает ей N жетонов +1/+1. Умерев или попав в изгнание, она возвращается повернутой под вашим контролем."
"701.67":
  en: "Waterbend"
  ru: "Магия воды"
"701.67a":
  en: "To waterbend is to pay the stated cost, where each untapped artifact or creature of yours that you tap covers one generic mana."
  ru: "Магия воды — это оплата указанной стоимости, при которой каждый повернутый для этого ваш развернутый артефакт или существо заменяет одну немаркированную ману."
"701.68":
  en: "Blight"
  ru: "Скверна"
"701.68a":
  en: "To blight N, give one of your creatures N -1/-1 counters."
  ru: "Скверна N: положите N жетонов -1/-1 на одно из своих существ."
"701.69":
  en: "Heal"
  ru: "Исцелить"
"701.69a":
  en: "Healing removes marked damage from a permanent; when its damage \"is healed\", all of it goes."
  ru: "Исцеление снимает с перманента отмеченные повреждения; если сказано, что они «исцеляются», снимаются все."
"701.70":
  en: "Recruit"
  ru: "Завербовать"
"701.70a":
  en: "To recruit, draw and then discard. Discarding a nonland card makes a white 1/1 Human Soldier token."
  ru: "Завербовать: возьмите карту, затем сбросьте карту. Если сброшена не земля, создайте белую фишку 1/1 Человек Солдат."
