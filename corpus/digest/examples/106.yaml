# A model-written summary of the examples of section 106, not the official text.
"106.5/1":
  en: "Meteor Crater takes its mana's color from one of your permanents; if none of them has a color, it makes no mana."
  ru: "Meteor Crater дает ману цвета одного из ваших перманентов; если цветных среди них нет, маны не будет."
"106.6/1":
  en: "Doubling Cube doubles {R}{G} that is only for creature spells: the pool holds {R}{R}{G}{G}, and the new {R}{G} is unrestricted."
  ru: "«Куб Удвоения» удваивает {R}{G}, годные лишь на заклинания существ: в хранилище {R}{R}{G}{G}, и новые {R}{G} можно тратить на что угодно."
"106.7/1":
  en: "Exotic Orchard makes nothing if the opponent has no lands, or if both sides have only Orchards. Give one side a Forest as well, and both players' Orchards could produce {G}."
  ru: "«Экзотический Сад» не дает маны, если у оппонента нет земель или у обоих игроков только такие Сады. Если же у одного из них есть еще и Лес, Сады обоих могут давать {G}."
