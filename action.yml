name: stringent
description: Finds string and storage faults in C, C++ and Objective-C
inputs:
  args:
    description: More arguments for `stringent check`, one on each line
    default: ''
  packages:
    description: The address of a folder with stringent's archive. The default is this version's release.
    default: ''
runs:
  using: composite
  steps:
    - name: Install stringent
      shell: bash
      env:
        PACKAGES: ${{ inputs.packages }}
        REPOSITORY: ${{ github.action_repository }}
      run: |
        version=$(sed -n 's/^project(stringent VERSION \([^ ]*\).*/\1/p' "$GITHUB_ACTION_PATH/CMakeLists.txt")
        archive=stringent-$version-linux-$(uname -m)
        curl -fsSL "${PACKAGES:-$GITHUB_SERVER_URL/$REPOSITORY/releases/download/v$version}/$archive.tar.gz" |
          tar -xz -C "$RUNNER_TEMP"
        echo "$RUNNER_TEMP/$archive/bin" >>"$GITHUB_PATH"
    - uses: actions/cache/restore@v4
      with:
        path: .stringent/cache
        key: stringent-${{ github.job }}-${{ github.sha }}
        restore-keys: stringent-${{ github.job }}-
    - name: Check
      shell: bash
      env:
        ARGS: ${{ inputs.args }}
      run: |
        mapfile -t words < <(grep . <<<"$ARGS")
        stringent check --format github "${words[@]}"
    # A run that fails the gate has filled the cache too.
    - if: ${{ !cancelled() }}
      uses: actions/cache/save@v4
      with:
        path: .stringent/cache
        key: stringent-${{ github.job }}-${{ github.sha }}
