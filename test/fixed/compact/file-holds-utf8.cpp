// about: one class writes its file as UTF-8 and reads it back as Latin-1
// uses: Qt6Core
#include <QFile>
#include <QString>

class Diary {
public:
    explicit Diary(const QString &textPath, const QString &stampPath) : text_(textPath), stamp_(stampPath) {}

    void save(const QString &entry, qint64 time)
    {
        text_.seek(0);
        text_.write(entry.toUtf8());
        stamp_.seek(0);
        stamp_.write(QByteArray::number(time));
    }
    QString entry()
    {
        text_.seek(0);
        return QString::fromUtf8(text_.readAll());
    }
    QString stamp()
    {
        stamp_.seek(0);
        return QString::fromLatin1(stamp_.readAll());
    }

private:
    QFile text_;
    QFile stamp_;
};

QString rewrite(Diary &diary, const QString &entry)
{
    diary.save(entry, 0);
    return diary.stamp() + diary.entry();
}
