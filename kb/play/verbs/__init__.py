"""How each step of a program is carried out, a module for each family of verbs."""
