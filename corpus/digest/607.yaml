# A model-written summary of section 607, not the official text.
"607":
  en: "Linked Abilities"
  ru: "Связанные способности"
"607.1":
  en: "Two abilities printed on one object are linked when the second refers to what the first did. It then means only that, not what any other ability did."
  ru: "Две напечатанные на объекте способности связаны, если вторая ссылается на сделанное первой. Тогда она имеет в виду только это, а не действия других способностей."
