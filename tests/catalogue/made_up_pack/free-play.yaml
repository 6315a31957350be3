ruritanian:
  name: Free play
  source: Made up
  platoons: [guards-platoon]
