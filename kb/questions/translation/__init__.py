"""Russian that the story reader can't place is put into plain English, which it knows in many more forms.

Every word is carried over or is a known filler. What has no sure place in its clause leaves the question unread."""
