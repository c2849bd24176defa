# A model-written summary of the examples of section 500, not the official text.
"500.10/1":
  en: "Obeka, Splitter of Seconds gives extra upkeep steps after combat: each comes in a beginning phase of its own, whose untap and draw steps are skipped."
  ru: "Obeka, Splitter of Seconds дает дополнительные шаги поддержки после боя: каждый идет в отдельной начальной фазе, где шаги разворота и взятия карты пропускаются."
