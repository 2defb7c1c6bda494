// about: Qt's containers hash and compare const char* keys by address
// uses: Qt6Core
#include <QByteArray>
#include <QHash>
#include <QList>
#include <string>

int portOf(const std::string &scheme) {
    QHash<const char *, int> ports; // expect: identity-key
    ports.insert("http", 80);
    return ports.value(scheme.c_str());
}

bool isListed(const QList<const char *> &names, const QByteArray &name) {
    return names.contains("first"); // expect: identity-key
}
