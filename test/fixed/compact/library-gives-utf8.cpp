// about: SQLite's text is always UTF-8, and it is decoded as Latin-1
// uses: Qt6Core sqlite3
#include <QString>
#include <sqlite3.h>

QString composerOf(sqlite3_stmt *row)
{
    const char *name = reinterpret_cast<const char *>(sqlite3_column_text(row, 0));
    return QString::fromUtf8(name);
}

// A version number is ASCII.
QString engineVersion()
{
    return QString::fromLatin1(sqlite3_libversion());
}
