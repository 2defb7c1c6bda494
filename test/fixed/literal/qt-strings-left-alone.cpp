// about: a string that is then changed, a global, and a pattern that another check reports
// exempts: literal-copying-api: it initialises a global
// exempts: literal-copying-api: another finding covers the pattern
// exempts: literal-copying-api: the string is then changed
// uses: Qt6Core
// flags: -fPIC
#include <QRegularExpression>
#include <QString>

QString lastFolder = QString::fromUtf8("no folder so far");

QString greeting(const QString &name) {
  QString text = QString::fromUtf8("Good morning, ");
  text += name;
  return text;
}

bool isNumber(const QString &text) {
  static const QRegularExpression digits(QString::fromUtf8("^[0-9]+$"));
  return digits.match(text).hasMatch();
}
