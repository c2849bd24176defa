# A model-written summary of section 804, not the official text.
"804":
  en: "Deploy Creatures Option"
  ru: "Опция «Передача существ»"
"804.1":
  en: "Deploying creatures is always part of Emperor and may be added to other team variants. Games without teams normally do without it."
  ru: "Передача существ всегда действует в Императоре, и ее можно добавить в другие командные варианты. В партиях без команд обычно обходятся без нее."
"804.2":
  en: "Every creature gains an activated ability: for {T}, at sorcery timing, a target teammate takes control of it."
  ru: "У каждого существа есть активируемая способность: за {T}, только как волшебство, оно переходит под контроль целевого напарника."
