# Stories whose words fit more than one game, under their answers. Model-written and model-labelled.
"2":
  - I have three Forests and attack into Propaganda with Grizzly Bears. How much damage does my opponent take?
"2/2":
  - I have Young Wolf and three Forests, and cast Howl of the Night Pack. How big are the wolves?
"6":
  - I have two Grizzly Bears and cast two Raging Goblins, then attack with all four unblocked. How much damage does my opponent take?
"8":
  - I have Alhammarret's Archive and Teferi's Ageless Insight. I cast Counsel of the Soratami. How many cards do I draw?
"no":
  - I have Goblin Piledriver and cast Krenko's Command. Can the goblins attack this turn?
  - My opponent casts a wrath, Pyroclasm. Does my Hill Giant die?
"undecided":
  - I have two Grizzly Bears and attack with all three unblocked. How much damage does my opponent take?
  - I have one land and attack into Propaganda with Hill Giant. How much damage does my opponent take?
  - I have Selfless Spirit and my Doomed Traveler dies. How big is the spirit?
  - My 3/3 with a +1/+1 counter on it gets Bolted. Does it die?
  - My Glorious Anthem is on the stack. How big is my Hill Giant?
"yes":
  - At 3, my Liliana of the Veil is hit by Lightning Bolt. Does she die?
  - My opponent casts Wrath, Pyroclasm and Opt. Does my Hill Giant die?
  - I have Soul Warden and cast Zombify on a Hill Giant from my graveyard. Does the Warden trigger?
