# A model-written summary of section 400, not the official text.
"400":
  en: "General"
  ru: "Общие положения"
"400.1":
  en: "Zones are where objects can be. Each player has a library, hand and graveyard; the battlefield, stack, exile and command zone are shared, as is the ante of some old cards."
  ru: "Зоны — места, где могут находиться объекты. Библиотека, рука и кладбище у каждого игрока свои, а поле битвы, стек, изгнание, зона командования и нужная некоторым старым картам зона ставки — общие."
"400.2":
  en: "Libraries and hands are hidden zones, even when fully revealed. All other zones are public: everyone sees their cards, except those allowed to be face down."
  ru: "Библиотеки и руки — скрытые зоны, даже если все карты в них показаны. Остальные зоны открытые: карты в них видны всем, кроме тех, которым разрешено лежать рубашкой вверх."
"400.3":
  en: "An object can go only to its own owner's library, graveyard or hand, whichever player's it was sent to."
  ru: "Объект попадает только в библиотеку, на кладбище или в руку своего владельца, к какому бы игроку его ни отправляли."
"400.7":
  en: "Changing zones makes an object a new one, unconnected to what it was, with the exceptions in the subrules."
  ru: "Сменив зону, объект становится новым и никак не связан с прежним; исключения даны в подпунктах."
"400.11":
  en: "Whatever is in no zone is outside the game, which isn't a zone itself."
  ru: "Все, что не находится ни в одной зоне, находится вне игры; зоной это не считается."
