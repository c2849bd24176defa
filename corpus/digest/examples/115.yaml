# A model-written summary of the examples of section 115, not the official text.
"115.1a/1":
  en: "A sorcery has a cycling trigger that targets a creature: the trigger is targeted, and the card doesn't become so."
  ru: "У волшебства есть способность с целевым существом, срабатывающая при Цикле: цель есть у этой способности, но не у самой карты."
"115.7e/1":
  en: "Arc Trail is aimed at Runeclaw Bear and, as its other target, Llanowar Elves. Redirect can swap them, as only the final result has to be legal."
  ru: "«Дуговой След» нацелен на «Руннолапого Медведя», а другая его цель — «Лановарские Эльфы». «Перенацеливание» может поменять их местами: легальным должен быть только итог."
