#include "limit.h"

int main(void) { return may_retry(retry_limit); }
