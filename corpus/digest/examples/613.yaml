# A model-written summary of the examples of section 613, not the official text.
"613.4d/1":
  en: "A 1/3 with +0/+1 is switched to 4/1. A later +5/+0 applies before the switch, so it ends up 4/6."
  ru: "У существа 1/3 с бонусом +0/+1 силу и выносливость меняют местами: выходит 4/1. Более поздний бонус +5/+0 применяется до перестановки, и получается 4/6."
"613.4d/2":
  en: "A 1/3 with +0/+1 is switched to 4/1. If the bonus ends while the switch lasts, it is 3/1."
  ru: "У существа 1/3 с бонусом +0/+1 силу и выносливость меняют местами: выходит 4/1. Если бонус кончится раньше перестановки, оно станет 3/1."
"613.4d/3":
  en: "A 1/3 with +0/+1 is switched, and switched again: the switches cancel out, leaving 1/4."
  ru: "У существа 1/3 с бонусом +0/+1 силу и выносливость меняют местами, а потом еще раз: перестановки гасят друг друга, и выходит 1/4."
"613.5/1":
  en: "Your black 2/2 is turned white, and at once becomes 3/3 from your Honor of the Pure. Turned red later, it is 2/2 again."
  ru: "Ваше черное существо 2/2 делают белым, и от вашего «Благородства Непорочных» оно сразу становится 3/3. Став потом красным, оно снова 2/2."
"613.5/2":
  en: "Gray Ogre, a 2/2, has a +1/+1 counter, +4/+4 and +0/+2, which make it 7/9. An effect then sets it to 0/1; that applies before all the bonuses, so it is 5/8."
  ru: "Gray Ogre, существо 2/2, с жетоном +1/+1 и бонусами +4/+4 и +0/+2 становится 7/9. Затем эффект делает его 0/1; это применяется раньше всех бонусов, и выходит 5/8."
"613.6/1":
  en: "One effect gives a creature +1/+1 and a new color: the color applies in layer 5 and the bonus in layer 7c."
  ru: "Один эффект дает существу +1/+1 и новый цвет: цвет применяется в слое 5, а бонус — в слое 7c."
"613.6/2":
  en: "Act of Treason's change of control applies in layer 2, and its haste in layer 6."
  ru: "У «Акта Измены» смена контроля применяется в слое 2, а Ускорение — в слое 6."
"613.6/3":
  en: "All noncreature artifacts become 2/2 artifact creatures: their type changes in layer 4, and the same permanents become 2/2 in layer 7b, though they are creatures by then."
  ru: "Все артефакты, не являющиеся существами, становятся артефактными существами 2/2: тип меняется в слое 4, а в слое 7b те же перманенты становятся 2/2, хотя они уже существа."
"613.6/4":
  en: "Svogthos, the Restless Tomb is made a 3/3 and given +1/+1, so it is 4/4; its own ability then sets its size to the ten creature cards in your graveyard, so it is 11/11 and follows that count. Made a 3/3 once more, it is 4/4 again."
  ru: "Земля «Свогтос, неупокоенная могила» становится существом 3/3 и с бонусом +1/+1 она 4/4; затем ее собственная способность задает размер по десяти картам существ на вашем кладбище, и она 11/11, меняясь вместе с их числом. Если снова сделать ее 3/3, она опять 4/4."
"613.7a/1":
  en: "Colossus Hammer takes flying away, and a Rune of Flight attached to it later has it grant flying. When the Hammer is attached to a creature both abilities get new timestamps, but the Rune's is still the later."
  ru: "«Молот Исполина» отнимает Полет, а прикрепленная к нему позже «Руна Полета» велит ему Полет давать. Когда Молот прикрепляют к существу, обе способности получают новые метки, но способность от Руны остается более поздней."
"613.9/1":
  en: "One Aura gives a creature flying and another takes it away: neither depends on the other, so the later one wins. A duration, or a source other than an Aura, would change nothing."
  ru: "Одна Аура дает существу Полет, другая отнимает: зависимости между ними нет, и побеждает более поздняя. Со сроком действия или с другим источником вместо Ауры итог тот же."
"613.9/2":
  en: "White creatures get +1/+1, and an Aura makes a creature white: it gets the bonus, whatever color it was."
  ru: "Белые существа получают +1/+1, а Аура делает существо белым: оно получает бонус, какого бы цвета ни было раньше."
