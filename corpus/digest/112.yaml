# A model-written summary of section 112, not the official text.
"112":
  en: "Spells"
  ru: "Заклинания"
"112.1":
  en: "A card is a spell while it is on the stack: from the start of casting until it resolves, is countered or otherwise leaves."
  ru: "Карта является заклинанием, пока находится в стеке: с начала розыгрыша и до тех пор, пока не разрешится, не будет отменена или не покинет стек иначе."
"112.2":
  en: "A spell's owner is its card's owner, or for a copy the player it was put on the stack under. Its controller is by default whoever put it there."
  ru: "Заклинанием владеет владелец карты, а копией — тот, под чьим контролем она попала в стек. Контролирует заклинание по умолчанию тот, кто его туда поместил."
