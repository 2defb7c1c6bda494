// about: sscanf steps through all that readAll returns, and through a header that is read with a limit of 128 bytes
// flags: -O2
// uses: Qt6Core
#include <QByteArray>
#include <QFile>
#include <QList>
#include <cstdio>

struct Recording {
    QList<int> gains;
    QList<int> samples;
};

bool loadRecording(const QString &path, Recording &out) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return false;
    int value = 0, used = 0;

    const QByteArray header = file.read(128);
    const char *field = header.constData();
    while (std::sscanf(field, "%d%n", &value, &used) == 1) { // may: utf8-length-in-loop low
        out.gains.append(value);
        field += used;
    }

    const QByteArray body = file.readAll();
    const char *sample = body.constData();
    while (std::sscanf(sample, "%d%n", &value, &used) == 1) { // expect: utf8-length-in-loop high
        out.samples.append(value);
        sample += used;
    }
    return !out.gains.isEmpty();
}
