# Model-written definitions of the glossary terms under A, not the official text.
"Abandon":
  en: "A keyword action. In Archenemy, it is how an ongoing scheme ends: the card goes face down under its owner's scheme deck."
  ru: "Действие с ключевым словом. Так в Заклятом враге прекращаются длительные козни: открытая карта уходит рубашкой вверх под низ колоды козней владельца."
"Ability":
  en: "1. Something an object does or can do, as given by its text, a rule or an effect; it is a spell, activated, triggered or static ability. 2. The object that waits on the stack after an ability is activated or triggers."
  ru: "1. То, что объект делает или умеет благодаря своему тексту, правилу или эффекту. Бывают способности заклинаний, активируемые, срабатывающие и статические. 2. Объект, который ждет разрешения в стеке после активации или срабатывания способности."
"Ability Word":
  en: "A label in italics, such as landfall, shared by abilities that work alike. It does nothing itself: all that matters is the text after it."
  ru: "Курсивная пометка, общая для похожих способностей, например Землепад. Сама она ничего не делает: работает только текст после нее."
"Absorb":
  en: "A static ability. With absorb N, each time a source would damage the creature, N of that damage is prevented."
  ru: "Статическая способность. Каждый раз, когда источник должен нанести повреждения существу с Поглощением N, предотвращается N из них."
"Activate":
  en: "To use an activated ability: announce it, make its choices and pay for it. It then waits on the stack, unless it is a mana ability. Normally this takes priority, and only the object's controller (its owner, if it has none) may do it."
  ru: "Воспользоваться активируемой способностью: объявить ее, сделать нужный выбор и оплатить. После этого она ждет в стеке, если только это не мана-способность. Обычно для активации нужен приоритет, и доступна она лишь контролирующему объект игроку, а если такого нет — владельцу."
"Activated Ability":
  en: "An ability that a player uses by paying for it. You can tell it by the colon between cost and effect; keywords such as equip and cycling count too."
  ru: "Способность, которой игрок пользуется по своему решению, оплатив ее. Узнать ее можно по двоеточию между стоимостью и эффектом; сюда же относятся такие ключевые слова, как Снарядить и Цикл."
"Activation Cost":
  en: "The price of using an activated ability, written to the left of its colon: mana, tapping, a sacrifice and so on."
  ru: "Цена активируемой способности, записанная слева от двоеточия: мана, поворот, жертва и тому подобное. Не заплатив ее целиком, активировать способность нельзя."
"Active Player":
  en: "Whoever is taking the current turn, no matter who holds priority."
  ru: "Тот, кто сейчас делает ход, у кого бы ни был приоритет."
"Active Player, Nonactive Player Order":
  en: "The order for simultaneous choices: the active player decides first, the others follow in turn order, and then everything happens at once. With shared team turns, the active team decides first."
  ru: "Очередность одновременных решений: первым выбирает активный игрок, за ним остальные в порядке ходов, а потом все действия происходят разом. При общих ходах команды первой решает активная команда."
"Active Team":
  en: "Where teams share turns, the one taking the current turn."
  ru: "При общих ходах команды — та команда, которая сейчас делает ход."
"Adapt":
  en: "A keyword action. Adapt N gives the permanent N +1/+1 counters, but only if it has no such counter at that moment."
  ru: "Действие с ключевым словом. «Адаптировать N» дает перманенту N жетонов +1/+1, но только если в этот момент на нем нет ни одного такого жетона."
"Additional Cost":
  en: "Something paid on top of a spell's or ability's usual cost, either by choice, like kicker, or as a must. It is still due when an alternative cost is used, and it doesn't change the mana cost."
  ru: "То, что платят сверх обычной стоимости заклинания или способности: по желанию, как Усилитель, или обязательно. Альтернативная стоимость от нее не освобождает, а мана-стоимость от нее не меняется."
"Adventurer Card":
  en: "A card with a second spell, the Adventure, in a box at its lower left. Cast as the Adventure, it is exiled on resolving, and its controller may later play the main card from exile."
  ru: "Карта со вторым заклинанием — Приключением — во врезке слева. Разыгранная как Приключение, она при разрешении изгоняется, и контролировавший ее игрок может потом разыграть из изгнания основную карту."
"Affinity":
  en: "A static ability. Each thing of the named kind that you control takes {1} off the spell's cost. Colored mana is never reduced."
  ru: "Статическая способность. Каждый объект названного вида под вашим контролем удешевляет заклинание на {1}. Цветную ману Родство не сокращает."
"Afflict":
  en: "A triggered ability. Blocking a creature with afflict N costs the defending player N life, however many creatures block it."
  ru: "Срабатывающая способность. Когда существо со Страданием N становится заблокированным, защищающийся игрок теряет N жизней; число блокирующих роли не играет."
"Afterlife":
  en: "A triggered ability. A permanent with afterlife N that dies leaves you N flying 1/1 Spirit tokens, white and black."
  ru: "Срабатывающая способность. Перманент с Посмертием N, умирая, оставляет вам N фишек существа — бело-черных Духов 1/1 с Полетом."
"Aftermath":
  en: "A keyword ability. It marks the half of a split card that can be cast from your graveyard and from nowhere else. Cast that way, the card is exiled however it leaves the stack."
  ru: "Способность с ключевым словом. Она отмечает половину двойной карты, которую можно разыграть из своего кладбища, а из других зон нельзя. Разыгранная так карта изгоняется, как бы она ни покидала стек."
"Airbend":
  en: "A keyword action. The permanents or spells are exiled. While such a card stays there, its owner can cast it for {2} in place of its mana cost."
  ru: "Действие с ключевым словом. Указанные перманенты или заклинания изгоняются. Пока такая карта в изгнании, владелец может разыграть ее за {2} вместо мана-стоимости."
"Alternate Name":
  en: "A decorative name at the top of a special printing. For play and deck building, only the real name in the small bar beneath it counts."
  ru: "Декоративное имя вверху особого издания карты. В игре и при составлении колоды учитывается только настоящее имя из маленькой строки под ним."
"Alternating Teams Variant":
  en: "A multiplayer game for equal-sized teams, seated so that no teammates are neighbors. You can attack only the opponents beside you, with their planeswalkers and the battles they protect."
  ru: "Многопользовательский вариант для равных по числу команд, рассаженных так, чтобы напарники не были соседями. Атаковать можно только оппонентов-соседей, их planeswalker'ов и битвы, которые они обороняют."
"Alternative Cost":
  en: "A price paid in place of the mana cost, such as flashback or casting for free. Only one can be used for a spell, and its mana value stays the same."
  ru: "Цена, которую платят вместо мана-стоимости: например, Воспоминание или разыгрывание без уплаты мана-стоимости. К заклинанию применима только одна такая стоимость, и его мановая ценность от нее не меняется."
"Amass":
  en: "A keyword action. One of your Army creatures gets N +1/+1 counters and gains the named subtype. If you have none, you first create a black 0/0 Army token of that subtype."
  ru: "Действие с ключевым словом. Одно ваше существо-Армия получает N жетонов +1/+1 и названный подтип вдобавок к прежним. Если Армии у вас нет, сначала вы создаете черную фишку Армии 0/0 с этим подтипом."
"Amplify":
  en: "A static ability. As a creature with amplify N enters, you may show other cards in your hand that have a creature type in common with it. Each is worth N +1/+1 counters."
  ru: "Статическая способность. При выходе существа с Приумножением N можно показать из руки другие карты, у которых есть общий с ним тип существа. За каждую оно выходит с N жетонами +1/+1."
"Anchor Word":
  en: "The label on each of two abilities that you pick between as a permanent enters. The permanent has only the one whose label you named."
  ru: "Пометка при каждой из двух способностей, между которыми выбирают при выходе перманента. У него будет только та, чье слово назвали."
"Annihilator":
  en: "A triggered ability. Each attack by a creature with annihilator N makes the defending player sacrifice N permanents of their choice, before blocks."
  ru: "Срабатывающая способность. Каждая атака существа с Аннигилятором N заставляет защищающегося игрока пожертвовать N перманентов по своему выбору, еще до объявления блокирующих."
"Ante":
  en: "1. The zone for cards staked on the game, which the winner keeps; tournaments forbid such play. 2. To stake a card you own by moving it there."
  ru: "1. Зона для карт, поставленных на кон: они достаются победителю насовсем. На турнирах такая игра запрещена. 2. Поставить свою карту на кон, переместив ее в эту зону."
"Any Target":
  en: "A target that may be a player, a creature, a planeswalker or a battle, and nothing else: not a spell, nor a plain land or artifact."
  ru: "Цель, которой может быть игрок, существо, planeswalker или битва, и ничто другое: заклинание, обычная земля или обычный артефакт не подходят."
"APNAP Order":
  en: "Short for \"active player, nonactive player\": when several players must choose at once, the one whose turn it is goes first and the rest follow in turn order."
  ru: "Сокращенное название порядка «активный игрок, неактивный игрок»: когда выбирать должны сразу несколько игроков, начинает тот, чей ход, а остальные следуют в порядке ходов."
"Archenemy":
  en: "1. A casual game of one against a team; the lone player normally has 40 life, goes first and draws on a deck of schemes. 2. The player who has that scheme deck."
  ru: "1. Неформальный вариант «один против команды»: одиночка обычно начинает с 40 жизнями, ходит первым и пользуется колодой козней. 2. Сам игрок с колодой козней."
"Archenemy Commander":
  en: "Archenemy played with Commander decks. The archenemy has 60 life, the other team shares 60, and the scheme deck needs at least ten cards, all differently named."
  ru: "Заклятый враг, в которого играют колодами Командира. У заклятого врага 60 жизней, у команды противников — 60 на всех, а в колоде козней не меньше десяти карт, все с разными именами."
"Artifact":
  en: "A permanent card type for magical objects, normally cast in your main phase with the stack empty. Artifacts are often colorless, but need not be."
  ru: "Тип карты для магических предметов. Артефакт — перманент, и разыгрывают его обычно в свою главную фазу при пустом стеке. Артефакты часто бесцветны, но это не обязательно."
"Artifact Creature":
  en: "An object with both types. Whatever affects artifacts affects it, and so does whatever affects creatures."
  ru: "Объект сразу с двумя типами: на него действует и все, что касается артефактов, и все, что касается существ."
"Artifact Land":
  en: "An object that counts as both an artifact and a land. It is never cast: playing it uses your land play."
  ru: "Объект, который считается и артефактом, и землей. Заклинанием он не бывает: его разыгрывают как обычную землю, в счет нормы земель за ход."
"Artifact Type":
  en: "A subtype that belongs to artifacts, such as Equipment, Vehicle or Treasure."
  ru: "Подтип, свойственный артефактам, например Снаряжение, Машина или Клад."
"As Though":
  en: "Wording that has the game pretend something is true for one stated purpose. For everything else the real facts apply."
  ru: "Оборот, который велит считать что-то верным ради одной названной цели. Во всем остальном действует настоящее положение дел."
"Ascend":
  en: "A keyword ability. It gives you the city's blessing for the rest of the game if you have ten or more permanents. A permanent checks all the time, an instant or sorcery only as it resolves."
  ru: "Способность с ключевым словом. Она дает вам благословение города до конца партии, если вы контролируете хотя бы десять перманентов. Перманент проверяет это постоянно, а мгновенное заклинание или волшебство — только при разрешении."
"Assemble":
  en: "A keyword action. It brings Contraptions into play, and belongs to the joke set Unstable, which the Comprehensive Rules don't cover."
  ru: "Действие с ключевым словом. Оно выводит на поле битвы Устройства и относится к шуточному выпуску с серебряной рамкой, который Полные правила не описывают."
"Assign Combat Damage":
  en: "To say where a creature's combat damage, normally equal to its power, will go. Attackers assign first, then blockers, and it is all dealt at once with no chance to respond."
  ru: "Объявить, кому достанутся боевые повреждения существа, обычно равные его силе. Сначала это делают для атакующих, потом для блокирующих, после чего повреждения наносятся разом, и ответить на распределение нельзя."
"Assist":
  en: "A static ability. As you cast the spell you may pick another player, who can pay as much of its generic mana as they like."
  ru: "Статическая способность. Разыгрывая заклинание, вы можете выбрать другого игрока, и тот по желанию оплатит любую часть немаркированной маны в его общей стоимости."
"At End of Turn (Obsolete)":
  en: "An obsolete term. Such triggers now read \"at the beginning of the end step\" or \"of the next end step\". They come before cleanup, so \"until end of turn\" effects still apply."
  ru: "Устаревший термин. Слова «в конце хода» в условии срабатывания заменены на «в начале заключительного шага» или «в начале следующего заключительного шага». Это происходит раньше шага очистки, так что эффекты «до конца хода» еще действуют."
"Attach":
  en: "A keyword action. An Aura, Equipment or Fortification is moved onto an object or player. If it can't legally be there, it stays where it was."
  ru: "Действие с ключевым словом. Аура, Снаряжение или Укрепление перемещается на объект или игрока. Если находиться там им нельзя, они остаются на прежнем месте."
"Attack":
  en: "To declare a creature as an attacker in your combat phase. It attacks a player, a planeswalker or a battle, never another creature as such."
  ru: "Объявить существо атакующим в свою фазу боя. Атакуют игрока, planeswalker'а или битву; просто существо атаковать нельзя."
"Attack Alone":
  en: "\"Attacks alone\" looks at the declaration: no other creature was declared with it. \"Is attacking alone\" looks at the present: no other creature is attacking now."
  ru: "Если речь о самой атаке, существо должно быть единственным объявленным атакующим. Если речь о состоянии («является атакующим в одиночку»), важно лишь, что других атакующих нет прямо сейчас."
"Attack Left Option":
  en: "A multiplayer rule that lets you attack only an opponent in the very next seat to your left, their planeswalkers and the battles they protect."
  ru: "Многопользовательская опция: атаковать можно только оппонента, сидящего сразу слева от вас, его planeswalker'ов и битвы, которые он обороняет."
"Attack Multiple Players Option":
  en: "A multiplayer rule that makes all your opponents defending players, so that you can split one attack among them."
  ru: "Многопользовательская опция: защищающимися игроками становятся все оппоненты атакующего, и одну атаку можно разделить между ними."
"Attack Right Option":
  en: "A multiplayer rule that lets you attack only an opponent in the very next seat to your right, their planeswalkers and the battles they protect."
  ru: "Многопользовательская опция: атаковать можно только оппонента, сидящего сразу справа от вас, его planeswalker'ов и битвы, которые он обороняет."
"Attacking Creature":
  en: "A creature on the offensive in the current combat, whether legally declared or put onto the battlefield that way. It stays one through the end of combat step unless it is removed from combat."
  ru: "Существо, которое нападает в текущем бою: его легально объявили атакующим или оно таким вышло на поле битвы. Атакующим оно остается и на шаге конца боя, если раньше не удалено из боя."
"Attacking Team":
  en: "With shared team turns, the active team during combat. Its players make one combined attack."
  ru: "При общих ходах команды — активная команда во время боя. Ее игроки объявляют одну общую атаку."
"Attacks and Isn’t Blocked":
  en: "A trigger that fires when the attacker becomes unblocked, normally right after blockers are declared and before damage. Killing a blocker doesn't set it off."
  ru: "Условие, которое выполняется, когда атакующее существо становится незаблокированным, — обычно сразу после объявления блокирующих, до повреждений. Если блокирующего просто убить, способность не сработает."
"Attraction":
  en: "An artifact subtype from Unfinity. Attractions come from a deck of their own, and each does something when your roll to visit, made in your first main phase, hits one of its lit numbers."
  ru: "Подтип нетрадиционных карт артефактов. Аттракционы выходят из отдельной колоды, и каждый срабатывает, когда при броске на посещение, который вы делаете в первую главную фазу, выпадает одно из горящих на нем чисел."
"Attraction Deck":
  en: "The side deck, kept in the command zone, from which a player who uses Attractions opens them. It needs ten or more differently named cards in constructed, three or more of any names in limited."
  ru: "Вспомогательная колода в зоне командования, из которой открывают Аттракционы; иметь ее не обязательно. В констрактеде в ней от десяти карт с разными именами, в ограниченном формате — от трех, и повторы разрешены."
"Aura":
  en: "An enchantment that sits on an object or player. As a spell it targets what it will enchant; with nothing legal to be attached to, it goes to the graveyard."
  ru: "Чары, которые прикрепляются к объекту или игроку. Заклинание Ауры выбирает целью то, что зачарует, а Аура, оставшаяся без легального носителя, отправляется на кладбище."
"Aura Swap":
  en: "An activated ability. Pay its cost to trade this Aura for an Aura card in your hand, which arrives attached in its place. If either move is impossible, neither happens."
  ru: "Активируемая способность. За указанную стоимость эту Ауру можно поменять на карту Ауры из своей руки, и та прикрепится вместо нее. Если невозможна хотя бы половина обмена, не происходит ничего."
"Awaken":
  en: "A keyword ability. For an alternative cost, the spell also puts N +1/+1 counters on a target land of yours and makes it a 0/0 Elemental with haste that is still a land."
  ru: "Способность с ключевым словом. За альтернативную стоимость заклинание вдобавок кладет N жетонов +1/+1 на вашу целевую землю и делает ее существом 0/0 Элементаль с Ускорением; землей она остается."
