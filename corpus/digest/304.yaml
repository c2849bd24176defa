# A model-written summary of section 304, not the official text.
"304":
  en: "Instants"
  ru: "Мгновенные заклинания"
"304.1":
  en: "An instant is cast from hand whenever you have priority. It goes on the stack as a spell."
  ru: "Мгновенное заклинание разыгрывают из руки в любой момент, когда есть приоритет. Оно идет в стек."
"304.2":
  en: "A resolving instant does what its text says and then goes to its owner's graveyard."
  ru: "При разрешении мгновенного заклинания выполняют его текст, после чего оно идет на кладбище владельца."
"304.3":
  en: "An instant's subtypes follow the dash, one word each, and it may have several. They are the spell types, shared with sorceries and listed in 205.3k."
  ru: "Подтипы мгновенного заклинания стоят после тире, по-английски по слову на каждый; их может быть несколько. Это типы заклинаний, общие с волшебством; список — в 205.3k."
"304.4":
  en: "An instant that would enter the battlefield stays in the zone where it was."
  ru: "Мгновенное заклинание, которое должно выйти на поле битвы, остается в прежней зоне."
"304.5":
  en: "\"Only as an instant\", or whenever you could cast one, means just that you need priority. No instant card is needed, and a ban on casting instants doesn't stop other actions with that timing."
  ru: "«Только как мгновенное заклинание» и «при возможности разыграть мгновенное заклинание» означают лишь, что нужен приоритет. Сама такая карта не нужна, а запрет разыгрывать мгновенные заклинания не мешает другим действиям с таким условием."
