#pragma once

static const short ease_in[200] = {0, 1, 3, 7, 12, 19, 28};
static const short ease_out[200] = {0, 9, 16, 21, 25, 27, 28}; // expect: static-header-copy
