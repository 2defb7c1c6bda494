// about: a small variable that nothing writes costs nothing for being in a header
// exempts: static-header-copy: it is small, and nothing writes it
static int retry_limit = 3;
int may_retry(int tries);
