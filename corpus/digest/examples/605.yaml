# A model-written summary of the examples of section 605, not the official text.
"605.2/1":
  en: "An ability taps for {G} per creature you control: it is a mana ability even with no creatures, or with the permanent tapped."
  ru: "Способность за поворот дает {G} за каждое ваше существо: это мана-способность, даже если существ нет или перманент уже повернут."
"605.4a/1":
  en: "An enchantment adds extra mana whenever a land is tapped for mana: if lands are tapped during a casting, the extra comes at once and can pay for that spell."
  ru: "Чары добавляют ману каждый раз, когда землю поворачивают для получения маны: если это сделано при разыгрывании заклинания, добавка приходит сразу, и ею можно его оплатить."
