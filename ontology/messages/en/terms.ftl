# Where an object is.
terms-in-battlefield = on the battlefield
terms-in-hand = in a hand
terms-in-stack = on the stack
terms-in-graveyard = in a graveyard
terms-in-exile = in exile
terms-in-library = in a library
terms-in-command = in the command zone
terms-in-ante = in the ante

terms-step-untap = the untap step
terms-step-upkeep = the upkeep step
terms-step-draw = the draw step
terms-step-main = the main phase
terms-step-beginning_of_combat = the beginning of combat step
terms-step-declare_attackers = the declare attackers step
terms-step-declare_blockers = the declare blockers step
terms-step-combat_damage = the combat damage step
terms-step-end_of_combat = the end of combat step
terms-step-second_main = the second main phase
terms-step-end = the end step
terms-step-cleanup = the cleanup step

terms-color-W = white
terms-color-U = blue
terms-color-B = black
terms-color-R = red
terms-color-G = green
