// about: the smart pointer closes the file before the buffer ends, and a helper clears the binding
// uses: sqlite3
#include <memory>
#include <sqlite3.h>
#include <stdio.h>
#include <string>

void dump(const char *path, int v) {
    char buf[BUFSIZ];
    std::unique_ptr<FILE, int (*)(FILE *)> f(fopen(path, "w"), fclose);
    if (!f)
        return;
    setbuf(f.get(), buf);
    fprintf(f.get(), "%d", v);
}

static void done(sqlite3_stmt *s) {
    sqlite3_reset(s);
    sqlite3_clear_bindings(s);
}

void touch(sqlite3_stmt *s, int id) {
    std::string key = std::to_string(id);
    sqlite3_bind_text(s, 1, key.c_str(), -1, SQLITE_STATIC);
    sqlite3_step(s);
    done(s);
}
