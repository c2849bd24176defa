# A model-written summary of the examples of section 112, not the official text.
"112.4/1":
  en: "A black creature spell is turned white: the creature enters white, and stays so while that effect lasts."
  ru: "Черное заклинание существа сделали белым: существо выходит белым и остается таким, пока длится эффект."
