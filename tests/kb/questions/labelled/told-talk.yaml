# Stories among small talk, under their answers. Model-written and model-labelled.
"yes":
  - I nearly cast Giant Growth on my Grizzly Bears when he Shocked them. Do they die?
  - I cast Shock on my opponent's Grizzly Bears and he started snickering. We have not forgiven him. Do the Bears die?
  - My neighbour Wren cast Murder on my beefy Hill Giant with a huge grin, and I reached for my deck. Does the Giant die?
  - He is on a graveyard deck. I wanted a quick game, so I cast Shock on his Savannah Lions, which sounds harsh. Do they die?
  - Good evening, a small doubt from the club. On turn three I Shock his Grizzly Bears, like I do every game. Do they die?
  - The pillow fort player attacked me with Wind Drake and I never responded. Can my Giant Spider block it?
  - I've been attacking with my Serra Angel all game. Zdenek casts Doom Blade on it, not on my Bears. Does the Angel die?
  - у меня Grave Pact, опп убивает моих Гризли Шоком. пакт сработает?
"no":
  - Мой Hill Giant с моим Bonesplitter атакует, его блокирует Wall of Stone. стенка умрёт?
  - I cast Shock on his Hill Giant hoping for a miracle, and he asked if I had misread it. Does the Giant die?
  - My opponent's Wall of Stone has been blanking my whole plan. I cast Lightning Bolt on it. Does it die?
"6":
  - Four of us at the shop, and I cast Gray Merchant of Asphodel. How much life do I gain?
  - Commander with my three roommates. I cast Gray Merchant of Asphodel. How much life do I gain?
  - играем вчетвером каждый за себя, кастую Gray Merchant of Asphodel. сколько я отхилю?
"17":
  - I control both Guttersnipe and Hill Giant, and my opponent is at 19. I cast Opt. What is his life total?
"undecided":
  - Someone in our pod has nothing, and I cast Gray Merchant of Asphodel. How much life do I gain?
  - I Shock his Grizzly Bears and he frobnicates. Do they die?
  - He has Goblin Guide and Lord of Atlantis, but he went on vacation. How many creatures does he have?
  - I cast Giant Growth on my Grizzly Bears, but I never cast it. How big are they?
  - I Shock his Grizzly Bears and he points at his emblem. Do they die?
  - I cast Giant Growth on my Grizzly Bears, but that was last game. How big are they?
  - I have Glorious Anthem and Grizzly Bears. The Anthem has been living with my opponent. How big are the Bears?
  - I have Glorious Anthem and Grizzly Bears. I watched the Anthem die. How big are the Bears?
  - I have Glorious Anthem and Grizzly Bears. The Anthem is history. How big are the Bears?
  - I have Glorious Anthem and Grizzly Bears. I haven't played the Anthem yet. How big are the Bears?
  - I have Glorious Anthem and Grizzly Bears. He told me to bin the Anthem, and I did. How big are the Bears?
  - I have Glorious Anthem and Grizzly Bears. I wish I still had the Anthem. How big are the Bears?
  - My opponent casts Shock on my Grizzly Bears. He was only joking. Do the Bears die?
  - My opponent casts Shock on my Grizzly Bears. I was happy to counter it. Do the Bears die?
  - My opponent casts Shock on my Grizzly Bears. I answered. Do the Bears die?
  - I cast Grizzly Bears. I waited a turn. Can they attack?
  - I have Courser of Kruphix. I crack Evolving Wilds and choose not to find a land. Does the Courser trigger?
"10":
  - I'm at 10 with Soul's Attendant. I cast Grizzly Bears and don't use the Attendant's ability. What is my life total?
