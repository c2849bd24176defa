# A model-written summary of section 614, not the official text.
"614":
  en: "Replacement Effects"
  ru: "Эффекты замещения"
"614.1":
  en: "A replacement effect is a continuous effect that waits for an event and, as it is about to happen, swaps all or part of it for another."
  ru: "Эффект замещения — продолжительный эффект, который ждет определенного события и, когда оно должно произойти, целиком или частично заменяет его другим."
"614.1a":
  en: "The word \"instead\" marks a replacement effect, and most of them use it."
  ru: "Слово «вместо» — признак эффекта замещения; оно есть в большинстве из них."
"614.9":
  en: "Redirection sends the same damage to another recipient. It does nothing if either end is a departed player, or a permanent that has left the battlefield or is no longer a creature, planeswalker or battle."
  ru: "Перенаправление переносит те же повреждения на другого получателя. Оно не действует, если один из двоих — выбывший игрок либо перманент, который покинул поле битвы или перестал быть существом, planeswalker'ом или битвой."
