# A model-written summary of the examples of section 113, not the official text.
"113.2a/1":
  en: "Text saying that a creature can't block is an ability, harmful as it is."
  ru: "Текст о том, что существо не может блокировать, — тоже способность, хотя и вредная."
"113.6k/1":
  en: "Absolver Thrull triggers on entering and on the death of the creature it haunts: the first condition works on the battlefield, the second in exile."
  ru: "«Прощающий трулл» срабатывает при своем выходе и при смерти преследуемого им существа: первое условие работает на поле битвы, второе — в изгнании."
"113.6m/1":
  en: "Reassembling Skeleton's ability returns it from the graveyard, so it can be activated only while the card is there."
  ru: "Способность «Пересобирающегося Скелета» возвращает его с кладбища, поэтому активировать ее можно, только пока карта там."
"113.12/1":
  en: "Muraganda Petroglyphs gives +2/+2 to creatures without abilities. Runeclaw Bear loses the bonus to an Aura that gives it flying, but keeps it under one that makes it red or says it can't be blocked."
  ru: "«Мурагандские Петроглифы» дают +2/+2 существам без способностей. «Руннолапый Медведь» теряет бонус от Ауры, дающей Полет, но сохраняет его, если Аура делает его красным или запрещает его блокировать."
