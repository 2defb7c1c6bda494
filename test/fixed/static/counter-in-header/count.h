extern int calls;
static inline void count_call(void) { calls++; }
