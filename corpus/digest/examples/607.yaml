# A model-written summary of the examples of section 607, not the official text.
"607.2i/1":
  en: "Stormscape Battlemage has kickers of {W} and {2}{B}, and an enters trigger for each. Both triggers are linked to its kicker ability, each to its own cost."
  ru: "У Stormscape Battlemage есть Усилители {W} и {2}{B} и по одной срабатывающей при выходе способности на каждый. Обе связаны с его Усилителем, каждая со своей стоимостью."
"607.4/1":
  en: "Paradise Plume has a color chosen as it enters, and both its life-gain trigger and its mana ability use that color: each is linked to the choosing ability."
  ru: "При выходе «Райского Пера» выбирают цвет, и его используют как способность, дающая жизнь, так и мана-способность: каждая связана со способностью выбора."
"607.5/1":
  en: "Quicksilver Elemental exiles cards with an ability gained from Arc-Slogger, and then a creature with one of the pair gained from Sisters of Stone Death. The Sisters' other ability can bring back only that creature."
  ru: "Quicksilver Elemental изгоняет карты способностью, полученной от Arc-Slogger, а затем существо — одной из пары способностей «Сестер каменной смерти». Вторая способность Сестер может вернуть только это существо."
"607.5a/1":
  en: "Unstable Shapeshifter becomes a copy of Voice of All without entering as it: no color was chosen, so it has no protection."
  ru: "Unstable Shapeshifter становится копией «Всеобщего Гласа», уже находясь на поле битвы: цвет для него не выбирали, и Защиты у него нет."
"607.5a/2":
  en: "Vesuvan Doppelganger enters as Voice of All, choosing blue, and later copies Quirion Elves. That choice isn't linked to the Elves' \"chosen color\" mana ability, which makes nothing."
  ru: "Vesuvan Doppelganger выходит копией «Всеобщего Гласа» с выбранным синим цветом, а позже копирует Quirion Elves. С их способностью, дающей ману выбранного цвета, тот выбор не связан, и маны она не дает."
