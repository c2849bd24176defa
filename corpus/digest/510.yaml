# A model-written summary of section 510, not the official text.
"510":
  en: "Combat Damage Step"
  ru: "Шаг боевых повреждений"
"510.1":
  en: "The active player assigns the attackers' combat damage, and then the defender the blockers'. This turn-based action skips the stack and follows the subrules."
  ru: "Сначала активный игрок распределяет боевые повреждения атакующих, затем защищающийся — блокирующих. Это действие, обусловленное ходом, идет мимо стека по правилам из подпунктов."
"510.1a":
  en: "A creature in combat assigns as much damage as its power, and none if that is 0 or less."
  ru: "Существо в бою распределяет повреждения, равные своей силе, а при силе 0 или меньше не распределяет ничего."
"510.1b":
  en: "An unblocked attacker's damage goes to whatever it is attacking. If that is gone, it assigns none."
  ru: "Повреждения незаблокированного существа достаются тому, кого оно атакует. Если атаковать уже некого, оно их не распределяет."
"510.1c":
  en: "A blocked attacker's damage goes to its blockers, split among several however its controller likes. With no blocker left, it assigns none."
  ru: "Повреждения заблокированного существа достаются блокирующим; между несколькими контролирующий игрок делит их как хочет. Если блокирующих не осталось, оно повреждений не распределяет."
"510.1d":
  en: "A blocker's damage goes to the attackers it blocks, split among several however its controller likes. With none of them left, it assigns none."
  ru: "Повреждения блокирующего достаются тем, кого оно блокирует; между несколькими контролирующий игрок делит их как хочет. Если таких не осталось, оно повреждений не распределяет."
"510.1e":
  en: "A player's assignment is checked as a whole, for all their creatures together. If it breaks these rules, the game goes back to before they began assigning."
  ru: "Распределение проверяют целиком, для всех существ игрока сразу. Если оно нарушает эти правила, игра возвращается к моменту, когда он еще не начал распределять."
"510.2":
  en: "All assigned combat damage is then dealt at once, off the stack, with no chance to act in between."
  ru: "Затем все распределенные боевые повреждения наносятся разом, минуя стек; вмешаться между распределением и нанесением нельзя."
"510.3":
  en: "After combat damage is dealt, priority goes to the active player."
  ru: "После нанесения боевых повреждений приоритет получает активный игрок."
"510.3a":
  en: "Everything that triggered on the damage, or during the state-based actions after it, is stacked before the active player gets priority, no matter which triggered first."
  ru: "Все, что сработало на повреждения или при последовавших действиях, вызванных состоянием, идет в стек, прежде чем активный игрок получит приоритет; что сработало раньше, неважно."
"510.4":
  en: "If an attacker or blocker has first or double strike as the damage step begins, there are two such steps. The first is for creatures with either; the second for those still in combat that had neither when the first began, or that now have double strike."
  ru: "Если к началу шага повреждений у атакующего или блокирующего есть Первый или Двойной удар, таких шагов два. На первом бьют существа с этими способностями, на втором — те из оставшихся в бою, у кого к началу первого их не было или у кого сейчас есть Двойной удар."
"2014-02-01/510.1c":
  en: "A blocked attacker's damage goes to its blockers, if any remain, in the announced order: each needs at least lethal damage before the next gets any. Lethal counts damage already marked or being assigned in this step, but not effects that would change the amount dealt."
  ru: "Повреждения заблокированного существа идут оставшимся блокирующим в объявленном порядке: следующему — только когда предыдущему распределены хотя бы смертельные. При этом учитывают уже отмеченные и распределяемые на этом шаге повреждения, но не эффекты, меняющие их количество."
"2014-02-01/510.1d":
  en: "A blocker's damage goes to the attackers it still blocks, in the announced order: each needs at least lethal damage before the next gets any. Lethal counts damage already marked or being assigned in this step, but not effects that would change the amount dealt."
  ru: "Повреждения блокирующего идут блокируемым им существам в объявленном порядке: следующему — только когда предыдущему распределены хотя бы смертельные. При этом учитывают уже отмеченные и распределяемые на этом шаге повреждения, но не эффекты, меняющие их количество."
