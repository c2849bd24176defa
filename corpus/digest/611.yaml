# A model-written summary of section 611, not the official text.
"611":
  en: "Continuous Effects"
  ru: "Продолжительные эффекты"
"611.1":
  en: "A continuous effect changes objects' characteristics or control, or affects players or the rules, for a set time or indefinitely."
  ru: "Продолжительный эффект меняет характеристики объектов или контроль над ними либо действует на игроков или правила — на определенный срок или бессрочно."
"611.2":
  en: "A resolving spell or ability can create a continuous effect."
  ru: "Продолжительный эффект может возникнуть при разрешении заклинания или способности."
"611.2a":
  en: "A continuous effect from a spell or ability lasts for the time it states, or for the rest of the game if it states none."
  ru: "Продолжительный эффект заклинания или способности длится указанный срок, а если срок не указан — до конца партии."
"611.2b":
  en: "A \"for as long as\" effect does nothing if its condition never starts, or has ended before the effect would apply and doesn't restart during that resolution."
  ru: "Эффект со словами «пока» ничего не делает, если его условие так и не наступило либо кончилось до применения эффекта и не возобновилось за время разрешения."
"611.2c":
  en: "A resolved effect that changes characteristics or control affects only the objects it caught when it began. Any other kind changes the rules, and so reaches later objects too."
  ru: "Эффект от разрешения, меняющий характеристики или контроль, действует только на объекты, затронутые в момент его начала. Любой другой меняет правила и потому распространяется и на появившиеся позже."
"611.3":
  en: "A static ability can create a continuous effect."
  ru: "Продолжительный эффект может исходить от статической способности."
"611.3a":
  en: "A static ability's effect applies to whatever fits its text at each moment."
  ru: "Эффект статической способности действует на все, что подходит под ее текст в данный момент."
