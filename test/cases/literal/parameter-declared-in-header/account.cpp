#include "audit.h"

void signIn(int user) {
    audit(user, "signed in with a hardware key"); // expect: literal-temporary fix
}

void changePassword(int user) {
    audit(user, "changed the account password"); // may: literal-temporary
    remember("a password was changed recently");
}
