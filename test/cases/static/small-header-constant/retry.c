#include "limit.h"

int may_retry(int tries) { return tries < retry_limit; }
