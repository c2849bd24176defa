# A model-written summary of the examples of section 811, not the official text.
"811.3/1":
  en: "With three teams, the seats go round as one player from the first team, one from the second, one from the third, and then again in that order."
  ru: "При трех командах по кругу садятся игрок первой, игрок второй, игрок третьей и дальше в том же порядке."
