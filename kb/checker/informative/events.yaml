"104.2":
  en: Introduces the ways to win that its subrules state.
  ru: Вводит способы выиграть, изложенные в подпунктах.
"104.3":
  en: Introduces the ways to lose that its subrules state.
  ru: Вводит способы проиграть, изложенные в подпунктах.
"104.4":
  en: Introduces the ways to draw that its subrules state.
  ru: Вводит случаи ничьей, изложенные в подпунктах.
"809.5":
  en: Introduces Emperor's rules on winning and losing, which its subrules state.
  ru: Вводит правила «Императора» о победе и поражении, изложенные в подпунктах.
"810.8":
  en: Introduces Two-Headed Giant's rules on winning and losing, which its subrules state.
  ru: Вводит правила «Двухголового гиганта» о победе и поражении, изложенные в подпунктах.
"903.9":
  en: Introduces the two ways for a commander to return, which its subrules state.
  ru: Вводит два способа вернуть командира, изложенные в подпунктах.
"903.10":
  en: Introduces the loss by commander damage that its subrule states.
  ru: Вводит поражение от повреждений командира, изложенное в подпункте.
