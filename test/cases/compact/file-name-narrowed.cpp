// about: a file name that is narrowed to Latin-1 no longer names its file
// uses: Qt6Core
#include <QString>
#include <cstdio>

std::FILE *openRecording(const QString &path) {
  return std::fopen(path.toLatin1().data(), "rb"); // expect: compact-lossy-narrowing fix
}

std::FILE *openDefault() { return std::fopen(QStringLiteral("default.raw").toLatin1().data(), "rb"); } // may: literal
