# A model-written summary of section 120, not the official text.
"120":
  en: "Damage"
  ru: "Повреждения"
"120.1":
  en: "Players, creatures, planeswalkers and battles can be dealt damage. The object dealing it is its source."
  ru: "Повреждения наносятся игрокам, существам, planeswalker'ам и битвам. Наносящий их объект называется источником."
"120.1a":
  en: "The only objects that can take damage are creatures, planeswalkers and battles."
  ru: "Из объектов повреждения могут получать только существа, planeswalker'ы и битвы."
"120.2":
  en: "Damage can come from an object of any kind."
  ru: "Наносить повреждения может любой объект."
"120.2a":
  en: "In the combat damage step, attackers and blockers deal as much combat damage as they have power."
  ru: "На шаге боевых повреждений атакующие и блокирующие существа наносят боевые повреждения, равные своей силе."
"120.2b":
  en: "A spell's or ability's effect can also deal damage, and says which object deals it."
  ru: "Повреждения бывают и от эффекта заклинания или способности; там сказано, какой объект их наносит."
"120.3":
  en: "What damage does depends on its source and on who or what receives it; several of the results in the subrules can apply at once."
  ru: "Последствия повреждений зависят от источника и получателя; из перечисленных в подпунктах могут наступить сразу несколько."
"120.3a":
  en: "A player loses life equal to the damage, unless its source has infect."
  ru: "Игрок теряет столько жизней, сколько получил повреждений, если у источника нет Инфекции."
"120.3b":
  en: "Damage from a source with infect gives a player as many poison counters, from the source's controller."
  ru: "За повреждения от источника с Инфекцией игрок получает столько же жетонов яда; их дает тот, кто контролирует источник."
"120.3c":
  en: "A planeswalker loses one loyalty counter per point of damage."
  ru: "Planeswalker теряет по жетону верности за каждое повреждение."
"120.3d":
  en: "Damage from a source with wither or infect gives a creature as many -1/-1 counters, put there by the source's controller."
  ru: "За повреждения от источника с Увяданием или Инфекцией существо получает столько же жетонов -1/-1; их кладет тот, кто контролирует источник."
"120.3e":
  en: "Damage to a creature is marked on it, unless the source has wither or infect."
  ru: "Повреждения отмечаются на существе, если у источника нет ни Увядания, ни Инфекции."
"120.3f":
  en: "Damage from a source with lifelink also gains its controller as much life."
  ru: "Повреждения от источника с Цепью жизни вдобавок приносят контролирующему его игроку столько же жизней."
"120.3g":
  en: "A player dealt combat damage by a creature with toxic also gets poison counters, as many as its toxic values add up to."
  ru: "Игрок, получивший боевые повреждения от существа с Токсичностью, вдобавок получает жетоны яда по сумме его значений Токсичности."
"120.3h":
  en: "A battle loses one defense counter per point of damage."
  ru: "Битва теряет по жетону обороны за каждое повреждение."
"120.4":
  en: "Dealing damage has four stages, given in the subrules."
  ru: "Нанесение повреждений проходит четыре этапа, описанных в подпунктах."
"120.4a":
  en: "Effects that send excess damage elsewhere apply first. Excess is what goes beyond lethal damage (1, with deathtouch), loyalty or defense, counting marked and simultaneous damage; with several types, take the largest excess."
  ru: "Сначала применяются эффекты, переносящие избыточные повреждения. Избыток — все сверх смертельных повреждений (при Смертельном касании — сверх 1), верности или обороны с учетом отмеченных и одновременных повреждений; при нескольких типах берут наибольший."
"120.4b":
  en: "In the second stage damage is dealt, as replacement and prevention effects have changed it, and abilities that watch for damage trigger."
  ru: "На втором этапе повреждения наносятся с учетом эффектов замещения и предотвращения, и срабатывают следящие за этим способности."
"120.4c":
  en: "In the third stage the damage turns into its results, such as life loss or counters, which can be replaced in turn."
  ru: "На третьем этапе повреждения превращаются в последствия, например потерю жизней или жетоны, и их тоже можно заместить."
"120.4d":
  en: "In the last stage the damage event takes place."
  ru: "На последнем этапе событие повреждений происходит."
"120.5":
  en: "Neither damage nor its source destroys anything. It is state-based actions that, seeing the results, destroy a creature or send a permanent to the graveyard."
  ru: "Ни повреждения, ни их источник ничего не уничтожают. Существо уничтожают, а перманент отправляют на кладбище действия, вызванные состоянием, по последствиям повреждений."
"120.6":
  en: "Marked damage stays until cleanup or regeneration, even if the permanent stops being a creature. Once it reaches a creature's toughness it is lethal, and state-based actions destroy the creature."
  ru: "Отмеченные повреждения остаются до шага очистки или регенерации, даже если перманент перестал быть существом. Достигнув выносливости существа, они становятся смертельными, и действия, вызванные состоянием, уничтожают его."
"120.7":
  en: "Damage's source is the object dealing it. Told to choose a source, you may pick, even if it can't deal damage, a permanent, a spell, a face-up object in the command zone, or an object (even one that has moved) referred to by something on the stack or by a waiting prevention effect, replacement effect or delayed trigger."
  ru: "Источник повреждений — наносящий их объект. Выбирая источник, можно назвать, даже если он не способен наносить повреждения, перманент, заклинание, открытый объект в зоне командования или объект (пусть и сменивший зону), на который ссылается объект в стеке либо ждущие своего часа эффект предотвращения, эффект замещения или отложенное срабатывание."
"120.8":
  en: "Dealing 0 damage is dealing none: nothing triggers, and effects that would increase or redirect it have nothing to replace."
  ru: "Нанести 0 повреждений — значит не нанести их вовсе: ничего не срабатывает, а эффектам увеличения и перенаправления нечего замещать."
"120.9":
  en: "In an ability that triggers on damage from particular sources, \"damage dealt\" counts theirs only, not what others dealt at the same moment."
  ru: "В способности, срабатывающей на повреждения от определенных источников, «нанесенные повреждения» — только их повреждения, без нанесенных одновременно другими."
"120.10":
  en: "For triggers on excess damage, add up what all the sources dealt together: the excess is what went beyond lethal damage for a creature, or beyond the loyalty or defense that a planeswalker or battle had before. With several of these types, take the largest excess."
  ru: "Для срабатываний на избыточные повреждения складывают нанесенное всеми источниками разом: избыток — все сверх смертельных повреждений для существа или сверх прежней верности planeswalker'а либо обороны битвы. При нескольких из этих типов берут наибольший избыток."
