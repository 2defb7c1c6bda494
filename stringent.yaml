exclude:
  - test/cases
  - test/fixed
