# A model-written summary of section 615, not the official text.
"615":
  en: "Prevention Effects"
  ru: "Эффекты предотвращения"
"615.1":
  en: "A prevention effect is a continuous effect that waits for damage and, as it is about to be dealt, stops some or all of it."
  ru: "Эффект предотвращения — продолжительный эффект, который ждет повреждений и, когда они должны быть нанесены, останавливает их целиком или частично."
"615.1a":
  en: "The word \"prevent\" marks a prevention effect, and says which damage won't be dealt."
  ru: "Слово «предотвратите» — признак эффекта предотвращения; оно указывает, какие повреждения не будут нанесены."
"615.2":
  en: "For prevention effects on damage from a source, see 609.7."
  ru: "Об эффектах предотвращения повреждений от источника см. 609.7."
"615.3":
  en: "Spells and abilities that make prevention effects are cast and activated like any others. The effects last until they are used or their time runs out."
  ru: "Заклинания и способности, создающие эффекты предотвращения, разыгрывают и активируют без особых ограничений. Такие эффекты длятся, пока не израсходованы или не истек их срок."
"615.4":
  en: "A prevention effect has to be in place before the damage, and can't undo the past. So it is often set up in response to what would deal it."
  ru: "Эффект предотвращения должен существовать до нанесения повреждений и уже случившегося не меняет. Поэтому его часто создают в ответ на то, что их нанесет."
"615.5":
  en: "A prevention effect may do something more, perhaps based on the amount prevented. The prevention happens when the damage would have, and the rest right after."
  ru: "Эффект предотвращения может делать что-то еще, в том числе по числу предотвращенных повреждений. Само предотвращение происходит в момент исходного события, а остальное — сразу после."
"615.6":
  en: "Prevented damage doesn't happen. Any event that takes its place can trigger abilities, and its impossible parts are ignored."
  ru: "Предотвращенные повреждения не наносятся. От события, занявшего их место, могут срабатывать способности, а невыполнимые его части пропускают."
"615.7":
  en: "A shield against the next so much damage is used up point by point, whatever the sources, and the excess gets through. With simultaneous sources, the shielded player or the permanent's controller picks what it stops."
  ru: "Щит от следующих нескольких повреждений расходуется по единице, от каких бы источников они ни шли, а остаток проходит. Если источники бьют одновременно, что именно предотвратить, выбирает защищенный игрок или тот, кто контролирует перманент."
"615.8":
  en: "A resolved shield against the next time a source would deal damage stops that whole instance, however large. Later damage from that source gets through."
  ru: "Щит на «следующий раз, когда источник должен нанести повреждения» предотвращает их в этот раз целиком, сколько бы их ни было. Дальнейшие повреждения от этого источника наносятся как обычно."
"615.9":
  en: "A resolved shield against a chosen source with some property rechecks it when the damage would be dealt. If the source no longer fits, the damage gets through and the shield stays."
  ru: "Щит против выбранного источника с заданным свойством проверяет это свойство заново перед нанесением повреждений. Если источник уже не подходит, повреждения проходят, а щит сохраняется."
"615.10":
  en: "A static ability that prevents a set amount of damage prevents that much from each damage event separately."
  ru: "Статическая способность, предотвращающая заданное число повреждений, предотвращает столько в каждом событии отдельно."
"615.11":
  en: "Preventing the next so much damage to each of several untargeted creatures gives a separate shield to each one that fits on resolution."
  ru: "Эффект, предотвращающий следующие несколько повреждений каждому из существ, не являющихся целями, дает отдельный щит каждому, кто подходит в момент разрешения."
"615.12":
  en: "Prevention effects still apply to unpreventable damage, but stop none of it. Their side effects happen, and shields aren't used up."
  ru: "К повреждениям, которые нельзя предотвратить, эффекты предотвращения все равно применяются, но не останавливают их. Побочные действия таких эффектов происходят, а щиты не расходуются."
"615.12a":
  en: "A prevention effect tries only once against a given event of unpreventable damage."
  ru: "К одному событию с повреждениями, которые нельзя предотвратить, эффект предотвращения применяется лишь раз."
"615.13":
  en: "A trigger on damage being prevented fires once each time a prevention effect stops some damage, even across several simultaneous damage events."
  ru: "Способность, следящая за предотвращением, срабатывает по разу на каждое применение эффекта, предотвратившее хоть сколько-то повреждений, даже если оно охватило несколько одновременных событий."
