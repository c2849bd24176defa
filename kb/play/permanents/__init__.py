"""What the keywords and card types of permanents do in play."""
