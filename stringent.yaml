exclude:
  - test/cases
  - test/fixed
  - test/hazards
  - test/release
