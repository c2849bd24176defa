# A model-written summary of section 307, not the official text.
"307":
  en: "Sorceries"
  ru: "Волшебство"
"307.1":
  en: "A sorcery is cast from hand in your own main phase, with priority and an empty stack. It goes on the stack as a spell."
  ru: "Волшебство разыгрывают из руки в свою главную фазу, имея приоритет при пустом стеке. Оно идет в стек как заклинание."
"307.2":
  en: "A resolving sorcery does what its text says and then goes to its owner's graveyard."
  ru: "При разрешении волшебства выполняют его текст, после чего оно идет на кладбище владельца."
"307.3":
  en: "A sorcery's subtypes follow the dash, one word each, and it may have several. They are the spell types, shared with instants and listed in 205.3k."
  ru: "Подтипы волшебства стоят после тире, по-английски по слову на каждый; их может быть несколько. Это типы заклинаний, общие с мгновенными заклинаниями; список — в 205.3k."
"307.4":
  en: "A sorcery that would enter the battlefield stays in the zone where it was."
  ru: "Волшебство, которое должно выйти на поле битвы, остается в прежней зоне."
"307.5":
  en: "\"Only as a sorcery\" means just this: your own main phase, your priority and an empty stack. No sorcery card is needed, and a ban on casting sorceries doesn't stop other actions with that timing."
  ru: "«Только как волшебство» означает лишь одно: своя главная фаза, приоритет и пустой стек. Карта волшебства не нужна, а запрет разыгрывать волшебство не мешает другим действиям с таким условием."
"307.5a":
  en: "A spell was cast when a sorcery couldn't have been if its controller lacked priority, it wasn't their main phase, or something else was on the stack. Nothing else is checked."
  ru: "Заклинание разыграно тогда, когда нельзя было бы разыграть волшебство, если у игрока не было приоритета, шла не его главная фаза или в стеке был другой объект. Больше ничего не проверяется."
