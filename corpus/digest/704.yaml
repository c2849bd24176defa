# A model-written summary of section 704, not the official text.
"704":
  en: "State-Based Actions"
  ru: "Действия, вызванные состоянием"
"704.1":
  en: "State-based actions happen by themselves, off the stack, whenever their conditions are met."
  ru: "Действия, вызванные состоянием, происходят сами и минуя стек, когда выполняются их условия."
"704.1a":
  en: "An ability that waits for a certain game state is a trigger, and no state-based action."
  ru: "Способность, которая ждет определенного состояния игры, — срабатывающая, а не действие, вызванное состоянием."
"704.2":
  en: "State-based actions are checked all game long, and nobody controls them."
  ru: "Действия, вызванные состоянием, проверяются всю партию, и никто их не контролирует."
"704.3":
  en: "Before anyone gets priority, all state-based actions that apply happen as one event, repeatedly until none do; then waiting triggers go on the stack, and the check starts over. Cleanup has the same check, but ends without priority if the first one finds neither such actions nor waiting triggers."
  ru: "Перед получением приоритета все нужные действия, вызванные состоянием, выполняются как одно событие, снова и снова, пока не иссякнут; затем сработавшие способности идут в стек, и проверка повторяется. Так же и на шаге очистки, но если первая проверка не нашла ни таких действий, ни сработавших способностей, он кончается без приоритета."
"704.4":
  en: "State-based actions ignore whatever is true only in the middle of a resolution."
  ru: "Действия, вызванные состоянием, не замечают того, что происходит посреди разрешения заклинания или способности."
"704.5":
  en: "The subrules list the state-based actions."
  ru: "Действия, вызванные состоянием, перечислены в подпунктах."
"704.5a":
  en: "A player at 0 life or below loses."
  ru: "Игрок, у которого 0 жизней или меньше, проигрывает."
"704.5b":
  en: "A player who has tried to draw from an empty library since the last check loses."
  ru: "Игрок, который после прошлой проверки пытался взять карту из пустой библиотеки, проигрывает."
"704.5c":
  en: "A player with at least ten poison counters loses. Two-Headed Giant uses rule 704.6b instead."
  ru: "Игрок с десятью или более жетонами яда проигрывает. В Двухголовом гиганте вместо этого действует правило 704.6b."
"704.5d":
  en: "A token anywhere but on the battlefield vanishes."
  ru: "Фишка, оказавшаяся не на поле битвы, исчезает."
"704.5e":
  en: "A copy of a spell vanishes anywhere off the stack; a copy of a card, anywhere but the stack and the battlefield."
  ru: "Копия заклинания исчезает везде, кроме стека, а копия карты — везде, кроме стека и поля битвы."
"704.5f":
  en: "A creature whose toughness is 0 or below goes to its owner's graveyard, and regeneration can't save it."
  ru: "Существо с выносливостью 0 или меньше идет на кладбище владельца, и регенерация его не спасает."
"704.5g":
  en: "A creature with positive toughness is destroyed once its marked damage reaches that toughness (lethal damage). Regeneration can save it."
  ru: "Существо с положительной выносливостью уничтожается, когда отмеченные на нем повреждения достигают ее (смертельные повреждения). Регенерация может его спасти."
"704.5h":
  en: "A creature with positive toughness is destroyed if a deathtouch source has damaged it since the last check. Regeneration can save it."
  ru: "Существо с положительной выносливостью уничтожается, если после прошлой проверки получило повреждения от источника со Смертельным касанием. Регенерация может его спасти."
"704.5i":
  en: "A planeswalker at 0 loyalty goes to its owner's graveyard."
  ru: "Planeswalker с верностью 0 идет на кладбище владельца."
"704.5j":
  en: "The legend rule: a player who controls several legendary permanents of one name keeps one, and the others go to their owners' graveyards."
  ru: "Правило легенд: игрок, контролирующий несколько одноименных легендарных перманентов, оставляет один, а прочие идут на кладбища владельцев."
"704.5k":
  en: "The world rule: of several world permanents, only the one that most recently became world stays, and the others go to their owners' graveyards. If the newest are tied, all go."
  ru: "Правило мировых чар: из нескольких мировых перманентов остается ставший мировым позже всех, а прочие идут на кладбища владельцев. Если таких новейших несколько, уходят все."
"704.5m":
  en: "An Aura that is attached illegally, or to nothing, goes to its owner's graveyard."
  ru: "Аура, прикрепленная нелегально или не прикрепленная ни к чему, идет на кладбище владельца."
"704.5n":
  en: "Equipment or a Fortification on an illegal permanent or on a player comes unattached and stays on the battlefield."
  ru: "Снаряжение или Укрепление на нелегальном перманенте или на игроке открепляется и остается на поле битвы."
"704.5p":
  en: "An attached battle or creature comes unattached and stays on the battlefield. So does any other attached permanent that isn't an Aura, Equipment or Fortification."
  ru: "Прикрепленные к чему-либо битва или существо открепляются и остаются на поле битвы. То же происходит с любым другим перманентом, если он не Аура, не Снаряжение и не Укрепление."
"704.5q":
  en: "+1/+1 and -1/-1 counters on one permanent cancel out in pairs until only one kind, or none, is left."
  ru: "Жетоны +1/+1 и -1/-1 на одном перманенте снимаются парами, пока один из видов не кончится."
"704.5r":
  en: "A permanent whose ability caps its counters of some kind loses those over the cap."
  ru: "Перманент, чья способность ограничивает число жетонов какого-то вида, теряет лишние."
"704.5s":
  en: "A Saga with chapter abilities is sacrificed once its lore counters reach its last chapter and none of its triggered chapters is still waiting or on the stack."
  ru: "Сагу со способностями глав жертвуют, когда жетонов знаний на ней не меньше номера последней главы и все ее сработавшие главы покинули стек."
"704.5t":
  en: "A dungeon is removed from the game by its owner once the venture marker is in its bottom room and none of its room abilities is still waiting or on the stack."
  ru: "Владелец удаляет подземелье из игры, когда маркер углубления стоит в нижней комнате и все сработавшие способности его комнат покинули стек."
"704.5u":
  en: "While a permanent with space sculptor is on the battlefield, players pick a sector for each of their creatures that lacks one. Those who control no such permanent pick first."
  ru: "Пока на поле битвы есть перманент со Скульптором пространства, игроки выбирают сектор каждому своему существу без сектора. Первыми выбирают те, у кого такого перманента нет."
"704.5v":
  en: "A Siege at 0 defense goes to its owner's graveyard, unless one of its triggered abilities is still waiting or on the stack."
  ru: "Осада с обороной 0 идет на кладбище владельца, если все ее сработавшие способности уже покинули стек."
"704.5w":
  en: "A non-Siege battle at 0 defense goes to its owner's graveyard."
  ru: "Битва с обороной 0, не являющаяся Осадой, идет на кладбище владельца."
"704.5x":
  en: "When a battle that isn't under attack has no protector in the game, its controller picks one that its type allows (themselves, if it has no type). With no candidate, it goes to its owner's graveyard."
  ru: "Если у битвы, которую сейчас не атакуют, нет обороняющего в партии, контролирующий игрок выбирает подходящего по ее типу (без типа — себя). Если выбрать некого, она идет на кладбище владельца."
"704.5y":
  en: "When a battle's protector isn't allowed to be one, its controller picks a valid one. With no candidate, it goes to its owner's graveyard."
  ru: "Если битву обороняет тот, кому это не положено, контролирующий игрок выбирает подходящего. Если выбрать некого, она идет на кладбище владельца."
"704.5z":
  en: "Of several Roles that one player controls on one permanent, only the newest stays; the others go to their owners' graveyards."
  ru: "Из нескольких Ролей одного игрока на одном перманенте остается самая новая, а прочие идут на кладбища владельцев."
"704.5aa":
  en: "A player with no speed who controls a permanent with \"Start your engines!\" gets speed 1."
  ru: "Игрок без скорости, контролирующий перманент со способностью «Заводите моторы!», получает скорость 1."
"704.6":
  en: "Some variants add the state-based actions in the subrules."
  ru: "В некоторых вариантах добавляются действия, вызванные состоянием, из этих подпунктов."
"704.6a":
  en: "A Two-Headed Giant team at 0 life or below loses."
  ru: "В Двухголовом гиганте команда, у которой 0 жизней или меньше, проигрывает."
"704.6b":
  en: "A Two-Headed Giant team with at least fifteen poison counters loses."
  ru: "В Двухголовом гиганте команда с пятнадцатью или более жетонами яда проигрывает."
"704.6c":
  en: "In Commander, a player loses after taking at least 21 combat damage from one commander during the game."
  ru: "В Командире проигрывает игрок, получивший за партию 21 или более боевых повреждений от одного командира."
"704.6d":
  en: "A commander that has reached a graveyard or exile since the last check may be moved to the command zone by its owner."
  ru: "Командира, попавшего после прошлой проверки на кладбище или в изгнание, владелец может переместить в зону командования."
"704.6e":
  en: "In Archenemy, a face-up scheme that isn't ongoing goes face down under its owner's scheme deck once no scheme's triggered ability is on the stack or waiting."
  ru: "В Заклятом враге открытые недлительные козни уходят рубашкой вверх в низ колоды козней владельца, когда ни одна сработавшая способность козней не лежит в стеке и не ждет помещения туда."
"704.6f":
  en: "In Planechase, the planar controller planeswalks once a face-up phenomenon has no triggered ability waiting or on the stack."
  ru: "В Погоне по мирам контролирующий миры игрок переходит в другой мир, когда у открытого феномена не осталось сработавших способностей, не покинувших стек."
"704.7":
  en: "One replacement effect covers all the state-based actions that would bring about the same result at once."
  ru: "Один эффект замещения замещает сразу все действия, вызванные состоянием, которые одновременно привели бы к одному результату."
"704.8":
  en: "A permanent that leaves through one of several simultaneous state-based actions is last known as it was before any of them."
  ru: "Если перманент покинул поле битвы по одному из одновременных действий, вызванных состоянием, последнюю известную информацию о нем берут на момент до всех этих действий."
"2014-02-01/704.5j":
  en: "Planeswalker uniqueness: a player who controls several planeswalkers with a planeswalker type in common keeps one, and the others go to their owners' graveyards."
  ru: "Уникальность planeswalker'ов: игрок, контролирующий нескольких planeswalker'ов с общим типом planeswalker'а, оставляет одного, а прочие идут на кладбища владельцев."
"2014-02-01/704.5w":
  en: "In Archenemy, a face-up scheme that isn't ongoing goes face down under its owner's scheme deck once it has no triggered ability of its own waiting or on the stack."
  ru: "В Заклятом враге открытые недлительные козни уходят рубашкой вверх в низ колоды козней владельца, когда все их собственные сработавшие способности покинули стек."
