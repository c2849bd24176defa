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
"301.5a":
  en: "\"Equipped creature\" is the one that the Equipment is attached to."
  ru: "«Снаряженное существо» — то, к которому прикреплено Снаряжение."
"301.5c":
  en: "Equipment equips one creature at most, never itself, and not while it is a creature without reconfigure or has lost its subtype. If illegally attached, it comes off as a state-based action and stays on the battlefield."
  ru: "Снаряжение снаряжает не больше одного существа, но не себя, и не может этого, если потеряло подтип или само стало существом без Реконфигурации. Прикрепленное нелегально открепляется действием, вызванным состоянием, и остается на поле битвы."
"301.6":
  en: "A Fortification is to lands what Equipment is to creatures, with fortify in place of equip. It attaches only to a land, and can't while it is itself a creature."
  ru: "Укрепление для земель — то же, что Снаряжение для существ, только со способностью Укрепить. Оно прикрепляется лишь к земле и не может этого делать, пока само является существом."
"301.7":
  en: "Vehicle is an artifact subtype. Most can become artifact creatures through crew."
  ru: "Машина — подтип артефакта. Большинство Машин могут становиться артефактными существами благодаря Экипажу."
