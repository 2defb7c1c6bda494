exclude:
  - test/cases
  - test/fixed
  - test/release
