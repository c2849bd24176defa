"104.2": Introduces the ways to win that its subrules state.
"104.3": Introduces the ways to lose that its subrules state.
"104.4": Introduces the ways to draw that its subrules state.
"809.5": Introduces Emperor's rules on winning and losing, which its subrules state.
"810.8": Introduces Two-Headed Giant's rules on winning and losing, which its subrules state.
"903.9": Introduces the two ways for a commander to return, which its subrules state.
"903.10": Introduces the loss by commander damage that its subrule states.
