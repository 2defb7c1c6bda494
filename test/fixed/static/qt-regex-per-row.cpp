// about: a QRegularExpression with a fixed pattern is built and compiled for every row that is validated
// uses: Qt6Core
// run: same
#include <QRegularExpression>
#include <QString>
#include <cstdio>

class PartValidator {
public:
    bool accepts(const QString& cell) const;
};

bool PartValidator::accepts(const QString& cell) const
{
    static const QRegularExpression code(QStringLiteral("^\\p{Lu}{2}-\\d{3,5}$"));
    return code.match(cell).hasMatch();
}

static void report(const PartValidator& validator, const QByteArray& row)
{
    for (const QByteArray& cell : row.split(','))
        std::printf("%s %d\n", cell.constData(), validator.accepts(QString::fromUtf8(cell)));
}

int main()
{
    PartValidator validator;
    QByteArray row;
    for (int n = 10; n < 1000000; n *= 100)
        row.append("AB-").append(QByteArray::number(n)).append(',');
    report(validator, row);
}
