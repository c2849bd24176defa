# Talk that no grammar reads, which brings news of the game or doesn't, under the answers. Model-written and model-labelled.
"yes":
  - I cast Swords to Plowshares on his Hill Giant, and he slid it into his graveyard. Is the Giant exiled?
  - I have Soul Warden and cast Grizzly Bears, my first play of the turn. Does the Warden trigger?
  - I have Soul Warden and cast Grizzly Bears. I was already scribbling a new total on my pad. Does the Warden trigger?
  - I have Young Pyromancer and cast Opt. Two mana rocks would have been far juicier. Does the Pyromancer trigger?
  - I have Young Pyromancer and cast Opt. It was not a creature spell, obviously. Does the Pyromancer trigger?
  - Sixty-card decks, kitchen table. I Shock his Grizzly Bears. Do they die?
  - I have Soul Warden. I finally got to six mana and cast Craw Wurm. Does the Warden trigger?
  - I have lands to burn and he has a Hill Giant. Can I cast Murder on it?
  - The thing bothering me most is my opponent's Serra Angel. Can I cast Murder on it?
  - He has Hill Giant. Since the mood is sour anyway I cast Murder on it. Does it die?
  - He has Grizzly Bears and Hill Giant. I cast Shock and aimed it at the Bears. Do they die?
  - I have Soul Warden. I just played Grizzly Bears in my mono-green deck. Does the Warden trigger?
  - Dear judges, I have Hill Giant. He says it must stay home, just like Wall of Wood. May it attack? Best wishes from Tromso
"no":
  - I have Soul Warden and cast Opt. A card is a card, I thought. Does the Warden trigger?
  - I Shock his Serra Angel. It says 4/4 right there in the corner, but he looks worried. Does it die?
  - I have Ajani's Pridemate and he casts Swords to Plowshares on my Ornithopter, so I gained life, right? Does the Pridemate trigger?
  - The scariest thing on the table is his Carnage Tyrant. Can I cast Murder on it?
"1":
  - At the Bloomburrow prerelease I had Soul Warden and cast Grizzly Bears. How much life do I gain?
"4":
  - I have Glorious Anthem and attack with Hill Giant. No blocks. The Anthem flatters everyone, so I told him to take four. How much damage does he take?
"undecided":
  - I have Grizzly Bears, and it is exhausted. Can it block my opponent's Hill Giant?
  - In a four player game I have a Hill Giant that my opponent owns somehow, and he loses the game. Do I keep it?
  - can i successfully murder darksteel myr
  - I have Glorious Anthem and Grizzly Bears. The Anthem is kaput, so I am sad. How big are the Bears?
  - I have Glorious Anthem and Grizzly Bears. I cast Opt. The Anthem goes poof. He says they shrink. How big are the Bears?
  - I have Glorious Anthem and Grizzly Bears. I Shock his Llanowar Elves. The Anthem is long gone by then. How big are the Bears?
  - I have Glorious Anthem and Grizzly Bears. I cast Opt and he slid my Anthem into the graveyard. How big are the Bears?
  - I have Grizzly Bears. I cast Opt. I put two dice on the Bears. How big are they?
  - I Shock his Grizzly Bears. He has a trick for the occasion. Do the Bears die?
  - I Shock his Grizzly Bears. They dodge it thanks to a trick, so I am annoyed. Do the Bears die?
  - I Shock his Grizzly Bears. They scamper off. He says I wasted it. Do the Bears die?
  - I Shock his Grizzly Bears. He says they live because he buffed them. Do the Bears die?
  - I cast Shock at his Grizzly Bears. That got nixed. Do the Bears die?
  - I have Soul Warden. I cast Grizzly Bears and he is already nixing them. Do I gain life?
  - I have Serra Angel and Hill Giant. The Giant soars these days, so I say it can. Can the Giant block his Wind Drake?
  - I have Thousand-Year Storm. I cast Opt and then Shock at him. Counting whatever else it spawns, how much damage does the Shock deal?
  - I am short on mana and he has a Hill Giant. Can I cast Murder on it?
  - I finally got to six lands and cast Rubblehulk. How big is it?
