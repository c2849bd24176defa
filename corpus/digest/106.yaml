# A model-written summary of section 106, not the official text.
"106":
  en: "Mana"
  ru: "Мана"
"106.1":
  en: "Mana is the game's main resource, spent on costs, mostly those of spells and activated abilities."
  ru: "Мана — главный ресурс игры: ею оплачивают стоимости, чаще всего заклинаний и активируемых способностей."
"106.1a":
  en: "Mana comes in five colors, the game's white, blue, black, red and green."
  ru: "Мана бывает пяти цветов: белая, синяя, черная, красная и зеленая."
"106.1b":
  en: "The five colors and colorless make up the six types of mana."
  ru: "Типов маны шесть: пять цветов и бесцветная."
"106.2":
  en: "Mana symbols, listed in 107.4, stand both for mana and for mana costs."
  ru: "Мана-символы, перечисленные в 107.4, обозначают и саму ману, и мана-стоимость."
"106.3":
  en: "Mana comes from mana abilities, and sometimes from spells and other abilities, all of which say to \"add\" it. Its source is the spell, or the ability's source."
  ru: "Ману дают мана-способности, а иногда заклинания и другие способности; в них сказано «добавьте». Источник маны — само заклинание или источник способности."
"106.4":
  en: "Added mana goes to the player's mana pool, to be spent at once or later. Whatever is left there is lost as each step and phase ends."
  ru: "Добавленная мана попадает в хранилище игрока, откуда ее можно потратить сразу или позже. Остаток теряется в конце каждого шага и каждой фазы."
"106.4a":
  en: "After spending mana on a cost, a player who has some left must say what it is."
  ru: "Потратив ману на оплату стоимости, игрок обязан объявить, какая мана у него осталась, если она есть."
"106.4b":
  en: "A player who passes priority with unspent mana must say what it is."
  ru: "Пасуя с непотраченной маной, игрок обязан объявить, какая она."
"106.5":
  en: "An ability makes no mana when the mana's type is undefined."
  ru: "Если тип маны не определен, способность ее не производит."
"106.6":
  en: "Mana may come with a limit on its use, an extra effect on what it pays for, or a delayed trigger for when it is spent. Its type is the same regardless."
  ru: "Мана может нести ограничение на трату, добавочный эффект для того, что ею оплатят, или отложенное срабатывание при трате. Тип маны от этого не меняется."
"106.6a":
  en: "When a replacement effect makes a spell or ability produce more mana, its restrictions and extra effects cover all of it. A delayed trigger, continuous effect or replacement effect tied to spending it is created separately for each mana."
  ru: "Когда эффект замещения увеличивает количество маны от заклинания или способности, их ограничения и добавочные эффекты относятся ко всей этой мане. Отложенное срабатывание, продолжительный эффект или эффект замещения, связанные с ее тратой, создаются для каждой единицы маны отдельно."
"106.7":
  en: "A permanent \"could produce\" every type of mana that its abilities would make on resolving right now, with replacement effects applied in any order and whether or not the costs are payable. If that gives no mana, or no defined type, it could produce none."
  ru: "Перманент «может давать» ману всех типов, которые дали бы его способности, разрешись они сейчас, с учетом эффектов замещения в любом порядке и независимо от того, можно ли оплатить стоимость. Если маны не вышло бы или ее тип не определен, таких типов нет."
"106.8":
  en: "A player adding mana shown as a hybrid symbol picks a half: a colored half gives one mana of its color, and a generic half gives that number of colorless mana."
  ru: "Добавляя ману, обозначенную гибридным символом, игрок выбирает его половину: цветная дает одну ману своего цвета, а числовая — столько же бесцветной."
"106.9":
  en: "Adding mana shown as a Phyrexian symbol gives one mana of that symbol's color."
  ru: "Если добавляемая мана обозначена фирексийским символом, игрок получает одну ману его цвета."
"106.10":
  en: "Adding mana shown as a generic symbol gives that amount of colorless mana."
  ru: "Если добавляемая мана обозначена символом немаркированной маны, игрок получает столько же бесцветной."
"106.11":
  en: "Adding mana shown as snow symbols gives one colorless mana for each."
  ru: "Если добавляемая мана обозначена символами снежной маны, игрок получает по одной бесцветной за каждый."
"106.12":
  en: "Tapping a permanent \"for mana\" means activating one of its mana abilities whose cost has {T}."
  ru: "Повернуть перманент «для получения маны» — значит активировать его мана-способность, в стоимости которой есть {T}."
"106.12a":
  en: "A \"tapped for mana\" trigger fires when that mana ability resolves and really makes mana, of the named type if one is named."
  ru: "Способность, следящая за поворотом для получения маны, срабатывает, когда такая мана-способность разрешается и действительно дает ману, причем нужного типа, если он назван."
"106.12b":
  en: "A \"tapped for mana\" replacement effect changes the making of the mana as that mana ability resolves, provided that it makes mana, of the named type or amount if any."
  ru: "Эффект замещения, связанный с поворотом для получения маны, меняет само ее производство при разрешении такой способности, если та дает ману, причем нужного типа или в нужном количестве, когда они названы."
"106.13":
  en: "Drain Power empties one player's mana pool into another's, or back into the same one. The mana keeps its sources, restrictions and extra effects."
  ru: "Drain Power опустошает хранилище игрока и переносит эту ману другому игроку или ему же. Ее источники, ограничения и добавочные эффекты сохраняются."
