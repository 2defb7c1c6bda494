// The entry point of libstringent.so: loading it registers the checks.

#include "tool/plugin/Module.h"

[[gnu::constructor]] static void onLoad() { stringent::registerModule(); }
