// about: SQLITE_TRANSIENT makes SQLite copy text that lives for the whole program; SQLITE_STATIC binds it in place
// uses: sqlite3
// run: same
#include <sqlite3.h>
#include <stdio.h>

static void origin_func(sqlite3_context *ctx, int argc, sqlite3_value **argv)
{
    (void)argc;
    (void)argv;
    sqlite3_result_text(ctx, "nightly reconciliation job", -1, SQLITE_STATIC);
}

static void show(sqlite3_stmt *st, int overdue)
{
    sqlite3_bind_text(st, 1, "awaiting manual approval", -1, SQLITE_STATIC);
    sqlite3_bind_text(st, 2, overdue ? "overdue" : "on time", -1, SQLITE_STATIC);
    if (sqlite3_step(st) == SQLITE_ROW)
        puts((const char *)sqlite3_column_text(st, 0));
    sqlite3_reset(st);
}

int main(void)
{
    sqlite3 *db;
    sqlite3_stmt *st;
    sqlite3_open(":memory:", &db);
    sqlite3_create_function(db, "origin", 0, SQLITE_UTF8, NULL, origin_func, NULL, NULL);
    sqlite3_prepare_v2(db, "SELECT ?1 || ', ' || ?2 || ', ' || origin()", -1, &st, NULL);
    show(st, 0);
    show(st, 1);
    sqlite3_finalize(st);
    return sqlite3_close(db);
}
