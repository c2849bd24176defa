# A model-written summary of the examples of section 704, not the official text.
"704.4/1":
  en: "A spell has Maro's controller discard their hand and draw seven, so Maro's toughness is 0 only in mid-resolution, and it survives. A trigger on having an empty hand does notice, and goes on the stack afterwards."
  ru: "Заклинание велит игроку с «Маро» сбросить руку и взять семь карт; выносливость Маро равна 0 лишь посреди разрешения, и он выживает. А способность, срабатывающая при пустой руке, это замечает и после разрешения идет в стек."
"704.7/1":
  en: "You would lose both for having no life and for drawing from an empty library, in the same check. Lich's Mirror replaces the loss once for both, and you play on."
  ru: "При одной проверке вы должны проиграть и из-за нехватки жизней, и из-за взятия карты из пустой библиотеки. «Зеркало Лича» замещает поражение сразу по обеим причинам, и вы играете дальше."
"704.8/1":
  en: "Young Wolf, with a +1/+1 counter, gets three -1/-1 counters and dies. It was last seen with the +1/+1 counter still on, so undying doesn't trigger."
  ru: "«Молодой Волк» с жетоном +1/+1 получает три жетона -1/-1 и умирает. В последний момент на поле битвы жетон +1/+1 еще был на нем, поэтому Нетленность не срабатывает."
