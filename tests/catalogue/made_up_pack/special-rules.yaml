royal-pride:
  name: Royal Pride
  category: army
  summary: The guards polish their boots before every order test.
  book: Made up
