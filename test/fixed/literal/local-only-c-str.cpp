// about: a statement is copied into a std::string only to be handed back as a C string; a plain pointer works even in C++11
// flags: -std=c++11
// uses: sqlite3
// run: same
#include <cstdio>
#include <sqlite3.h>
#include <string>

class Ledger {
public:
    Ledger() { sqlite3_open(":memory:", &db_); }
    ~Ledger() { sqlite3_close(db_); }

    bool migrate() {
        const char *const ddl = "CREATE TABLE entry("
                          "  id INTEGER PRIMARY KEY,"
                          "  cents INTEGER NOT NULL)";
        if (sqlite3_exec(db_, ddl, nullptr, nullptr, nullptr) == SQLITE_OK)
            return true;
        std::printf("failed: %s\n", ddl);
        return false;
    }

private:
    sqlite3* db_ = nullptr;
};

int main() {
    Ledger ledger;
    std::printf("%d\n", ledger.migrate());
    std::printf("%d\n", ledger.migrate());
}
