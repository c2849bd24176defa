# A model-written summary of the examples of section 722, not the official text.
"722.3c/1":
  en: "Croaking Counterpart makes a green 1/1 Frog copy of Encouraging Aviator, which attacks and becomes prepared. The copy in exile is simply the blue instant Jump: not green, not 1/1 and no Frog."
  ru: "«Квакающий Аналог» создает копию Encouraging Aviator в виде зеленой Лягушки 1/1; та атакует и становится подготовленной. Копия в изгнании — просто синее мгновенное заклинание «Прыжок»: не зеленое, не 1/1 и не Лягушка."
