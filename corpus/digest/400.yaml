# A model-written summary of section 400, not the official text.
"400":
  en: "General"
  ru: "Общие положения"
"400.7":
  en: "Changing zones makes an object a new one, unconnected to what it was, with the exceptions in the subrules."
  ru: "Сменив зону, объект становится новым и никак не связан с прежним; исключения даны в подпунктах."
