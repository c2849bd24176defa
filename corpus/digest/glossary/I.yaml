# Model-written definitions of the glossary terms under I, not the official text.
"If":
  en: "Right after a trigger condition, it starts a condition checked both on triggering and on resolution. Anywhere else on a card it has its everyday meaning."
  ru: "Сразу после условия срабатывания это слово вводит проверку, которую делают дважды: при срабатывании и при разрешении. В любом другом месте карты у него обычный смысл."
"Illegal Action":
  en: "Something that a rule or effect doesn't allow, or that can't be legally finished. It is undone, with its payments, and triggers nothing; at a tournament, policy decides the remedy for one noticed late."
  ru: "Действие, которое запрещено правилом или эффектом либо не может быть законно завершено. Его откатывают вместе с оплатой, и от него ничего не срабатывает; на турнире поздно замеченную ошибку исправляют по турнирным документам."
"Illegal Target":
  en: "A target that has left its zone, stopped fitting the description or become untargetable. The spell or ability doesn't affect it, and doesn't resolve at all if every target is illegal."
  ru: "Цель, которая покинула свою зону, перестала подходить под описание или больше не может быть целью. Заклинание или способность на нее не действует, а если нелегальны все цели, не разрешается вовсе."
"Illustration":
  en: "A card's art. What it shows means nothing in play: a creature drawn with wings needs flying to fly."
  ru: "Рисунок на карте. Изображенное в игре ничего не значит: нарисованные крылья Полета не дают."
"Illustration Credit":
  en: "The artist's name in the small print at the bottom of a card. It means nothing in play."
  ru: "Подпись автора рисунка, напечатанная мелко внизу карты. В игре она ничего не значит."
"Impending":
  en: "A keyword ability. Cast for this alternative cost, the permanent enters with N time counters and isn't a creature while it has any. One comes off as each of your end steps begins."
  ru: "Способность с ключевым словом. Перманент, разыгранный за эту альтернативную стоимость, выходит с N жетонами времени и не является существом, пока они на нем есть. В начале каждого вашего заключительного шага снимается один."
"Imprint":
  en: "An ability word, formerly a keyword, on cards that exile a card and then refer to it. The word itself does nothing."
  ru: "Слово способности на картах, которые изгоняют карту и потом на нее ссылаются. Раньше оно было ключевым словом, а теперь само ничего не делает."
"Improvise":
  en: "A static ability. Each of your artifacts that you tap while paying for the spell covers {1} of its generic mana."
  ru: "Статическая способность. Каждый ваш артефакт, который вы поворачиваете при оплате заклинания, заменяет одну немаркированную ману в его стоимости."
"In Play (Obsolete)":
  en: "An obsolete term. Wherever an old card speaks of being in, coming into or leaving play, read \"the battlefield\"."
  ru: "Устаревший термин. Если старая карта говорит «в игре», «входит в игру» или «покидает игру», теперь это читается как «на поле битвы», «выходит на поле битвы» и «покидает поле битвы»."
"In Response To":
  en: "Cast or activated while the other spell or ability is still waiting on the stack. The response lands on top, so it resolves first."
  ru: "«В ответ» — значит разыграть заклинание или активировать способность, пока другое заклинание или способность еще ждет в стеке. Ответ ложится сверху и потому разрешается первым."
"Increment":
  en: "A triggered ability. The creature gets a +1/+1 counter when you cast a spell and the mana spent on it exceeds either its power or its toughness."
  ru: "Срабатывающая способность. Существо получает жетон +1/+1, когда вы разыгрываете заклинание, потратив на него больше маны, чем сила или чем выносливость этого существа."
"Incubate":
  en: "A keyword action. For incubate N, you get an Incubator token with N +1/+1 counters, which can later transform into a creature for {2}."
  ru: "Действие с ключевым словом. «Инкубировать N» дает вам фишку Инкубатора с N жетонами +1/+1; позже ее можно за {2} трансформировать в существо."
"Incubator Token":
  en: "A double-faced colorless artifact token. For {2} it transforms into a 0/0 Phyrexian artifact creature, keeping its counters."
  ru: "Двусторонняя бесцветная фишка артефакта. За {2} она трансформируется в артефактное существо 0/0 Фирексиец, сохраняя свои жетоны."
"Independent":
  en: "Said of a continuous effect that doesn't depend on another. Within a layer or sublayer such effects go by timestamp, characteristic-defining abilities first."
  ru: "Так называют продолжительный эффект, который не зависит от другого. Внутри слоя или подслоя такие эффекты идут по временным меткам, причем способности, определяющие характеристику, — первыми."
"Indestructible":
  en: "A static ability. Neither \"destroy\" effects nor damage can destroy the permanent. It can still be sacrificed, exiled, or lost to 0 toughness or 0 loyalty."
  ru: "Статическая способность. Перманент не уничтожают ни эффекты со словом «уничтожьте», ни повреждения. Но его можно пожертвовать или изгнать, и он уходит на кладбище при нулевой выносливости или верности."
"Infect":
  en: "A static ability. The source's damage gives players poison counters in place of life loss, and creatures -1/-1 counters in place of marked damage. It still counts as damage."
  ru: "Статическая способность. Повреждения от такого источника дают игроку жетоны яда вместо потери жизней, а существу — жетоны -1/-1 вместо отмеченных повреждений. Повреждениями они при этом остаются."
"Infinity":
  en: "1. A subtype of artifacts. 2. The ∞ keyword on such cards: the permanent has the ability after it only while harnessed."
  ru: "1. Бесконечность — один из подтипов артефактов. 2. Ключевое слово ∞ на таких картах: стоящая за ним способность есть у перманента, только пока он обуздан."
"Ingest":
  en: "A triggered ability. A player who takes combat damage from this creature exiles their top card, one card whatever the damage."
  ru: "Срабатывающая способность. Игрок, получивший боевые повреждения от этого существа, изгоняет верхнюю карту своей библиотеки — одну, сколько бы повреждений ни было."
"Initiative":
  en: "A title that one player at a time can hold. You venture into Undercity on taking it and in each of your upkeeps while you hold it; a player whose creatures deal you combat damage takes it."
  ru: "Звание, которое может быть только у одного игрока. Он углубляется в Подгород, когда захватывает инициативу, и в начале каждого своего шага поддержки; игрок, чьи существа нанесли ему боевые повреждения, ее перехватывает."
"Instant":
  en: "A card type for spells that can be cast whenever you have priority, on anyone's turn. It resolves and goes to the graveyard, never becoming a permanent."
  ru: "Тип карты: заклинание, которое можно разыграть, когда у вас есть приоритет, в чей угодно ход. Разрешившись, оно идет на кладбище и перманентом не бывает."
"Instead":
  en: "The sign of a replacement effect: the original event never happens, and the one described takes its place."
  ru: "Признак эффекта замещения: исходное событие не происходит вовсе, а на его месте случается описанное."
"Interrupt (Obsolete)":
  en: "An obsolete term. Cards of this old type are now instants. Abilities once played as interrupts are ordinary activated abilities, or mana abilities if they qualify."
  ru: "Устаревший термин. Карты старого типа «прерывание» теперь мгновенные заклинания. Способности, которые разыгрывались как прерывания, стали обычными активируемыми или, если подходят под определение, мана-способностями."
"Intervening “If” Clause":
  en: "An \"if\" placed straight after a trigger condition. Unless it is true at the event, the ability doesn't trigger; unless it is true on resolution, the ability does nothing."
  ru: "Оговорка с «если» сразу после условия срабатывания. Если она не выполнена в момент события, способность не срабатывает; если не выполнена при разрешении — ничего не делает."
"Intimidate":
  en: "An evasion ability. To block this creature, a creature must be an artifact or have a color in common with it."
  ru: "Способность уклонения. Блокировать такое существо могут только артефактные существа и существа, у которых есть общий с ним цвет."
"Investigate":
  en: "A keyword action. You get a Clue, an artifact token that can be sacrificed along with {2} to draw a card."
  ru: "Действие с ключевым словом. Вы создаете Улику — фишку артефакта, которую можно за {2} пожертвовать, чтобы взять карту."
"Island":
  en: "The basic land type that lets a land tap for blue mana, {U}, whether the land is basic or not."
  ru: "Базовый тип земли. Любая земля с ним, даже небазовая, поворачивается за синюю ману, {U}."
"Islandcycling":
  en: "A form of cycling: pay the cost and discard this card to fetch an Island card, basic or not, from your library into your hand, revealing it, and shuffle."
  ru: "Разновидность Цикла: заплатите стоимость и сбросьте эту карту, чтобы найти в своей библиотеке карту с типом Остров, базовую или нет, показать ее, положить в руку и перетасовать библиотеку."
"Islandhome (Obsolete)":
  en: "An obsolete term. Cards now spell this keyword out: the creature can attack only if the defending player has an Island, and is sacrificed when you have none."
  ru: "Устаревший термин. Вместо этого ключевого слова на картах теперь полный текст: существо может атаковать, только если у защищающегося игрока есть Остров, а когда Островов нет у вас, вы его жертвуете."
"Islandwalk":
  en: "An evasion ability. Nothing can block the creature while the defending player has an Island, meaning any land of that type."
  ru: "Способность уклонения. Существо нельзя заблокировать, пока защищающийся игрок контролирует Остров, то есть любую землю с этим типом."
