# A model-written summary of the examples of section 201, not the official text.
"201.2b/1":
  en: "Liliana's Contract needs four Demons with different names. Three such Demons and a nameless face-down one aren't enough, so it doesn't trigger."
  ru: "«Контракту Лилианы» нужны четыре Демона с разными именами. Трех таких Демонов и одного безымянного, лежащего рубашкой вверх, мало: способность не срабатывает."
"201.4a/1":
  en: "For Dispossess you may name any artifact card, even one illegal in the format, but not Island, though an effect has made an Island an artifact."
  ru: "Для «Лишения Собственности» можно назвать любую карту артефакта, даже нелегальную в формате, но не Остров, пусть какой-то эффект и сделал Остров артефактом."
"201.5a/1":
  en: "Gutter Grime's Ooze token counts slime counters only on the Gutter Grime that made it, and so does a copy of the token."
  ru: "Фишка Тины от «Сточной Грязи» считает жетоны только на той «Сточной Грязи», которая ее создала; так же и копия этой фишки."
"201.5b/1":
  en: "Quicksilver Elemental gains Skithiryx's ability to regenerate itself by name: using it regenerates the Elemental, not Skithiryx."
  ru: "Quicksilver Elemental получает способность, которой «Скитирикс, Вредоносный Дракон» регенерирует себя по имени: регенерирует она нового носителя, а не Скитирикса."
"201.5b/2":
  en: "Glacial Ray is spliced onto Kodama's Reach: it is Kodama's Reach that deals the 2 damage."
  ru: "Glacial Ray сращивают с «Хваткой Кодамы»: 2 повреждения наносит именно «Хватка Кодамы»."
"201.5b/3":
  en: "The Ever-Changing 'Dane copies a sacrificed Runeclaw Bear and keeps its own ability, in which its name now reads as Runeclaw Bear."
  ru: "The Ever-Changing 'Dane становится копией пожертвованного «Руннолапого Медведя» и сохраняет свою способность, где его имя теперь читается как «Руннолапый Медведь»."
