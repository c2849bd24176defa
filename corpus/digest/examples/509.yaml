# A model-written summary of the examples of section 509, not the official text.
"509.1b/1":
  en: "An attacker has both flying and shadow: flying alone isn't enough to block it."
  ru: "У атакующего существа есть и Полет, и Тень: одного Полета для блока мало."
"509.1c/1":
  en: "A creature with menace attacks a player who has one creature that must block if able and one ordinary one: both have to block, as nothing else obeys menace and the requirement together."
  ru: "Существо с Угрозой атакует игрока, у которого одно существо блокирует, если может, а другое обычное: блокировать обязаны оба, иначе нарушится либо Угроза, либо требование."
"509.3f/1":
  en: "An ability triggers on being blocked by a white creature: a black blocker that is turned white afterward doesn't trigger it."
  ru: "Способность срабатывает на блок белым существом: черное блокирующее, ставшее белым позже, ее не вызывает."
