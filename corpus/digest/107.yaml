# A model-written summary of section 107, not the official text.
"107":
  en: "Numbers and Symbols"
  ru: "Числа и символы"
"107.1":
  en: "All numbers in the game are whole."
  ru: "Все числа в игре целые."
"107.1a":
  en: "Nothing is chosen, dealt or gained in fractions; a card that could produce one says which way to round."
  ru: "Дробных величин не выбирают, не наносят и не получают; если дробь возможна, на карте сказано, в какую сторону округлять."
"107.1b":
  en: "Negative amounts can't be chosen, dealt or gained, though values such as power can be negative and are used as they are. An effect's negative result counts as zero, unless it doubles, triples or sets a life total, power or toughness."
  ru: "Отрицательных величин не выбирают, не наносят и не получают, но значения вроде силы бывают отрицательными и так и идут в расчет. Отрицательный результат эффекта считается нулем, если эффект не удваивает, не утраивает и не задает жизни, силу или выносливость."
"107.1c":
  en: "\"Any number\" allows zero or anything above it."
  ru: "«Любое количество» — это ноль или любое положительное число."
"107.2":
  en: "A number that can't be worked out counts as 0."
  ru: "Число, которое невозможно определить, считается равным 0."
"107.3":
  en: "X stands for a number to be settled: by the object's own ability if it defines one, and otherwise by its controller."
  ru: "X обозначает число, которое предстоит определить: его задает способность самого объекта, а если нет — выбирает контролирующий игрок."
"107.3a":
  en: "An X in a cost that the text doesn't define is chosen and announced by the controller while casting or activating. On the stack, X in those costs has that value."
  ru: "Если X в стоимости не задан текстом, контролирующий игрок выбирает и объявляет его при разыгрывании или активации. Пока объект в стеке, X в его стоимостях равен этому числу."
"107.3b":
  en: "An undefined X in a mana cost must be 0 when the spell is cast without paying that cost or an alternative cost with X in it. Mere cost reductions, even to nothing, don't force this."
  ru: "Не заданный текстом X в мана-стоимости равен только 0, если заклинание разыгрывают, не платя ни ее, ни альтернативную стоимость с X. Простого снижения стоимости, даже до нуля, это не касается."
"107.3c":
  en: "When the text of a spell or activated ability defines X, its controller has no say: X has the defined value while it is on the stack, and that value can change there."
  ru: "Если X задан текстом заклинания или активируемой способности, игрок его не выбирает: пока объект в стеке, X равен заданному значению, и оно может за это время измениться."
"107.3d":
  en: "For an X in a special action's cost, such as suspend or morph, the player picks the value just before paying."
  ru: "X в стоимости особого действия, например Отсрочки или Оборотня, игрок выбирает прямо перед оплатой."
"107.3e":
  en: "A spell or ability that mentions the X in another object's cost takes that object's value for every X in its own text."
  ru: "Заклинание или способность, которые ссылаются на X в стоимости другого объекта, берут для всех X в своем тексте значение того объекта."
"107.3f":
  en: "An undefined X that is in the text but in no cost is picked by the controller when it is needed: on going on the stack or on resolution."
  ru: "Не заданный X, который есть в тексте, но не в стоимости, контролирующий игрок выбирает в нужный момент: при помещении в стек или при разрешении."
"107.3g":
  en: "Off the stack, {X} in a card's mana cost counts as 0, even when its text defines X."
  ru: "Вне стека {X} в мана-стоимости карты считается равным 0, даже если X задан в ее тексте."
"107.3h":
  en: "When an effect has you pay an object's mana cost, {X} in it is 0. For a spell on the stack, though, it is the value settled when that spell was cast."
  ru: "Когда эффект велит оплатить мана-стоимость объекта, {X} в ней равен 0. Но для заклинания в стеке берут значение, определенное при его разыгрывании."
"107.3i":
  en: "As a rule, every X on one object stands for the same number at a given moment."
  ru: "Как правило, все X на одном объекте в каждый момент означают одно и то же число."
"107.3j":
  en: "In an ability that an object gains, by a grant, a text change or copying, X is whatever that ability defines, or else 0, regardless of the object's other X's."
  ru: "В способности, которую объект получил от эффекта, изменения текста или копирования, X равен тому, что задает она сама, а иначе 0, каковы бы ни были прочие X объекта."
"107.3k":
  en: "An X in an activation cost belongs to that activation alone, whatever X was chosen for the object or for other uses of its abilities."
  ru: "X в стоимости активации относится только к этой активации и не зависит от X, выбранных для самого объекта или других применений его способностей."
"107.3m":
  en: "A permanent's own enters trigger or enters replacement effect uses the X chosen for any cost of the spell that it resolved from. For the permanent itself X is still 0."
  ru: "Способность перманента, срабатывающая при его выходе, и эффект замещения его выхода берут X, выбранный для любой из стоимостей заклинания, которым он был. Для самого перманента X все равно равен 0."
"107.3n":
  en: "A delayed trigger that doesn't define its X uses the X chosen for the costs of the spell or ability whose resolution created it."
  ru: "Отложенная срабатывающая способность, в которой X не задан, берет X, выбранный для стоимости заклинания или способности, создавших ее при разрешении."
"107.3p":
  en: "Y, where it appears beside X, works just as X does."
  ru: "Y, который встречается рядом с X, работает точно так же."
"107.4":
  en: "Mana symbols are the colored {W}, {U}, {B}, {R} and {G}, the colorless {C}, numbers, {X}, the hybrid, monocolored hybrid, Phyrexian and hybrid Phyrexian symbols, and the snow {S}."
  ru: "Мана-символы — это цветные {W}, {U}, {B}, {R} и {G}, бесцветный {C}, числа, {X}, гибридные, одноцветные гибридные, фирексийские и гибридные фирексийские символы, а также снежный {S}."
"107.4a":
  en: "{W}, {U}, {B}, {R} and {G} stand for white, blue, black, red and green mana. In a cost, each takes mana of its own color only."
  ru: "{W}, {U}, {B}, {R} и {G} обозначают белую, синюю, черную, красную и зеленую ману. В стоимости каждый из них оплачивается только маной своего цвета."
"107.4b":
  en: "Numbers and {X} in a cost are generic mana, which mana of any type pays."
  ru: "Числа и {X} в стоимости — немаркированная мана; ее оплачивают маной любого типа."
"107.4c":
  en: "{C} is one colorless mana; in a cost, only colorless mana pays it."
  ru: "{C} — одна бесцветная мана; в стоимости этот символ оплачивается только бесцветной маной."
"107.4d":
  en: "{0} is no mana at all, and marks a cost that takes nothing to pay (see 118.5)."
  ru: "{0} — это отсутствие маны; так записывают стоимость, на оплату которой ничего не нужно (см. 118.5)."
"107.4e":
  en: "A hybrid symbol is paid by either of its halves: {W/U} by white or blue, {2/B} by one black or any two mana. It is a colored symbol, and has every color it shows."
  ru: "Гибридный символ оплачивают любой из его половин: {W/U} — белой или синей маной, {2/B} — одной черной или двумя любыми. Это цветной символ, и у него все показанные на нем цвета."
"107.4f":
  en: "A Phyrexian symbol is paid with one mana of its color or with 2 life; a hybrid Phyrexian one takes either of its colors or 2 life. Both kinds have the colors they show."
  ru: "Фирексийский символ оплачивают одной маной его цвета или 2 жизнями, гибридный фирексийский — маной любого из его цветов или 2 жизнями. Оба вида имеют показанные на них цвета."
"107.4g":
  en: "In rules text, {H} stands for a Phyrexian mana symbol of any kind."
  ru: "В тексте правил {H} обозначает любой фирексийский мана-символ."
"107.4h":
  en: "{S} is paid with one mana of any type from a snow source, which the symbol can also refer to once spent, and reductions of generic mana don't touch it. Snow isn't a color or a type of mana."
  ru: "{S} оплачивают одной маной любого типа из снежного источника (так же обозначают и потраченную такую ману), и скидки на немаркированную ману его не касаются. Снежность — не цвет и не тип маны."
"107.5":
  en: "{T} in a cost means tapping that permanent, so it has to be untapped. A creature can pay it only if its controller has had it without a break since their latest turn started."
  ru: "{T} в стоимости означает поворот самого перманента, так что он должен быть развернут. Существо может оплатить его, только если игрок непрерывно контролирует его с начала своего последнего хода."
"107.6":
  en: "{Q} in a cost means untapping that permanent, so it has to be tapped. A creature can pay it only if its controller has had it without a break since their latest turn started."
  ru: "{Q} в стоимости означает разворот самого перманента, так что он должен быть повернут. Существо может оплатить его, только если игрок непрерывно контролирует его с начала своего последнего хода."
"107.7":
  en: "A loyalty symbol is the cost of a planeswalker's ability: [+N] puts N loyalty counters on the permanent, [-N] takes N off, and [0] puts on none. The symbols also appear in abilities that alter such costs."
  ru: "Символ верности — стоимость способности planeswalker'а: [+N] кладет на перманент N жетонов верности, [-N] снимает N, а [0] не кладет ни одного. Эти символы встречаются и в способностях, меняющих такие стоимости."
"107.8":
  en: "A leveler's two level symbols each show a range of levels. Each is a static ability covering the abilities, power and toughness in its band of the text box."
  ru: "Каждый из двух символов уровня на карте задает диапазон уровней. Это статическая способность, к которой относятся способности, сила и выносливость из той же полосы текстового поля."
"107.8a":
  en: "A level symbol with a range gives the creature its band's abilities and base power and toughness while the number of its level counters is within the range, ends included."
  ru: "Символ уровня с диапазоном дает существу способности и базовые силу и выносливость из своей полосы, пока число жетонов уровня на нем лежит в этом диапазоне, включая границы."
"107.8b":
  en: "A level symbol with a plus gives the creature its band's abilities and base power and toughness while it has at least that many level counters."
  ru: "Символ уровня с плюсом дает существу способности и базовые силу и выносливость из своей полосы, пока жетонов уровня на нем не меньше указанного числа."
"107.9":
  en: "The tombstone icon marks Odyssey block cards that matter in a graveyard. It does nothing in play."
  ru: "Значок надгробия отмечает карты блока «Одиссея», важные на кладбище. На игру он не влияет."
"107.10":
  en: "The type icon on timeshifted Future Sight cards pictures their card type. It does nothing in play."
  ru: "Значок типа на картах выпуска «Взгляд в будущее» с особой рамкой изображает тип карты. На игру он не влияет."
"107.11":
  en: "{PW}, the Planeswalker symbol, is on one face of the planar die."
  ru: "{PW}, символ planeswalker'а, нанесен на одну из граней кубика миров."
"107.12":
  en: "{CHAOS}, the chaos symbol, is on one face of the planar die and in abilities about rolling it."
  ru: "{CHAOS}, символ хаоса, нанесен на одну из граней кубика миров и встречается в способностях, связанных с его броском."
"107.13":
  en: "The color indicator, a circle to the left of some type lines, gives the card the colors that it shows."
  ru: "Индикатор цвета — кружок слева от строки типа на некоторых картах; он задает карте свои цвета."
"107.14":
  en: "{E} is one energy counter; paying it means giving up one of yours."
  ru: "{E} — один жетон энергии; заплатить его — значит снять с себя такой жетон."
"107.15":
  en: "Each chapter symbol on a Saga, a Roman numeral, is a keyword for a triggered ability whose effect is the text beside it."
  ru: "Каждый символ главы на Саге, римская цифра, — это ключевое слово для срабатывающей способности, эффект которой напечатан рядом."
"107.15a":
  en: "A chapter triggers when lore counters put on the Saga take their count from below the chapter's number to that number or above."
  ru: "Глава срабатывает, когда на Сагу кладут жетоны знаний и их число, прежде меньшее номера главы, достигает его или превышает."
"107.15b":
  en: "Chapter numbers that share a line are separate chapter abilities with the same effect."
  ru: "Номера глав в одной строке — это отдельные способности глав с одинаковым эффектом."
"107.16":
  en: "A Class's level bar, showing a cost and a level, is a keyword for an activated ability and a static one. The abilities in its section of the text box belong to the static one."
  ru: "Полоса уровня на Классе, со стоимостью и номером, — это ключевое слово сразу для активируемой и статической способностей. К статической относится все, что напечатано в той же части текстового поля."
"107.16a":
  en: "Paying a level bar's cost raises the Class to that level, only from the level just below and only at sorcery timing. The Class has the bar's abilities at that level and above."
  ru: "За стоимость на полосе Класс получает ее уровень, но только с предыдущего уровня и только в то же время, что и волшебство. Способности полосы есть у Класса на этом уровне и выше."
"107.17":
  en: "{TK} is one ticket counter."
  ru: "{TK} — один жетон билета."
"107.17a":
  en: "A number inside a ticket symbol is a ticket cost, paid by giving up that many of your ticket counters."
  ru: "Число внутри символа билета — это стоимость в билетах: игрок снимает с себя столько жетонов билета."
"107.18":
  en: "The pawprint {P} only marks the modes of some modal spells (see 700.2i). It is no cost, mana, counter or other lasting resource."
  ru: "Символ лапы {P} лишь помечает режимы некоторых модальных заклинаний (см. 700.2i). Это не стоимость, не мана, не жетон и не иной накапливаемый ресурс."
