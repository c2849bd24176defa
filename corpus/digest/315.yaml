# A model-written summary of section 315, not the official text.
"315":
  en: "Conspiracies"
  ru: "Карты заговоров"
"315.1":
  en: "Conspiracies are for limited play, chiefly Conspiracy Draft, and never for constructed."
  ru: "Карты заговоров используются только в ограниченных форматах, прежде всего в драфте с заговорами, и никогда — в констрактеде."
"315.2":
  en: "Before the decks are shuffled, players may move any of their sideboard's conspiracies to the command zone; those with hidden agenda go face down."
  ru: "До тасования колод игроки могут перенести сколько угодно карт заговоров из дополнительной колоды в зону командования; карты с Тайным замыслом кладут рубашкой вверх."
"315.3":
  en: "Conspiracies never leave the command zone and aren't permanents. They can't be cast, put in a deck or brought in from outside the game."
  ru: "Карты заговоров не покидают зону командования и не являются перманентами. Их нельзя разыграть, положить в колоду или ввести в партию извне."
"315.4":
  en: "Conspiracies are without subtypes."
  ru: "У карт заговоров нет подтипов."
"315.5":
  en: "A conspiracy's static and triggered abilities work while it is face up in the command zone."
  ru: "Статические и срабатывающие способности карты заговора работают, пока она лежит открытой в зоне командования."
"315.5a":
  en: "A conspiracy can change how the game is set up."
  ru: "Способности карт заговоров могут менять порядок начала партии."
"315.5b":
  en: "While face down, a conspiracy has no characteristics."
  ru: "У карты заговора, лежащей рубашкой вверх, нет характеристик."
"315.6":
  en: "Whoever put a conspiracy in the command zone as the game began owns and controls it."
  ru: "Картой заговора владеет и контролирует ее тот, кто положил ее в зону командования в начале партии."
"315.7":
  en: "You may look at your own face-down conspiracies whenever you like, but never at other players'."
  ru: "Свои карты заговоров, лежащие рубашкой вверх, можно смотреть когда угодно, а чужие — нельзя."
