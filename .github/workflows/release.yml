name: release
on:
  push:
    tags: ['v*']
permissions:
  contents: write
jobs:
  packages:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y ca-certificates gh git
      - uses: actions/checkout@v4
      - run: ./dev test
      - run: ./dev package
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          test -f "build/dist/stringent-${GITHUB_REF_NAME#v}-linux-$(uname -m).tar.gz"
          gh release create "$GITHUB_REF_NAME" build/dist/* --repo "$GITHUB_REPOSITORY" --notes-file CHANGELOG.md
