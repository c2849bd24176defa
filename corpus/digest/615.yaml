# A model-written summary of section 615, not the official text.
"615":
  en: "Prevention Effects"
  ru: "Эффекты предотвращения"
"615.1":
  en: "A prevention effect is a continuous effect that waits for damage and, as it is about to be dealt, stops some or all of it."
  ru: "Эффект предотвращения — продолжительный эффект, который ждет повреждений и, когда они должны быть нанесены, останавливает их целиком или частично."
"615.6":
  en: "Prevented damage doesn't happen. Any event that takes its place can trigger abilities, and its impossible parts are ignored."
  ru: "Предотвращенные повреждения не наносятся. От события, занявшего их место, могут срабатывать способности, а невыполнимые его части пропускают."
"615.7":
  en: "A shield against the next so much damage is used up point by point, whatever the sources, and the excess gets through. With simultaneous sources, the shielded player or the permanent's controller picks what it stops."
  ru: "Щит от следующих нескольких повреждений расходуется по единице, от каких бы источников они ни шли, а остаток проходит. Если источники бьют одновременно, что именно предотвратить, выбирает защищенный игрок или тот, кто контролирует перманент."
"615.10":
  en: "A static ability that prevents a set amount of damage prevents that much from each damage event separately."
  ru: "Статическая способность, предотвращающая заданное число повреждений, предотвращает столько в каждом событии отдельно."
"615.12":
  en: "Prevention effects still apply to unpreventable damage, but stop none of it. Their side effects happen, and shields aren't used up."
  ru: "К повреждениям, которые нельзя предотвратить, эффекты предотвращения все равно применяются, но не останавливают их. Побочные действия таких эффектов происходят, а щиты не расходуются."
