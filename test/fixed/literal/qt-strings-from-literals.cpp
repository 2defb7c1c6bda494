// about: QString and QByteArray have no small buffer, so even short literals are allocated on each call unless the literal macros are used
// uses: Qt6Core
// flags: -fPIC
// run: same
#include <QByteArray>
#include <QString>
#include <cstdio>

static void show(const QString& text) {
    std::puts(qPrintable(text));
}

static QString progress(int done, int total) {
    return QStringLiteral("%1 of %2 tracks analysed").arg(done).arg(total);
}

static bool isOgg(const QByteArray& head) {
    const QByteArray magic(QByteArrayLiteral("OggS"));
    return head.startsWith(magic);
}

static void scan(const QByteArray& head) {
    QString phase = QStringLiteral("Scanning the music library");
    show(phase);
    show(progress(isOgg(head), 1));
    show(QStringLiteral("Writing the waveform cache"));
    show(QStringLiteral("Done"));
}

int main() {
    scan(QByteArrayLiteral("OggS...."));
}
