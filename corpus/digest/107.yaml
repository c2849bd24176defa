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
"107.2":
  en: "A number that can't be worked out counts as 0."
  ru: "Число, которое невозможно определить, считается равным 0."
"107.3":
  en: "X stands for a number to be settled: by the object's own ability if it defines one, and otherwise by its controller."
  ru: "X обозначает число, которое предстоит определить: его задает способность самого объекта, а если нет — выбирает контролирующий игрок."
"107.3a":
  en: "An X in a cost that the text doesn't define is chosen and announced by the controller while casting or activating. On the stack, X in those costs has that value."
  ru: "Если X в стоимости не задан текстом, контролирующий игрок выбирает и объявляет его при розыгрыше или активации. Пока объект в стеке, X в его стоимостях равен этому числу."
"107.3b":
  en: "An undefined X in a mana cost must be 0 when the spell is cast without paying that cost or an alternative cost with X in it. Mere cost reductions, even to nothing, don't force this."
  ru: "Не заданный текстом X в мана-стоимости равен только 0, если заклинание разыгрывают, не платя ни ее, ни альтернативную стоимость с X. Простого снижения стоимости, даже до нуля, это не касается."
"107.3p":
  en: "Y, where it appears beside X, works just as X does."
  ru: "Y, который встречается рядом с X, работает точно так же."
"107.4":
  en: "Mana symbols are the colored {W}, {U}, {B}, {R} and {G}, the colorless {C}, numbers, {X}, the hybrid, monocolored hybrid, Phyrexian and hybrid Phyrexian symbols, and the snow {S}."
  ru: "Мана-символы — это цветные {W}, {U}, {B}, {R} и {G}, бесцветный {C}, числа, {X}, гибридные, одноцветные гибридные, фирексийские и гибридные фирексийские символы, а также снежный {S}."
"107.4b":
  en: "Numbers and {X} in a cost are generic mana, which mana of any type pays."
  ru: "Числа и {X} в стоимости — немаркированная мана; ее оплачивают маной любого типа."
"107.4c":
  en: "{C} is one colorless mana; in a cost, only colorless mana pays it."
  ru: "{C} — одна бесцветная мана; в стоимости этот символ оплачивается только бесцветной маной."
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
  en: "{S} is paid with one mana of any type from a snow source, and reductions of generic mana don't touch it. Snow isn't a color or a type of mana."
  ru: "{S} оплачивают одной маной любого типа из снежного источника, и скидки на немаркированную ману его не касаются. Снежность — не цвет и не тип маны."
"107.5":
  en: "{T} in a cost means tapping that permanent, so it has to be untapped. A creature can pay it only if its controller has had it without a break since their latest turn started."
  ru: "{T} в стоимости означает поворот самого перманента, так что он должен быть развернут. Существо может оплатить его, только если игрок непрерывно контролирует его с начала своего последнего хода."
"107.6":
  en: "{Q} in a cost means untapping that permanent, so it has to be tapped. A creature can pay it only if its controller has had it without a break since their latest turn started."
  ru: "{Q} в стоимости означает разворот самого перманента, так что он должен быть повернут. Существо может оплатить его, только если игрок непрерывно контролирует его с начала своего последнего хода."
"107.8":
  en: "A leveler's two level symbols each show a range of levels. Each is a static ability covering the abilities, power and toughness in its band of the text box."
  ru: "Каждый из двух символов уровня на карте задает диапазон уровней. Это статическая способность, к которой относятся способности, сила и выносливость из той же полосы текстового поля."
"107.9":
  en: "The tombstone icon marks Odyssey block cards that matter in a graveyard. It does nothing in play."
  ru: "Значок надгробия отмечает карты блока Odyssey, важные на кладбище. На игру он не влияет."
"107.10":
  en: "The type icon on timeshifted Future Sight cards pictures their card type. It does nothing in play."
  ru: "Значок типа на картах Future Sight с особой рамкой изображает тип карты. На игру он не влияет."
"107.11":
  en: "{PW}, the Planeswalker symbol, is on one face of the planar die."
  ru: "{PW}, символ planeswalker'а, нанесен на одну из граней кубика миров."
"107.12":
  en: "{CHAOS}, the chaos symbol, is on one face of the planar die and in abilities about rolling it."
  ru: "{CHAOS}, символ хаоса, нанесен на одну из граней кубика миров и встречается в способностях, связанных с его броском."
"107.14":
  en: "{E} is one energy counter; paying it means giving up one of yours."
  ru: "{E} — один жетон энергии; заплатить его — значит снять с себя такой жетон."
"107.17":
  en: "{TK} is one ticket counter."
  ru: "{TK} — один жетон билета."
