# A model-written summary of section 205, not the official text.
"205":
  en: "Type Line"
  ru: "Строка типа"
"205.1":
  en: "The type line, under the picture, gives a card's card types and any subtypes and supertypes."
  ru: "В строке типа под иллюстрацией указаны типы карты, а также ее подтипы и супертипы, если они есть."
"205.1a":
  en: "Setting a card type normally replaces the old ones, except instant and sorcery, and subtypes that fit no remaining type go too; counters, stickers, effects and marked damage stay. Setting a subtype replaces the others of its kind, and losing one never changes card types."
  ru: "Заданный эффектом тип карты обычно заменяет прежние, кроме мгновенного заклинания и волшебства, и подтипы, не подходящие оставшимся типам, пропадают; жетоны, наклейки, эффекты и отмеченные повреждения остаются. Заданный подтип заменяет другие того же рода, а потеря подтипа типов карты не меняет."
"205.1b":
  en: "With wording like \"in addition to its other types\" or \"still a\", an object keeps all its types, supertypes and subtypes. Becoming an \"artifact creature\" also keeps its card types and subtypes, except that creature types named with it replace the old ones."
  ru: "При словах вроде «в дополнение к своим другим типам» или «при этом остается» объект сохраняет все типы, супертипы и подтипы. Становясь «артефактным существом», он тоже сохраняет типы и подтипы, но если при этом названы типы существа, они заменяют прежние."
"205.2":
  en: "Card Types"
  ru: "Типы карт"
"205.2a":
  en: "Card types are creature, land, artifact, enchantment, planeswalker, battle, instant, sorcery and kindred, along with conspiracy, dungeon, phenomenon, plane, scheme and vanguard."
  ru: "Типы карт — это существо, земля, артефакт, чары, planeswalker, битва, мгновенное заклинание, волшебство и племенная карта, а также заговор, подземелье, феномен, мир, козни и авангард."
"205.2b":
  en: "An object with several card types is affected by whatever applies to any one of them."
  ru: "На объект с несколькими типами карты действует все, что относится к любому из них."
"205.2c":
  en: "Tokens, and copies of spells and cards, have card types without being cards."
  ru: "У фишек и у копий заклинаний и карт есть типы карты, хотя сами они не карты."
"205.3":
  en: "Subtypes"
  ru: "Подтипы"
"205.3a":
  en: "A type line may list one or more subtypes."
  ru: "В строке типа может стоять один или несколько подтипов."
"205.3b":
  en: "Subtypes follow a long dash, one word each, apart from the two-word creature type in 205.3m. A plane is different: all the words after its dash make its single subtype."
  ru: "Подтипы стоят после тире, и по-английски каждый — одно слово, кроме типа существа из двух слов в 205.3m. У мира иначе: все слова после тире составляют его единственный подтип."
"205.3c":
  en: "On a card with several card types, each subtype belongs to the type that it fits."
  ru: "У карты с несколькими типами каждый подтип относится к тому типу, которому он соответствует."
"205.3d":
  en: "An object can gain only subtypes that fit a type it has."
  ru: "Объект может получить лишь такой подтип, который соответствует одному из его типов."
"205.3e":
  en: "Choosing a subtype means naming exactly one that exists, of the kind asked for."
  ru: "Выбирая подтип, называют ровно один существующий, причем того рода, какой требуется."
"205.3f":
  en: "A card's subtypes are those in Oracle, since many printed ones were dropped or added to later."
  ru: "Подтипы карты определяют по Ораклу: многие напечатанные устарели, а многие добавлены позже."
"205.3g":
  en: "Artifact types are the subtypes that only artifacts have. The rule lists them all; Equipment, Vehicle, Fortification, Treasure, Food and Clue are among them."
  ru: "Типы артефактов — подтипы, которые бывают только у артефактов. В правиле дан полный список; среди них Снаряжение, Машина, Укрепление, Клад, Еда и Улика."
"205.3h":
  en: "Enchantment types are the subtypes that only enchantments have. The rule lists them all; Aura, Saga, Class, Case, Room, Role and Curse are among them."
  ru: "Типы чар — подтипы, которые бывают только у чар. В правиле дан полный список; среди них Аура, Сага, Класс, Дело, Комната, Роль и Проклятие."
"205.3i":
  en: "Land types are the subtypes that only lands have; the rule lists them all, Gate and Desert among them. The basic ones are just Plains, Island, Swamp, Mountain and Forest."
  ru: "Типы земель — подтипы, которые бывают только у земель; в правиле дан полный список, где есть, например, Врата и Пустыня. Базовые из них — только Равнина, Остров, Болото, Гора и Лес."
"205.3j":
  en: "Planeswalker types are the subtypes that only planeswalkers have. The rule lists them all; they are characters' names, such as Jace and Chandra."
  ru: "Типы planeswalker'ов — подтипы, которые бывают только у них. В правиле дан полный список; это имена персонажей, например Джейс и Чандра."
"205.3k":
  en: "Spell types are the subtypes that instants and sorceries share: Arcane, Trap, Lesson, Adventure and Omen."
  ru: "Типы заклинаний — подтипы, общие для мгновенных заклинаний и волшебства: Тайные знания, Ловушка, Урок, Приключение и Знамение."
"205.3m":
  en: "Creature types are the subtypes that creatures and kindred cards share, and the rule lists them all. Each is one word, except Time Lord."
  ru: "Типы существ — подтипы, общие для существ и племенных карт; в правиле дан полный список. По-английски каждый состоит из одного слова, кроме Повелителя времени."
"205.3n":
  en: "Planar types are the subtypes that only planes have. The rule lists them all; Dominaria, Ravnica and Zendikar are among them."
  ru: "Типы миров — подтипы, которые бывают только у миров. В правиле дан полный список; среди них Доминария, Равника и Зендикар."
"205.3p":
  en: "The only dungeon type is Undercity, found on the dungeon of that name."
  ru: "Единственный тип подземелья — Подгород; он есть у одноименной карты."
"205.3q":
  en: "The only battle type is Siege."
  ru: "Единственный тип битвы — Осада."
"205.3r":
  en: "Conspiracies, phenomena, schemes and vanguards are without subtypes."
  ru: "У карт заговоров, феноменов, козней и карт авангарда подтипов нет."
"205.4":
  en: "Supertypes"
  ru: "Супертипы"
"205.4a":
  en: "Supertypes come before the card types. They are legendary, basic, snow, world and ongoing."
  ru: "Супертипы стоят перед типами карты. Это «легендарный», «базовый», «снежный», «мировой» и «длительный»."
"205.4b":
  en: "Supertypes and the other types are independent: changing card types or subtypes leaves supertypes alone, and the reverse. Gaining or losing one supertype leaves the others."
  ru: "Супертипы не зависят от типов и подтипов: смена одних не затрагивает другие. Получая или теряя супертип, объект сохраняет остальные."
"205.4c":
  en: "A land is basic only if it has that supertype; a basic land type isn't enough. Old printings of the basic lands count, through Oracle."
  ru: "Земля базовая, только если у нее есть этот супертип; базового типа земли недостаточно. Старые издания базовых земель считаются таковыми по Ораклу."
"205.4d":
  en: "Legendary permanents fall under the legend rule."
  ru: "На легендарные перманенты распространяется правило легенд."
"205.4e":
  en: "Casting a legendary instant or sorcery requires controlling a creature or planeswalker that is legendary."
  ru: "Легендарное мгновенное заклинание или волшебство можно разыграть, лишь контролируя легендарное существо или легендарного planeswalker'а."
"205.4f":
  en: "World permanents fall under the world rule (704.5k)."
  ru: "На мировые перманенты распространяется правило мировых чар (704.5k)."
"205.4g":
  en: "A permanent is snow only if it has that supertype, whatever its name."
  ru: "Перманент снежный, только если у него есть этот супертип, как бы он ни назывался."
"205.4h":
  en: "The state-based action that puts schemes away (704.6e) skips ongoing ones."
  ru: "Действие, вызванное состоянием, которое убирает козни (704.6e), длительных козней не касается."
