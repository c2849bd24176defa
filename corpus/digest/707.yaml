# A model-written summary of section 707, not the official text.
"707":
  en: "Copying Objects"
  ru: "Копирование объектов"
"707.1":
  en: "An object can become a copy of a spell, permanent or card, and a token can be made as a copy."
  ru: "Объект может стать копией заклинания, перманента или карты, а фишка может быть создана как копия."
"707.2":
  en: "A copy gets the original's printed values, as changed by copy effects, being face down, and \"as it enters\" or \"as it is turned face up\" abilities that set power and toughness (with whatever else they set); on the stack, also the choices made in casting or activating it. Other effects, status, counters and stickers aren't copied."
  ru: "Копия получает напечатанные значения оригинала с учетом эффектов копирования, положения рубашкой вверх и способностей, задающих силу и выносливость (а с ними и иные характеристики) при выходе или перевороте рубашкой вниз, а в стеке — еще и выбор, сделанный при разыгрывании или активации. Прочие эффекты, статус, жетоны и наклейки не копируются."
"707.2a":
  en: "A copy gets its color from the copied mana cost or color indicator, and its abilities from the copied rules text, each ability only once."
  ru: "Цвет копия получает из скопированной мана-стоимости или индикатора цвета, а способности — из скопированного текста правил, каждую по одному разу."
"707.2b":
  en: "Later changes to the original's copiable values don't reach a copy already made."
  ru: "Позднейшие изменения копируемых значений оригинала на уже сделанную копию не влияют."
"707.2c":
  en: "A static ability's copy effect fixes the values that it grants when it first applies."
  ru: "Эффект копирования от статической способности определяет копируемые значения один раз — когда начинает действовать."
"707.3":
  en: "What was copied, adjusted for the copy's own status, becomes its copiable values, and is what a copy of the copy gets."
  ru: "Скопированное, с поправкой на статус самой копии, становится ее копируемыми значениями; их и получит копия этой копии."
"707.4":
  en: "A permanent that switches what it copies neither enters nor leaves the battlefield for triggers, and noncopy effects on it carry on."
  ru: "Когда перманент начинает копировать другой объект, способности на выход и уход с поля битвы не срабатывают, а действующие на него эффекты, кроме эффектов копирования, сохраняются."
"707.5":
  en: "Something that enters as a copy is the copy already as it enters. So the copied replacement effects on entering apply, and the copied enters triggers can trigger."
  ru: "Объект, выходящий как копия, является ею уже в момент выхода. Поэтому скопированные эффекты замещения выхода действуют, а скопированные способности «когда выходит» могут сработать."
"707.6":
  en: "Choices made for a permanent aren't copied. The controller of something entering as its copy makes the \"as it enters\" choices afresh."
  ru: "Выбор, сделанный для перманента, не копируется. Для объекта, выходящего как его копия, контролирующий игрок делает выбор «при выходе» заново."
"707.7":
  en: "Linked abilities that are copied are linked to each other on the copy, and never to any other ability that it has or had."
  ru: "Скопированные связанные способности связаны у копии друг с другом, но не с какими-либо иными ее нынешними или прежними способностями."
"707.8":
  en: "A copy of a double-faced permanent, melded ones included, takes the face that is up."
  ru: "У двустороннего перманента, в том числе соединенного, копируется та сторона, что сейчас сверху."
"707.8a":
  en: "A token created as a copy of a double-faced permanent or card is double-faced, each face copying its counterpart along with other copy effects on it, and enters back face up if the permanent is. This doesn't cover a token made with its own characteristics that enters as a copy through a replacement effect."
  ru: "Фишка, созданная как копия двустороннего перманента или карты, сама двусторонняя: каждая сторона копирует свою с учетом других эффектов копирования, и выходит фишка оборотной стороной вверх, если так лежит перманент. Это не относится к фишке, которая создана со своими характеристиками и выходит копией из-за эффекта замещения."
"707.9":
  en: "A copy effect can come with changes or exceptions."
  ru: "Эффект копирования может содержать изменения и исключения."
"707.9a":
  en: "An ability that the copy effect adds is copiable, just like the copied ones."
  ru: "Способность, добавленная эффектом копирования, входит в копируемые значения наравне со скопированными."
"707.9b":
  en: "A characteristic that the copy effect changes is copiable in its changed form."
  ru: "Характеристика, измененная эффектом копирования, входит в копируемые значения в измененном виде."
"707.9c":
  en: "A copy effect may leave some characteristics uncopied, and may say that the object keeps its own values for them."
  ru: "Эффект копирования может не копировать часть характеристик и может оговаривать, что объект сохраняет для них свои исходные значения."
"707.9d":
  en: "If a copy effect skips, keeps or sets a characteristic, the original's ability that defines it isn't copied, nor, for color, its color indicator. But an exception that adds types \"in addition to its other types\" still lets type-defining abilities be copied."
  ru: "Если эффект копирования пропускает, сохраняет или сам задает характеристику, определяющая ее способность оригинала не копируется, а в случае цвета — и индикатор цвета. Но при исключении, дающем типы «в дополнение к другим типам», определяющие тип способности копируются."
"707.9e":
  en: "If a copying replacement effect's exception is an extra effect rather than a change of characteristics, it doesn't happen when another copy effect is applied to the object afterwards."
  ru: "Если исключение в замещающем эффекте копирования — не изменение характеристик, а добавочный эффект, он не происходит, когда следом к объекту применяют другой эффект копирования."
"707.9f":
  en: "An exception that depends on what the copy is gets judged by what the permanent would be without that exception, but with the effect's others."
  ru: "Применимо ли исключение, зависящее от характеристик копии, определяют по тому, каким был бы перманент без этого исключения, но с остальными исключениями эффекта."
"707.9g":
  en: "A trigger linked to a copying replacement effect in the same paragraph doesn't trigger if another copy effect is applied to the object afterwards."
  ru: "Способность, связанная с замещающим эффектом копирования из того же абзаца, не срабатывает, если следом к объекту применили другой эффект копирования."
"707.10":
  en: "A copy of a spell or ability is itself a spell or ability, put on the stack without being cast or activated; it keeps the original's characteristics, modes, targets, X, cost choices and the objects that paid its costs, but not choices made on resolution. The player it is put there under controls it and, if it is a spell, owns it."
  ru: "Копия заклинания или способности сама является заклинанием или способностью и попадает в стек без разыгрывания и активации; она сохраняет характеристики, режимы, цели, X, выбранные стоимости оригинала и оплатившие их объекты, но не выбор, который делают при разрешении. Тот, под чьим контролем она туда помещена, контролирует ее, а копией заклинания и владеет."
"707.10a":
  en: "State-based actions make a copy of a spell vanish anywhere off the stack, and a copy of a card anywhere but the stack and the battlefield."
  ru: "Действием, вызванным состоянием, копия заклинания исчезает везде, кроме стека, а копия карты — везде, кроме стека и поля битвы."
"707.10b":
  en: "A copied ability has the original's source, and means that very object by its name. It counts as the same ability when resolutions in a turn are counted."
  ru: "У копии способности тот же источник, и его имя в ее тексте означает именно этот объект. При подсчете разрешений за ход она считается той же способностью."
"707.10c":
  en: "When new targets may be chosen for a copy, any can be kept, even illegal ones, but each changed one must be legal. The copy goes on the stack once they are settled."
  ru: "Если копии можно выбрать новые цели, любые из прежних разрешено оставить, даже нелегальные, но каждая новая должна быть легальной. В стек копия попадает, когда цели определены."
"707.10d":
  en: "An effect that copies for each thing that the original \"could target\" makes a copy only for those legal as every one of its targets, and aims all that copy's targets there. The copies' controller orders them on the stack."
  ru: "Эффект, создающий копию для всего, что оригинал «мог бы выбрать целью», создает ее лишь для тех, кто легален в роли каждой его цели, и направляет туда все цели этой копии. Порядок копий в стеке задает контролирующий их игрок."
"707.10e":
  en: "If an effect names the copy's new target, that becomes all its targets, and no copy is made unless it is legal as each. If a replacement effect yields several such objects, the copy's controller picks one legal one."
  ru: "Если эффект сам называет новую цель копии, она становится всеми ее целями, а если хоть в одной роли нелегальна, копия не создается. Когда из-за эффекта замещения таких объектов несколько, контролирующий копию игрок выбирает один легальный."
"707.10f":
  en: "A copy of a permanent spell resolves into a token, and is then no longer a copy of a spell."
  ru: "Копия заклинания перманента при разрешении перестает быть копией заклинания и становится фишкой."
"707.10g":
  en: "A copy of a double-faced permanent spell has both faces, each copying its counterpart along with other copy effects, and the same one up. It resolves into a double-faced token."
  ru: "У копии двустороннего заклинания перманента есть обе стороны, каждая копирует свою с учетом других эффектов копирования, и сверху та же, что у оригинала. При разрешении она становится двусторонней фишкой."
"707.11":
  en: "An effect that refers to a permanent by name follows it through a change of name or of what it copies."
  ru: "Эффект, называющий перманент по имени, продолжает следить за ним, даже если тот сменил имя или стал копией чего-то другого."
"707.12":
  en: "To cast a copy of an object, create the copy in that object's zone and cast it by the usual steps, in the middle of the resolving spell or ability. It is then a spell like any other, and can be countered."
  ru: "Чтобы разыграть копию объекта, ее создают в зоне этого объекта и разыгрывают по обычным шагам прямо во время разрешения заклинания или способности. После этого она обычное заклинание, и ее можно отменить."
"707.12a":
  en: "A player who may cast several copies decides for each one separately."
  ru: "Игрок, которому разрешено разыграть несколько копий, решает о каждой отдельно."
"707.13":
  en: "Garth One-Eye copies a card given only by name: the copy is made outside the game, from the card's Oracle entry."
  ru: "«Гарт Одноглазый» копирует карту, заданную только именем: копию создают вне игры, с характеристиками из Оракла."
"707.14":
  en: "Magar of the Magic Strings copies the noted card as it last was in the graveyard."
  ru: "Magar of the Magic Strings копирует карту с записанным именем такой, какой она в последний раз была на кладбище."
