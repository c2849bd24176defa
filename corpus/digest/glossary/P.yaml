# Model-written definitions of the glossary terms under P, not the official text.
"Paired":
  en: "Joined to one other creature by soulbond. The pair breaks if either leaves the battlefield, stops being a creature or changes controller."
  ru: "В паре находятся два существа, соединенные Духовной связью. Пара распадается, если любое из них покидает поле битвы, перестает быть существом или переходит к другому игроку."
"Paradigm":
  en: "A keyword ability. The spell exiles itself as it resolves. After your first spell of that name resolves, you may cast a free copy as each of your first main phases begins, for the rest of the game."
  ru: "Способность с ключевым словом. Разрешаясь, заклинание изгоняет себя. После первого разрешения вашего заклинания с этим именем вы до конца партии можете в начале каждой своей предбоевой главной фазы разыгрывать его копию без уплаты мана-стоимости."
"Partner, “Partner—[text],” “Partner with [name]”":
  en: "Abilities that allow two commanders: both must have plain partner, or the same partner label, or name each other; the kinds don't mix. In any format, \"partner with\" also lets a target player fetch the named card from their library to hand when this one enters."
  ru: "Способности, разрешающие двух командиров: у обоих должен быть простой Партнер, либо Партнер с одной и той же пометкой, либо они должны называть друг друга; смешивать виды нельзя. Партнер с названной картой к тому же в любом формате при выходе позволяет целевому игроку найти ее в своей библиотеке и положить в руку."
"Party":
  en: "Your creatures counted as at most one Cleric, one Rogue, one Warrior and one Wizard, so from 0 to 4. Each creature fills one place only, in whichever way gives the most."
  ru: "Ваши существа, среди которых считают не больше одного Священника, Бродяги, Воина и Чародея, то есть от 0 до 4. Каждое существо занимает только одно место, причем так, чтобы итог был наибольшим."
"Pass":
  en: "To give up priority without doing anything more, so that it goes to the next player."
  ru: "Отказаться от дальнейших действий, имея приоритет; он переходит к следующему игроку."
"Pass in Succession":
  en: "Everyone passes, one after another, with no action in between. The top of the stack then resolves or, if the stack is empty, the step or phase ends."
  ru: "Все игроки пасуют один за другим, ничего не делая в промежутке. Тогда разрешается верхний объект стека, а если стек пуст, кончается шаг или фаза."
"Pawprint Symbol":
  en: "{P}, the weight of a mode on certain spells. You choose modes whose pawprints add up to no more than the card allows; it isn't mana."
  ru: "{P}, «вес» режима у некоторых заклинаний. Режимы выбирают так, чтобы лап в сумме было не больше, чем разрешает карта; это не мана."
"Pay":
  en: "To meet a cost by doing what it asks, be that spending mana or life, tapping or sacrificing. You can't pay what you don't have, nor pay in part."
  ru: "Выполнить то, чего требует стоимость: потратить ману или жизни, повернуть, пожертвовать и так далее. Нельзя заплатить то, чего нет, и нельзя заплатить частично."
"Permanent":
  en: "Anything on the battlefield, card or token: normally a land, creature, artifact, enchantment, planeswalker or battle. In other zones it isn't one."
  ru: "Все, что находится на поле битвы, будь то карта или фишка: обычно земля, существо, артефакт, чары, planeswalker или битва. В других зонах перманентов нет."
"Permanent Card":
  en: "A card of a type that can be on the battlefield: land, creature, artifact, enchantment, planeswalker or battle."
  ru: "Карта такого типа, который может находиться на поле битвы: земля, существо, артефакт, чары, planeswalker или битва."
"Permanent Spell":
  en: "A creature, artifact, enchantment, planeswalker or battle on the stack, which becomes a permanent by resolving. Lands are never spells."
  ru: "Существо, артефакт, чары, planeswalker или битва в стеке: разрешившись, такое заклинание становится перманентом. Земли заклинаниями не бывают."
"Permanently (Obsolete)":
  en: "An obsolete term. It stressed that an effect never wears off. The word was dropped, since an effect with no stated duration lasts all game anyway."
  ru: "Устаревший термин. Словом «навсегда» подчеркивали, что эффект не кончается. Его убрали из текстов: эффект без указанного срока и так длится до конца партии."
"Persist":
  en: "A triggered ability. If the permanent dies with no -1/-1 counter on it, it re-enters with one, controlled by its owner."
  ru: "Срабатывающая способность. Перманент, умерший без жетонов -1/-1, возвращается на поле битвы под контролем владельца с одним таким жетоном."
"Phase":
  en: "1. One of a turn's five parts: beginning, first main, combat, second main and ending. 2. To phase out is to be treated as not existing, and to phase in is to return from that; neither is a change of zone."
  ru: "1. Одна из пяти частей хода: начальная фаза, первая главная, фаза боя, вторая главная и завершающая. 2. Уйти в противофазу — начать считаться несуществующим, а вернуться из нее — снова существовать; зону перманент при этом не меняет."
"Phased In, Phased Out":
  en: "A permanent's status. Phased in is normal; a phased-out one is ignored by the game, but keeps its counters and attachments, and normally returns in its controller's next untap step. Old rules made this a zone."
  ru: "Статус перманента. Обычно он в фазе; перманент в противофазе игра не замечает, но он сохраняет жетоны и все прикрепленное и, как правило, возвращается на следующем шаге разворота контролировавшего его игрока. В старых правилах противофаза была зоной."
"Phasing":
  en: "A static ability. In each of its controller's untap steps, before untapping, the permanent phases out if it is in, and in if it is out. So it is there every other turn of theirs."
  ru: "Статическая способность. На каждом шаге разворота контролирующего игрока, до самого разворота, перманент уходит в противофазу или возвращается из нее. Так он присутствует в игре через раз."
"Phenomenon":
  en: "A Planechase card type for one-off events in the planar deck. Its ability triggers when it is turned up, and afterwards play planeswalks on. It isn't a permanent."
  ru: "Тип нетрадиционной карты в Погоне по мирам: разовое событие в колоде миров. Когда феномен открывают, срабатывает его способность, а затем происходит переход в другой мир. Перманентом он не является."
"Phyrexian Mana Symbol":
  en: "A colored symbol such as {B/P}, paid with one mana of its color or with 2 life. It adds 1 to mana value either way."
  ru: "Цветной символ вроде {B/P}, за который платят одну ману его цвета или 2 жизни. К мановой ценности он в любом случае добавляет 1."
"Phyrexian Symbol":
  en: "{H}, with no color behind it: card text uses it to mean any Phyrexian mana symbol, hybrid ones included."
  ru: "{H}, знак без цветного фона. В тексте карты он означает любой фирексийский мана-символ, в том числе гибридный."
"Pile":
  en: "One of the groups that an effect sorts objects into for a moment, usually for someone to choose between. It may be empty, and its objects don't change zones."
  ru: "Одна из групп, на которые эффект на время делит объекты, обычно чтобы кто-то выбрал между ними. Стопка может быть пустой, а объекты в ней своей зоны не покидают."
"Placed":
  en: "An obsolete term. Cards that spoke of counters being \"placed\" now say \"put\", and work as before: it covers counters that a permanent enters with too."
  ru: "Устаревший термин. Карты, где жетоны были «помещены» на перманент, теперь говорят «положены» и работают по-прежнему: сюда входят и жетоны, с которыми перманент выходит."
"Plains":
  en: "The basic land type that lets a land tap for white mana, {W}, whether the land is basic or not."
  ru: "Базовый тип земли. Любая земля с ним, даже небазовая, поворачивается за белую ману, {W}."
"Plainscycling":
  en: "A form of cycling: pay the cost and discard this card to fetch a Plains card, basic or not, from your library into your hand, revealing it, and shuffle."
  ru: "Разновидность Цикла: заплатите стоимость и сбросьте эту карту, чтобы найти в своей библиотеке карту с типом Равнина, базовую или нет, показать ее, положить в руку и перетасовать библиотеку."
"Plainswalk":
  en: "An evasion ability. Nothing can block the creature while the defending player has a Plains, meaning any land of that type."
  ru: "Способность уклонения. Существо нельзя заблокировать, пока защищающийся игрок контролирует Равнину, то есть любую землю с этим типом."
"Planar Deck":
  en: "A player's Planechase side deck: ten or more differently named planes and phenomena, at most two of them phenomena. A table may share a single larger one."
  ru: "Вспомогательная колода игрока в Погоне по мирам: от десяти миров и феноменов с разными именами, причем феноменов не больше двух. Стол может играть и одной общей колодой большего размера."
"Planar Die":
  en: "The Planechase die: one face planeswalks, one brings chaos, four are blank. You may roll it at sorcery timing, free the first time each turn and for {1} more each time after."
  ru: "Кубик Погони по мирам: одна грань ведет в другой мир, одна вызывает хаос, четыре пустые. Бросать его можно в свою главную фазу при пустом стеке: первый раз за ход бесплатно, каждый следующий — на {1} дороже."
"Plane":
  en: "A Planechase card type for the place where the game is now happening. While face up in the command zone its abilities work; it is never cast or a permanent."
  ru: "Тип нетрадиционной карты в Погоне по мирам: место, где сейчас идет партия. Способности мира работают, пока он открыт в зоне командования; его не разыгрывают, и он не перманент."
"Planechase":
  en: "A casual variant played on a changing plane whose abilities bear on the game. Rolling the planar die can set off its chaos ability or move play to the next plane or phenomenon."
  ru: "Неформальный вариант, в котором партия идет в сменяющихся мирах, и у каждого свои способности. Бросок кубика миров может запустить способность хаоса или перенести игру к следующему миру или феномену."
"Planeswalk":
  en: "A keyword action. In Planechase, the current plane or phenomenon goes under its owner's planar deck, and you turn up the top card of yours."
  ru: "Действие с ключевым словом. В Погоне по мирам открытые миры и феномены уходят под колоды миров своих владельцев, а вы открываете верхнюю карту своей."
"Planeswalker":
  en: "A permanent card type for characters that enter with loyalty counters and use one loyalty ability a turn. It isn't a creature or a player, but can be attacked; damage removes loyalty, and at 0 it goes to the graveyard."
  ru: "Тип карты; перманент-персонаж, который выходит с жетонами верности и раз за ход применяет способность верности. Он не существо и не игрок, но его можно атаковать; повреждения снимают верность, и при 0 он отправляется на кладбище."
"Planeswalker Symbol":
  en: "The five-pronged sign on one face of the planar die. Rolling it triggers the ability that makes you planeswalk."
  ru: "Знак с пятью зубцами на одной из граней кубика миров. Когда он выпадает, срабатывает способность, по которой вы переходите в другой мир."
"Planeswalker Type":
  en: "A subtype that belongs to planeswalkers and names the character, such as Jace or Chandra."
  ru: "Подтип, свойственный planeswalker'ам; это имя персонажа, например Джейс или Чандра."
"Planeswalker Uniqueness Rule (Obsolete)":
  en: "An obsolete term. A player once couldn't keep two planeswalkers of the same subtype. Now the legend rule applies to them, so only identical names clash."
  ru: "Устаревший термин. Раньше игрок не мог держать двух planeswalker'ов одного подтипа. Теперь вместо этого действует правило легенд, так что мешают друг другу только одноименные."
"Play":
  en: "1. For a land: to put it onto the battlefield as your land play, without the stack. 2. For a card: to do that if it is a land, and otherwise to cast it. 3. On old cards, playing a spell is now casting it. 4. Playing an ability is now activating it. 5. \"Play\" as a place is now the battlefield."
  ru: "1. О земле: положить ее на поле битвы особым действием, в счет нормы за ход. 2. О карте: разыграть ее как землю, если это земля, а иначе как заклинание. 3. На старых картах «играть» заклинание — то же, что теперь разыграть его. 4. «Играть» способность — теперь активировать ее. 5. «Игра» как место, где лежат перманенты, — теперь поле битвы."
"Player":
  en: "A participant in the game. \"Target player\" or \"each player\" includes you as well as the others."
  ru: "Участник партии. Под слова «целевой игрок» и «каждый игрок» подходите и вы сами."
"Plot":
  en: "A keyword ability. At sorcery timing, pay the plot cost to exile the card from your hand, as a special action. On a later turn you can cast it free, again only at sorcery timing."
  ru: "Способность с ключевым словом. В свою главную фазу при пустом стеке можно особым действием заплатить стоимость и изгнать карту из руки. В один из следующих ходов ее можно разыграть без уплаты мана-стоимости, тоже только в свою главную фазу при пустом стеке."
"Plotted":
  en: "Said of a card exiled by plot, or marked so by an effect. From the next turn on, its owner can cast it free in their main phase with the stack empty."
  ru: "Замысленной называют карту, изгнанную способностью Замыслить или объявленную такой эффектом. Начиная со следующего хода владелец может разыграть ее без уплаты мана-стоимости в свою главную фазу при пустом стеке."
"Poison Counter":
  en: "A counter that players get, mostly from infect and toxic. Ten lose the game; a Two-Headed Giant team loses at fifteen between them."
  ru: "Жетон, который получают игроки, чаще всего от Инфекции и Токсичности. С десятью такими жетонами игрок проигрывает, а команда в Двухголовом гиганте — с пятнадцатью на двоих."
"Poisoned":
  en: "Said of a player who has at least one poison counter."
  ru: "Так называют игрока, у которого есть хотя бы один жетон яда."
"Poisonous":
  en: "A triggered ability. A player who takes combat damage from a creature with poisonous N also gets N poison counters, whatever the damage."
  ru: "Срабатывающая способность. Игрок, получивший боевые повреждения от существа с Ядовитостью N, вдобавок получает N жетонов яда, сколько бы повреждений ни было."
"Poly Artifact (Obsolete)":
  en: "An obsolete term. Early artifacts whose abilities could be used without tapping had this type line. They are now plain artifacts."
  ru: "Устаревший термин. «Полиартефактами» назывались ранние артефакты, чьи способности активировались без поворота. Теперь их тип — просто артефакт."
"Populate":
  en: "A keyword action. You pick one of your creature tokens and get another token that copies it. With none to pick, nothing happens."
  ru: "Действие с ключевым словом. Вы выбираете одну из своих фишек существ и создаете ее копию. Если таких фишек нет, ничего не происходит."
"Postcombat Main Phase":
  en: "Any main phase of a turn but the first, even if combat was skipped."
  ru: "Любая главная фаза хода, кроме первой, даже если фаза боя была пропущена."
"Power":
  en: "1. The left one of the two numbers at the bottom right of a creature card. 2. The creature's matching characteristic: how much damage it deals in combat."
  ru: "1. Левое из двух чисел в правом нижнем углу карты существа. 2. Соответствующая характеристика существа: столько повреждений оно наносит в бою."
"Power-up":
  en: "A keyword ability. It marks an activated ability that can be used just once. In the turn that the permanent entered, its mana cost is taken off the ability's cost."
  ru: "Способность с ключевым словом. Она отмечает активируемую способность, которой можно воспользоваться лишь однажды. В тот ход, когда перманент вышел, она дешевле на его мана-стоимость."
"Powerstone Token":
  en: "A colorless artifact token that taps for {C}. The mana pays for anything, abilities included, except casting nonartifact spells."
  ru: "Бесцветная фишка артефакта, которая поворачивается за {C}. Эта мана годится на все, включая способности, кроме разыгрывания неартефактных заклинаний."
"Precombat Main Phase":
  en: "The main phase that comes first in a turn, normally straight after the draw step. Sagas get their lore counters as it begins."
  ru: "Самая первая главная фаза хода, обычно сразу после шага взятия карты. В ее начале Саги получают жетоны знаний."
"Preparation Card":
  en: "A card with a second spell in a box at its lower right. The card itself is never cast as that spell: while the permanent is prepared, its controller can cast a copy of it."
  ru: "Карта со вторым заклинанием во врезке справа. Саму карту как это заклинание не разыгрывают: пока перманент подготовлен, контролирующий его игрок может разыграть копию заклинания из врезки."
"Prepare Spell":
  en: "The spell in the small box of a preparation card. It is only ever cast as a copy, which waits in exile while the permanent is prepared."
  ru: "Заклинание во врезке карты подготовки. Разыгрывают всегда лишь его копию, которая ждет в изгнании, пока перманент подготовлен."
"Prepared":
  en: "The mark on a permanent whose prepare spell is ready: its controller may cast the copy in exile, paying as usual. Casting it removes the mark."
  ru: "Метка перманента, чье подготавливаемое заклинание готово: контролирующий игрок может разыграть копию из изгнания, оплатив ее как обычно. После этого метка снимается."
"Prevent":
  en: "To stop damage before it is dealt. Prevented damage has no results, and doesn't trigger what watches for damage being dealt."
  ru: "Не дать повреждениям случиться. Предотвращенные повреждения ни к чему не приводят и не запускают способности, которые ждут их нанесения."
"Prevention Effect":
  en: "A shield against some or all of the damage that would be dealt. It must be in place beforehand, and applies without using the stack."
  ru: "Продолжительный эффект, который, как щит, гасит все будущие повреждения или их часть. Он должен существовать заранее и применяется мимо стека."
"Priority":
  en: "The right to cast a spell, activate an ability or take a special action now. The active player gets it first in most steps and after each resolution; a player keeps it after acting, and passing hands it on."
  ru: "Право прямо сейчас разыграть заклинание, активировать способность или совершить особое действие. В большинстве шагов и после каждого разрешения первым его получает активный игрок; совершив действие, игрок сохраняет приоритет, а спасовав, передает дальше."
"Prize":
  en: "The paragraph of an Attraction that you carry out when its visit ability tells you to claim the prize."
  ru: "Абзац на карте Аттракциона, который выполняют, когда способность посещения велит забрать приз."
"Proliferate":
  en: "A keyword action. Pick any permanents and players that have counters. Each of them gets one more of every kind already there; you can't pick among the kinds."
  ru: "Действие с ключевым словом. Выберите любые перманенты и любых игроков с жетонами. Каждый выбранный получает еще по одному жетону всех видов, какие у него уже есть; выбирать среди видов нельзя."
"Protect, Protector":
  en: "A battle's protector is the player, chosen as it enters, who defends it: only they can block its attackers, and they can never attack it. For a Siege it is an opponent of the controller."
  ru: "Обороняющий — игрок, которого выбирают при выходе битвы, чтобы он ее защищал: только он может блокировать тех, кто ее атакует, а сам атаковать ее не может. Осаду обороняет оппонент контролирующего ее игрока."
"Protection":
  en: "A static ability. Sources with the named quality can't target, block, or stay attached to the permanent or player, and their damage to it is prevented. It stops nothing else, such as an untargeted \"destroy all creatures\"."
  ru: "Статическая способность. Источники с названным свойством не могут выбирать перманент или игрока целью, блокировать его и быть к нему прикреплены, а их повреждения ему предотвращаются. От остального, например от уничтожения всех существ, Защита не спасает."
"Prototype":
  en: "A static ability. You may cast the card with its second mana cost, power and toughness, and the color of that cost. It keeps its abilities and types."
  ru: "Статическая способность. Карту можно разыграть со вторым набором мана-стоимости, силы и выносливости; цвет тогда тоже определяется этой стоимостью. Способности и типы остаются прежними."
"Prototype Card":
  en: "A card with a second mana cost and size in a strip under its type line. They apply only on the stack and battlefield, and only if it was cast that way."
  ru: "Карта, у которой в полосе под строкой типа даны вторые мана-стоимость, сила и выносливость. Они действуют только в стеке и на поле битвы и только если карту так разыграли."
"Provoke":
  en: "A triggered ability. When the creature attacks, you may untap a target creature of the defending player and make it block this one if it can."
  ru: "Срабатывающая способность. Когда это существо атакует, можно развернуть целевое существо защищающегося игрока и обязать его блокировать именно это существо, если оно может."
"Prowess":
  en: "A triggered ability. Each noncreature spell you cast gives the creature +1/+1 for the turn."
  ru: "Срабатывающая способность. Каждое разыгранное вами заклинание, не являющееся существом, дает этому существу +1/+1 до конца хода."
"Prowl":
  en: "A static ability. It offers an alternative cost in any turn in which a source of yours that shares a creature type with the spell has dealt a player combat damage."
  ru: "Статическая способность. Она дает альтернативную стоимость, доступную, если в этом ходу ваш источник, имевший общий с заклинанием тип существа, нанес боевые повреждения игроку."
"Public Zone":
  en: "A zone whose cards everyone may see, face-down ones aside: the battlefield, stack, graveyards, exile, command zone and ante."
  ru: "Зона, карты которой, кроме лежащих рубашкой вверх, вправе видеть все: поле битвы, стек, кладбища, изгнание, зона командования и зона ставки."
