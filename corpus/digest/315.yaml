# A model-written summary of section 315, not the official text.
"315":
  en: "Conspiracies"
  ru: "Карты заговоров"
"315.3":
  en: "Conspiracies never leave the command zone and aren't permanents. They can't be cast, put in a deck or brought in from outside the game."
  ru: "Карты заговоров не покидают зону командования и не являются перманентами. Их нельзя разыграть, положить в колоду или ввести в партию извне."
