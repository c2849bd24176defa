# Stories that tell who has what, where it is, and which card is meant, under their answers. Model-written and model-labelled.
"0":
  - Tom has Blood Artist and Anna has Grizzly Bears. I cast Lightning Bolt on the Bears. How much life does Anna gain?
  - Tom has Soul Warden and Anna has Hill Giant. I cast Grizzly Bears. How much life does she gain?
"0/1":
  - Both graveyards are empty. How big is my Tarmogoyf?
"1":
  - Tom has Soul Warden and Anna has Hill Giant. I cast Grizzly Bears. How much life does he gain?
  - In a three-player game each of my opponents has a Soul Warden. I cast Hill Giant. How much life does each opponent gain?
"1/1":
  - I have Werebear with six cards in my graveyard. How big is it?
"2":
  - My opponent's at 6 and cast Divination with my Sheoldred, the Apocalypse. How much life does he have?
  - I have two copies of Soul Warden. He casts Hill Giant. How much life do I gain?
  - I have double Soul Warden. He casts Hill Giant. How much life do I gain?
  - My side of the board has Soul Warden and Ajani's Pridemate. His side has just a Grizzly Bears. I cast Raise the Alarm. How much life do I gain?
  - Between my Soul Warden and my Essence Warden, how much life do I gain when he casts Hill Giant?
  - I have two Goblin tokens and Goblin Bombardment and Blood Artist. I sacrifice both Goblins to the Bombardment. How many times does the Artist trigger?
"2/2":
  - My opponent has Glorious Anthem and another opponent has Grizzly Bears. How big are the Bears?
  - My brother has Glorious Anthem and my wife has Grizzly Bears. How big are the Bears?
  - There is a Glorious Anthem out and I have Grizzly Bears. The Anthem is my wife's. How big are the Bears?
  - I have Grizzly Bears and Glorious Anthem is out. It is my opponent's Anthem. How big are the Bears?
  - One opponent has Glorious Anthem and another has Grizzly Bears. How big are the Bears?
  - He's got a Glorious Anthem on his side and I've got Grizzly Bears on mine. How big are the Bears?
"2/3":
  - I have Tarmogoyf, and Forest and Opt are in my graveyard. How big is the Goyf?
  - I have Tarmogoyf and Opt and a Forest in my graveyard. How big is Tarmogoyf?
  - I have Tarmogoyf. There are two cards in my graveyard. They are a Mountain and an Opt. How big is the Goyf?
  - My Tarmogoyf sees a land and an instant in the graveyards. How big is it?
  - The only cards in any graveyard are a Forest and an Opt. How big is my Tarmogoyf?
  - I have Tarmogoyf and two cards in my graveyard, an Opt and a Forest. How big is it?
  - "I have Tarmogoyf. My graveyard has two cards in it: Opt and Forest. How big is the Goyf?"
"3":
  - I have Blood Artist and a pair of Soldier tokens. He casts Wrath of God. How many times does the Artist trigger?
  - I have Blood Artist and two other creatures. He casts Wrath of God. How many times does the Artist trigger?
  - I have Blood Artist and two 2/2 Zombies. He casts Wrath of God. How many times does the Artist trigger?
  - "I have three creatures: Blood Artist, Grizzly Bears and Hill Giant. He casts Wrath of God. How many times does the Artist trigger?"
  - I have three creatures, Blood Artist, Grizzly Bears and Hill Giant. He casts Wrath of God. How many times does the Artist trigger?
"3/2":
  - I have a flipped Delver of Secrets. How big is it?
"3/3":
  - Tom has Glorious Anthem. He also has Grizzly Bears. How big are the Bears?
  - My friend has Glorious Anthem and my opponent has Grizzly Bears. How big are the Bears?
  - There is a Glorious Anthem out and I have Grizzly Bears. The Anthem is mine. How big are the Bears?
  - My Clone is a copy of Hill Giant. How big is it?
  - I have Grizzly Bears with a +1/+1 counter and Hill Giant without any. How big are the Bears?
  - On my side there's a Glorious Anthem and a Grizzly Bears. How big are the Bears?
  - My board is Glorious Anthem, Grizzly Bears and some lands. How big are the Bears?
  - I control Glorious Anthem as well as Grizzly Bears. How big are the Bears?
  - Glorious Anthem and Grizzly Bears are both mine. How big are the Bears?
"3/4":
  - I have Tarmogoyf. My graveyard has a Forest, Opt and Grizzly Bears. How big is the Goyf?
  - I have a Forest in my graveyard and he has Opt and Divination in his. How big is my Tarmogoyf?
  - I have Tarmogoyf. There are three card types among the graveyards. How big is it?
"4":
  - With Rancor on my Grizzly Bears, I attack. How much damage does my opponent take?
  - I have Blood Artist and three 1/1 white Spirit tokens with flying. He casts Wrath of God. How many times does the Artist trigger?
  - I control Blood Artist plus a Grizzly Bears, and he controls two Savannah Lions. He casts Wrath of God. How many times does the Artist trigger?
  - There are four creatures on the battlefield, including my Blood Artist. He casts Wrath of God. How many times does the Artist trigger?
  - I have four creatures, one of which is Blood Artist. He casts Wrath of God. How many times does the Artist trigger?
"4/2":
  - I have Rancor on my Grizzly Bears. How big are the Bears?
  - I have Bonesplitter equipped to Grizzly Bears and a Hill Giant. How big are the Bears?
"4/4":
  - I have Werebear and seven cards in my graveyard. How big is it?
  - I have Batterskull. How big is the Germ?
  - I cast Batterskull. How big is the Germ?
  - I have Crackling Drake and 4 instants in my graveyard, opp has 2 instants in theirs. How big is it?
  - My Grizzly Bears has two +1/+1 counters. How big is it?
  - There are two +1/+1 counters on my Grizzly Bears. How big is it?
  - I have two +1/+1 counters on my Grizzly Bears. How big is it?
"5/3":
  - My Hill Giant has a Bonesplitter on him. How big is he?
"5/5":
  - I have a Grizzly Bears with three +1/+1 counters sitting on it. How big is it?
  - My Grizzly Bears is up to three +1/+1 counters. How big is it?
"no":
  - Tom is at 3. Anna casts Lightning Bolt on me. Does Tom lose?
  - I have Lightning Greaves on my Sun Titan. My opponent casts Wrath of God. Does the Titan survive?
  - My opponent has Pacifism on my Hill Giant and I cast Giant Growth on it. Can it attack?
  - Young Pyromancer is out and I cast Opt. The Pyromancer belongs to my opponent. Does it trigger?
  - His Hill Giant has flying thanks to Jump and attacks. Can my Grizzly Bears block it?
  - My Grizzly Bears is a 5/5 thanks to Giant Growth. He casts Lightning Bolt on it. Does it die?
  - My Grizzly Bears, a 3/3 thanks to Glorious Anthem, blocks his Walking Corpse. Does my creature die?
  - He casts Shock on my Grizzly Bears. I have two Islands up. Can I cast Giant Growth on the Bears in response?
  - My opponent casts Hill Giant. I've got Cancel and two Islands untapped. Can I cast it on the Giant?
  - My opponent casts Hill Giant. I have two red mana open. Can I cast Counterspell on the Giant?
  - I cast Thassa's Oracle with five cards left in my library. Do I win?
  - He casts Hill Giant. I have my only land, a Swamp. Can I cast Counterspell on it?
  - My opponent cast a removal spell on my Darksteel Myr. The spell was Terminate, so does the Myr die?
  - I have Colossal Dreadmaw and Grizzly Bears. He Shocks the big guy. Does it die?
  - My opponent has Meddling Mage on Lightning Bolt and casts Hill Giant. Can I cast Lightning Bolt on him?
  - We are both at 2 life. I Shock him. Do I lose?
  - I have Thassa, God of the Sea with four devotion. Is she a creature?
  - There's one card left in my deck and I cast Opt. Do I lose?
  - My opponent has Ensnaring Bridge and an empty hand. Can my Hill Giant attack?
  - My opponent has Ensnaring Bridge and is holding two cards. I cast Opt. Can my Hill Giant attack?
  - My opponent has Ensnaring Bridge with just one card in his hand. I cast Opt. Can my Hill Giant attack?
  - My Hill Giant is tapped. He attacks with Grizzly Bears. Can it block?
  - My opponent has Ensnaring Bridge and he's down to one card. I cast Opt. Can my Hill Giant attack?
  - There's a Grafdigger's Cage out. He casts Opt. I have Think Twice in my graveyard and three mana open. Can I flash it back?
  - I'm sitting behind a Wall of Omens and an untapped Royal Assassin. He attacks with Grizzly Bears and I block with the wall. Does the wall die?
  - My Kitchen Finks has a -1/-1 counter on it from persist. He Shocks it. Does it come back?
  - My Kitchen Finks has already persisted once. He Shocks it. Does it come back?
  - My Young Wolf already has its undying counter. He Shocks it. Does it come back?
  - He casts Hill Giant. I only have one Island untapped. Can I cast Counterspell on it?
  - He casts Hill Giant. All I have up is one Island. Can I cast Counterspell on it?
  - He casts Hill Giant. My only untapped land is an Island. Can I cast Counterspell on it?
  - My opponent has a tapped Serra Angel and an untapped Hill Giant. I cast Assassinate on the tapped one. Does the Giant die?
  - I have two Grizzly Bears and one of them has Holy Strength. He Shocks the enchanted one. Does it die?
  - I have two Grizzly Bears, one wearing Holy Strength. He Shocks the one with the Aura. Does it die?
  - My Hill Giant has hexproof until end of turn. Can he cast Murder on it?
  - My Hill Giant is indestructible thanks to Darksteel Plate. He casts Murder on it. Does it die?
  - My creatures have indestructible from Avacyn, Angel of Hope. He casts Murder on my Hill Giant. Does it die?
  - My Hill Giant has protection from black because of Mother of Runes. Can he cast Murder on it?
"undecided":
  - In a four-player game my friend has Glorious Anthem and my opponent has Grizzly Bears. How big are the Bears?
  - Tom casts Gray Merchant of Asphodel while Anna has Grizzly Bears. How much life does he gain?
  - My opponent casts Hill Giant. I've got two Islands. Can I cast Cancel on the Giant?
  - My opponent has Thalia, Guardian of Thraben and casts Hill Giant. I've got the two mana. Can I cast Counterspell on the Giant?
  - I cast Burst Lightning on his Serra Angel for five. Does it die?
  - I have Tarmogoyf and four cards in my graveyard. How big is it?
  - I have Bloodghast and Opt in my graveyard. I play a Forest. Does Bloodghast trigger?
  - I have Grizzly Bears and I am holding Counterspell. He casts Wrath of God. Do the Bears survive?
  - I Bolted my opponent. He is at 3. Does he lose?
  - I have Walking Ballista. He casts Lightning Bolt on it. Does it die?
  - I cast Gray Merchant of Asphodel with devotion six. How much life do I gain?
  - I have two creatures (Blood Artist and Grizzly Bears). He casts Wrath of God. How many times does the Artist trigger?
  - He casts Hill Giant and has three lands untapped. I cast Mana Leak on it. Is it countered?
"yes":
  - I have Rhystic Study. Tom casts Sol Ring and Anna casts Counterspell on it. Does the Study trigger?
  - Anna attacks with Hill Giant and Boris blocks with Grizzly Bears. Do the Bears die?
  - In a three-player game Tom has Grand Abolisher. It is Anna's turn and she casts Shock on me. Can I cast Counterspell on it?
  - Tom is at 3. Anna casts Lightning Bolt on him. Does Tom lose?
  - I attack Anna with Hill Giant. Tom has Ghostly Prison. She blocks with Grizzly Bears. Do the Bears die?
  - My Serra Angel is under his Banishing Light. I cast Disenchant on the Light. Does the Angel come back?
  - My opponent has my Serra Angel stuck under Oblivion Ring. I cast Naturalize on the Ring. Does my Angel come back?
  - My opponent has Fiend Hunter with my Hill Giant exiled. I Murder the Hunter. Does the Giant come back?
  - I have Lightning Helix on an Isochron Scepter and Young Pyromancer. I activate the Scepter. Does the Pyromancer trigger?
  - Shock is imprinted on my Isochron Scepter and I have Guttersnipe. I activate the Scepter. Does Guttersnipe trigger?
  - I have his Serra Angel under my Control Magic. I attack with it. Does he take 4 damage?
  - I have Young Pyromancer. Opt gets cast. I'm the one who cast it. Does the Pyromancer trigger?
  - My Grizzly Bears has trample from Rancor. He casts Shock on it. Does it die?
  - He casts Shock on my Grizzly Bears. I have two Forests up. Can I cast Giant Growth on the Bears in response?
  - My opponent casts Hill Giant. I've got Counterspell and two Islands untapped. Can I cast it on the Giant?
  - My opponent casts Hill Giant. I have Cancel in hand and three mana open. Can I cast it on the Giant?
  - My opponent casts Hill Giant. I have UU up. Can I cast Counterspell on the Giant?
  - My opponent casts Hill Giant. I've got the two mana. Can I cast Counterspell on the Giant?
  - I cast Grizzly Bears and have one Forest left. He Shocks the Bears. Can I cast Giant Growth on them in response?
  - I have Young Pyromancer and cast Lightning Bolt for R at my opponent. Does it trigger?
  - I have Soul Warden and cast Hill Giant for four mana. Does the Warden trigger?
  - I am at 2 with no board and he attacks with Grizzly Bears. Do I lose?
  - I cast Thassa's Oracle with two cards left in my library. Do I win?
  - I have delirium and cast Unholy Heat on his Serra Angel. Does it die?
  - I drew Shock and Opt. I have Young Pyromancer and cast the Opt. Does it trigger?
  - I have Chalice of the Void on one. He casts Opt. Is it countered?
  - He casts Opt with my Chalice of the Void on one out. Does the Chalice trigger?
  - My only creature, Grizzly Bears, blocks his Hill Giant. Does it die?
  - He casts a spell on my Grizzly Bears. The spell is Shock. Do the Bears die?
  - My 1/1 blocks his Colossal Dreadmaw. The 1/1 is Typhoid Rats. Does the Dreadmaw die?
  - My opponent attacked with a 5/5 flier and I blocked with Serra Angel. His creature is Shivan Dragon, so does my Angel die?
  - I cast Shatter on his land. The land is Seat of the Synod. Is it destroyed?
  - He attacks with a crewed Smuggler's Copter. Can I cast Murder on it?
  - My opponent's animated Mutavault attacks and I Shock it. Does it die?
  - I have Arclight Phoenix and Grizzly Bears. He Shocks the bird. Does it die?
  - I have Colossal Dreadmaw and Grizzly Bears. He Shocks the little guy. Does it die?
  - He casts Wrath of God. I have Grizzly Bears. Can I cast Counterspell on the wipe?
  - I have Batterskull and attack with the Germ. Do I gain 4 life?
  - I have Blood Artist and cast Raise the Alarm. Then he Shocks my Soldier token. Does the Artist trigger?
  - I have two Grizzly Bears and Blood Artist. He Shocks one of them. Does the Artist trigger?
  - I have Seedborn Muse and six tapped lands. I have no artifacts or enchantments. He casts Murder on the Muse. Does it die?
  - I cast Anoint with Affliction on his Serra Angel. He's on four poison counters, so is it exiled?
  - My top card is Shock and I have Delver of Secrets. In my upkeep, does Delver trigger?
  - I have a Mind Stone of my own out. He casts Shatterstorm. Is the Stone destroyed?
  - My opponent cast a red spell on my Savannah Lions. The spell was Shock. Do the Lions die?
  - My opponent has a Clone. It came in as a copy of my Grizzly Bears. Can I cast Abrupt Decay on it?
  - My opponent's Phantasmal Image is copying my Hill Giant. I cast Giant Growth on the Image. Does it die?
  - My Clone is a copy of his Serra Angel. I attack with the Clone. Does he take 4 damage?
  - I have Walking Ballista and Blood Artist. He casts Wrath of God. Does the Artist trigger?
  - I have three Llanowar Elves and Blood Artist. He Shocks one Elf. Does the Artist trigger?
  - Walking Ballista is on the battlefield with 1 counter. I cast Shock on it. Does it die?
  - I have Thassa, God of the Sea and my devotion to blue is five. Is she a creature?
  - I have Chalice of the Void with one counter. I cast Mana Leak for just U thanks to Baral, Chief of Compliance on his Hill Giant. Does the Leak resolve?
  - He has Smuggler's Copter. It is crewed and attacking me. Can I cast Murder on it?
  - I have Leyline of Sanctity, so I have hexproof. He casts Wrath of God. Does it resolve?
  - I have an untapped Maze of Ith. On her own turn Rosa attacks me with Hill Giant. Can I use the Maze on it?
  - I have Grizzly Bears with Rancor attached and he has Hill Giant. I attack with the Bears and he blocks with the Giant. Does the Giant die?
  - My Hill Giant is enchanted by his Pacifism. I cast Disenchant on the Aura. Can the Giant attack?
  - I've got Bonesplitter and Rancor both on my Grizzly Bears. I attack. Does he take 6 damage?
  - My Hill Giant has 2 damage marked on it. He Shocks it. Does it die?
  - My Liliana of the Veil is down to 2 loyalty. He Shocks her. Does she die?
  - I have a couple of Grizzly Bears and Blood Artist. He casts Pyroclasm. Does the Artist trigger?
  - I have a token copy of Hill Giant. He casts Lightning Bolt on it. Does it die?
  - My Hill Giant is a token. He casts Fatal Push on the Grizzly Bears I control. Do they die?
  - I'm at 3 life and my opponent's at 20. He Bolts me. Do I lose?
  - I'm down to my last 3 life. He Bolts me. Do I lose?
  - I have 3 life left. He Bolts me. Do I lose?
  - With 3 life left, I get Bolted. Do I lose?
  - My life total is 3. He Bolts me. Do I lose?
  - My library is empty and I cast Opt. Do I lose?
  - I have no cards left in my library and I cast Opt. Do I lose?
  - I've run out of cards in my library and cast Opt. Do I lose?
  - I have an empty library and Laboratory Maniac. I cast Opt. Do I win?
  - My opponent has Ensnaring Bridge and three cards in hand. I cast Opt. Can my Hill Giant attack?
  - My Hill Giant is summoning sick, but it has haste from Fervor. Can it attack?
  - My commander, Krenko, Mob Boss, is on the battlefield. He Bolts him. Does Krenko die?
  - Krenko, Mob Boss, my commander, gets Bolted. Does he die?
  - He has Serra Angel, a 4/4 flier. I cast Murder on it. Does it die?
  - He has a Serra Angel (4/4, flying). I cast Murder on it. Does it die?
  - My opponent has Serra Angel. I cast Doom Blade on her. Does she die?
  - My opponent has Serra Angel and Sol Ring. I cast Shatter on the rock. Is it destroyed?
  - My opponent has Serra Angel and Grizzly Bears. I cast Murder on the flier. Does the Angel die?
  - My opponent has Serra Angel and Grizzly Bears. I cast Murder on the white one. Does the Angel die?
  - My opponent has Serra Angel and Grizzly Bears. I cast Murder on the 4/4. Does the Angel die?
  - I have a face-down Exalted Angel. He Shocks it. Does it die?
  - My Exalted Angel is face down. He Shocks the morph. Does it die?
  - I have Grizzly Bears and so does he. He casts Pyroclasm. Does mine die?
  - We each have a Grizzly Bears. I cast Shock on his. Does it die?
  - I have Rest in Peace in play, and my opponent has a Doomed Traveler on the battlefield. I Shock the Traveler. Is it exiled?
  - Serra Angel is on the other side of the table. He casts Opt. I've got Hero's Downfall and the mana for it. Can I cast it on her?
  - I had a Sol Ring, a couple of lands and my Hill Giant when he cast Wrath of God. Does the Giant die?
  - I've got a Hill Giant suited up with Bonesplitter, and he blocks it with Serra Angel. Does the Angel die?
  - My opponent's Grizzly Bears is carrying both Rancor and Bonesplitter. It attacks and I block with Serra Angel. Does my Angel die?
  - He's got his Thalia, Guardian of Thraben in play and I've got nothing but lands. I cast Shock at her. Does she die?
  - I own a Hill Giant that he controls. I Murder it. Does it go to my graveyard?
  - He's controlling my Hill Giant with Control Magic. I cast Disenchant on the Control Magic. Do I control the Giant?
  - He has my Hill Giant thanks to Mind Control. I cast Unsummon on it. Does it go to my hand?
  - My opponent controls my Hill Giant. I cast Unsummon on it. Does it go to my hand?
  - His Oblivion Ring is holding my Serra Angel. I Naturalize the Ring. Does the Angel come back?
  - He has a Banisher Priest that exiled my Serra Angel. I Shock the Priest. Does the Angel come back?
  - My Serra Angel got exiled by his Banishing Light a few turns ago. I cast Disenchant on it. Do I get my Angel back?
  - My opponent has Journey to Nowhere on my Serra Angel. I cast Disenchant on the Journey. Does the Angel come back?
  - My Young Wolf has no counters on it yet. He Shocks it. Does it come back?
  - My Young Wolf doesn't have a counter on it. He Shocks it. Does it come back?
  - I have a fresh Young Wolf with no counters. He Shocks it. Does it come back?
  - He has Liliana of the Veil on 1 loyalty and I have Shock. I cast it on her. Does she die?
  - He has Liliana of the Veil at one. I attack her with Grizzly Bears. Does she die?
  - His Liliana of the Veil has three loyalty left. I Bolt her. Does she die?
  - His three-loyalty Liliana of the Veil gets hit by my Lightning Bolt. Does she die?
  - I have three Treasures and Mayhem Devil. I sacrifice one of the Treasures. Does the Devil trigger?
  - I have a Food, a Clue and Mayhem Devil. I crack the Clue. Does the Devil trigger?
  - He casts Hill Giant. I left two Islands open. Can I cast Counterspell on it?
  - He casts Hill Giant. I'm holding up two blue mana. Can I cast Counterspell on it?
  - He casts Hill Giant. I have an Island and a Steam Vents untapped. Can I cast Counterspell on it?
  - He casts Hill Giant and I have two untapped Islands and Counterspell in hand. Can I counter it?
  - He casts Hill Giant. With two Islands untapped, can I cast Counterspell on it?
  - He casts Hill Giant. Two of my Islands are untapped. Can I cast Counterspell on it?
  - He casts Hill Giant with only one land untapped. I cast Mana Leak on it. Is it countered?
  - He casts Hill Giant with one land left. I cast Mana Leak on it. Is it countered?
  - He casts Hill Giant. I cast Mana Leak on it and he has just two mana left. Is it countered?
  - He casts Hill Giant and has no lands untapped. I cast Mana Leak on it. Is it countered?
  - I have a Forest and Llanowar Elves. He casts Opt. Can I cast Grizzly Bears on my turn?
  - My commander is Krenko, Mob Boss and he's in play. My opponent Bolts my commander. Does Krenko die?
  - Krenko, Mob Boss is my commander. My opponent casts Murder on him. Does he die?
  - I'm playing Krenko, Mob Boss and have him out. She casts Murder on him. Does he die?
  - Tom has Soul Warden, Anna has Blood Artist and I have Grizzly Bears. Tom Shocks my Bears. Does Anna's Artist trigger?
  - Everyone is at 2 life in a three-player game. I cast Shock on one opponent. Does he lose?
  - I have two Grizzly Bears, one with Rancor. He Shocks the one without Rancor. Does it die?
  - I have two Grizzly Bears and one of them has Holy Strength. He Shocks the other one. Does it die?
  - He has two Hill Giants, one tapped and one untapped. I cast Assassinate on the tapped one. Does it die?
  - I have Hill Giant. He has one too. I cast Murder on his. Does it die?
  - I have Hill Giant and he has his own. I cast Murder on his Giant. Does it die?
  - My Hill Giant isn't wearing anything. He casts Murder on it. Does it die?
  - I have Lightning Greaves but they aren't equipped to anything. He casts Murder on my Hill Giant. Does it die?
  - I have an unequipped Lightning Greaves and a Hill Giant. He casts Murder on the Giant. Does it die?
  - My Lightning Greaves are on my Grizzly Bears, not on my Hill Giant. He casts Murder on the Giant. Does it die?
"{1}":
  - I control three artifacts. What does Frogmite cost?
  - I have three other artifacts out. What does Frogmite cost?
"{1}{R}":
  - My opponent has Thalia, Guardian of Thraben. I drew Shock. What does it cost?
"{2}":
  - I have a Sol Ring and an artifact land. What does Frogmite cost?
"{2}{R}":
  - I have two creatures, one opponent has three and the other opponent has one. What does Blasphemous Act cost?
  - There are six creatures in play. What does Blasphemous Act cost?
  - We each have three creatures. What does Blasphemous Act cost?
"{2}{U}":
  - One of my opponents has Thalia, Guardian of Thraben and a third player has Sphere of Resistance. What does my Opt cost?
  - I have four instants and sorceries in my graveyard. What does Tolarian Terror cost?
"{3}{G}":
  - Four-player game, and two different opponents each have Sphere of Resistance. What does my Grizzly Bears cost?
"{3}{U}":
  - I have three spells in the yard. What does Tolarian Terror cost?
"{G}{G}":
  - I have ten power on board. What does Ghalta, Primal Hunger cost?
"{W}{W}":
  - I have no creatures and my opponents have nine between them. What does Vanquish the Horde cost?
