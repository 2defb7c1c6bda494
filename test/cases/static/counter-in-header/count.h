static int calls = 0; // expect: static
static inline void count_call(void) { calls++; }
