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
"613.7":
  en: "Inside a layer or sublayer, effects usually apply by timestamp, oldest first."
  ru: "Внутри слоя или подслоя эффекты обычно применяются по временным меткам, от ранних к поздним."
"613.8":
  en: "Inside a layer or sublayer, a dependency between effects takes precedence over their timestamps."
  ru: "Внутри слоя или подслоя зависимость между эффектами важнее их временных меток."
"613.8a":
  en: "An effect depends on another in its layer and sublayer if applying that one would change its text, existence, reach or result. Both or neither must come from characteristic-defining abilities."
  ru: "Эффект зависит от другого из того же слоя и подслоя, если применение того меняет его текст, существование, круг объектов или результат. При этом от способностей, определяющих характеристику, должны исходить либо оба, либо ни один."
"613.11":
  en: "Effects that change the game's rules rather than objects apply after all others. Cost changes follow the order for a total cost, and the rest go by timestamp."
  ru: "Эффекты, меняющие правила игры, а не объекты, применяются после всех остальных. Изменения стоимостей идут в порядке расчета общей стоимости, прочие — по временным меткам."
