#pragma once

static char message[256]; // may: static-header-copy low
static int dry_run;       // expect: static-header-copy high

void prune(const char *snapshot);
