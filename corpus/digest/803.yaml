# A model-written summary of section 803, not the official text.
"803":
  en: "Attack Left and Attack Right Options"
  ru: "Опции «Атака налево» и «Атака направо»"
"803.1":
  en: "A multiplayer game may limit attacks to one direction, left or right."
  ru: "В многопользовательской партии атаки можно ограничить одним направлением: налево или направо."
"803.1a":
  en: "With attack left, you may attack only the opponent in the very next seat on your left, their planeswalkers and the battles they protect. If that seat holds no opponent, you can't attack."
  ru: "При атаке налево можно атаковать только оппонента на соседнем месте слева, его planeswalker'ов и обороняемые им битвы. Если на этом месте не оппонент, атаковать нельзя."
"803.1b":
  en: "With attack right, you may attack only the opponent in the very next seat on your right, their planeswalkers and the battles they protect. If that seat holds no opponent, you can't attack."
  ru: "При атаке направо можно атаковать только оппонента на соседнем месте справа, его planeswalker'ов и обороняемые им битвы. Если на этом месте не оппонент, атаковать нельзя."
