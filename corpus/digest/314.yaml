# A model-written summary of section 314, not the official text.
"314":
  en: "Schemes"
  ru: "Козни"
"314.1":
  en: "Schemes are nontraditional cards, used only in Archenemy."
  ru: "Козни — нетрадиционные карты, которые используются только в Заклятом враге."
"314.2":
  en: "A scheme never leaves the command zone, whether in the scheme deck or face up. It is no permanent, and can't be cast."
  ru: "Карта козней никогда не покидает зону командования, лежит ли она в колоде козней или открыта. Это не перманент, и разыграть ее нельзя."
"314.3":
  en: "Schemes are without subtypes."
  ru: "У козней нет подтипов."
"314.4":
  en: "A scheme's static, triggered and activated abilities work while it is face up in the command zone."
  ru: "Статические, срабатывающие и активируемые способности карты козней работают, пока она лежит открытой в зоне командования."
"314.5":
  en: "Whoever began the game with a scheme in the command zone owns it, and controls it while it is face up."
  ru: "Картой козней владеет тот, кто начал с ней партию в зоне командования; он же контролирует ее, пока она открыта."
"314.6":
  en: "Once no scheme at all has a trigger waiting or on the stack, a state-based action puts each face-up scheme that isn't ongoing face down under its owner's scheme deck."
  ru: "Когда сработавших способностей каких-либо козней нет ни в стеке, ни в ожидании, открытые козни, кроме длительных, уходят рубашкой вверх в низ колоды козней владельца; это действие, вызванное состоянием."
"314.7":
  en: "\"This scheme\" is the scheme in the command zone that the ability comes from, despite 109.2."
  ru: "Слова «эти козни» означают карту козней в зоне командования, от которой исходит способность, вопреки 109.2."
