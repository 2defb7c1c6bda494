- id: stringent
  name: stringent
  description: Finds string and storage faults in C, C++ and Objective-C
  entry: stringent check --fail-on medium
  language: python
  types_or: [c, c++, objective-c, objective-c++]
  # One process sees all the files, and runs them in parallel itself.
  require_serial: true
- id: stringent-system
  name: stringent
  description: The same, with the stringent that is on PATH
  entry: stringent check --fail-on medium
  language: system
  types_or: [c, c++, objective-c, objective-c++]
  require_serial: true
