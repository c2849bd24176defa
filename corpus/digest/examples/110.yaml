# A model-written summary of the examples of section 110, not the official text.
"110.5c/1":
  en: "Dimir Doppelganger flips while copying Jushi Apprentice, and stays flipped as a copy of Runeclaw Bear. When it next copies Nezumi Shortfang, it is at once the flipped half, Stabwhisker the Odious, with its own copying ability."
  ru: "«Двойник Димиров» переворачивается, будучи копией Jushi Apprentice, и остается перевернутым, став копией «Руннолапого Медведя». Скопировав затем Nezumi Shortfang, он сразу оказывается перевернутой половиной, Stabwhisker the Odious, со своей способностью копирования."
