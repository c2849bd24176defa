# A model-written summary of section 301, not the official text.
"301":
  en: "Artifacts"
  ru: "Артефакты"
"301.1":
  en: "An artifact is cast from hand in your own main phase, with priority and an empty stack. It goes on the stack as a spell."
  ru: "Артефакт разыгрывают из руки в свою главную фазу, имея приоритет при пустом стеке. Он идет в стек как заклинание."
"301.2":
  en: "A resolving artifact spell enters the battlefield under its controller's control."
  ru: "Разрешаясь, заклинание артефакта выходит на поле битвы под контролем того, кто его контролировал."
"301.3":
  en: "An artifact's subtypes, called artifact types, follow the dash, one word each, and it may have several. They are listed in 205.3g."
  ru: "Подтипы артефакта, или типы артефактов, стоят после тире, по-английски по слову на каждый; их может быть несколько. Список — в 205.3g."
"301.4":
  en: "Being an artifact brings no special characteristic. Most are colorless, but an artifact can have colors, and a colorless object needn't be an artifact."
  ru: "Особых характеристик у артефактов нет. Большинство из них бесцветны, но артефакт может быть цветным, а бесцветный объект — не артефактом."
"301.5":
  en: "Equipment is an artifact subtype, and can legally be attached only to a creature."
  ru: "Снаряжение — подтип артефакта; легально прикрепить его можно только к существу."
"301.5a":
  en: "\"Equipped creature\" is the one that the Equipment is attached to."
  ru: "«Снаряженное существо» — то, к которому прикреплено Снаряжение."
"301.5b":
  en: "Equipment is cast like any artifact and enters unattached; equip attaches it to your creature, which has to be yours only on activation and resolution. Other spells and abilities can attach it too, but it stays put if the object can't be equipped by it."
  ru: "Снаряжение разыгрывается как любой артефакт и выходит неприкрепленным; способность Снарядить прикрепляет его к вашему существу, причем контроль над существом важен лишь при активации и разрешении. Прикреплять его могут и другие заклинания и способности, но если объект нельзя им снарядить, оно остается на месте."
"301.5c":
  en: "Equipment equips one creature at most (its controller picks, if an effect names more), never itself, and not while it is a creature without reconfigure or has lost its subtype. If attached to something illegal or gone, it comes off as a state-based action and stays on the battlefield."
  ru: "Снаряжение снаряжает не больше одного существа (из нескольких выбирает контролирующий его игрок), но не себя, и не может этого, если потеряло подтип или само стало существом без Реконфигурации. От нелегального или исчезнувшего перманента оно открепляется действием, вызванным состоянием, и остается на поле битвы."
"301.5d":
  en: "Equipment and the equipped creature are controlled separately, and a change of control of one doesn't affect the other. The Equipment's abilities are for its controller alone to activate, and those that it grants the creature are for the creature's."
  ru: "Снаряжение и снаряженное существо контролируются независимо, и смена контроля над одним не затрагивает другое. Способности Снаряжения активирует только тот, кто контролирует его, а данные существу — только тот, кто контролирует существо."
"301.5e":
  en: "Equipment that isn't an Aura, if put onto the battlefield attached to something undefined or that it can't equip, enters unattached. A token is still created."
  ru: "Если Снаряжение, не являющееся Аурой, кладут на поле битвы прикрепленным к неопределенному объекту или к тому, который оно не может снаряжать, оно выходит неприкрепленным. Фишка при этом все равно создается."
"301.5f":
  en: "\"Equipped creature\" in a permanent's ability is the creature that it is attached to, even if that permanent isn't Equipment."
  ru: "«Снаряженное существо» в способности перманента — то существо, к которому он прикреплен, даже если сам он не Снаряжение."
"301.6":
  en: "A Fortification is to lands what Equipment is to creatures, with fortify in place of equip. It attaches only to a land, and can't while it is itself a creature."
  ru: "Укрепление для земель — то же, что Снаряжение для существ, только со способностью Укрепить. Оно прикрепляется лишь к земле и не может этого делать, пока само является существом."
"301.7":
  en: "Vehicle is an artifact subtype. Most can become artifact creatures through crew."
  ru: "Машина — подтип артефакта. Большинство Машин могут становиться артефактными существами благодаря Экипажу."
"301.7a":
  en: "On the battlefield, a Vehicle has its printed power and toughness only while it is a creature (see 208.3)."
  ru: "На поле битвы напечатанные сила и выносливость есть у Машины, только пока она существо (см. 208.3)."
"301.7b":
  en: "A Vehicle that becomes a creature has its printed power and toughness at once. Effects can change or set them, including the one that animates it."
  ru: "Став существом, Машина сразу получает напечатанные силу и выносливость. Их могут изменить или задать эффекты, в том числе тот, что сделал ее существом."
