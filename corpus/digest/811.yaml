# A model-written summary of section 811, not the official text.
"811":
  en: "Alternating Teams Variant"
  ru: "Вариант «Чередующиеся команды»"
"811.1":
  en: "Alternating Teams takes at least two teams, all of one size."
  ru: "В Чередующихся командах играют не меньше двух команд одной численности."
"811.2":
  en: "Alternating Teams options are settled before the game; the subrules give the defaults."
  ru: "Опции Чередующихся команд оговаривают до партии; принятые по умолчанию перечислены в подпунктах."
"811.2a":
  en: "Alternating Teams is best played with a range of influence of 2."
  ru: "В Чередующихся командах рекомендуется радиус влияния 2."
"811.2b":
  en: "An Alternating Teams game needs one, and only one, attack option: left, right or multiple players."
  ru: "В Чередующихся командах нужна ровно одна опция атаки: налево, направо или нескольких игроков."
"811.2c":
  en: "Alternating Teams normally has no deploying of creatures."
  ru: "В Чередующихся командах передачи существ обычно нет."
"811.3":
  en: "In Alternating Teams the starting seats spread each team evenly round the table, with no teammates side by side."
  ru: "В Чередующихся командах в начале партии каждую команду рассаживают вокруг стола равномерно, чтобы напарники не оказались рядом."
"811.4":
  en: "In Alternating Teams you may attack only opponents in the seats adjacent to yours, their planeswalkers and the battles they protect."
  ru: "В Чередующихся командах можно атаковать только оппонентов на соседних местах, их planeswalker'ов и обороняемые ими битвы."
"811.5":
  en: "Alternating Teams teammates don't pool resources or handle one another's cards or permanents. They may always talk strategy, but may see one another's hands only when seated side by side."
  ru: "В Чередующихся командах ресурсы у каждого свои, и распоряжаться картами и перманентами напарника нельзя. Советоваться можно всегда, а смотреть руку напарника — только сидя рядом с ним."
