# The made-up example in release 1.0.0's docs/catalogue.md.
bridge-guard:
  name: Bridge Guard
  side: german
  source: House rules
  slots:
    lieutenant: {name: Lieutenant, min: 1, max: 1, units: [german-second-lieutenant]}
    squads:
      name: Squads
      min: 1
      max: 3
      units: [sentry-squad, milice-squad]
      core: {min: 1, name: sentry squad, units: [sentry-squad]}
      caps: {milice-squad: 1}
    transports: {name: Transports, units: [german-truck]}
  rules:
    - kind: quality
      text: A bridge guard has no veterans.
      qualities: [inexperienced, regular]
