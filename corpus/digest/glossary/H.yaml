# Model-written definitions of the glossary terms under H, not the official text.
"Hand":
  en: "1. The hidden zone that a player draws cards into and normally plays them from; others may count them but not look. 2. Those cards as a whole, as in \"discard your hand\"."
  ru: "1. Скрытая зона, куда игрок берет карты и откуда обычно их разыгрывает; другие вправе знать их число, но не смотреть их. 2. Все эти карты вместе, как в указании «сбросьте руку»."
"Hand Modifier":
  en: "The number at the bottom left of a vanguard card, added to its owner's starting and maximum hand sizes."
  ru: "Число со знаком в левом нижнем углу карты авангарда. На него меняются начальный и максимальный размеры руки владельца."
"Harmonize":
  en: "A keyword ability. The card can be cast from your graveyard for its harmonize cost, and you may tap one of your creatures to cut the generic part by its power. It is then exiled however it leaves the stack."
  ru: "Способность с ключевым словом. Карту можно разыграть из своего кладбища за стоимость Гармонизации, а повернув одно свое существо — снизить немаркированную часть на его силу. После этого карта изгоняется, как бы она ни покидала стек."
"Harness":
  en: "A keyword action. The permanent becomes harnessed, which switches on its ∞ ability."
  ru: "Действие с ключевым словом. Перманент становится обузданным, и от этого включается его способность со знаком ∞."
"Harnessed":
  en: "The mark on a permanent that has been harnessed, under which its ∞ abilities work. It lasts until the permanent leaves the battlefield, and isn't copied."
  ru: "Обузданный перманент — тот, у которого работают способности со знаком ∞. Эта метка держится, пока он не покинет поле битвы, и не копируется."
"Haste":
  en: "A static ability. The creature can attack and pay {T} or {Q} costs as soon as you control it."
  ru: "Статическая способность. Существо может атаковать и оплачивать стоимости с {T} и {Q} сразу, как только оказалось под вашим контролем: болезнь вызова ему не мешает."
"Haunt":
  en: "A triggered ability. When the permanent dies, or the spell goes to the graveyard by resolving, the card is exiled to haunt a target creature. From exile, its ability about that creature can then trigger, typically when it dies."
  ru: "Срабатывающая способность. Когда перманент умирает или заклинание, разрешившись, идет на кладбище, карта изгоняется и преследует целевое существо. Из изгнания может сработать ее способность, связанная с этим существом, — обычно когда оно умрет."
"Heal":
  en: "A keyword action. Damage already marked on a permanent is taken off. It gains nobody life."
  ru: "Действие с ключевым словом. С перманента снимаются уже отмеченные на нем повреждения. Жизней это никому не дает."
"Hexproof":
  en: "A static ability. Opponents' spells and abilities can't target this permanent or player; yours can, and untargeted effects work as usual. \"Hexproof from\" a quality stops only sources with it."
  ru: "Статическая способность. Заклинания и способности оппонентов не могут выбирать этот перманент или игрока целью; ваши могут, а эффекты без цели действуют как обычно. Порчеустойчивость от какого-то свойства защищает только от источников с ним."
"Hidden Agenda":
  en: "A static ability. The conspiracy starts face down in the command zone, with a card name that you secretly write down. Whenever you have priority you may turn it up and show the name."
  ru: "Статическая способность. Карту заговора кладут в зону командования рубашкой вверх, втайне записав имя карты. Имея приоритет, ее можно особым действием открыть и объявить это имя."
"Hidden Zone":
  en: "A hand or a library: a zone whose cards aren't open to all. It counts as hidden even while its cards are revealed."
  ru: "Рука или библиотека, то есть зона, карты которой видны не всем. Она считается скрытой, даже когда все ее карты показаны."
"Hideaway":
  en: "A triggered ability. When a permanent with hideaway N enters, you exile one of your top N cards face down and send the others to the bottom at random. Its controller may look at that card; another ability says how to use it."
  ru: "Срабатывающая способность. Когда выходит перманент с Укрытием N, вы смотрите N верхних карт своей библиотеки, одну изгоняете рубашкой вверх, а прочие убираете вниз в случайном порядке. Контролирующий перманент игрок может ее смотреть; как ею воспользоваться, говорит другая способность."
"Historic":
  en: "Said of anything that is an artifact, a Saga or legendary; one of the three is enough."
  ru: "Так называют артефакты, Саги и все легендарное; достаточно одного из трех признаков."
"Hone Counter":
  en: "A counter for Equipment: each one adds +1/+0 to whichever creature carries it."
  ru: "Жетон для Снаряжения: каждый такой жетон дает +1/+0 существу, к которому оно прикреплено."
"Horsemanship":
  en: "An evasion ability. Only a creature that also has horsemanship can block this one; flying and reach don't help. It can itself block creatures without it."
  ru: "Способность уклонения. Блокировать такое существо могут только существа с Верховой ездой; Полет и Захват не помогают. Само оно может блокировать и существ без нее."
"Hybrid Card":
  en: "A card whose mana cost has a hybrid symbol. It is all the colors of that symbol, however it was paid."
  ru: "Карта, в мана-стоимости которой есть гибридный символ. У нее все цвета этого символа, чем бы его ни оплатили."
"Hybrid Mana Symbols":
  en: "Split symbols that you pay by either half: {W/U} takes white or blue mana. Such a symbol is each of the colors in it."
  ru: "Символы из двух половин, которые оплачивают по любой из них: за {W/U} платят белую или синюю ману. Такой символ имеет цвета обеих половин."
"Hybrid Phyrexian Mana Symbols":
  en: "Symbols such as {G/U/P}, paid with one mana of either color shown or with 2 life. They are both colors."
  ru: "Символы вроде {G/U/P}: за каждый платят одну ману любого из двух его цветов или 2 жизни. Такой символ имеет оба цвета."
