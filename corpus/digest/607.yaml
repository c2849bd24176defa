# A model-written summary of section 607, not the official text.
"607":
  en: "Linked Abilities"
  ru: "Связанные способности"
"607.1":
  en: "Two abilities printed on one object are linked when the second refers to what the first did. It then means only that, not what any other ability did."
  ru: "Две напечатанные на объекте способности связаны, если вторая ссылается на сделанное первой. Тогда она имеет в виду только это, а не действия других способностей."
"607.1a":
  en: "For linking, an ability quoted within an object's own printed ability that grants it to that object counts as printed on it."
  ru: "Для связывания напечатанной на объекте считается и способность, приведенная внутри другой его способности, которая дает ее этому же объекту."
"607.1b":
  en: "For linking, abilities on both faces of a nonmodal double-faced object count as printed on it, whichever face is up."
  ru: "Для связывания напечатанными на немодальном двустороннем объекте считаются способности обеих сторон, какой бы стороной он ни лежал."
"607.1c":
  en: "One ability that both does something and refers to it, as in 607.1, is linked to itself."
  ru: "Способность, которая и делает что-то, и ссылается на это, как описано в 607.1, связана сама с собой."
"607.1d":
  en: "A link of a kind in 607.2 can also join abilities on two objects: a token, emblem or nontoken permanent, and the source of the ability that created it or put it onto the battlefield."
  ru: "Связь любого вида из 607.2 возможна и между способностями двух объектов: фишки, эмблемы или иного перманента и источника той способности, которая их создала или положила на поле битвы."
"607.2":
  en: "The subrules list the kinds of linked abilities."
  ru: "Виды связанных способностей перечислены в подпунктах."
"607.2a":
  en: "An object's printed activated or triggered ability that exiles cards is linked to its printed ability about \"the exiled cards\" or cards \"exiled with\" it. The latter sees only cards in exile that the former's instruction put there."
  ru: "Напечатанная на объекте активируемая или срабатывающая способность, изгоняющая карты, связана с напечатанной на нем способностью об «изгнанных картах» или картах, «изгнанных им». Вторая видит лишь те карты в изгнании, которые попали туда по указанию первой."
"607.2b":
  en: "An object's printed ability that exiles cards by a replacement effect is linked to its printed ability about \"the exiled cards\" or cards \"exiled with\" it. The latter sees only cards in exile that this replacement directly put there."
  ru: "Напечатанная на объекте способность, изгоняющая карты эффектом замещения, связана с напечатанной на нем способностью об «изгнанных картах» или картах, «изгнанных им». Вторая видит лишь те карты в изгнании, которые попали туда прямо из-за этого замещения."
"607.2c":
  en: "An object's printed activated or triggered ability that puts things onto the battlefield is linked to its printed ability about things put there or \"created with\" it, which sees only those."
  ru: "Напечатанная на объекте активируемая или срабатывающая способность, кладущая объекты на поле битвы, связана с напечатанной на нем способностью об объектах, положенных или созданных им: вторая видит только их."
"607.2d":
  en: "An object's printed ability that has a player choose something is linked to its printed ability about \"the chosen\" or \"the last chosen\" one, which sees only that choice."
  ru: "Напечатанная на объекте способность, велящая что-то выбрать, связана с напечатанной на нем способностью о «выбранном» или «последнем выбранном»: вторая видит только этот выбор."
"607.2e":
  en: "An object's printed ability that has something noted is linked to its ability about what was noted for it, which sees only those notes."
  ru: "Напечатанная на объекте способность, позволяющая что-то записать, связана с его способностью о записанном для него: вторая видит только эти записи."
"607.2f":
  en: "An object's printed ability that offers a choice among words with no other rules meaning is linked to its printed ability about those words, which sees only that choice."
  ru: "Напечатанная на объекте способность, дающая выбор из слов, которые иначе в правилах ничего не значат, связана с напечатанной на нем способностью об этих словах: вторая видит только этот выбор."
"607.2g":
  en: "An object's printed ability that has a cost paid as it enters is linked to its printed ability about what was paid then, which sees only that payment."
  ru: "Напечатанная на объекте способность, по которой при его выходе платят стоимость, связана с напечатанной на нем способностью о заплаченном при выходе: вторая видит только эту оплату."
"607.2h":
  en: "Triggers printed in one paragraph with a static ability are linked to it, and see only what was done through it."
  ru: "Срабатывающие способности, напечатанные в одном абзаце со статической, связаны с ней и видят только сделанное благодаря ей."
"607.2i":
  en: "An object's printed ability that offers an additional cost is linked to its printed ability asking if that was paid, which checks only whether the caster announced that they would pay it. With several such costs, each linked ability names its own."
  ru: "Напечатанная на объекте способность с дополнительной стоимостью связана с напечатанной на нем способностью, проверяющей ее оплату: вторая смотрит лишь, объявил ли игрок при разыгрывании, что заплатит именно ее. Если таких стоимостей несколько, каждая связанная способность называет свою."
"607.2j":
  en: "An object's printed ability with a variable additional casting cost is linked to its printed ability about what was paid as it was cast, which sees only the value chosen for that cost."
  ru: "Напечатанная на объекте способность с переменной дополнительной стоимостью разыгрывания связана с напечатанной на нем способностью о заплаченном при разыгрывании: вторая видит только значение, выбранное для этой стоимости."
"607.2k":
  en: "Champion stands for two abilities, which are linked."
  ru: "Ключевое слово Заступиться обозначает две способности, и они связаны."
"607.2m":
  en: "An ability marked with an anchor word is linked to the one that has the word chosen (see 614.12c)."
  ru: "Способность, помеченная словом-якорем, связана с той, по которой это слово выбирают (см. 614.12c)."
"607.2n":
  en: "When an object's printed static ability exiles cards before the opening shuffle, its printed ability about cards exiled with cards of its name is linked to that first ability on every object that had the name before the game."
  ru: "Если напечатанная на объекте статическая способность изгоняет карты до тасования колоды в начале партии, то его способность о картах, изгнанных картами с таким именем, связана с этой первой способностью всех объектов, носивших это имя до партии."
"607.2p":
  en: "A static ability that has a choice made before the game is linked to the characteristic-defining ability in the same paragraph that uses it. That one sees only this choice, and keeps it through zone changes."
  ru: "Статическая способность, по которой делают выбор до начала партии, связана с использующей его способностью из того же абзаца, определяющей характеристику. Та видит только этот выбор и помнит его при любых сменах зоны."
"607.2q":
  en: "A permanent spell's printed ability that exiles cards to pay for casting it is linked to the permanent's ability about cards \"exiled with\" it, which sees only the cards that paid for that spell."
  ru: "Напечатанная на заклинании перманента способность, изгоняющая карты при оплате его стоимости, связана со способностью этого перманента о картах, «изгнанных им»: вторая видит только карты, которыми оплачено то заклинание."
"607.3":
  en: "If a linked ability speaks of one exiled card but several were exiled, it means them all: a question gets every answer, summed for a variable, and what is done to \"the\" card, token copies included, is done for each. Where it acts on \"a\" card, its controller picks one."
  ru: "Если связанная способность говорит об одной изгнанной карте, а изгнано несколько, она относится ко всем: на вопрос получает все ответы (для переменной их складывают), а действие с «той картой», включая создание фишки-копии, выполняет для каждой. Если же речь о какой-то одной из карт, ее выбирает контролирующий способность игрок."
"607.4":
  en: "One ability can be in several linked pairs."
  ru: "Одна способность может входить в несколько связанных пар."
"607.5":
  en: "Linked abilities that an object acquires through one effect stay linked to each other there, and to no other ability that it has or had."
  ru: "Связанные способности, полученные объектом от одного эффекта, остаются связанными друг с другом и ни с какими другими его способностями, нынешними или прежними."
"607.5a":
  en: "A gained ability's choice is undefined if the linked choosing ability wasn't copied with it, or was but no choice was made. The part that relies on it does nothing."
  ru: "Выбор, на который ссылается полученная способность, не определен, если связанная с ней способность выбора не скопирована или по ней ничего не выбирали. Зависящая от него часть ничего не делает."
