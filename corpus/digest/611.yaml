# A model-written summary of section 611, not the official text.
"611":
  en: "Continuous Effects"
  ru: "Продолжительные эффекты"
"611.2":
  en: "A resolving spell or ability can create a continuous effect."
  ru: "Продолжительный эффект может возникнуть при разрешении заклинания или способности."
"611.2a":
  en: "A continuous effect from a spell or ability lasts for the time it states, or for the rest of the game if it states none."
  ru: "Продолжительный эффект заклинания или способности длится указанный срок, а если срок не указан — до конца партии."
