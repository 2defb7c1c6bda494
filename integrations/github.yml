# Copy to .github/workflows/stringent.yml. STRINGENT_DEB is a repository variable: the address of
# the package that you built.
name: stringent
on: pull_request
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - name: Install
        env:
          STRINGENT_DEB: ${{ vars.STRINGENT_DEB }}
        run: |
          apt-get update
          apt-get install -y ca-certificates cmake curl g++ git
          curl -fsSL "$STRINGENT_DEB" -o /tmp/stringent.deb
          apt-get install -y /tmp/stringent.deb
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: .stringent/cache
          key: stringent-${{ github.sha }}
          restore-keys: stringent-
      - run: cmake -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
      - run: stringent check --baseline stringent-baseline.json --fail-on medium --format github
