# A model-written summary of section 506, not the official text.
"506":
  en: "Combat Phase"
  ru: "Фаза боя"
"506.1":
  en: "Combat's five steps are its beginning, declaring attackers, declaring blockers, damage and its end. With no attackers, blocks and damage are skipped; first or double strike adds a second damage step."
  ru: "В бою пять шагов: начало боя, объявление атакующих, объявление блокирующих, боевые повреждения и конец боя. Без атакующих блок и повреждения пропускают, а Первый или Двойной удар добавляет второй шаг повреждений."
"506.2":
  en: "In combat the active player is the attacker, and their creatures may attack. With two players the other one defends: they, their planeswalkers and the battles they protect can be attacked."
  ru: "В бою атакующий игрок — активный, и атаковать могут его существа. При игре вдвоем второй игрок защищается: атаковать можно его самого, его planeswalker'ов и обороняемые им битвы."
"506.2a":
  en: "In multiplayer, variant and options decide who defends. Unless all opponents do, the attacker picks one at the beginning of combat, as a turn-based action that the variant or options may constrain."
  ru: "В многопользовательской партии защищающихся определяют вариант и опции. Если это не все оппоненты сразу, атакующий на шаге начала боя выбирает одного, причем вариант или опции могут предрешить выбор."
"506.3":
  en: "Attackers and blockers must be creatures, and what they attack must be a player, a planeswalker or a battle."
  ru: "Атакуют и блокируют только существа, а атаковать можно лишь игрока, planeswalker'а или битву."
"506.4":
  en: "A permanent leaves combat when it leaves the battlefield, changes controller or protector, phases out, is removed by an effect or loses the type it was fighting or attacked as; a creature also when it regenerates or becomes a battle. It then no longer attacks, blocks or is attacked."
  ru: "Перманент удаляется из боя, если покинул поле битвы, сменил контролирующего или обороняющего игрока, ушел в противофазу, удален эффектом или потерял тип, в качестве которого участвовал в бою, а существо — еще и если регенерировало или стало битвой. После этого он не атакует, не блокирует и не атакован."
"506.5":
  en: "A creature attacks or blocks alone if no other was declared with it. It is attacking or blocking alone if no other is doing so right now."
  ru: "Существо атакует или блокирует в одиночку, если вместе с ним не объявлено других. Атакующим или блокирующим в одиночку оно считается, пока других таких сейчас нет."
