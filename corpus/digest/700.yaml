# A model-written summary of section 700, not the official text.
"700":
  en: "General"
  ru: "Общие положения"
"700.2":
  en: "A modal spell or ability tells a player to choose from two or more bulleted options, its modes."
  ru: "Модальное заклинание или способность предлагает выбрать из двух или более пунктов списка — режимов."
"700.2a":
  en: "Modes are chosen by the controller while casting or activating. A mode that would be illegal, say for lack of targets, is off limits."
  ru: "Режимы выбирает контролирующий игрок при розыгрыше или активации. Режим, который был бы нелегален, например из-за отсутствия целей, выбрать нельзя."
"700.2d":
  en: "A mode can be chosen only once, unless the spell allows repeats. A repeated mode counts as written that many times, with the same or different targets."
  ru: "Каждый режим выбирают не больше раза, если заклинание не разрешает повторов. Повторенный режим считается записанным столько же раз, а цели у него могут совпадать или различаться."
