# A model-written summary of section 308, not the official text.
"308":
  en: "Kindreds"
  ru: "Племенные карты"
"308.1":
  en: "A kindred card always has a second card type, and is cast and resolves as that type."
  ru: "У племенной карты всегда есть второй тип, и она разыгрывается и разрешается по его правилам."
