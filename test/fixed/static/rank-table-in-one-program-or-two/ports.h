#pragma once

extern const char *const port_names[1024];
