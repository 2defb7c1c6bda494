// about: a function declared in a header only prints its string parameter, and two other sources give it long literals; one that stores its parameter needs a string
// run: same
#include "audit.h"
#include <iostream>

int main() {
    for (int user = 1; user <= 3; ++user) {
        signIn(user);
        changePassword(user);
        audit(user, "was signed out after a timeout"); // may: literal-temporary
    }
    std::cout << noticesKept() << " notices\n";
}
