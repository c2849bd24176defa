# A model-written summary of section 213, not the official text.
"213":
  en: "Information Below the Text Box"
  ru: "Сведения под текстовым полем"
"213.1":
  en: "The small print under the text box varies by set and has no effect on play."
  ru: "Мелкий шрифт под текстовым полем зависит от выпуска и на игру не влияет."
