static int calls = 0; // expect: static-header-copy
static inline void count_call(void) { calls++; }
