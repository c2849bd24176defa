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
"208.4":
  en: "Effects may set or check a creature's base power or toughness."
  ru: "Эффекты могут задавать или проверять базовую силу и выносливость существа."
"208.4b":
  en: "Base power and toughness are the values after characteristic-defining abilities and effects that set them, but before other effects and counters."
  ru: "Базовые сила и выносливость — значения с учетом способностей, определяющих характеристику, и задающих их эффектов, но без прочих эффектов и жетонов."
