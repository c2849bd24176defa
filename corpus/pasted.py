"""Text as people paste it."""

import unicodedata


def without_invisibles(text: str) -> str:
    """Pasting brings soft hyphens and stress marks; a shell may bring lone surrogates. Normalise the text first."""
    if text.isascii():
        return text
    return "".join(letter for letter in text if unicodedata.category(letter) not in ("Cf", "Cs", "Mn"))
