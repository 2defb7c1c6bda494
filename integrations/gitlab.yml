# Add to .gitlab-ci.yml. STRINGENT_DEB is a CI variable: the address of the package that you built.
stringent:
  image: debian:12
  cache:
    key: stringent
    paths: [.stringent/cache]
  before_script:
    - apt-get update
    - apt-get install -y ca-certificates cmake curl g++ git
    - curl -fsSL "$STRINGENT_DEB" -o /tmp/stringent.deb
    - apt-get install -y /tmp/stringent.deb
  script:
    - cmake -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
    - stringent check --baseline stringent-baseline.json --fail-on medium --format gitlab -o stringent.json
  artifacts:
    when: always
    reports:
      codequality: stringent.json
