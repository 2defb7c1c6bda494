// about: a helper binds its local array as SQLITE_STATIC, and the statement is stepped after the helper has returned; text that SQLite copies, or the caller owns, is still there
// uses: sqlite3
#include <sqlite3.h>
#include <stdio.h>

static void bind_due_date(sqlite3_stmt *insert, int year, int month, int day)
{
    char date[16]; // may: static
    snprintf(date, sizeof date, "%04d-%02d-%02d", year, month, day);
    sqlite3_bind_text(insert, 1, date, -1, SQLITE_STATIC); // expect: static-stack-pointer
}

static void bind_shelf(sqlite3_stmt *insert, int aisle, int shelf)
{
    char mark[24];
    snprintf(mark, sizeof mark, "%d/%d", aisle, shelf);
    sqlite3_bind_text(insert, 2, mark, -1, SQLITE_TRANSIENT);
}

static void bind_reader(sqlite3_stmt *insert, const char *reader)
{
    sqlite3_bind_text(insert, 3, reader, -1, SQLITE_STATIC);
}

int record_loan(sqlite3_stmt *insert, const char *reader, int aisle, int shelf)
{
    bind_due_date(insert, 2025, 3, 14); // may: static
    bind_shelf(insert, aisle, shelf);
    bind_reader(insert, reader);
    int status = sqlite3_step(insert); // may: static
    sqlite3_reset(insert);
    sqlite3_clear_bindings(insert);
    return status;
}
