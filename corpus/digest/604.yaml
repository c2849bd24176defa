# A model-written summary of section 604, not the official text.
"604":
  en: "Handling Static Abilities"
  ru: "Порядок работы статических способностей"
"604.1":
  en: "A static ability is a statement that holds all the time, with no activating or triggering."
  ru: "Статическая способность — утверждение, которое верно постоянно; ее не активируют, и она не срабатывает."
"604.3":
  en: "A characteristic-defining ability is a static ability that supplies what is normally printed elsewhere on the card, such as its types or power. It works in every zone, and outside and before the game."
  ru: "Способность, определяющая характеристику, — статическая способность, которая задает то, что обычно напечатано в другом месте карты, например типы или силу. Она работает во всех зонах, вне игры и до начала партии."
