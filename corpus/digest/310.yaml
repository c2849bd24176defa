# A model-written summary of section 310, not the official text.
"310":
  en: "Battles"
  ru: "Битвы"
"310.1":
  en: "A battle is cast from hand in your own main phase, with priority and an empty stack. It goes on the stack as a spell."
  ru: "Битву разыгрывают из руки в свою главную фазу, имея приоритет при пустом стеке. Она идет в стек как заклинание."
"310.2":
  en: "A resolving battle spell enters the battlefield under its controller's control."
  ru: "Разрешаясь, заклинание битвы выходит на поле битвы под контролем того, кто его контролировал."
"310.3":
  en: "A battle's subtypes, called battle types, follow the dash, one word each. They are listed in 205.3q."
  ru: "Подтипы битвы, или типы битв, стоят после тире, по слову на каждый. Список — в 205.3q."
"310.4":
  en: "Battles have the characteristic called defense."
  ru: "У битв есть особая характеристика — оборона."
"310.4a":
  en: "Off the battlefield, a battle card's defense is its printed number."
  ru: "Вне поля битвы оборона карты битвы равна напечатанному на ней числу."
"310.4b":
  en: "A battle enters with as many defense counters as its printed defense, through a built-in replacement effect."
  ru: "Битва выходит с жетонами обороны по напечатанному на ней числу; это присущий ей эффект замещения."
"310.4c":
  en: "On the battlefield, a battle's defense is its count of defense counters."
  ru: "На поле битвы оборона битвы равна числу ее жетонов обороны."
"310.5":
  en: "Creatures may attack battles."
  ru: "Битвы можно атаковать."
"310.6":
  en: "A battle loses one defense counter per point of damage."
  ru: "Битва теряет по жетону обороны за каждое повреждение."
"310.7":
  en: "A state-based action puts a Siege at 0 defense into its owner's graveyard, unless a triggered ability of it is waiting or on the stack."
  ru: "Осада с обороной 0 отправляется на кладбище владельца действием, вызванным состоянием, если только ее сработавшая способность не лежит в стеке и не ждет помещения туда."
"310.8":
  en: "A state-based action puts any battle but a Siege into its owner's graveyard at 0 defense."
  ru: "Любая битва, кроме Осады, при обороне 0 отправляется на кладбище владельца действием, вызванным состоянием."
"310.9":
  en: "Every battle has one player as its protector."
  ru: "У каждой битвы есть обороняющий ее игрок."
"310.9a":
  en: "A battle's controller picks its protector as it enters, from the players that its battle type allows. With no battle type, that can only be the controller."
  ru: "Обороняющего выбирает при выходе битвы контролирующий ее игрок из тех, кого допускает ее тип. Если типа битвы у нее нет, оборонять ее может только он сам."
"310.9b":
  en: "A battle can be attacked by anyone who has its protector as a defending player, even a Siege's own controller, but never by the protector."
  ru: "Битву может атаковать любой, для кого обороняющий ее — защищающийся игрок, даже тот, кто сам контролирует эту Осаду. Обороняющий атаковать ее не может."
"310.9c":
  en: "Only the protector's creatures can block those attacking a battle."
  ru: "Существ, атакующих битву, могут блокировать только существа обороняющего ее игрока."
"310.9d":
  en: "For a battle under attack, \"defending player\" is its protector, even when someone else controls it."
  ru: "Для атакованной битвы «защищающийся игрок» — тот, кто ее обороняет, даже если контролирует ее другой."
"310.9e":
  en: "The player who \"protects\" a battle is its protector."
  ru: "Слова об игроке, который «обороняет» битву, относятся к тому, кто назначен ее обороняющим."
"310.9f":
  en: "A battle has one protector at a time: a new one replaces the old."
  ru: "Обороняющий у битвы всегда один: новый сменяет прежнего."
"310.9g":
  en: "The protector stays the same when a battle stops being one or becomes a copy of another."
  ru: "Обороняющий не меняется, если битва перестает быть битвой или становится копией другой."
"310.10":
  en: "A battle is never attached to a player or permanent, even if it is an Aura, Equipment or Fortification too. A state-based action unattaches one that is on a permanent."
  ru: "Битву нельзя прикрепить к игроку или перманенту, даже если она еще и Аура, Снаряжение или Укрепление. Оказавшись прикрепленной к перманенту, она открепляется действием, вызванным состоянием."
"310.11":
  en: "As a state-based action, the controller picks an eligible protector for a battle that has none while it isn't being attacked, or that has an ineligible one. If there is nobody to pick, it goes to its owner's graveyard."
  ru: "Если у битвы, которую не атакуют, нет обороняющего или ее обороняет тот, кому нельзя, контролирующий ее игрок выбирает подходящего; это действие, вызванное состоянием. Если выбрать некого, она идет на кладбище владельца."
"310.12":
  en: "Siege is a battle subtype with rules of its own."
  ru: "Осада — подтип битвы со своими правилами."
"310.12a":
  en: "A Siege's protector has to be an opponent of its controller, who picks one as it enters."
  ru: "Оборонять Осаду может только оппонент контролирующего ее игрока; тот выбирает его при ее выходе."
"310.12b":
  en: "Losing its last defense counter triggers a Siege: it is exiled, and its controller may cast it transformed without its mana cost."
  ru: "Когда с Осады снят последний жетон обороны, она изгоняется, и контролировавший ее игрок может без уплаты мана-стоимости разыграть ее трансформированной."
