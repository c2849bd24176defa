# A model-written summary of section 300, not the official text.
"300":
  en: "General"
  ru: "Общие положения"
"300.1":
  en: "Card types are creature, land, artifact, enchantment, planeswalker, battle, instant, sorcery and kindred, along with conspiracy, dungeon, phenomenon, plane, scheme and vanguard."
  ru: "Типы карт — это существо, земля, артефакт, чары, planeswalker, битва, мгновенное заклинание, волшебство и племенная карта, а также заговор, подземелье, феномен, мир, козни и авангард."
"300.2":
  en: "An object with several card types has the features of each, and is affected by whatever applies to any of them."
  ru: "Объект с несколькими типами карты сочетает свойства каждого, и на него действует все, что относится к любому из них."
"300.2a":
  en: "A land that has another card type too is still played as a land, never cast."
  ru: "Земля, у которой есть и другой тип карты, все равно разыгрывается только как земля, а не как заклинание."
"300.2b":
  en: "A kindred card always has a second card type, and is cast and resolves as that type."
  ru: "У племенной карты всегда есть второй тип, и она разыгрывается и разрешается по его правилам."
