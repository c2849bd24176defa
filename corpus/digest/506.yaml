# A model-written summary of section 506, not the official text.
"506":
  en: "Combat Phase"
  ru: "Фаза боя"
"506.2":
  en: "In combat the active player is the attacker, and only their creatures may attack. With two players the other one defends: they, their planeswalkers and the battles they protect can be attacked."
  ru: "В бою атакующий игрок — активный, и атаковать могут его существа. При игре вдвоем второй игрок защищается: атаковать можно его самого, его planeswalker'ов и обороняемые им битвы."
"506.2a":
  en: "In multiplayer, variant and options decide who defends. Unless all opponents do, the attacker picks one at the beginning of combat, as a turn-based action that the variant or options may constrain."
  ru: "В многопользовательской партии защищающихся определяют вариант и опции. Если это не все оппоненты сразу, атакующий на шаге начала боя выбирает одного, причем вариант или опции могут предрешить выбор."
"506.3":
  en: "Attackers and blockers must be creatures, and what they attack must be a player, a planeswalker or a battle."
  ru: "Атакуют и блокируют только существа, а атаковать можно лишь игрока, planeswalker'а или битву."
