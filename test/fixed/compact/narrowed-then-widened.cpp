// about: a QString is encoded as UTF-8 only to be decoded again for a QString parameter
// uses: Qt6Core
#include <QString>
#include <QStringList>

void enrol(const QString &student);
void enrolRaw(const char *student);

void enrolAll(const QStringList &students)
{
    for (const QString &student : students)
        enrol(student);
}

void enrolAllRaw(const QStringList &students)
{
    for (const QString &student : students)
        enrolRaw(student.toUtf8().constData());
}
