// about: a literal of one program and run-time text of another never meet in the helper that both link
// exempts: identity-compare: the two strings come from different programs
const char *chosen;

int is_chosen(const char *name) { return name == chosen; }
