#pragma once

static const short ease_in[200] = {0, 1, 3, 7, 12, 19, 28};
extern const short ease_out[200];
