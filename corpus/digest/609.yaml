# A model-written summary of section 609, not the official text.
"609":
  en: "Effects"
  ru: "Эффекты"
"609.1":
  en: "An effect is what a spell or ability makes happen, as opposed to its text. Resolving ones make one-shot or continuous effects, and static abilities continuous ones."
  ru: "Эффект — то, что происходит из-за заклинания или способности, а не сам их текст. При разрешении возникают однократные или продолжительные эффекты, от статических способностей — продолжительные."
"609.2":
  en: "An effect touches only permanents, unless it says otherwise or can only make sense for objects in other zones."
  ru: "Эффект касается только перманентов, если в нем не сказано иное и он не может явно относиться лишь к объектам в других зонах."
"609.3":
  en: "An effect that can't be carried out in full does as much as it can."
  ru: "Эффект, который нельзя выполнить целиком, выполняется, насколько это возможно."
"609.4":
  en: "An \"as though\" effect pretends that its condition is true for that one purpose only; for everything else the game is as it really is."
  ru: "Эффект со словами «как если бы» считает условие выполненным только для названного действия; во всем остальном игра остается как есть."
"609.4a":
  en: "Several \"as though\" effects on the same action can work together, and one can satisfy what another requires."
  ru: "Несколько эффектов со словами «как если бы» могут относиться к одному действию вместе, и один может выполнить условие другого."
"609.4b":
  en: "Permission to spend mana as though it were of any type or color, or to spend any type, changes only how you may pay. The cost, and which mana was really spent, stay what they are."
  ru: "Разрешение тратить ману, как если бы она была любого типа или цвета, или тратить ману любого типа меняет лишь способ оплаты. Сама стоимость и то, какая мана на деле потрачена, не меняются."
"609.5":
  en: "The game has no general rule for ties: a spell or ability that can produce one says what happens."
  ru: "Общего правила на случай равенства в игре нет: если оно возможно, что делать, сказано в самом заклинании или способности."
"609.6":
  en: "Replacement effects (from 614.1) and prevention effects (from 615.1) are kinds of continuous effect."
  ru: "Среди продолжительных эффектов есть эффекты замещения (начиная с 614.1) и предотвращения (начиная с 615.1)."
"609.7":
  en: "Some effects, such as certain prevention shields, care which source damage comes from."
  ru: "Некоторым эффектам, например предотвращающим, важно, от какого источника исходят повреждения."
"609.7a":
  en: "A source of damage, picked as the effect is created, can be a permanent, a spell, a face-up object in the command zone, or an object (even one that has moved) referred to by something on the stack or by a waiting replacement effect, prevention effect or delayed trigger; it needn't be able to deal damage. A chosen permanent's next damage is covered, in combat or not, and a chosen permanent spell covers the resulting permanent too."
  ru: "Источником повреждений при создании эффекта можно выбрать перманент, заклинание, открытый объект в зоне командования или объект (пусть и сменивший зону), на который ссылается объект в стеке либо ждущие своего часа эффект замещения, эффект предотвращения или отложенное срабатывание; уметь наносить повреждения он не обязан. У перманента эффект затронет следующие повреждения, боевые или нет, а выбор заклинания перманента распространяется и на сам перманент."
"609.7b":
  en: "A resolved shield against sources with some property rechecks it when the damage would be dealt, and lets the damage through if the source no longer fits. A shield that prevents or replaces nothing isn't used up."
  ru: "Щит от разрешившегося заклинания или способности против источников с заданным свойством проверяет его заново перед нанесением повреждений и пропускает их, если источник уже не подходит. Щит, который ничего не предотвратил и не заместил, не расходуется."
"609.7c":
  en: "A static ability that prevents or replaces damage from sources with some property covers all that have it, on the battlefield or elsewhere."
  ru: "Статическая способность, которая предотвращает или замещает повреждения от источников с заданным свойством, касается всех таких источников, и на поле битвы, и вне его."
