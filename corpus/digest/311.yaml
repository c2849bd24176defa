# A model-written summary of section 311, not the official text.
"311":
  en: "Planes"
  ru: "Миры"
"311.1":
  en: "Planes are nontraditional cards, used only in Planechase."
  ru: "Миры — нетрадиционные карты, которые используются только в Погоне по мирам."
"311.2":
  en: "A plane never leaves the command zone, whether in the planar deck or face up. It is no permanent, and can't be cast."
  ru: "Мир никогда не покидает зону командования, лежит ли он в колоде миров или открыт. Это не перманент, и разыграть его нельзя."
"311.3":
  en: "A plane has a single subtype, its planar type, made of all the words after the dash. They are listed in 205.3n."
  ru: "Подтип у мира один, это его тип мира, и состоит он из всех слов после тире. Список — в 205.3n."
"311.4":
  en: "A plane's static, triggered and activated abilities work while it is face up in the command zone."
  ru: "Статические, срабатывающие и активируемые способности мира работают, пока он лежит открытым в зоне командования."
"311.5":
  en: "The face-up plane is controlled by the planar controller, normally the active player. Just before that player would leave the game, the role passes to the next in turn order who is staying, until they leave or the active player changes."
  ru: "Открытый мир находится под контролем того, кто контролирует миры; обычно это активный игрок. Перед его выбыванием эта роль переходит к следующему по ходу остающемуся игроку, пока тот не выбудет или не сменится активный игрок."
"311.6":
  en: "Turning a plane face down makes it a new object."
  ru: "Мир, перевернутый рубашкой вверх, становится новым объектом."
"311.7":
  en: "A plane's chaos ability triggers when chaos ensues, through the planar die or a spell or ability; the latter can even single out a revealed plane in the deck. The planar controller controls it."
  ru: "Способность хаоса у мира срабатывает, когда наступает хаос: по кубику миров или по заклинанию либо способности, которые могут указать даже на показанный мир в колоде. Контролирует ее тот, кто контролирует миры."
