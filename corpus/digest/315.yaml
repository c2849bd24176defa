# A model-written summary of section 315, not the official text.
"315":
  en: "Conspiracies"
  ru: "Карты заговоров"
"315.1":
  en: "Conspiracies are for limited play, chiefly Conspiracy Draft, and never for constructed."
  ru: "Карты заговоров используются только в ограниченных форматах, прежде всего в драфте с заговорами, и никогда — в констрактеде."
"315.3":
  en: "Conspiracies never leave the command zone and aren't permanents. They can't be cast, put in a deck or brought in from outside the game."
  ru: "Карты заговоров не покидают зону командования и не являются перманентами. Их нельзя разыграть, положить в колоду или ввести в партию извне."
