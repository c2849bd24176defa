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
"510.2":
  en: "All assigned combat damage is then dealt at once, off the stack, with no chance to act in between."
  ru: "Затем все распределенные боевые повреждения наносятся разом, минуя стек; вмешаться между распределением и нанесением нельзя."
"510.4":
  en: "With first or double strike in the combat there are two damage steps. The first is for creatures with either; the second for those that had neither when the first began, and those that now have double strike."
  ru: "Если в бою есть Первый или Двойной удар, шагов повреждений два. На первом бьют существа с этими способностями, на втором — те, у кого к началу первого их не было, и те, у кого сейчас есть Двойной удар."
"2014-02-01/510.1c":
  en: "A blocked attacker's damage goes to its blockers, if any remain, in the announced order: each needs at least lethal damage before the next gets any. Lethal counts damage already marked or being assigned in this step, but not effects that would change the amount dealt."
  ru: "Повреждения заблокированного существа идут оставшимся блокирующим в объявленном порядке: следующему — только когда предыдущему распределены хотя бы смертельные. При этом учитывают уже отмеченные и распределяемые на этом шаге повреждения, но не эффекты, меняющие их количество."
"2014-02-01/510.1d":
  en: "A blocker's damage goes to the attackers it still blocks, in the announced order: each needs at least lethal damage before the next gets any. Lethal counts damage already marked or being assigned in this step, but not effects that would change the amount dealt."
  ru: "Повреждения блокирующего идут блокируемым им существам в объявленном порядке: следующему — только когда предыдущему распределены хотя бы смертельные. При этом учитывают уже отмеченные и распределяемые на этом шаге повреждения, но не эффекты, меняющие их количество."
