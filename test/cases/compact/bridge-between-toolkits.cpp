// about: UTF-8 is the way from one library's string to another's
// exempts: compact-round-trip: it goes from one class to another
// uses: Qt6Core wx
// flags: -fPIC
#include <wx/string.h>

#include <QString>

wxString toWx(const QString &text) { return wxString::FromUTF8(text.toUtf8().constData()); }
