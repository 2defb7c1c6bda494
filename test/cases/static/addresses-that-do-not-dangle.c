// about: a test rules the local out; an evaluator sets its context on each call; a record is set for one callee
// not rewritten: switch: the default of a switch says nothing of the two addresses
#include <stdio.h>
#include <string.h>

char *copy_of(const char *text);
const char *known_name(int code);

static const char *names[256];

void name_code(int code)
{
    char made[16];
    const char *name = known_name(code);
    if (!name) {
        snprintf(made, sizeof made, "u%04x", code);
        name = made;
    }
    if (name == made)
        names[code] = copy_of(name);
    else
        names[code] = name;
}

const char *name_of(int code) { return names[code]; }

static int *hint;
static int term(void) { return hint ? ++*hint : 0; }

static int evaluate(int *given)
{
    hint = given;
    return term();
}

int parse(int twice)
{
    int sum = 0;
    {
        int inner = 0;
        sum += evaluate(&inner);
    }
    return twice ? sum + evaluate(NULL) : sum;
}

static struct request { const int *options; } request;
int send_request(struct request *whole);

int push(int dry)
{
    int options[2] = {dry, 0};
    request.options = options; // expect: static-stack-pointer low
    if (dry)
        return 0;
    return send_request(&request);
}
