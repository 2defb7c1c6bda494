#pragma once

static char message[256];
extern int dry_run;

void prune(const char *snapshot);
