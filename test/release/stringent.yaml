# This file marks the root of the project for stringent.

# Findings below this impact are hidden everywhere: low, medium or high.
min-impact: low

# Code that is neither reported on nor edited.
exclude:
  - "**/third_party"
  - "**/vendor"

# What your libraries' functions do, where their source is not part of the build.
models:
  - {name: [text_at, Text::at], walks: 0, offset: 1}
  - {name: atom_intern, returns: interned, pool: atoms}
  - {name: format_address, buffer: address}
