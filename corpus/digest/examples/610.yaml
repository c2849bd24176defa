# A model-written summary of the examples of section 610, not the official text.
"610.3d/1":
  en: "Day of Judgment destroys two Banisher Priests, each of which had exiled a card: both cards return together."
  ru: "«Судный День» уничтожает двух «Изгоняющих Жриц», каждая из которых изгнала по карте: обе карты возвращаются одновременно."
