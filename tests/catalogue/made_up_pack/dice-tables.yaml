trumpet-call:
  name: A trumpet call
  summary: The trumpeter tries to be heard.
  source: Made up
  rules: [royal-pride]
  questions:
    wind: {name: Against the wind, tick: {modifier: -1, term: wind}}
  outcomes:
    unheard: {name: Unheard, high: 3, text: Nothing happens.}
    heard: {name: Heard, low: 4, text: The guards cheer.}
