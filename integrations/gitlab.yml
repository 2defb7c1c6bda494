# Add to .gitlab-ci.yml. STRINGENT_DEB is a CI variable: the address of stringent's Debian package.
stringent:
  image: debian:12
  cache:
    key: stringent
    paths: [.stringent/cache]
    when: always
  before_script:
    - apt-get update
    - apt-get install -y ca-certificates cmake curl g++ git make
    - curl -fsSL "$STRINGENT_DEB" -o /tmp/stringent.deb
    - apt-get install -y /tmp/stringent.deb
  script:
    - cmake -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
    # This makes the headers and sources that the build generates. Leave it out if there are none.
    - cmake --build build --parallel
    - stringent check --baseline stringent-baseline.json --format gitlab -o stringent.json
  artifacts:
    when: always
    reports:
      codequality: stringent.json
