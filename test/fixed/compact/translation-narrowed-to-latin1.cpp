// about: a translated message is narrowed to Latin-1 to be printed, so a Greek or Japanese one becomes question marks; the locale's encoding keeps it
// uses: Qt6Core
#include <QCoreApplication>
#include <QString>
#include <cstdio>

class Installer {
    Q_DECLARE_TR_FUNCTIONS(Installer)

public:
    void reportNoSpace(int megabytes) const;
    void reportDone(int files) const;
};

void Installer::reportNoSpace(int megabytes) const
{
    const QString message = tr("Another %1 MB of free space is needed.").arg(megabytes);
    std::fprintf(stderr, "%s\n", message.toUtf8().constData());
}

void Installer::reportDone(int files) const
{
    const QString message = tr("%n file(s) installed.", nullptr, files);
    std::printf("%s\n", message.toLocal8Bit().constData());
}
