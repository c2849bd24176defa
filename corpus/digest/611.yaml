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
  en: "A resolved effect that changes characteristics or control affects only the objects it caught when it began; any other kind changes the rules, and so reaches later objects too. In an effect with parts of both kinds, each part goes its own way."
  ru: "Эффект от разрешения, меняющий характеристики или контроль, действует только на объекты, затронутые в момент его начала; любой другой меняет правила и потому распространяется и на появившиеся позже. Если в эффекте есть части обоих видов, круг объектов для каждой определяют отдельно."
"611.2d":
  en: "A variable such as X in a resolved continuous effect is fixed once, on resolution."
  ru: "Переменную вроде X в продолжительном эффекте заклинания или способности определяют один раз, при разрешении."
"611.2e":
  en: "When a spell or ability puts a nontoken permanent onto the battlefield and says that it \"is\", \"has\" or lacks some characteristic, that holds as it enters. With \"becomes\" or \"gains\", the change comes only after it has entered."
  ru: "Если заклинание или способность кладет на поле битвы перманент, не являющийся фишкой, и говорит, что он чем-то «является», что-то «имеет» или не имеет, это верно уже в момент выхода. При словах «становится» или «получает» перемена наступает лишь после выхода."
"611.2f":
  en: "An effect on the characteristics of the next spell, or next such spell, that a player casts doesn't start at once: it starts, for that spell, when it is put on the stack."
  ru: "Эффект, меняющий характеристики следующего (или следующего подходящего) заклинания игрока, начинается не сразу, а когда такое заклинание кладут в стек, и действует на него."
"611.3":
  en: "A static ability can create a continuous effect."
  ru: "Продолжительный эффект может исходить от статической способности."
"611.3a":
  en: "A static ability's effect applies to whatever fits its text at each moment."
  ru: "Эффект статической способности действует на все, что подходит под ее текст в данный момент."
"611.3b":
  en: "A static ability's effect applies for as long as its object is on the battlefield, or in whichever zone it works from."
  ru: "Эффект статической способности действует все время, пока ее объект на поле битвы или в другой зоне, где она работает."
"611.3c":
  en: "Continuous effects change a permanent's characteristics as it enters, not afterward, so enters triggers see it already changed."
  ru: "Продолжительные эффекты меняют характеристики перманента в самый момент выхода, а не после, так что срабатывания на выход видят его уже измененным."
"611.3d":
  en: "When a static ability lets a land or permanent spell be played, or grants an ability that does, and also gives it an ability that works only on the battlefield, that one lasts as long as the effect says, or else for the rest of the game. This overrides 611.3a–b."
  ru: "Если статическая способность позволяет разыграть землю или заклинание перманента (сама или давая для этого способность) и дает им еще способность, работающую лишь на поле битвы, та сохраняется на указанный срок, а без срока — до конца партии. Это исключение из 611.3a–b."
