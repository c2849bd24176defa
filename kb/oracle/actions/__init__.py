"""The words of keyword actions (701), and of coins, dice and designations."""
