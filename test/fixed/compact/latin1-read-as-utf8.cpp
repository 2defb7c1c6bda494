// about: text is encoded as Latin-1 and the result decoded as UTF-8; gettext hands its argument back when it has no translation
// uses: Qt6Core
#include <QString>
#include <libintl.h>

QString translatedDish(const QString &dish)
{
    return QString::fromUtf8(gettext(dish.toUtf8().constData()));
}

QString translatedDrink(const QString &drink)
{
    return QString::fromUtf8(gettext(drink.toUtf8().constData()));
}
