// about: one branch points a global at a local, and only the other branch points it at a literal; a reset after both is fine
#include <stdio.h>

static const char *greeting = "hello";
static const char *farewell = "bye";

static void choose_greeting(const char *guest)
{
    char personal[48];
    if (guest) {
        snprintf(personal, sizeof personal, "welcome back, %s", guest);
        greeting = personal; // expect: static-stack-pointer
    } else {
        greeting = "welcome";
    }
}

static void say_farewell(const char *guest)
{
    char personal[48];
    if (guest) {
        snprintf(personal, sizeof personal, "see you, %s", guest);
        farewell = personal;
    }
    puts(farewell);
    farewell = "bye";
}

int main(int argc, char **argv)
{
    choose_greeting(argv[argc - 1]);
    puts(greeting);
    say_farewell(argv[argc - 1]);
    return 0;
}
