guards-platoon:
  name: Guards Platoon
  side: ruritanian
  source: Made up
  slots:
    captain: {name: Captain, min: 1, max: 1, units: [royal-captain]}
    squads: {name: Squads, min: 1, max: 4, units: [royal-guards]}
    transports: {name: Transports, units: [royal-coach]}
  rules:
    - kind: quality
      text: No veteran guards serve around Zenda.
      armies: [royal-army]
      settings: [zenda]
      qualities: [regular]
