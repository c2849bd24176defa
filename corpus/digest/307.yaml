# A model-written summary of section 307, not the official text.
"307":
  en: "Sorceries"
  ru: "Волшебство"
"307.1":
  en: "A sorcery is cast from hand in your own main phase, with priority and an empty stack. It goes on the stack as a spell."
  ru: "Волшебство разыгрывают из руки в свою главную фазу, имея приоритет при пустом стеке. Оно идет в стек как заклинание."
"307.5":
  en: "\"Only as a sorcery\" means just this: your own main phase, your priority and an empty stack. No sorcery card is needed, and a ban on casting sorceries doesn't stop other actions with that timing."
  ru: "«Только как волшебство» означает лишь одно: своя главная фаза, приоритет и пустой стек. Карта волшебства не нужна, а запрет разыгрывать волшебство не мешает другим действиям с таким условием."
