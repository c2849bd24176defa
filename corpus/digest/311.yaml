# A model-written summary of section 311, not the official text.
"311":
  en: "Planes"
  ru: "Миры"
"311.1":
  en: "Planes are nontraditional cards, used only in Planechase."
  ru: "Миры — нетрадиционные карты, которые используются только в Погоне по мирам."
"311.7":
  en: "A plane's chaos ability triggers when chaos ensues, through the planar die or a spell or ability; the latter can even single out a revealed plane in the deck. The planar controller controls it."
  ru: "Способность хаоса у мира срабатывает, когда наступает хаос: по кубику миров или по заклинанию либо способности, которые могут указать даже на показанный мир в колоде. Она принадлежит контролирующему миры игроку."
