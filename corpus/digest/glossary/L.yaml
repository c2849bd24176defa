# Model-written definitions of the glossary terms under L, not the official text.
"Land":
  en: "The permanent card type that usually makes mana. A land isn't a spell: you play it without the stack, normally one a turn, in your main phase while the stack is empty."
  ru: "Тип карты; перманент, который обычно дает ману. Земля — не заклинание: ее разыгрывают мимо стека, как правило одну за ход, в свою главную фазу при пустом стеке."
"Land Type":
  en: "A subtype that belongs to lands: the five basic ones, and others such as Gate or Desert."
  ru: "Подтип, свойственный землям: пять базовых типов и прочие, например Врата или Пустыня."
"Lander Token":
  en: "A colorless artifact token: pay {2}, tap it and sacrifice it to fetch a basic land from your library onto the battlefield tapped, and shuffle."
  ru: "Бесцветная фишка артефакта: заплатите {2}, поверните и пожертвуйте ее, чтобы найти в своей библиотеке базовую землю, вывести ее повернутой и перетасовать библиотеку."
"Landwalk":
  en: "The family of evasion abilities like islandwalk: the creature is unblockable while the defending player has a land of the named kind."
  ru: "Семейство способностей уклонения вроде Знания островов: существо нельзя заблокировать, пока защищающийся игрок контролирует землю названного вида."
"Last Known Information":
  en: "How an object looked just before it left its zone, or a player just before leaving the game. An effect that needs facts about something gone uses these."
  ru: "Сведения о том, каким объект был перед самым уходом из своей зоны, а игрок — перед выходом из партии. Ими пользуется эффект, которому нужны данные о том, чего уже нет на месте."
"Layer":
  en: "One of seven stages in which continuous effects apply: copy, control, text, type, color, abilities, then power and toughness. Timestamps and dependency settle order only within a layer."
  ru: "Одна из семи ступеней применения продолжительных эффектов: копирование, контроль, текст, тип, цвет, способности, сила и выносливость. Временные метки и зависимость решают порядок только внутри слоя."
"Learn":
  en: "A keyword action. You may do one of two things: discard a card to draw one, or reveal a Lesson of yours from outside the game and take it into your hand."
  ru: "Действие с ключевым словом. Вы можете сделать одно из двух: сбросить карту и взять новую либо показать свою карту Урока вне игры и положить ее в руку."
"Leaves the Battlefield":
  en: "Goes from there to any other zone, or, while phased in, departs with its owner leaving the game. Phasing out isn't leaving. Abilities that watch for this see things as they were just before."
  ru: "Уйти с поля битвы в любую другую зону либо, не будучи в противофазе, покинуть партию вместе с владельцем. Уход в противофазу сюда не относится. Способности, которые этого ждут, смотрят на положение прямо перед уходом."
"Legal Text":
  en: "The copyright and trademark line at the bottom of a card. It means nothing in play."
  ru: "Строка об авторских правах и товарных знаках внизу карты. В игре она ничего не значит."
"Legend (Obsolete)":
  en: "An obsolete term. It was once a creature type. Those creatures now have the supertype legendary in its place."
  ru: "Устаревший термин. Когда-то Легенда была типом существа. Теперь у таких существ вместо него супертип «легендарный»."
"Legend Rule":
  en: "If you control several legendary permanents of one name, you keep one and the rest go to their owners' graveyards. It is a state-based action, not a sacrifice or destruction, and different players may each have one."
  ru: "Если вы контролируете несколько легендарных перманентов с одним именем, вы оставляете один, а прочие идут на кладбища владельцев. Это действие, вызванное состоянием, а не жертва и не уничтожение; у разных игроков может быть по такому перманенту."
"Legendary":
  en: "A supertype for unique things. Such a permanent falls under the legend rule; such an instant or sorcery can be cast only while you have a legendary creature or planeswalker."
  ru: "Супертип для единственного в своем роде. На такой перманент действует правило легенд, а такое мгновенное заклинание или волшебство можно разыграть, только контролируя легендарное существо или легендарного planeswalker'а."
"Lethal Damage":
  en: "Enough damage to destroy a creature: with what is already marked on it this turn, at least its toughness. In assigning combat damage, 1 from a deathtouch source is enough."
  ru: "Столько повреждений, сколько нужно для уничтожения существа: вместе с уже отмеченными на нем — не меньше его выносливости. При распределении боевых повреждений от источника со Смертельным касанием хватает одного."
"Level":
  en: "The number that shows how far a Class has advanced, and so which abilities it has; it is 1 until raised. It isn't copied, and has nothing to do with level counters."
  ru: "Число, которое показывает, насколько развит Класс и какие способности у него есть; пока его не повысили, оно равно 1. Уровень не копируется и с жетонами уровня не связан."
"Level Symbol":
  en: "The range, such as 2-4 or 5+, on a band of a leveler card. With that many level counters, the creature has the band's abilities and base size."
  ru: "Диапазон вроде 2–4 или 5+ на полосе карты с уровнями. Пока число жетонов уровня в него попадает, у существа есть способности и базовые сила и выносливость с этой полосы."
"Level Up":
  en: "An activated ability. As a sorcery, pay the cost to add one level counter to the permanent. Classes gain levels in a different way."
  ru: "Активируемая способность. Только как волшебство заплатите стоимость, чтобы положить на перманент один жетон уровня. У Классов уровни устроены иначе."
"Leveler Cards":
  en: "Creatures with level up, whose text box is cut into three bands. The number of level counters decides which size and added abilities apply."
  ru: "Существа с Повышением уровня, у которых текстовое поле разбито на три полосы. От числа жетонов уровня зависят их сила, выносливость и добавочные способности."
"Library":
  en: "1. The hidden zone that a player's deck becomes during the game: a face-down pile to draw from, not to be looked through or reordered. 2. Those cards as a whole."
  ru: "1. Скрытая зона, которой на время партии становится колода игрока: из этой стопки берут карты, а смотреть и перекладывать их без указания нельзя. 2. Все эти карты вместе."
"Life Modifier":
  en: "The number at the bottom right of a vanguard card, added to its owner's starting life total."
  ru: "Число со знаком в правом нижнем углу карты авангарда. На него меняется начальное количество жизней владельца."
"Life, Life Total":
  en: "A player's score, usually 20 at the start. It falls with damage, loss and payment and rises with life gain; at 0 or less the player loses."
  ru: "Количество жизней — счет игрока, в начале обычно 20. Оно убывает от повреждений, потери и уплаты жизней и растет, когда игрок их получает; при 0 или меньше он проигрывает."
"Lifelink":
  en: "A static ability. Any damage this source deals gains its controller that much life at the same moment. It isn't a trigger, and having it twice adds nothing."
  ru: "Статическая способность. Любые повреждения от такого источника в тот же миг дают столько же жизней контролирующему его игроку. Стек при этом не используется, а вторая Цепь жизни ничего не добавляет."
"Limited":
  en: "Play with decks built at the event from freshly opened cards and basic lands, as in draft or sealed deck. The minimum is 40 cards, with no cap on copies."
  ru: "Игра колодами, собранными на месте из только что открытых карт и базовых земель, например драфт. В колоде от 40 карт, и число одинаковых не ограничено."
"Limited Range of Influence":
  en: "A multiplayer rule under which you can target, attack and affect only the players within a set number of seats of you, and their objects."
  ru: "Многопользовательская опция: выбирать целью, атаковать и затрагивать эффектами можно только игроков не дальше заданного числа мест от вас и их объекты."
"Linked Abilities":
  en: "A pair of abilities on one object, where the second speaks of what the first did, such as \"the exiled card\" or \"the chosen color\". It sees only its partner's work, not any other ability's."
  ru: "Пара способностей одного объекта, где вторая ссылается на сделанное первой: на «изгнанную карту», «выбранный цвет» и тому подобное. Она видит только результат своей пары, но не других способностей."
"Living Metal":
  en: "A keyword ability. On your own turn the Vehicle is an artifact creature with no need for a crew."
  ru: "Способность с ключевым словом. В ваш ход такая Машина является артефактным существом без всякого Экипажа."
"Living Weapon":
  en: "A triggered ability. The Equipment comes with its own bearer: when it enters, you get a black 0/0 Phyrexian Germ token and attach it to that."
  ru: "Срабатывающая способность. Снаряжение приходит со своим носителем: когда оно выходит, вы создаете черную фишку 0/0 Фирексиец Микроб и прикрепляете его к ней."
"Local Enchantment (Obsolete)":
  en: "An obsolete term. It meant an enchantment that attaches to something, now called an Aura."
  ru: "Устаревший термин. «Локальными» называли чары, которые к чему-то прикрепляются. Теперь это Ауры."
"Lock":
  en: "To shut an unlocked half of a permanent such as a Room, so that this half's name, mana cost and text stop applying."
  ru: "Закрыть отпертую половину перманента, например Комнаты: он лишается имени, мана-стоимости и текста правил этой половины."
"Locked":
  en: "Said of a half of a Room or similar permanent that isn't unlocked. The permanent lacks that half's name, mana cost and rules text."
  ru: "Запертой называют половину Комнаты или подобного перманента, которая не отперта. Имени, мана-стоимости и текста правил этой половины у перманента нет."
"London Mulligan":
  en: "The nickname of today's mulligan: you draw a full new hand each time, then put one card on the bottom for each mulligan that counts."
  ru: "Обиходное название нынешней пересдачи: каждый раз берут полную новую руку, а затем убирают вниз библиотеки по карте за каждую пересдачу, кроме бесплатной."
"Loop":
  en: "A sequence that can go round without end. If players keep it going by choice, they name a number of repetitions and then must move on; if all its actions are mandatory, the game is a draw."
  ru: "Последовательность действий, которая может повторяться без конца. Если она держится на решениях игроков, называют число повторов и играют дальше; если в ней только обязательные действия, партия кончается вничью."
"Lose the Game":
  en: "A player loses at 0 or less life, on drawing from an empty library, with ten poison counters, by conceding, or when an effect or a judge's penalty says so. Commander adds 21 combat damage from one commander; Two-Headed Giant and Emperor teams lose together, by rules of their own."
  ru: "Игрок проигрывает при 0 жизней или меньше, при попытке взять карту из пустой библиотеки, с десятью жетонами яда, сдавшись, а также по эффекту или наказанию судьи. В Командире добавляется 21 боевое повреждение от одного командира, а в Двухголовом гиганте и Императоре команда проигрывает целиком, по своим правилам."
"Loyalty":
  en: "1. The number at the bottom right of a planeswalker card: how many loyalty counters it enters with. 2. The planeswalker's matching characteristic, which on the battlefield equals its loyalty counters; at 0 it goes to the graveyard."
  ru: "1. Число в правом нижнем углу карты planeswalker'а: со столькими жетонами верности он выходит. 2. Соответствующая характеристика; на поле битвы она равна числу жетонов верности, и при 0 planeswalker отправляется на кладбище."
"Loyalty Ability":
  en: "An ability paid for by adding or removing loyalty counters. It has sorcery timing, and each permanent can use only one such ability a turn."
  ru: "Активируемая способность, за которую платят, добавляя или снимая жетоны верности. Активируют ее как волшебство, и у каждого перманента — только одну такую способность за ход."
