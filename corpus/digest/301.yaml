# A model-written summary of section 301, not the official text.
"301":
  en: "Artifacts"
  ru: "Артефакты"
"301.1":
  en: "An artifact is cast from hand in your own main phase, with priority and an empty stack. It goes on the stack as a spell."
  ru: "Артефакт разыгрывают из руки в свою главную фазу, имея приоритет при пустом стеке. Он идет в стек как заклинание."
"301.5":
  en: "Equipment is an artifact subtype, and can legally be attached only to a creature."
  ru: "Снаряжение — подтип артефакта; легально прикрепить его можно только к существу."
"301.6":
  en: "A Fortification is to lands what Equipment is to creatures, with fortify in place of equip. It attaches only to a land, and can't while it is itself a creature."
  ru: "Укрепление для земель — то же, что Снаряжение для существ, только со способностью Укрепить. Оно прикрепляется лишь к земле и не может этого делать, пока само является существом."
