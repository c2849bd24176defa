ruling-unknown = Пока это решить нельзя. Что мешает: { $need }
ruling-no-rule = Ни одно из известных программе правил не решает этот вопрос.
ruling-no-card-lifts-it = Карты, которых нет в данных, не меняют это правило: его не отменяет ни одна напечатанная карта.
ruling-reworded-rule = В редакции от { $edition } правило { $rule } изложено иначе или отсутствует: сверьтесь с её текстом.
ruling-unread-sentence = Фраза в тексте { GEN($card) }, которую не удалось разобрать: «{ $sentence }»
ruling-unknown-card = Текст карты «{ $card }»: в данных о картах его нет.
ruling-unknown-card-with-near-names = Текст карты «{ $card }»: в данных о картах его нет. Похожие названия: { $near }.
ruling-ambiguous-card = Какая карта имеется в виду: название «{ $card }» носят { $near }.
