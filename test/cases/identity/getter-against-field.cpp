// about: a getter is compared with its own field, so which of two equal literals the field holds is of no account
struct Result {
    const char *error = nullptr;
    const char *description() const { return error ? error : "no error"; }
};

void parse(Result &result, const char *text)
{
    if (*text == '[')
        result.error = "a predicate cannot stand here";
    else if (*text == ']')
        result.error = "a predicate cannot stand here";
}

bool describes_its_error(const Result &result) { return result.description() == result.error; }
