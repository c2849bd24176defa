# Facts that are told loosely, and look like talk. Model-written and model-labelled.
"{G}{G}":
  - I have Ghalta, Primal Hunger in hand. My creatures add up to ten power. What does she cost?
"9/9":
  - I have Death's Shadow. My life total is a measly four. How big is it?
"6/6":
  - I have Serra Ascendant. Life is great, thirty-five of it. How big is it?
  - I have Serra Ascendant and I'm comfortably above the line. How big is it?
  - We are playing Commander. I have Serra Ascendant on turn one. How big is it?
  - It's EDH night at the shop. I have Serra Ascendant on turn one. How big is it?
  - I brought my Commander deck to the shop and sat down for a game. I have Serra Ascendant on turn one. How big is it?
  - My playgroup only plays Commander. I have Serra Ascendant on turn one. How big is it?
  - I just got into Commander and I love it. I have Serra Ascendant on turn one. How big is it?
"undecided":
  - I have Serra Ascendant. I've been gaining life all game. How big is it?
  - I cast Gray Merchant of Asphodel. The rest of my board is very black. How much life does my opponent lose?
  - I have Champion of the Parish, and Humans have been arriving all game. How big is it?
  - I have Champion of the Parish. It has done well out of my Humans. How big is it?
  - I have Hill Giant. It hasn't been around for long. Can it attack?
  - He has Hill Giant. It's gotten pretty big. I cast Lightning Bolt on it. Does it die?
  - He has Hill Giant. It's no ordinary Giant by now. I cast Lightning Bolt on it. Does it die?
  - I cast Lightning Bolt at my opponent. He has been low for a while. Does he lose?
  - I have Glorious Anthem, but not for long. How big is my Grizzly Bears?
  - I cast Grapeshot at my opponent after going off. How much damage does he take?
  - I cast Grapeshot at my opponent. I had been busy. How much damage does he take?
  - I cast Craterhoof Behemoth. I've been going wide. How big is it?
  - Everybody else at the table groaned when I cast Exsanguinate with X=2. How much life do I gain?
  - My opponents were all laughing. I cast Exsanguinate with X=2. How much life do I gain?
  - I cast Divination. My deck is really thin by now. Do I lose?
  - I cast Lightning Bolt at my opponent to finish him off. Does he lose?
  - I cast Lightning Bolt at my opponent, who is on his last legs. Does he lose?
"3/3":
  - I have Wild Nacatl. Both of the land types it wants are there. How big is it?
  - I have Dragon's Rage Channeler and I finally got to delirium. How big is it?
"yes":
  - I cast Fatal Push on his Hill Giant. Revolt is on. Does it die?
  - I cast Tragic Slip on his Hill Giant. Morbid is satisfied. Does it die?
  - I have Thassa, God of the Sea. Devotion is no problem. Is she a creature?
  - I have Goblin Guide. It arrived a moment ago. Can it attack?
  - I cast Burst Lightning on his Hill Giant. The kicker is paid, of course. Does it die?
  - I cast Burst Lightning on his Hill Giant, the expensive way. Does it die?
  - I have Delver of Secrets. It is on its other side now. Does it have flying?
  - I have Felidar Sovereign. The forty life is not an issue. Do I win in my upkeep?
  - I cast Tragic Slip on his Hill Giant right after something died. Does it die?
  - I cast Lightning Bolt at my opponent. That is exactly enough. Does he lose?
  - I cast Shock on his Hill Giant. One more for good measure. Does it die?
  - I cast Shock on his Hill Giant after it fought my Grizzly Bears. Does it die?
  - I attack with Grizzly Bears for lethal and he doesn't block. Does he lose?
  - I attack with Grizzly Bears for the win and he doesn't block. Does he lose?
"5":
  - I cast Brimstone Volley at my opponent. Creatures have been dying left and right this turn. How much damage does he take?
"7":
  - I cast Grapeshot at my opponent. The storm count is six. How much damage does he take?
"no":
  - I have Kitchen Finks. Persist is used up. He casts Murder on it. Does it come back?
  - I have Kitchen Finks. This is its second life. He casts Murder on it. Does it come back?
  - I have Young Wolf. Undying has happened already. He casts Murder on it. Does it come back?
  - I have Young Wolf, back for round two. He casts Murder on it. Does it come back?
  - I have Hill Giant. It arrived a moment ago. Can it attack?
  - I have Hill Giant. It is brand new. Can it attack?
  - I have Hill Giant. It is sideways at the moment. Can it block his Grizzly Bears?
  - I have Hill Giant. It never untapped. Can it block his Grizzly Bears?
  - I have Liliana of the Veil. Her loyalty is looking low, just one. Can I use her -2?
  - I have a Forest in hand. My land for the turn is already down. Can I play it?
  - I have Divination in hand. We are in the middle of combat. Can I cast it?
  - I have Divination in hand. The stack isn't empty. Can I cast it?
  - My opponent has Rule of Law. This would be the second spell. Can I cast Shock?
  - My Kitchen Finks has already died once. He casts Murder on it. Does it come back?
  - My Kitchen Finks is on its last legs after coming back. He casts Murder on it. Does it come back?
  - My Kitchen Finks, the small version, gets hit by his Murder. Does it come back?
  - I have Hill Giant. I only just got it. Can it attack?
  - I have Liliana of the Veil. I've already had my fun with her this turn. Can I use her +1?
  - I have Liliana of the Veil. That would be twice in one turn. Can I use her +1?
  - I have a Forest in hand. That would make two this turn. Can I play it?
  - My opponent has Rule of Law. I've been casting stuff already this turn. Can I cast Shock?
  - My opponent has Rule of Law. Shock isn't my first this turn. Can I cast Shock?
  - I have Divination in hand and he's still thinking about his attacks. Can I cast it?
  - I have Divination in hand. He is about to end his turn. Can I cast it?
  - I have Divination in hand. I'm waiting for him to finish his turn. Can I cast it?
  - I have Counterspell. His Hill Giant already resolved, annoyingly. Can I counter it?
  - I love my Soul Warden and can't wait to cast her. I cast Grizzly Bears. Do I gain life?
"{14}{G}{G}":
  - My commander is Ghalta, Primal Hunger. The tax is up to four by now. What does she cost from the command zone?
"{R}":
  - I cast Skewer the Critics. Spectacle is on. What does it cost?
"3/4":
  - I have Ardent Recruit. I meet the condition, no worries there. How big is it?
  - I have Ardent Recruit. The condition is met. How big is it?
"4/4":
  - I have Werebear. It gets the bonus right now. How big is it?
  - I have Werebear. The bonus applies. How big is it?
"2/3":
  - I have Kird Ape. We checked and it qualifies. How big is it?
"0":
  - I attack with Hill Giant. He throws something in the way. How much damage does he take?
"2/2":
  - I have Glorious Anthem. My opponent dealt with it. How big is my Grizzly Bears?
  - I have Glorious Anthem. It didn't last. How big is my Grizzly Bears?
"8":
  - There are five of us at the table. I cast Exsanguinate with X=2. How much life do I gain?
"6":
  - It was me and three friends. I cast Exsanguinate with X=2. How much life do I gain?
