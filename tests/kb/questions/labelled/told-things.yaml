# Stories that tell who has what, where it is, and which card is meant, under their answers. Model-written and model-labelled.
"0":
  - Tom has Blood Artist and Anna has Grizzly Bears. I cast Lightning Bolt on the Bears. How much life does Anna gain?
  - Tom has Soul Warden and Anna has Hill Giant. I cast Grizzly Bears. How much life does she gain?
"1":
  - I have Soul Warden. I have the Soul Warden out. I cast Hill Giant. How much life do I gain?
  - I have Soul Warden and Hill Giant. I cast the Giant. How much life do I gain?
"1/1":
  - I have Werebear with six cards in my graveyard. How big is it?
  - I have Maro and my only card in hand is a Forest. How big is Maro?
  - I have an unflipped Delver of Secrets. How big is it?
"2":
  - I control Underworld Dreams. I cast Sign in Blood targeting myself. How much life does that player lose in total?
  - I control Hellrider and two Grizzly Bears. I attack with only the Bears. How many times does Hellrider trigger?
  - I have double Soul Warden. He casts Hill Giant. How much life do I gain?
"2/2":
  - There is a Glorious Anthem out and I have Grizzly Bears. The Anthem is my wife's. How big are the Bears?
  - He's got a Glorious Anthem on his side and I've got Grizzly Bears on mine. How big are the Bears?
  - I have Grizzly Bears out and Glorious Anthem in my graveyard. How big are the Bears?
  - I have Grizzly Bears and a Bonesplitter that isn't equipped. How big are the Bears?
  - I have Grizzly Bears and I drew Glorious Anthem. How big are the Bears?
  - I have Grizzly Bears. I don't have Glorious Anthem. How big are the Bears?
"2/3":
  - I have Tarmogoyf and Opt and a Forest in my graveyard. How big is Tarmogoyf?
  - My Tarmogoyf sees a land and an instant in the graveyards. How big is it?
"3":
  - I have Blood Artist and a pair of Soldier tokens. He casts Wrath of God. How many times does the Artist trigger?
  - "I have three creatures: Blood Artist, Grizzly Bears and Hill Giant. He casts Wrath of God. How many times does the Artist trigger?"
  - He has Hill Giant. I cast Swords to Plowshares on it. How much life does its controller gain?
"3/2":
  - I have a flipped Delver of Secrets. How big is it?
"3/3":
  - Tom has Glorious Anthem. He also has Grizzly Bears. How big are the Bears?
  - I cast Glorious Anthem. My Grizzly Bears is a 3/3 thanks to the Anthem. How big is it?
"4":
  - My hand is three cards, including Divination. I cast it. How many cards are in my hand afterwards?
  - There are four creatures on the battlefield, including my Blood Artist. He casts Wrath of God. How many times does the Artist trigger?
  - In a three-player game I cast Gray Merchant of Asphodel. Tom is at 10 and Anna is at 12. How much life do I gain?
  - He attacks with a 4-power creature. How much damage do I take?
"4/4":
  - I cast Batterskull. How big is the Germ?
  - I have two +1/+1 counters on my Grizzly Bears. How big is it?
"5/5":
  - My Grizzly Bears is up to three +1/+1 counters. How big is it?
"no":
  - I have Craw Wurm. I gained control of it this turn. Can it attack?
  - I cast Duress and see two Forests and a Hill Giant. Can I take the Giant?
  - At 3 life I Bolt my opponent. Does he lose?
  - I have Lightning Greaves on my Sun Titan. My opponent casts Wrath of God. Does the Titan survive?
  - My opponent has Pacifism on my Hill Giant and I cast Giant Growth on it. Can it attack?
  - He casts Shock on my Grizzly Bears. I have two Islands up. Can I cast Giant Growth on the Bears in response?
  - My opponent casts Hill Giant. I have two red mana open. Can I cast Counterspell on the Giant?
  - I cast Thassa's Oracle with five cards left in my library. Do I win?
  - He casts Hill Giant. I have my only land, a Swamp. Can I cast Counterspell on it?
  - My opponent has Meddling Mage on Lightning Bolt and casts Hill Giant. Can I cast Lightning Bolt on him?
  - There's one card left in my deck and I cast Opt. Do I lose?
  - My opponent has Ensnaring Bridge and is holding two cards. I cast Opt. Can my Hill Giant attack?
  - He casts Hill Giant. I only have one Island untapped. Can I cast Counterspell on it?
  - I have two Grizzly Bears and one of them has Holy Strength. He Shocks the enchanted one. Does it die?
  - My Hill Giant has protection from black because of Mother of Runes. Can he cast Murder on it?
  - I have three lands. I cast Grizzly Bears. Can I cast Runeclaw Bear?
  - Marco has Soul Warden. Priya has Grizzly Bears. I cast Hill Giant. Does Priya gain life?
  - I have Blood Artist. My creature is Darksteel Myr. He casts Murder on the Myr. Does the Artist trigger?
  - He has a three-mana creature. I cast Fatal Push on it. Does it die?
  - I have a Beast token from Garruk Wildspeaker. He Shocks it. Does it die?
  - He casts Hill Giant. On my turn I have two lands. Can I cast Centaur Courser?
  - I have Hill Giant and Lightning Greaves on it. He casts Opt. Can he cast Murder on the Giant?
  - I have an uncrewed Smuggler's Copter. He casts Wrath of God. Is it destroyed?
  - I have a Swamp and no Islands. He attacks with Bog Wraith. Can I block it with Grizzly Bears?
  - My Champion of the Parish has grown to 4/4. He Bolts it. Does it die?
  - I block with Wall of Omens and he Shocks me. The attacker is a Grizzly Bears. Does the Wall die?
"undecided":
  - I control Hellrider and two Grizzly Bears. I attack with the Bears. How many times does Hellrider trigger?
  - I took 4 damage and I am at 3 life. Do I lose?
  - I cast Opt. Does my Thing in the Ice transform?
  - In a four-player game my friend has Glorious Anthem and my opponent has Grizzly Bears. How big are the Bears?
  - My opponent casts Hill Giant. I've got two Islands. Can I cast Cancel on the Giant?
  - I cast Burst Lightning on his Serra Angel for five. Does it die?
  - I have Walking Ballista. He casts Lightning Bolt on it. Does it die?
  - I have two creatures (Blood Artist and Grizzly Bears). He casts Wrath of God. How many times does the Artist trigger?
  - I have Blood Artist. I control three creatures. He casts Wrath of God. How many times does the Artist trigger?
  - I have Lord of Atlantis. My Merfolk gets Shocked. Does the Lord die?
  - I am above 2 life. He Bolts me. Do I lose?
  - I have more than two creatures and Blood Artist. He casts Wrath of God. How many times does the Artist trigger?
  - I have Soul Wardens. He casts Hill Giant. How much life do I gain?
  - I have at least one Soul Warden. He casts Hill Giant. How much life do I gain?
  - I have at least seven cards in my graveyard. How big is my Lord of Extinction?
  - I have several Soul Wardens. He casts Hill Giant. How much life do I gain?
  - My opponent is sitting on a Soul Warden. I cast Hill Giant. Does the Warden trigger?
  - I had Rancor on my Grizzly Bears, but it fell off. How big are the Bears?
  - I cast Opt. My library is empty. Do I lose?
  - I Bolted him and he is now at 17. What is his life total?
  - I have four lands. How big is my Kird Ape?
  - I have an enchanted Hill Giant. How big is it?
  - I have a large Scavenging Ooze. He Bolts it. Does it die?
  - I have a big Ajani's Pridemate. He Bolts it. Does it die?
"yes":
  - My opponent has Glorious Anthem. Can I target them with Lava Spike?
  - There are two Goblin Kings on the table, one mine and one his. He Bolts mine. Does it die?
  - I cast Thoughtseize and see a Forest and a Hill Giant. Can I take the Giant?
  - I cast Opt. Does my Thing in the Ice trigger?
  - I have Rhystic Study. Tom casts Sol Ring and Anna casts Counterspell on it. Does the Study trigger?
  - In a three-player game Tom has Grand Abolisher. It is Anna's turn and she casts Shock on me. Can I cast Counterspell on it?
  - Tom is at 3. Anna casts Lightning Bolt on him. Does Tom lose?
  - I attack Anna with Hill Giant. Tom has Ghostly Prison. She blocks with Grizzly Bears. Do the Bears die?
  - My opponent has my Serra Angel stuck under Oblivion Ring. I cast Naturalize on the Ring. Does my Angel come back?
  - Shock is imprinted on my Isochron Scepter and I have Guttersnipe. I activate the Scepter. Does Guttersnipe trigger?
  - I have Young Pyromancer. Opt gets cast. I'm the one who cast it. Does the Pyromancer trigger?
  - My Grizzly Bears has trample from Rancor. He casts Shock on it. Does it die?
  - I cast Grizzly Bears and have one Forest left. He Shocks the Bears. Can I cast Giant Growth on them in response?
  - I have Chalice of the Void on one. He casts Opt. Is it countered?
  - My 1/1 blocks his Colossal Dreadmaw. The 1/1 is Typhoid Rats. Does the Dreadmaw die?
  - I cast Shatter on his land. The land is Seat of the Synod. Is it destroyed?
  - I have Colossal Dreadmaw and Grizzly Bears. He Shocks the little guy. Does it die?
  - I have two Grizzly Bears and Blood Artist. He Shocks one of them. Does the Artist trigger?
  - My opponent cast a red spell on my Savannah Lions. The spell was Shock. Do the Lions die?
  - My opponent's Phantasmal Image is copying my Hill Giant. I cast Giant Growth on the Image. Does it die?
  - Walking Ballista is on the battlefield with 1 counter. I cast Shock on it. Does it die?
  - I have Leyline of Sanctity, so I have hexproof. He casts Wrath of God. Does it resolve?
  - I've got Bonesplitter and Rancor both on my Grizzly Bears. I attack. Does he take 6 damage?
  - My life total is 3. He Bolts me. Do I lose?
  - He has a Serra Angel (4/4, flying). I cast Murder on it. Does it die?
  - My opponent has Serra Angel and Grizzly Bears. I cast Murder on the white one. Does the Angel die?
  - My Exalted Angel is face down. He Shocks the morph. Does it die?
  - I had a Sol Ring, a couple of lands and my Hill Giant when he cast Wrath of God. Does the Giant die?
  - He's got his Thalia, Guardian of Thraben in play and I've got nothing but lands. I cast Shock at her. Does she die?
  - He's controlling my Hill Giant with Control Magic. I cast Disenchant on the Control Magic. Do I control the Giant?
  - He has a Banisher Priest that exiled my Serra Angel. I Shock the Priest. Does the Angel come back?
  - My Young Wolf has no counters on it yet. He Shocks it. Does it come back?
  - He has Liliana of the Veil at one. I attack her with Grizzly Bears. Does she die?
  - I have a Food, a Clue and Mayhem Devil. I crack the Clue. Does the Devil trigger?
  - He casts Hill Giant. I'm holding up two blue mana. Can I cast Counterspell on it?
  - He casts Hill Giant. Two of my Islands are untapped. Can I cast Counterspell on it?
  - He casts Hill Giant and has no lands untapped. I cast Mana Leak on it. Is it countered?
  - Krenko, Mob Boss is my commander. My opponent casts Murder on him. Does he die?
  - Everyone is at 2 life in a three-player game. I cast Shock on one opponent. Does he lose?
  - I have Hill Giant and he has his own. I cast Murder on his Giant. Does it die?
  - My Lightning Greaves are on my Grizzly Bears, not on my Hill Giant. He casts Murder on the Giant. Does it die?
  - My opponent controls my Hill Giant. I cast Unsummon on it. Does it go to my hand?
  - I have two Grizzly Bears and one of them has Holy Strength. He Shocks the other one. Does it die?
  - I have two lands and Sol Ring. I cast Opt. Can I cast Centaur Courser?
  - I have one Mountain untapped and Goblin Electromancer. He casts Opt. Can I cast Lightning Strike on him?
  - I have no basic lands. He casts Hill Giant. Can I cast Counterspell on it?
  - Tom has Leyline of Sanctity and Anna has Grizzly Bears. I cast Opt. Can I cast Lava Spike on Anna?
  - Tom has Blood Artist. Anna casts Shock on his Grizzly Bears. Does the Artist trigger?
  - Tom has Leyline of Sanctity and Anna has Grizzly Bears. I cast Opt. Can I cast Lava Spike on her?
  - I have a stolen Hill Giant. He casts Unsummon on it. Does it go to his hand?
  - He has Tarmogoyf. I cast Murder on it. Does it die?
  - He attacks with Tarmogoyf and I block with Typhoid Rats. Does the Goyf die?
  - I have Reckoner Bankbuster. He casts Shatter on it. Is it destroyed?
  - Two-Headed Giant. Our team is at 3. One of them casts Lightning Bolt on my teammate. Do we lose?
  - I have Rhystic Study. Tom, on my left, casts Opt. Does the Study trigger?
  - Tom is at 2 and Anna is at 10. I cast Gray Merchant of Asphodel. Does Tom lose?
  - I have Grizzly Bears and he has Hill Giant. I cast Prey Upon targeting mine and his. Does mine die?
  - I have Llanowar Elves and Hill Giant. He Shocks my dork. Do the Elves die?
  - I have Hill Giant wearing Bonesplitter. He Shatters the axe. Is it destroyed?
  - I have Colossal Dreadmaw. He Murders the thing. Does it die?
  - He casts Murder on my Hill Giant. I cast Counterspell on his removal. Does the Giant survive?
  - He casts Diabolic Edict on me. I have only Hill Giant. Does the edict kill it?
  - He has Banishing Light with my Serra Angel under it and Oblivion Ring with my Hill Giant under it. I Disenchant the Ring. Does the Giant come back?
  - My Ajani's Pridemate with counters on it gets Murdered. Does it die?
  - He attacks and I block with Grizzly Bears. His attacker is Hill Giant. Do the Bears die?
"{1}{R}":
  - My opponent has Thalia, Guardian of Thraben. I drew Shock. What does it cost?
"{2}":
  - I have a Sol Ring and an artifact land. What does Frogmite cost?
"{2}{U}":
  - I have four instants and sorceries in my graveyard. What does Tolarian Terror cost?
"{4}{G}":
  - All three of my opponents have Sphere of Resistance. What does my Grizzly Bears cost?
"{G}{G}":
  - I have ten power on board. What does Ghalta, Primal Hunger cost?
