refer-you-means = В тексте { GEN($card) } слово «вы» означает { ACC($names) }.
refer-assumed-one-shot = Эти слова относятся к однократному эффекту.
refer-one-player = Имеется в виду ровно один из этих игроков: { $names }.
