"""The abilities that each keyword stands for."""
