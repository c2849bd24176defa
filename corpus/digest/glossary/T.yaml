# Model-written definitions of the glossary terms under T, not the official text.
"Tap":
  en: "A keyword action. An untapped permanent is turned on its side, usually to show that it has been used. One that is already tapped can't be tapped."
  ru: "Действие с ключевым словом. Развернутый перманент кладут боком, обычно в знак того, что он использован. Уже повернутый повернуть нельзя."
"Tap Symbol":
  en: "{T}: a cost paid by tapping the permanent that has the ability. It must be untapped and, if a creature, not summoning sick."
  ru: "{T}: стоимость, которую платят, поворачивая сам перманент с этой способностью. Он должен быть развернут, а если это существо — не иметь болезни вызова."
"Tapped":
  en: "The status of a permanent lying sideways. It can't be declared as an attacker or blocker or pay {T}, but its other abilities work."
  ru: "Статус перманента, лежащего боком. Повернутый перманент нельзя объявить атакующим или блокирующим и нельзя повернуть в уплату стоимости, но в остальном его способности работают."
"Target":
  en: "An object or player that a spell or ability is aimed at, chosen as it goes on the stack and checked again on resolution. Only the word \"target\", in the text or in a keyword's rules, or being an Aura spell, makes one."
  ru: "Объект или игрок, на которого направлено заклинание или способность. Цель выбирают при помещении в стек и перепроверяют при разрешении. Она есть, только если о цели говорит текст или правило ключевого слова, а также у заклинания Ауры."
"Team":
  en: "Players who are on one side in a multiplayer game and win together. Whether they share turns or life depends on the variant."
  ru: "Игроки, которые в многопользовательской партии выступают заодно и побеждают вместе. Общие ли у них ходы и жизни, зависит от варианта."
"Team vs. Team Variant":
  en: "A multiplayer game for two or more teams of any size, with teammates seated together. Each player has their own life total, and the last team with a player left wins."
  ru: "Многопользовательский вариант для двух или более команд любого размера, где напарники сидят рядом. Жизни у каждого свои, а побеждает последняя команда, в которой кто-то остался."
"Teammate":
  en: "Another player on your side in a team game. A teammate isn't an opponent, and isn't \"you\" either."
  ru: "Другой игрок вашей команды. Напарник — не оппонент, но и слово «вы» к нему не относится."
"Teamwork":
  en: "A static ability. With teamwork N, as an optional extra cost you may tap creatures of yours whose power adds up to N or more. The card says what that adds."
  ru: "Статическая способность. При Командной работе N можно в качестве дополнительной стоимости повернуть свои существа с общей силой не меньше N. Что это дает, написано на карте."
"Text Box":
  en: "The panel under the type line where a card's abilities are written, along with any reminder and flavor text."
  ru: "Область под строкой типа, где записаны способности карты, а также напоминания и художественный текст."
"Text-Changing Effect":
  en: "An effect that rewrites words in an object's rules text or type line, such as one color word for another. It applies in layer 3, and changing such a word never alters a name."
  ru: "Эффект, который переписывает слова в тексте правил или строке типа объекта, например меняет один цвет на другой. Он применяется в слое 3, и замена такого слова не затрагивает имен карт."
"The Ring":
  en: "The emblem that you get when the Ring first tempts you. It makes your Ring-bearer legendary and unblockable by creatures of greater power. Later temptings add, in turn: draw then discard when it attacks; its blockers are sacrificed at end of combat; its combat damage to a player costs each opponent 3 life."
  ru: "Эмблема, которую вы получаете при первом искушении Кольцом. Ваш Хранитель Кольца легендарен, и его не могут блокировать существа с большей силой. Со второго искушения при его атаке вы берете и сбрасываете карту, с третьего блокировавших его жертвуют в конце боя, с четвертого его боевые повреждения игроку отнимают у каждого оппонента 3 жизни."
"The Ring Tempts You":
  en: "A keyword action. You get the Ring emblem, or its next ability up to the fourth, and choose one of your creatures as your Ring-bearer. It happens even if you have no creature."
  ru: "Действие с ключевым словом. Вы получаете эмблему Кольца или ее очередную способность, всего до четырех, и выбираете одно из своих существ Хранителем Кольца. Искушение происходит, даже если существ у вас нет."
"Threshold":
  en: "An ability word, formerly a keyword, on abilities that want seven or more cards in your graveyard. The word itself does nothing."
  ru: "Слово способности при способностях, которым нужно не меньше семи карт на вашем кладбище. Раньше оно было ключевым словом, а теперь само ничего не делает."
"Ticket Symbol":
  en: "{TK}, one ticket counter, which players collect to pay for stickers. With a number inside, it is a cost of that many tickets."
  ru: "{TK}, один жетон билета; их копят игроки, чтобы платить за наклейки. Символ с числом внутри — стоимость: столько билетов игрок снимает с себя."
"Tiered":
  en: "A static ability. You choose exactly one of the spell's modes, and pay the cost beside it on top of the mana cost."
  ru: "Статическая способность. Вы выбираете ровно один режим заклинания и сверх мана-стоимости платите то, что указано при нем."
"Time Travel":
  en: "A keyword action. For each of your suspended cards, and each of your permanents that has a time counter, you may add one such counter or take one off."
  ru: "Действие с ключевым словом. На каждую свою отсроченную карту и каждый свой перманент с жетоном времени вы можете положить еще один такой жетон или снять один."
"Timestamp Order":
  en: "Oldest first: the usual order for continuous effects within one layer or sublayer, so that the newest wins a conflict. Dependency overrides it."
  ru: "Обычный порядок продолжительных эффектов внутри слоя или подслоя: от старых к новым, так что при противоречии побеждает самый новый. Зависимость этот порядок перекрывает."
"Token":
  en: "A permanent that an effect creates, with no card behind it. If it leaves the battlefield, it reaches the new zone, triggering what it should, and then ceases to exist."
  ru: "Перманент, который создан эффектом и не представлен картой. Покинув поле битвы, фишка попадает в новую зону, отчего могут сработать способности, а затем перестает существовать."
"Tombstone Icon":
  en: "A small gravestone by the name of some Odyssey block cards, as a hint that they do something in a graveyard. It means nothing in play."
  ru: "Маленькое надгробие у имени некоторых карт блока «Одиссея»: подсказка, что они работают на кладбище. В игре значок ничего не значит."
"Total Casting Cost (Obsolete)":
  en: "An obsolete term. Read \"mana value\": the mana cost counted as a single number. It isn't today's \"total cost\"."
  ru: "Устаревший термин. «Общая стоимость разыгрывания» теперь называется мановой ценностью: это мана-стоимость, сведенная к одному числу. С нынешней общей стоимостью ее путать не надо."
"Total Cost":
  en: "The final bill for a spell or ability: start from its mana, activation or alternative cost, add extra costs and increases, then subtract reductions. Once worked out, it is locked in."
  ru: "Итоговая цена заклинания или способности: к мана-стоимости, стоимости активации или альтернативной стоимости прибавляют доплаты и удорожания, затем вычитают скидки. После подсчета она фиксируется и уже не меняется."
"Totem Armor (Obsolete)":
  en: "An obsolete term. It is now called umbra armor and works as before: the Aura is destroyed in place of the permanent that it enchants."
  ru: "Устаревший термин. В английском тексте Оракла Тотемную броню переименовали, буквально в «теневую броню». Работает она по-прежнему: Аура уничтожается вместо зачарованного перманента."
"Toughness":
  en: "1. The right one of the two numbers at the bottom right of a creature card. 2. The creature's matching characteristic: how much damage in one turn destroys it. At 0 or less it goes to the graveyard."
  ru: "1. Правое из двух чисел в правом нижнем углу карты существа. 2. Соответствующая характеристика существа: столько повреждений за ход его уничтожают. При выносливости 0 или меньше оно отправляется на кладбище."
"Tournament":
  en: "An organized competitive event, usually governed by the Tournament Rules as well as the rules of the game."
  ru: "Организованное соревнование игроков. Кроме правил игры, на нем обычно действуют Турнирные правила."
"Tournament Rules":
  en: "A separate document for sanctioned events, which covers formats, allowed cards, match procedure and conduct on top of the rules of the game."
  ru: "Отдельный документ для санкционированных турниров. Он дополняет правила игры: описывает форматы, разрешенные карты, ход матча и поведение участников."
"Toxic":
  en: "A static ability. A player who takes combat damage from a creature with toxic N gets N poison counters as well as losing life. Several instances add up, and the stack isn't used."
  ru: "Статическая способность. Игрок, получивший боевые повреждения от существа с Токсичностью N, не только теряет жизни, но и получает N жетонов яда. Несколько Токсичностей складываются; стек не используется."
"Traditional Magic Card":
  en: "An ordinary card of the kind that goes in a deck, about 63 by 88 millimeters."
  ru: "Обычная карта, какие кладут в колоду, размером примерно 63 на 88 миллиметров."
"Training":
  en: "A triggered ability. The creature gets a +1/+1 counter when it is declared as an attacker alongside one with more power."
  ru: "Срабатывающая способность. Существо получает жетон +1/+1, когда его объявляют атакующим вместе с существом большей силы."
"Trample":
  en: "A static ability. Once an attacker has assigned lethal damage to all its blockers, the rest may go to the player, planeswalker or battle that it attacks. It does nothing for a blocker."
  ru: "Статическая способность. Распределив смертельные повреждения всем блокирующим, атакующее существо может направить остаток игроку, planeswalker'у или битве, которых атакует. При блоке Пробивной удар ничего не дает."
"Trample Over Planeswalkers":
  en: "A form of trample that goes one step further: after lethal damage to the blockers and damage equal to the attacked planeswalker's loyalty, the rest may go to its controller."
  ru: "Разновидность Пробивного удара, идущая на шаг дальше: после смертельных повреждений блокирующим и повреждений в размере верности атакуемого planeswalker'а остаток можно направить контролирующему его игроку."
"Transfigure":
  en: "An activated ability. As a sorcery, pay the cost and sacrifice the permanent to fetch a creature of the same mana value from your library onto the battlefield, and shuffle."
  ru: "Активируемая способность. Только как волшебство заплатите стоимость и пожертвуйте этот перманент, чтобы найти в своей библиотеке существо с той же мановой ценностью, положить его на поле битвы и перетасовать библиотеку."
"Transform":
  en: "A keyword action. A double-faced permanent, card or token, is turned to its other face. It is still the same object, with its counters, damage and attachments."
  ru: "Действие с ключевым словом. Двусторонний перманент, будь то карта или фишка, переворачивается другой стороной. Он остается тем же объектом, со своими жетонами, повреждениями и всем прикрепленным."
"Transforming Double-Faced Cards (Obsolete)":
  en: "An obsolete term. They are now called nonmodal double-faced cards: those normally played as the front and turned over by an ability."
  ru: "Устаревший термин. «Трансформирующиеся» двусторонние карты теперь называются немодальными: их обычно разыгрывают лицевой стороной, а переворачивают способностью."
"Transmute":
  en: "An activated ability. As a sorcery, pay the cost and discard the card to fetch one of the same mana value from your library into your hand, revealing it, and shuffle."
  ru: "Активируемая способность. Только как волшебство заплатите стоимость и сбросьте эту карту, чтобы найти в своей библиотеке карту с той же мановой ценностью, показать ее, положить в руку и перетасовать библиотеку."
"Treasure Token":
  en: "A colorless artifact token that you tap and sacrifice for one mana of any color."
  ru: "Бесцветная фишка артефакта, которую поворачивают и жертвуют ради одной маны любого цвета."
"Tribal (Obsolete)":
  en: "An obsolete term. This card type, which gives noncreature cards creature types, is now called kindred and works the same."
  ru: "Устаревший термин. Это прежнее английское название племенного типа карты, который дает типы существ не-существам. Сменилось только название, а правила остались теми же."
"Tribute":
  en: "A static ability. As a creature with tribute N enters, an opponent you pick decides whether it gets N +1/+1 counters. If they refuse, its \"tribute wasn't paid\" ability triggers."
  ru: "Статическая способность. При выходе существа с Данью N выбранный вами оппонент решает, получит ли оно N жетонов +1/+1. Если он отказался, дань не уплачена, и срабатывает другая способность существа."
"Trigger":
  en: "To go off by itself because the awaited event or state has come about. Nothing happens yet: the ability is put on the stack just before a player next gets priority."
  ru: "Запуститься само собой, когда наступило ожидаемое событие или состояние. В этот момент еще ничего не происходит: способность поместят в стек перед ближайшим получением приоритета."
"Trigger Condition":
  en: "The \"when\", \"whenever\" or \"at\" clause of a triggered ability, which says what sets it off."
  ru: "Часть срабатывающей способности со словами «когда», «каждый раз, когда» или «в начале»: она говорит, что запускает способность."
"Trigger Event":
  en: "The occurrence named in a trigger condition, such as a creature dying or an upkeep beginning. The ability triggers each time it happens."
  ru: "Происшествие, названное в условии срабатывания, например смерть существа или начало шага поддержки. Способность срабатывает всякий раз, как оно случается."
"Triggered Ability":
  en: "An ability that goes off by itself on some event, recognizable by \"when\", \"whenever\" or \"at\". It isn't activated, and goes on the stack unless it is a mana ability."
  ru: "Способность, которая запускается сама от какого-то события; ее узнают по словам «когда», «каждый раз, когда», «в начале» или «в конце». Ее не активируют, и она идет в стек, если это не мана-способность."
"Triple":
  en: "A keyword action. A creature gets a bonus of twice its current power, toughness or both, so that the value ends up three times as large."
  ru: "Действие с ключевым словом. Существо получает прибавку, равную его удвоенной нынешней силе, выносливости или обеим, так что значение становится втрое больше."
"Turn Markers":
  en: "In Grand Melee, the markers that travel left round the table and show whose turns are going on. There is one for every full four players."
  ru: "В Большой схватке — маркеры, которые передают по столу налево; они показывают, кто сейчас делает ход. На каждую полную четверку игроков приходится один."
"Turn-Based Actions":
  en: "What the turn itself makes happen as a step or phase starts or ends, such as untapping, the draw, declaring attackers and dealing combat damage. They skip the stack and come before anyone gets priority."
  ru: "То, что происходит по самому распорядку хода в начале или в конце шага или фазы: разворот, взятие карты, объявление атакующих, нанесение боевых повреждений и прочее. Стек они не используют и выполняются до получения приоритета."
"Two-Headed Giant Variant":
  en: "A game of two against two. Each team takes its turns together, shares 30 life and its poison counters, and wins or loses as one; cards and mana aren't shared."
  ru: "Вариант «двое на двое». У команды общие ходы, 30 жизней на двоих и общие жетоны яда, и побеждает или проигрывает она целиком; карты и мана у каждого свои."
"Type":
  en: "1. An object's card type or, loosely, anything on its type line, subtypes and supertypes included. 2. Of mana: one of the five colors, or colorless."
  ru: "1. Тип карты у объекта, а в широком смысле — все, что есть в его строке типа, включая подтипы и супертипы. 2. У маны: один из пяти цветов или бесцветная, всего шесть типов."
"Type Icon":
  en: "A small picture of the card type in the top left corner of some Future Sight cards. It means nothing in play."
  ru: "Картинка, обозначающая тип карты, в левом верхнем углу некоторых карт выпуска «Взгляд в будущее». В игре она ничего не значит."
"Type Line":
  en: "The strip between the art and the text box. It gives supertypes and card types and, after a dash, subtypes."
  ru: "Полоса между иллюстрацией и текстовым полем. В ней указаны супертипы и типы карты, а после тире — подтипы."
"Type-Changing Effect":
  en: "An effect that adds, removes or replaces card types, subtypes or supertypes, in layer 4. A newly set card type or subtype normally replaces the old, unless the effect says \"in addition\" or \"still\"."
  ru: "Эффект, который добавляет, отнимает или заменяет типы карты, подтипы или супертипы; применяется в слое 4. Заданный им тип карты или подтип обычно вытесняет прежние, если не сказано, что он дается в дополнение к ним или что они сохраняются."
"Typecycling":
  en: "Cycling that searches in place of drawing: pay the cost and discard the card to fetch one of the named type from your library into your hand, revealing it, and shuffle. It counts as cycling for all effects."
  ru: "Цикл с поиском вместо взятия карты: заплатите стоимость и сбросьте эту карту, чтобы найти в своей библиотеке карту названного типа, показать ее, положить в руку и перетасовать библиотеку. Для всех эффектов это обычный Цикл."
