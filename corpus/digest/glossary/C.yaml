# Model-written definitions of the glossary terms under C, not the official text.
"Card":
  en: "A Magic card, traditional or not; a token is never one. When an ability says \"creature card\" or the like, it means one outside the battlefield and the stack."
  ru: "Карта Magic, традиционная или нет; фишка картой не бывает. Когда способность говорит о «карте существа» и тому подобном, речь о карте вне поля битвы и стека."
"Card Pool":
  en: "All that a player opened or drafted in a limited event. The deck is built from these cards plus basic lands."
  ru: "Все, что игрок открыл или набрал на драфте в ограниченном формате. Колоду собирают из этих карт и базовых земель."
"Card Type":
  en: "The main category on the type line, such as creature, land or instant, which decides how the object is played and behaves. Tokens and copies have card types too; abilities on the stack don't."
  ru: "Основная категория в строке типа, например существо, земля или волшебство; от нее зависит, как объект разыгрывают и как он себя ведет. Типы карт есть и у фишек с копиями, а у способностей в стеке их нет."
"Cascade":
  en: "A triggered ability. On casting the spell, you exile from the top of your library until you hit a nonland card of lower mana value. You may cast that one free, if it is also lower as a spell; the rest go to the bottom at random."
  ru: "Срабатывающая способность. Разыграв заклинание, вы изгоняете верхние карты своей библиотеки до первой неземельной карты с меньшей мановой ценностью. Ее можно разыграть без уплаты мана-стоимости, если меньшей будет и ценность получившегося заклинания; все неразыгранное уходит вниз в случайном порядке."
"Case":
  en: "An enchantment subtype with a goal. If its \"to solve\" condition holds as your end step begins, a trigger makes it solved, which switches on its last ability."
  ru: "Подтип чар с заданием. Если в начале вашего заключительного шага выполнено условие «Чтобы раскрыть», срабатывает способность, делающая Дело раскрытым, и включается его последняя способность."
"Cast":
  en: "To turn a card into a spell: move it to the stack, choose modes and targets, and pay. Lands aren't cast, nor is a card that an effect simply puts onto the battlefield."
  ru: "Сделать карту заклинанием: переместить ее в стек, выбрать режимы и цели и оплатить. Земли заклинаниями не бывают, а карта, которую эффект просто кладет на поле битвы, разыгранной не считается."
"Caster (Obsolete)":
  en: "An obsolete term. It named whoever cast the spell. Such cards now mostly say \"controller\"."
  ru: "Устаревший термин. Так называли того, кто разыграл заклинание. Теперь на таких картах, как правило, говорится о контролирующем его игроке."
"Casting Cost (Obsolete)":
  en: "An obsolete term. Read \"mana cost\": the symbols at the top right of the card."
  ru: "Устаревший термин. Вместо «стоимости разыгрывания» теперь говорят «мана-стоимость»: это символы в правом верхнем углу карты."
"Casualty":
  en: "A keyword ability. With casualty N, you may sacrifice one creature of power N or more as you cast the spell. That triggers a copy, which may have new targets."
  ru: "Способность с ключевым словом. Разыгрывая заклинание с Потерями N, можно пожертвовать одно существо с силой не меньше N. Тогда сработает способность, создающая копию заклинания; копии можно выбрать новые цели."
"Champion, Championed":
  en: "A keyword ability. When the permanent enters, you must exile another of yours of the named kind or sacrifice it. The exiled one is \"championed\", and is put back onto the battlefield under its owner's control when the champion leaves."
  ru: "Способность с ключевым словом. Когда выходит перманент со способностью Заступиться, нужно изгнать другой свой перманент названного вида или пожертвовать вышедший. Изгнанный — тот, за кого заступились, — возвращается на поле битвы под контролем владельца, когда заступник его покидает."
"Change a Target":
  en: "To point one target of a spell or ability at something else, when an effect allows. The new target must be legal; if there is none, the old one stays."
  ru: "По указанию эффекта заменить одну цель заклинания или способности другой. Новая цель должна быть легальной; если такой нет, остается прежняя."
"Changeling":
  en: "A characteristic-defining ability: the object has all creature types at once, in every zone and outside the game."
  ru: "Способность, определяющая характеристику: у объекта есть сразу все типы существ, в любой зоне и даже вне игры."
"Chaos Ability":
  en: "In Planechase, a plane's ability that triggers when chaos ensues: the planar die shows chaos, or an effect says so."
  ru: "В Погоне по мирам — способность мира, которая срабатывает, когда наступает хаос: на кубике миров выпал символ хаоса или так велит эффект."
"Chaos Symbol":
  en: "The swirl on one face of the planar die; rolling it makes chaos ensue. On a plane it just marks the ability that then triggers."
  ru: "Вихрь на одной из граней кубика миров; когда он выпадает, наступает хаос. На карте мира он лишь отмечает способность, которая при этом срабатывает."
"Characteristic-Defining Ability":
  en: "An object's own unconditional static ability that says what its colors, subtypes, power or toughness are, like changeling or the text behind a */*. It works in all zones and outside the game."
  ru: "Собственная статическая способность объекта, которая без всяких условий задает его цвета, подтипы, силу или выносливость: например, Перевертыш или текст, объясняющий */*. Она работает во всех зонах и вне игры."
"Characteristics":
  en: "What an object is: its name, cost in mana, color and color indicator, types of all three levels, rules text and abilities, and its power, toughness, loyalty, defense and vanguard modifiers. Being tapped, its controller and its targets aren't among them."
  ru: "То, чем объект является: имя, мана-стоимость, цвет и индикатор цвета, тип карты, подтип и супертип, текст правил и способности, сила, выносливость, верность, оборона, модификаторы руки и жизни. Повернут ли он, кто его контролирует и каковы его цели — не характеристики."
"Choose a Background":
  en: "A partner ability: a commander that has it may be paired with a legendary Background enchantment as a second commander."
  ru: "Одна из способностей партнерства: к командиру с ней можно взять вторым командиром легендарные чары с подтипом Предыстория."
"Cipher":
  en: "A keyword ability. As the spell resolves, you may exile its card encoded on one of your creatures. Each time that creature deals a player combat damage, its controller may cast a free copy."
  ru: "Способность с ключевым словом. При разрешении заклинания его карту можно изгнать, закодировав в своем существе. Каждый раз, когда оно наносит боевые повреждения игроку, контролирующий существо игрок может разыграть копию карты без уплаты мана-стоимости."
"City’s Blessing":
  en: "A mark that ascend gives a player who has ten or more permanents. It lasts the whole game, several players can have it, and it matters only to cards that ask about it."
  ru: "Метка, которую Возвышение дает игроку с десятью или более перманентами. Она остается до конца партии, может быть у нескольких игроков и важна только для карт, которые о ней спрашивают."
"Clash":
  en: "A keyword action. You and an opponent each reveal your top card and may send it to the bottom. The higher mana value wins; on a tie nobody does."
  ru: "Действие с ключевым словом. Вы и оппонент показываете верхние карты своих библиотек, и каждый может убрать свою вниз. Побеждает тот, у чьей карты мановая ценность выше; при равенстве не побеждает никто."
"Class":
  en: "An enchantment subtype that starts at level 1. As a sorcery you can pay to go up one level at a time, gaining its abilities and keeping the earlier ones."
  ru: "Подтип чар с уровнями, начиная с первого. Как волшебство можно оплатить переход на следующий уровень: Класс получает его способности и сохраняет прежние."
"Cleanup Step":
  en: "The very end of a turn: the active player discards down to maximum hand size, then damage wears off as \"until end of turn\" effects expire. Players get priority only if something triggers or a state-based action happens, and then the step repeats."
  ru: "Самый конец хода: активный игрок сбрасывает карты сверх максимального размера руки, затем одновременно снимаются повреждения и кончаются эффекты «до конца хода». Приоритет дают, только если что-то сработало или выполнено действие, вызванное состоянием, и тогда шаг потом повторяется."
"Cleave":
  en: "A keyword ability. Cast for this alternative cost, the spell loses the words in square brackets."
  ru: "Способность с ключевым словом. Если разыграть заклинание за эту альтернативную стоимость, из его текста исчезают слова в квадратных скобках."
"Cloak":
  en: "A keyword action. The card enters face down as a nameless 2/2 with ward {2}. If it is a creature card, you can turn it up for its mana cost whenever you have priority."
  ru: "Действие с ключевым словом. Карта выходит на поле битвы рубашкой вверх как безымянное существо 2/2 с Оберегом {2}. Если это карта существа, ее можно, имея приоритет, перевернуть рубашкой вниз за ее мана-стоимость."
"Clue Token":
  en: "A colorless artifact token, usually made by investigating, that you can sacrifice along with {2} to draw a card."
  ru: "Бесцветная фишка артефакта, которую обычно дает дознание. Заплатив {2} и пожертвовав ее, вы берете карту."
"Collect Evidence":
  en: "A keyword action. You exile cards from your graveyard whose mana values add up to at least the stated number. If they fall short, you can't do it."
  ru: "Действие с ключевым словом. Вы изгоняете из своего кладбища карты, чьи мановые ценности в сумме дают не меньше указанного числа. Если столько не набирается, собрать доказательства нельзя."
"Collector Number":
  en: "A card's number within its set, in the small print at the bottom. It means nothing in play."
  ru: "Порядковый номер карты в выпуске, напечатанный мелко внизу. В игре он ничего не значит."
"Color":
  en: "1. Of an object: white, blue, black, red or green, normally read from its mana cost or color indicator; it may have several or none. 2. Of mana: one of the same five; colorless mana has none."
  ru: "1. У объекта: белый, синий, черный, красный или зеленый, обычно по мана-стоимости или индикатору цвета; цветов может быть несколько или ни одного. 2. У маны: один из тех же пяти; у бесцветной маны цвета нет."
"Color Identity":
  en: "In Commander, all the colors that a card shows in its mana symbols (cost and rules text), color indicator and color-defining abilities, on either face; reminder text doesn't count. Every card in a deck must fit within its commander's."
  ru: "В Командире — все цвета, которые дают карте мана-символы в стоимости и тексте правил, индикатор цвета и определяющие цвет способности, с обеих сторон; текст-напоминание не в счет. Цвета каждой карты колоды должны укладываться в принадлежность командира."
"Color Indicator":
  en: "The colored dot at the left of a type line. It gives the object those colors, and is mostly found where there is no mana cost to do so."
  ru: "Цветной кружок слева в строке типа. Он дает объекту свои цвета и встречается в основном там, где нет мана-стоимости."
"Colorless":
  en: "1. Having none of the five colors; it can't be picked when you choose a color. 2. The sixth type of mana, {C}; a {C} in a cost takes only that mana."
  ru: "1. Не имеющий ни одного из пяти цветов; при выборе цвета назвать «бесцветный» нельзя. 2. Шестой тип маны, {C}; символ {C} в стоимости оплачивается только такой маной."
"Combat Damage":
  en: "The damage that attackers and blockers deal by the rules of combat in a combat damage step. Damage from a fight or an ability isn't combat damage, even during combat."
  ru: "Повреждения, которые атакующие и блокирующие наносят по правилам боя на шаге боевых повреждений. Повреждения от драки или способности боевыми не считаются, даже во время боя."
"Combat Damage Step":
  en: "The step after blocks, in which creatures in combat assign their damage and deal it simultaneously. First strike or double strike makes two such steps."
  ru: "Шаг после объявления блокирующих, на котором существа в бою распределяют повреждения и наносят их одновременно. Если в бою есть Первый или Двойной удар, таких шагов два."
"Combat Phase":
  en: "The phase between the two main phases. Its steps are beginning of combat, attackers, blockers, damage and end of combat; with no attackers, blockers and damage are skipped."
  ru: "Фаза между двумя главными. Ее шаги: начало боя, объявление атакующих, объявление блокирующих, боевые повреждения и конец боя; если атакующих нет, третий и четвертый пропускаются."
"Command":
  en: "The shared zone for commanders, emblems, dungeons, planes, schemes and the like. What is there can affect the game but isn't a permanent, so it can't be destroyed."
  ru: "Общая зона для командиров, эмблем, подземелий, миров, козней и тому подобного. Объекты в ней могут влиять на игру, но перманентами не являются, и уничтожить их нельзя."
"Commander":
  en: "1. A casual variant with 40 life and decks of exactly 100 cards, no name repeated but basic lands, all within the leader's color identity. 2. That leader: a legendary card, usually a creature, which starts in the command zone, can be cast from there and may go back."
  ru: "1. Неформальный вариант с 40 жизнями и колодами ровно из 100 карт, где повторяются только базовые земли, а все карты укладываются в цветовую принадлежность предводителя. 2. Сам предводитель: легендарная карта, обычно существо, которая начинает партию в зоне командования, разыгрывается оттуда и может туда возвращаться."
"Commander Draft":
  en: "Commander with drafted decks. Players take two cards a pick and build at least 60 cards, with duplicates allowed, for a multiplayer game."
  ru: "Командир с колодами, набранными на драфте. Из бустера берут по две карты за раз, собирают колоды от 60 карт, где разрешены повторы, и играют многопользовательскую партию."
"Commander Ninjutsu":
  en: "An activated ability. It is ninjutsu that works from the command zone as well as the hand: pay and return an unblocked attacker of yours to hand, and this card enters tapped and attacking. It isn't cast, so there is no commander tax."
  ru: "Активируемая способность. Это Ниндзюцу, работающее и из руки, и из зоны командования: заплатите и верните свое незаблокированное атакующее существо в руку владельца, и карта выйдет повернутой и атакующей. Она не разыгрывается, поэтому налога на командира нет."
"Commander Tax":
  en: "The extra {2} you pay to cast a commander from the command zone for every earlier time you cast it from there this game."
  ru: "Доплата за разыгрывание командира из зоны командования: по {2} за каждый раз, когда вы уже разыгрывали его оттуда в этой партии."
"Companion":
  en: "A keyword ability. If your starting deck meets the card's condition, you may reveal it from outside the game before play, one companion at most. Once a game, at sorcery timing, you can pay {3} as a special action to take it into your hand."
  ru: "Способность с ключевым словом. Если начальная колода отвечает условию карты, до партии эту карту можно показать вне игры; компаньон бывает только один. Раз за партию, в свою главную фазу при пустом стеке, можно особым действием заплатить {3} и положить его в руку."
"Compleated":
  en: "A static ability. The planeswalker enters with two fewer loyalty counters for each Phyrexian mana symbol that was paid with life."
  ru: "Статическая способность. Planeswalker выходит на поле битвы, недополучив по два жетона верности за каждый фирексийский мана-символ, оплаченный жизнями."
"Complete a Dungeon":
  en: "To finish a dungeon: it happens as the card leaves the game, normally once its last room's ability has left the stack."
  ru: "Дойти до конца подземелья. Оно считается пройденным в момент, когда его карта удаляется из игры, — обычно после того, как способность последней комнаты покинула стек."
"Concede":
  en: "To give up. A player may do so at any moment, without priority, and at once leaves the game and loses; no card can stop it."
  ru: "Признать поражение. Это можно сделать в любой момент, без приоритета: игрок сразу покидает партию и проигрывает, и никакая карта этому не помешает."
"Connive":
  en: "A keyword action. The permanent's controller draws and then discards, and the permanent gets a +1/+1 counter if the discard wasn't a land. Connive N does it with N cards, a counter for each nonland."
  ru: "Действие с ключевым словом. Контролирующий перманент игрок берет карту и затем сбрасывает карту; если сброшена не земля, перманент получает жетон +1/+1. Если указано число N, берут и сбрасывают по N карт, а жетон дают за каждую сброшенную неземельную."
"Conspiracy":
  en: "A card type for limited play only. Such a card never goes in a deck and isn't cast or a permanent: you may start the game with it in the command zone, where it works."
  ru: "Тип карты только для ограниченных форматов. Такую карту не кладут в колоду и не разыгрывают, и перманентом она не бывает: перед партией ее можно поместить в зону командования, откуда она и действует."
"Conspiracy Draft":
  en: "A draft, normally of Conspiracy boosters, in which some cards affect the picking itself, followed by a multiplayer game with conspiracy cards."
  ru: "Неформальный вариант: драфт, в котором некоторые карты влияют на сам набор, а после него — многопользовательская партия с картами заговоров."
"Conspire":
  en: "A keyword ability. As you cast the spell you may tap two of your creatures, each having a color in common with it. That triggers one copy, which may have new targets."
  ru: "Способность с ключевым словом. Разыгрывая заклинание, можно повернуть два своих развернутых существа, у каждого из которых есть общий с ним цвет. Тогда сработает способность, создающая одну копию; копии можно выбрать новые цели."
"Constructed":
  en: "Play with decks built beforehand from one's own collection: as a rule 60 cards or more, and at most four of a name apart from basic lands."
  ru: "Игра колодами, собранными заранее из своей коллекции: по общему правилу от 60 карт и не больше четырех с одним именем, не считая базовых земель."
"Continuous Artifact (Obsolete)":
  en: "An obsolete term. Early artifacts with nothing to activate had this type line. They are now plain artifacts."
  ru: "Устаревший термин. «Постоянными» назывались ранние артефакты, у которых нечего было активировать. Теперь их тип — просто артефакт."
"Continuous Effect":
  en: "An effect that keeps applying, for a set time or with no end, such as +3/+3 for the turn, a change of control or a change to the rules. It comes from a static ability or from something that resolved."
  ru: "Эффект, который действует какое-то время или бессрочно: например, +3/+3 до конца хода, смена контроля или изменение правил для игроков. Его создает статическая способность либо разрешившееся заклинание или способность."
"Control Another Player":
  en: "To make a player's game decisions for them, using their cards and resources. Their objects stay under their own control, and you can't make them concede."
  ru: "Принимать за игрока все его игровые решения, пользуясь его картами и ресурсами. Его объекты остаются под его контролем, и заставить его сдаться нельзя."
"Control, Controller":
  en: "Your controlling an object means that you are the one who uses it and are the \"you\" in its text, whoever owns it. By default that is the player who put it on the stack or under whom it entered. Cards in a hand, library, graveyard or exile have no controller."
  ru: "Контролирующий игрок распоряжается объектом, и «вы» в тексте объекта — это он, кто бы ни был владельцем. По умолчанию это тот, кто поместил объект в стек или под чьим контролем он вышел на поле битвы. Карты в руке, библиотеке, на кладбище и в изгнании никто не контролирует."
"Convert":
  en: "A keyword action. A double-faced permanent is turned to its other face. It follows the rules for transforming, and what can't transform can't convert."
  ru: "Действие с ключевым словом. Двусторонний перманент переворачивается другой стороной. Правила те же, что при трансформации, и запрет трансформироваться запрещает и это."
"Converted Mana Cost (Obsolete)":
  en: "An obsolete term. It is now called mana value: the mana cost counted as a single number."
  ru: "Устаревший термин. «Конвертированная мана-стоимость» теперь называется мановой ценностью: это мана-стоимость, сведенная к одному числу."
"Convoke":
  en: "A static ability. You may tap your creatures to help pay for the spell, each covering {1} or one mana of its own color. Summoning sickness doesn't matter."
  ru: "Статическая способность. Заклинание можно оплачивать, поворачивая свои существа: каждое заменяет {1} или одну ману своего цвета. Болезнь вызова этому не мешает."
"Copiable Values":
  en: "What a copy takes from its original: the printed characteristics, as changed by other copy effects, by being face down, and by abilities that set its size as it enters or turns face up. Counters, stickers, status and other effects are left out."
  ru: "То, что копия берет у оригинала: напечатанные характеристики с учетом других эффектов копирования, положения рубашкой вверх и способностей, задающих силу и выносливость при выходе или перевороте рубашкой вниз. Жетоны, наклейки, статус и прочие эффекты не копируются."
"Copy":
  en: "1. To make a duplicate of a spell, ability, card or permanent from its copiable values. Copying a spell isn't casting it. 2. Such a duplicate, or an object that an effect has turned into one."
  ru: "1. Создать двойника заклинания, способности, карты или перманента по его копируемым значениям. Скопировать заклинание — не значит разыграть его. 2. Сам такой двойник или объект, который эффект им сделал."
"Cost":
  en: "What a player must spend or do in order to do something, or to keep something from happening: mana, life, tapping, a sacrifice. It is paid in full or not at all."
  ru: "То, что игрок должен потратить или сделать, чтобы совершить действие или не допустить чего-то: мана, жизни, поворот, жертва. Стоимость платят только целиком."
"Counter":
  en: "1. To take a spell or ability off the stack unresolved. A countered spell goes to its owner's graveyard, and no costs come back. 2. A marker on an object or player, such as +1/+1, loyalty or poison; it isn't a token."
  ru: "1. Отменить: убрать заклинание или способность из стека без разрешения. Отмененное заклинание идет на кладбище владельца, а уплаченное не возвращается. 2. Жетон: отметка на объекте или игроке, например +1/+1, верности или яда; это не фишка."
"Counts As (Obsolete)":
  en: "An obsolete term. A card that was printed to \"count as\" something now simply is that thing."
  ru: "Устаревший термин. Если на старой карте написано, что она «считается» чем-то, то по нынешнему тексту она просто этим является."
"Craft":
  en: "An activated ability. As a sorcery, pay the cost and exile this permanent together with the listed materials, taken from your other permanents or your graveyard. It comes back with its back face up, under its owner's control."
  ru: "Активируемая способность. Только как волшебство заплатите стоимость и изгоните этот перманент вместе с названными материалами — другими своими перманентами или картами из своего кладбища. Он вернется трансформированным под контролем владельца."
"Create":
  en: "A keyword action. It makes the described tokens and puts them onto the battlefield. Whoever creates a token owns it."
  ru: "Действие с ключевым словом. Описанные фишки появляются на поле битвы. Владельцем фишки становится тот, кто ее создал."
"Creature":
  en: "The permanent card type that attacks and blocks. A creature has power and toughness, and is normally cast in your main phase with the stack empty."
  ru: "Тип карты; перманент, который может атаковать и блокировать. У существа есть сила и выносливость, а разыгрывают его обычно в свою главную фазу при пустом стеке."
"Creature Type":
  en: "A subtype of creatures and kindred cards, such as Elf or Wizard. Words like \"artifact\" and \"legendary\" aren't creature types."
  ru: "Подтип существ и племенных карт, например Эльф или Чародей. Слова вроде «артефакт» и «легендарный» типами существ не являются."
"Crew":
  en: "An activated ability. For crew N, tap other creatures of yours whose power adds up to N or more, and the Vehicle is an artifact creature for the turn. Summoning-sick creatures may crew."
  ru: "Активируемая способность. Для Экипажа N поверните другие свои существа с общей силой не меньше N, и Машина станет артефактным существом до конца хода. Болезнь вызова быть экипажем не мешает."
"Crime":
  en: "You commit one by putting on the stack, through casting, activating or a trigger, something that targets an opponent, their permanent, spell or ability, or a card in their graveyard. It need not resolve."
  ru: "Вы совершаете его, когда разыгрываете заклинание, активируете способность или помещаете в стек сработавшую, выбрав целью оппонента, его перманент, заклинание или способность либо карту на его кладбище. Разрешится ли это, не важно."
"Cumulative Upkeep":
  en: "A triggered ability. In each of your upkeeps the permanent gets an age counter. You then pay the cost once for every age counter on it, in full, or sacrifice it."
  ru: "Срабатывающая способность. На каждом вашем шаге поддержки перманент получает жетон возраста. Затем вы либо целиком платите стоимость за каждый такой жетон на нем, либо жертвуете его."
"Cycling":
  en: "An activated ability. Pay the cost and discard this card from your hand to draw another. It can be done at instant timing and isn't casting a spell."
  ru: "Активируемая способность. Заплатите стоимость и сбросьте эту карту из руки, чтобы взять другую. Это можно делать, когда у вас есть приоритет, и разыгрыванием заклинания это не считается."
