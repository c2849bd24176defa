# A model-written summary of section 403, not the official text.
"403":
  en: "Battlefield"
  ru: "Поле битвы"
"403.1":
  en: "The battlefield is the area between the players where permanents are, usually in front of their controllers. It starts empty."
  ru: "Поле битвы — пространство между игроками, где лежат перманенты, обычно перед теми, кто их контролирует. В начале партии оно пусто."
"403.2":
  en: "Unless it names a player or some other zone, a spell or ability touches and looks at nothing but the battlefield."
  ru: "Если в заклинании или способности не названы игрок или другая зона, они затрагивают и проверяют только поле битвы."
"403.3":
  en: "Everything on the battlefield is a permanent, and nothing elsewhere is."
  ru: "Все объекты на поле битвы — перманенты, а в других зонах перманентов нет."
"403.4":
  en: "A permanent that enters is a new object, unconnected to any that its card was before, apart from the exceptions in 400.7. Every other zone works the same way."
  ru: "Вышедший на поле битвы перманент — новый объект, не связанный с теми, какими его карта была раньше, кроме исключений из 400.7. То же верно и для других зон."
"403.5":
  en: "\"In play\" and similar phrases on old cards mean the battlefield."
  ru: "Слова «в игре» и подобные им на старых картах означают поле битвы."
