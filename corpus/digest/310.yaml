# A model-written summary of section 310, not the official text.
"310":
  en: "Battles"
  ru: "Битвы"
"310.1":
  en: "A battle is cast from hand in your own main phase, with priority and an empty stack. It goes on the stack as a spell."
  ru: "Битву разыгрывают из руки в свою главную фазу, имея приоритет при пустом стеке. Она идет в стек как заклинание."
"310.9":
  en: "Every battle has one player as its protector."
  ru: "У каждой битвы есть обороняющий ее игрок."
"310.9b":
  en: "A battle can be attacked by anyone who has its protector as a defending player, even a Siege's own controller, but never by the protector."
  ru: "Битву может атаковать любой, для кого обороняющий ее — защищающийся игрок, даже тот, кто сам контролирует эту Осаду. Обороняющий атаковать ее не может."
"310.9c":
  en: "Only the protector's creatures can block those attacking a battle."
  ru: "Существ, атакующих битву, могут блокировать только существа обороняющего ее игрока."
"310.12":
  en: "Siege is a battle subtype with rules of its own."
  ru: "Осада — подтип битвы со своими правилами."
"310.12b":
  en: "Losing its last defense counter triggers a Siege: it is exiled, and its controller may cast it transformed without its mana cost."
  ru: "Когда с Осады снят последний жетон обороны, она изгоняется, и контролировавший ее игрок может без уплаты мана-стоимости разыграть ее трансформированной."
