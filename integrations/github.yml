# Copy to .github/workflows/stringent.yml, and put the owner of stringent's repository for OWNER.
name: stringent
on:
  pull_request:
  # A pull request can read the cache of its base branch, but not that of another request.
  push:
    branches: [main]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: cmake -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
      # This makes the headers and sources that the build generates. Leave it out if there are none.
      - run: cmake --build build --parallel
      - uses: OWNER/stringent@v0.2.0
        with:
          args: |
            --baseline=stringent-baseline.json
