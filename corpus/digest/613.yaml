# A model-written summary of section 613, not the official text.
"613":
  en: "Interaction of Continuous Effects"
  ru: "Взаимодействие продолжительных эффектов"
"613.1":
  en: "To find an object's characteristics, start from what is printed, or what the effect that made the token or copy defined. Then apply continuous effects layer by layer."
  ru: "Чтобы узнать характеристики объекта, берут напечатанные значения или те, что задал создавший фишку либо копию эффект. Затем слой за слоем применяют продолжительные эффекты."
"613.1a":
  en: "Layer 1 is for changes to copiable values."
  ru: "Слой 1 — изменение копируемых значений."
"613.1b":
  en: "Layer 2 is for changes of control."
  ru: "Слой 2 — смена контроля."
"613.1c":
  en: "Layer 3 is for changes to text."
  ru: "Слой 3 — изменение текста."
"613.1d":
  en: "Layer 4 is for changes to card types, subtypes and supertypes."
  ru: "Слой 4 — изменение типов карты, подтипов и супертипов."
"613.1e":
  en: "Layer 5 is for changes of color."
  ru: "Слой 5 — изменение цвета."
"613.1f":
  en: "Layer 6 is for adding, removing and forbidding abilities, keyword counters included."
  ru: "Слой 6 — добавление, отнятие и запрет способностей, в том числе жетоны ключевых слов."
"613.1g":
  en: "Layer 7 is for changes to power and toughness."
  ru: "Слой 7 — изменение силы и выносливости."
"613.2":
  en: "Layer 1 is split into sublayers. Inside each, effects go by timestamp unless a dependency reorders them."
  ru: "Слой 1 делится на подслои. Внутри каждого эффекты идут по временным меткам, если порядок не меняет зависимость."
"613.2a":
  en: "Layer 1a is for copiable effects: copying, merging, and \"as it enters\" or \"as it is turned face up\" abilities that set power and toughness, with whatever else those define."
  ru: "Слой 1a — копируемые эффекты: копирование, слияние перманентов и способности «при выходе» или «при переворачивании рубашкой вниз», задающие силу и выносливость, вместе со всем, что они задают еще."
"613.2b":
  en: "Layer 1b gives face-down spells and permanents the characteristics of 708.2."
  ru: "Слой 1b — заклинания и перманенты рубашкой вверх получают характеристики по 708.2."
"613.2c":
  en: "What an object looks like once layer 1 is done is its copiable values."
  ru: "Характеристики объекта по завершении слоя 1 — это его копируемые значения."
"613.3":
  en: "In each of layers 2 to 6, characteristic-defining abilities go first and the rest follow by timestamp, unless a dependency reorders them."
  ru: "В каждом из слоев со 2 по 6 сначала идут способности, определяющие характеристику, затем остальное по временным меткам, если порядок не меняет зависимость."
"613.4":
  en: "Layer 7 is split into sublayers. Inside each, effects go by timestamp unless a dependency reorders them."
  ru: "Слой 7 делится на подслои. Внутри каждого эффекты идут по временным меткам, если порядок не меняет зависимость."
"613.4a":
  en: "Layer 7a is for characteristic-defining abilities that give power or toughness."
  ru: "Слой 7a — способности, определяющие силу или выносливость как характеристику."
"613.4b":
  en: "Layer 7b is for effects that set power or toughness, including those about base values."
  ru: "Слой 7b — эффекты, задающие силу или выносливость, в том числе базовые."
"613.4c":
  en: "Layer 7c is for effects and counters that raise or lower power or toughness without setting it."
  ru: "Слой 7c — эффекты и жетоны, которые повышают или понижают силу и выносливость, не задавая их."
"613.4d":
  en: "Layer 7d is for swapping power and toughness."
  ru: "Слой 7d — эффекты, меняющие местами силу и выносливость."
"613.5":
  en: "The game applies the layers by itself and all the time, so characteristics change instantly."
  ru: "Игра применяет слои сама и непрерывно, так что характеристики меняются мгновенно."
"613.6":
  en: "Each part of an effect applies in its own layer or sublayer. Once it has started to apply, it carries on through later ones for the same objects, even if the ability behind it is removed along the way."
  ru: "Каждая часть эффекта применяется в своем слое или подслое. Начав применяться, эффект действует в следующих слоях на те же объекты, даже если породившая его способность по пути пропала."
"613.7":
  en: "Inside a layer or sublayer, effects usually apply by timestamp, oldest first."
  ru: "Внутри слоя или подслоя эффекты обычно применяются по временным меткам, от ранних к поздним."
"613.7a":
  en: "A static ability's effect takes the later of its object's timestamp and that of the effect that gave the ability. If the latter is the later and the object gets a new timestamp, all its static abilities' effects get new ones, in the same order as before."
  ru: "Эффект статической способности получает более позднюю из временных меток: самого объекта или эффекта, давшего способность. Если позже была вторая, а объект получает новую метку, новые метки получают эффекты всех его статических способностей, в прежнем порядке."
"613.7b":
  en: "An effect from a resolving spell or ability is timestamped when it is created."
  ru: "Эффект разрешающегося заклинания или способности получает временную метку в момент создания."
"613.7c":
  en: "A counter is timestamped when it is placed, and all counters of its kind already there take that same new timestamp."
  ru: "Жетон получает временную метку, когда его кладут, и ту же новую метку получают все уже лежащие там жетоны этого вида."
"613.7d":
  en: "An object is timestamped on entering a zone."
  ru: "Объект получает временную метку, попадая в зону."
"613.7e":
  en: "Becoming attached gives an Aura, Equipment or Fortification a new timestamp, every time."
  ru: "Аура, Снаряжение или Укрепление получает новую временную метку при каждом прикреплении."
"613.7f":
  en: "Turning face up or face down gives a permanent a new timestamp."
  ru: "Перевернувшись рубашкой вниз или вверх, перманент получает новую временную метку."
"613.7g":
  en: "Transforming or converting gives a double-faced permanent a new timestamp."
  ru: "Трансформируясь или конвертируясь, двусторонний перманент получает новую временную метку."
"613.7h":
  en: "A plane, phenomenon or scheme is timestamped when it is turned up."
  ru: "Мир, феномен или козни получают временную метку, когда их открывают."
"613.7i":
  en: "A face-up vanguard's timestamp is the start of the game."
  ru: "Открытая карта авангарда получает временную метку в начале партии."
"613.7j":
  en: "A conspiracy's timestamp is the start of the game, and a face-down one gets a new one when it is turned up."
  ru: "Карта заговора получает временную метку в начале партии, а лежавшая рубашкой вверх — новую, когда ее открывают."
"613.7k":
  en: "A sticker gets a new timestamp when it is placed, right after its object gets one, and when its object joins a merged permanent. Several stickers keep their order through zone changes and merging."
  ru: "Наклейка получает новую временную метку, когда ее помещают на объект, сразу после новой метки самого объекта и когда он входит в слитый перманент. Несколько наклеек при смене зоны и слиянии сохраняют свой порядок."
"613.7m":
  en: "Objects that get timestamps at the same moment are ordered in APNAP order of their controllers (with none, their owners), the active player's earliest. Each player orders their own."
  ru: "Объекты, получающие временные метки одновременно, упорядочивают по контролирующим их игрокам (а без таких — по владельцам): самые ранние у активного игрока, дальше в порядке ходов. Свои объекты каждый располагает как хочет."
"613.7n":
  en: "When an object's own static ability and a resolving spell's or ability's effect on it get timestamps at the same moment, as in 611.2e, the static ability's is the earlier."
  ru: "Если собственная статическая способность объекта и действующий на него эффект разрешающегося заклинания или способности получают метки одновременно, как в 611.2e, более ранней считается метка статической."
"613.8":
  en: "Inside a layer or sublayer, a dependency between effects takes precedence over their timestamps."
  ru: "Внутри слоя или подслоя зависимость между эффектами важнее их временных меток."
"613.8a":
  en: "An effect depends on another in its layer and sublayer if applying that one would change its text, existence, reach or result. Both or neither must come from characteristic-defining abilities."
  ru: "Эффект зависит от другого из того же слоя и подслоя, если применение того меняет его текст, существование, круг объектов или результат. При этом от способностей, определяющих характеристику, должны исходить либо оба, либо ни один."
"613.8b":
  en: "A dependent effect applies right after all those that it depends on; several released together go by timestamp. Effects in a loop of dependencies ignore this, and go by timestamp."
  ru: "Зависимый эффект применяется сразу после всех, от которых зависит; если таких сразу несколько, они идут по временным меткам. Эффекты, зависящие друг от друга по кругу, применяются просто по временным меткам."
"613.8c":
  en: "After each effect is applied, dependencies among the rest are worked out afresh, which can reorder them."
  ru: "После применения каждого эффекта зависимости между оставшимися определяют заново, и их порядок может измениться."
"613.9":
  en: "A continuous effect can override another, or decide whether it applies and what it does."
  ru: "Один продолжительный эффект может перекрыть другой или определить, применяется ли тот и что делает."
"613.10":
  en: "Continuous effects on players, such as giving one protection, apply after objects' characteristics are settled, in timestamp order; see also dependency (613.8)."
  ru: "Продолжительные эффекты, действующие на игроков, например дающие Защиту, применяются после определения характеристик объектов, по временным меткам; см. также о зависимости (613.8)."
"613.11":
  en: "Effects that change the game's rules rather than objects apply after all others. Cost changes follow the order for a total cost, and the rest go by timestamp."
  ru: "Эффекты, меняющие правила игры, а не объекты, применяются после всех остальных. Изменения стоимостей идут в порядке расчета общей стоимости, прочие — по временным меткам."
