// about: a callee writes the bytes of a const QByteArray, which a QByteArrayLiteral keeps in read-only memory
// uses: Qt6Core
// run: same
#include <QByteArray>
#include <cstdio>
#include <cstring>
static void cut(const char *address) { *std::strchr(const_cast<char *>(address), ':') = 0; }
int main() {
  const QByteArray address(QByteArrayLiteral("host:8080"));
  cut(address.constData());
  std::puts(address.constData());
}
