# A model-written summary of the examples of section 615, not the official text.
"615.4/1":
  en: "You can set up prevention in response to a damaging spell, but not after the spell has resolved."
  ru: "Предотвратить повреждения можно способностью в ответ на наносящее их заклинание, но не после того, как оно разрешилось."
"615.10/1":
  en: "Daunting Defender prevents 1 of any source's damage to each of your Clerics: Pyroclasm deals 1 to each of them, and 2 to every other creature."
  ru: "Daunting Defender предотвращает 1 повреждение от любого источника каждому вашему Священнику: «Пироклазм» нанесет им по 1, а прочим существам по 2."
"615.11/1":
  en: "Wojek Apothecary shields its target, and each creature sharing a color with it on resolution, from 1 damage. Later color changes and later arrivals neither gain nor lose shields."
  ru: "«Аптекарь Войеков» дает щит от 1 повреждения своей цели и каждому существу, у которого при разрешении есть общий с ней цвет. Дальнейшая смена цветов щитов не дает и не отнимает, а вышедшие позже существа их не получают."
