static const char *prefix;
static const char *scope;
void log_set_prefix(const char *text) { prefix = text; }
void log_enter(const char *name) { scope = name; }
void log_leave(void) { scope = 0; }
const char *log_state(void) { return prefix ? prefix : scope; }
