// about: the UTF-8 text reaches fromLatin1 through a constant table, some of whose entries are not ASCII
// uses: Qt6Core
#include <QString>

enum Unit { Metre, Micrometre, Celsius, Ohm };

static const char *const kUnitSymbols[] = {"m", "µm", "°C", "Ω"};
static const char *const kUnitKeys[] = {"metre", "micrometre", "celsius", "ohm"};

QString withUnit(double amount, Unit unit)
{
    QString text = QString::fromUtf8(kUnitSymbols[unit]);
    text.prepend(QString::number(amount));
    return text;
}

QString unitKey(Unit unit)
{
    return QString::fromLatin1(kUnitKeys[unit]);
}
