ruritanian:
  name: Ruritanian
  aliases: [Ruritania]
  colour: '#7a1f5c'
  dark_colour: '#e3a1cd'
  armies: [royal-army]
