# A model-written summary of section 208, not the official text.
"208":
  en: "Power/Toughness"
  ru: "Сила/выносливость"
"208.1":
  en: "The two numbers at a creature's bottom right are its power, the damage it deals in combat, and its toughness, the damage that destroys it. Effects can change both."
  ru: "Два числа справа внизу карты существа — его сила (сколько повреждений оно наносит в бою) и выносливость (сколько повреждений его уничтожает). Эффекты могут менять и то и другое."
"208.2":
  en: "Some creatures have a star in their power or toughness in place of a fixed number."
  ru: "У некоторых существ в силе или выносливости вместо постоянного числа стоит звездочка."
"208.2a":
  en: "A star may be set by a characteristic-defining ability, which works in every zone and outside the game. Any number in it that can't be worked out counts as 0."
  ru: "Звездочку может задавать способность, определяющая характеристику; она работает во всех зонах и вне игры. Число, которое в ней невозможно определить, считается равным 0."
"208.2b":
  en: "A star may instead be set to one of several listed values by a replacement effect, as the creature enters or turns face up; what it sets is copiable. Off the battlefield such a card's power and toughness are 0."
  ru: "Звездочку может задавать и эффект замещения, дающий одно из перечисленных значений, когда существо выходит или переворачивается рубашкой вниз; заданное так копируется. Вне поля битвы сила и выносливость такой карты равны 0."
"208.3":
  en: "On the battlefield only creatures have power and toughness, whatever is printed, as on a Vehicle. In other zones a noncreature has them only if they are printed on it."
  ru: "На поле битвы сила и выносливость есть только у существ, что бы ни было напечатано, например, на Машине. В других зонах у объекта, не являющегося существом, они есть, только если напечатаны."
"208.3a":
  en: "An effect that sets or changes a noncreature permanent's power or toughness is still created, and matters only if that permanent becomes a creature."
  ru: "Эффект, задающий или меняющий силу или выносливость перманента, не являющегося существом, все равно создается, но проявится, только если тот станет существом."
"208.4":
  en: "Effects may set or check a creature's base power or toughness."
  ru: "Эффекты могут задавать или проверять базовую силу и выносливость существа."
"208.4a":
  en: "An effect that sets power or toughness may call them \"base\"; other continuous effects can then change them further."
  ru: "Эффект, задающий силу или выносливость, может называть их базовыми; другие продолжительные эффекты могут менять их дальше."
"208.4b":
  en: "Base power and toughness are the values after characteristic-defining abilities and effects that set them, but before other effects and counters."
  ru: "Базовые сила и выносливость — значения с учетом способностей, определяющих характеристику, и задающих их эффектов, но без прочих эффектов и жетонов."
"208.5":
  en: "A creature's missing power or toughness is 0."
  ru: "Если у существа нет значения силы или выносливости, оно равно 0."
