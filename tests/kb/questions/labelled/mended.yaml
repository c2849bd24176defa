# Kinds of question that were once answered wrongly, under their answers. Model-written and model-labelled.
"2":
  - I have two Forests and Elvish Mystic. They attack with a 2/2 and I cast Shock on the attacker. How much damage does the Shock deal?
  - I have nine cards in hand at my end step. How many cards do I discard?
"no":
  - I have Talrand, Sky Summoner. I cast Grizzly Bears and they Counterspell it. Does Talrand trigger on the Bears?
  - My opponent casts Dovin's Veto on my spell. I Negate the Veto. Does my spell resolve?
  - Can I take Ulamog, the Ceaseless Hunger with Duress?
  - I have Grizzly Bears and Hardened Scales. They cast Shock on the Bears and I respond with Snakeskin Veil on it, so now it is a creature with two +1/+1 counters. Does it die?
  - Does my Hill Giant untap if it has Claustrophobia on it?
  - Оппонент атакует летающим существом 3/3. Может ли мой Hill Giant его заблокировать?
  - They control Ghostly Prison and my lands are all tapped. Can Hill Giant attack them?
"yes":
  - I cast Elvish Visionary. Does its ETB trigger for one card?
  - My Opt was countered. Does my Talrand, Sky Summoner trigger on it?
  - Мой Выбор отменили. Сработает ли на него мой Талранд, Небесный Вызыватель?
  - I cast Giant Growth on my Grizzly Bears. On their turn they Shock it. Does it die?
  - В Двухголовом гиганте можно блокировать существ, атакующих напарника?
  - I cast Opt, he casts Counterspell on it, I Negate the Counterspell. Does my spell resolve?
  - I am holding Bonecrusher Giant. Can I cast Stomp to kill their Grizzly Bears?
  - my savannah lions is a 3/2 from glorious anthem and has 1 damage on it then they naturalize the anthem do the lions die
  - Забрал Актом Измены вражеского Hill Giant. Могу атаковать им в этот ход?
  - У оппонента 2 жизни, на столе мой Glorious Anthem. Играю Shock в оппонента. Это летал?
"undecided":
  - How big is the token from Voice of Resurgence?
  - "могу Волшебной Подзорной Трубой назвать Райских Птиц, чтобы опп не получал с них ману?"
  - I was playing with my wife and my son. I cast Exsanguinate with X=2. How much life do I gain?
  - It's the declare blockers step. I attacked with Grizzly Bears and my opponent didn't block. Has he taken damage?
  - I am at 5. My opponent cast Heroes' Reunion and made me the lucky one. What is my life total?
  - How much is Mox Pearl?
  - If I give my Hill Giant vigilance after it attacks, does it untap?
  - Both my friend and his brother control Glorious Anthem. How big is my Hill Giant?
"0":
  - They Maze of Ith my attacking Vampire Nighthawk. How much life do I gain?
"1":
  - I have Krenko, Mob Boss and tap him. How many goblins do I make?
  - My opponent has Krenko, Mob Boss and taps him. How many goblins does he make?
  - I have Sanguine Bond. I gain 5 life when I cast Thragtusk. How many times does Sanguine Bond trigger?
  - I have Gisela, Blade of Goldnight and get hit by Shock to the face. How much damage do I take?
  - My Clone enters as a copy of their Elvish Visionary. How many times does its ETB trigger?
  - I have Temple Bell and I tap it. How many cards do I draw?
"3/3":
  - Both my opponent and I control Elesh Norn, Grand Cenobite. How big is my Centaur Courser?
"6":
  - I have Doubling Season. How much loyalty does Jace Beleren enter with?
