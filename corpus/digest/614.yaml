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
"614.1b":
  en: "\"Skip\" marks a replacement effect, which swaps an event, step, phase or turn for nothing."
  ru: "Слово «пропустите» — признак эффекта замещения, который заменяет событие, шаг, фазу или ход ничем."
"614.1c":
  en: "\"Enters with\", \"as this enters\" and \"enters as\" all mark replacement effects."
  ru: "Обороты «выходит с», «при выходе» и «выходит как» обозначают эффекты замещения."
"614.1d":
  en: "A continuous effect that says how permanents enter is a replacement effect."
  ru: "Продолжительный эффект, который указывает, как перманенты выходят на поле битвы, — эффект замещения."
"614.5":
  en: "A replacement effect applies once at most to an event and whatever that event turns into."
  ru: "Эффект замещения применяется к событию и ко всему, во что оно превратилось, не больше одного раза."
"614.6":
  en: "A replaced event doesn't happen; the new one does, and can trigger abilities. Its impossible parts are ignored."
  ru: "Замещенное событие не происходит; происходит новое, и от него могут срабатывать способности. Невыполнимые его части пропускают."
"614.7":
  en: "A replacement effect does nothing if its event never comes."
  ru: "Эффект замещения ничего не делает, если его событие не происходит."
"614.9":
  en: "Redirection sends the same damage to another recipient. It does nothing if either end is a departed player, or a permanent that has left the battlefield or is no longer a creature, planeswalker or battle."
  ru: "Перенаправление переносит те же повреждения на другого получателя. Оно не действует, если один из двоих — выбывший игрок либо перманент, который покинул поле битвы или перестал быть существом, planeswalker'ом или битвой."
"614.10":
  en: "Skipping replaces something with nothing. A step, phase or turn already under way can't be skipped, so the effect waits for the next."
  ru: "Пропустить — значит заместить что-то ничем. Уже начавшиеся шаг, фазу или ход пропустить нельзя, и эффект ждет следующих."
"614.12":
  en: "A replacement effect on entering may come from the permanent itself, if it affects that one alone, or from elsewhere. It is judged on the permanent as it would be on the battlefield, with earlier replacements, its own static abilities and existing effects."
  ru: "Эффект, замещающий выход перманента, может исходить от него самого, если касается только его, или от другого источника. Перманент при этом рассматривают таким, каким он был бы на поле битвы, с учетом прежних замещений, его статических способностей и действующих эффектов."
"614.12c":
  en: "Anchor words label two abilities, one of which is chosen as the permanent enters. It has only the chosen one."
  ru: "Слова-якоря помечают две способности, одну из которых выбирают при выходе перманента. У него есть только выбранная."
