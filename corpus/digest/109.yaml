# A model-written summary of section 109, not the official text.
"109":
  en: "Objects"
  ru: "Объекты"
"109.5":
  en: "\"You\" on an object is its controller, the player trying to play it, or, with no controller, its owner. For a static ability that is the current controller; for an activated one, the activator; for a triggered one that isn't delayed, the controller when it triggered."
  ru: "«Вы» на объекте — тот, кто его контролирует или пытается разыграть, а если такого нет — владелец. Для статической способности это нынешний контролирующий игрок, для активируемой — активировавший, для срабатывающей (кроме отложенной) — контролировавший объект в момент срабатывания."
