# A model-written summary of section 509, not the official text.
"509":
  en: "Declare Blockers Step"
  ru: "Шаг объявления блокирующих"
"509.1":
  en: "The step opens with the defending player declaring blockers, off the stack, by the subrules in order. If any can't be met, the whole declaration is illegal and is undone."
  ru: "Шаг начинается с того, что защищающийся игрок, минуя стек, объявляет блокирующих, по порядку выполняя подпункты. Если какой-то из них выполнить нельзя, все объявление нелегально, и игра возвращается к моменту перед ним."
"509.1a":
  en: "The defender picks blockers from their own untapped creatures that aren't battles. Each blocks one creature that is attacking the defender, their planeswalker or a battle they protect."
  ru: "Защищающийся выбирает блокирующих из своих развернутых существ, не являющихся битвами. Каждое блокирует одно существо, атакующее этого игрока, его planeswalker'а или обороняемую им битву."
"509.1b":
  en: "A block is illegal if it breaks any restriction, such as \"can't block\" or an attacker's evasion ability. Evasion abilities add up, and gaining or losing one after a legal block changes nothing."
  ru: "Блок нелегален, если нарушает хоть одно ограничение, например «не может блокировать» или способность уклонения атакующего. Способности уклонения складываются, а их появление или потеря после легального блока ничего не меняет."
"509.1c":
  en: "A block must obey as many \"must block\" requirements as is possible without breaking a restriction, but nobody has to pay a cost to meet one. A requirement for a turn applies in each of its combats."
  ru: "Блок должен выполнять столько требований «должно блокировать», сколько возможно без нарушения ограничений, но платить ради этого никто не обязан. Требование на ход действует в каждом бою этого хода."
"509.1d":
  en: "Any costs of blocking are added up and then locked in; later changes don't count."
  ru: "Все стоимости блока складываются и фиксируются; дальнейшие изменения не учитываются."
"509.1e":
  en: "If blocking costs mana, the defender may now use mana abilities."
  ru: "Если за блок нужно платить ману, защищающийся игрок теперь может активировать мана-способности."
"509.1f":
  en: "With enough mana ready, the defender pays all the costs in full, in any order."
  ru: "Набрав нужную ману, защищающийся полностью оплачивает все стоимости в любом порядке."
"509.1g":
  en: "The chosen creatures that the defender still controls are now blocking their attackers, until they leave combat or it ends."
  ru: "Выбранные существа, которых защищающийся все еще контролирует, становятся блокирующими до удаления из боя или до его конца."
"509.1h":
  en: "An attacker is blocked if any blocker was declared for it, and unblocked if none was. That holds for the combat even if its blockers leave, unless it leaves combat or an effect says otherwise."
  ru: "Атакующее существо заблокировано, если для него объявлен хоть один блокирующий, иначе оно незаблокированное. Это сохраняется весь бой, даже если блокирующие исчезнут, пока оно само не удалено из боя или эффект не скажет иного."
"509.1i":
  en: "Abilities that watch for blockers being declared trigger at this point (see 509.2a)."
  ru: "В этот момент срабатывают способности, следящие за объявлением блокирующих (см. 509.2a)."
"509.2":
  en: "After blockers are declared, priority goes to the active player."
  ru: "После объявления блокирующих приоритет получает активный игрок."
"509.2a":
  en: "Everything that triggered on or during the declaration of blockers is stacked before the active player gets priority, no matter which triggered first."
  ru: "Все, что сработало на объявление блокирующих или по его ходу, идет в стек, прежде чем активный игрок получит приоритет; что сработало раньше, неважно."
"509.3":
  en: "Block triggers come in several wordings, which work differently."
  ru: "Способности, срабатывающие при блоке, бывают в разных формулировках и работают по-разному."
"509.3a":
  en: "\"Whenever this blocks\" triggers once as the creature starts blocking, however many it blocks, but not if it enters blocking."
  ru: "«Каждый раз, когда блокирует» срабатывает один раз, когда существо становится блокирующим, скольких бы оно ни блокировало, но не когда оно выходит уже блокирующим."
"509.3b":
  en: "\"Whenever this blocks a creature\" triggers once per attacker that it starts to block, by declaration or by an effect, but not if it enters blocking."
  ru: "«Каждый раз, когда блокирует существо» срабатывает по разу на каждого атакующего, которого существо начинает блокировать по объявлению или по эффекту, но не когда оно выходит уже блокирующим."
"509.3c":
  en: "\"Whenever this becomes blocked\" triggers once as the attacker becomes blocked, by any means and by however many blockers."
  ru: "«Каждый раз, когда становится заблокированным» срабатывает один раз, когда атакующее существо оказывается заблокировано, любым способом и любым числом блокирующих."
"509.3d":
  en: "\"Becomes blocked by a creature\" triggers once per blocker, however it came to block, but not when an effect alone makes the attacker blocked."
  ru: "«Становится заблокированным существом» срабатывает по разу на каждого блокирующего, как бы тот им ни стал, но не когда атакующего делает заблокированным сам эффект."
"509.3e":
  en: "A trigger on blocking, or being blocked by, a given number of creatures (or at least that many) fires if the number is met when blockers are declared. Effects that add or remove blockers can set it off too."
  ru: "Способность, следящая за тем, что существо блокирует заданное число существ или заблокировано ими (ровно или не меньше), срабатывает, если столько набралось при объявлении блокирующих. Вызвать ее могут и эффекты, добавляющие или убирающие блокирующих."
"509.3f":
  en: "A block trigger that asks for certain characteristics checks the blocker as it starts to block, and the attacker as it becomes blocked. Coming to fit later doesn't trigger it."
  ru: "Если для срабатывания при блоке нужны определенные характеристики, блокирующее существо проверяют, когда оно начинает блокировать, а атакующее — когда становится заблокированным. Если оно подойдет под условие позже, способность не сработает."
"509.3g":
  en: "\"Attacks and isn't blocked\" triggers when no blocker is declared for the attacker, even one that entered attacking. Losing its blockers afterward doesn't trigger it."
  ru: "«Атакует и не заблокировано» срабатывает, если для атакующего существа не объявлено блокирующих, даже когда оно вышло уже атакующим. Если оно было заблокировано, а блокирующие потом удалены из боя, способность не срабатывает."
"509.4":
  en: "A creature that enters blocking blocks the attacker that its controller picks, unless the effect names one. It is blocking, but never \"blocked\" for triggers and effects."
  ru: "Существу, которое выходит блокирующим, контролирующий игрок выбирает атакующего, если эффект его не назвал. Оно блокирующее, но для срабатываний и эффектов не «блокировало»."
"509.4a":
  en: "A creature told to enter blocking a named creature enters, but is never blocking, if that one has stopped attacking or the newcomer's controller isn't a defending player for it."
  ru: "Существо, которое должно выйти блокирующим названное существо, выходит, но блокирующим не считается, если то уже не атакует или контролирующий новичка игрок для него не защищающийся."
"509.4b":
  en: "Restrictions and requirements on declaring blockers don't apply to a creature that enters blocking."
  ru: "Ограничения и требования к объявлению блокирующих не касаются существа, которое выходит блокирующим."
"2014-02-01/509.2":
  en: "After blocks, the active player puts each blocked attacker's blockers in a damage assignment order, off the stack. A blocker can be assigned damage only once those before it have lethal damage."
  ru: "После блока активный игрок, минуя стек, задает для каждого заблокированного существа порядок распределения повреждений по блокирующим. Очередному повреждения достаются, лишь когда всем предыдущим распределены смертельные."
"2014-02-01/509.3":
  en: "The defender then puts the attackers that each blocker blocks in a damage assignment order, off the stack. An attacker can be assigned damage only once those before it have lethal damage."
  ru: "Затем защищающийся, минуя стек, задает для каждого блокирующего порядок распределения повреждений по блокируемым. Очередному повреждения достаются, лишь когда всем предыдущим распределены смертельные."
