// about: each text in a static record is a buffer of its own, and a cursor that moves on hands out fresh space
// exempts: static-stack-pointer: nothing reads the static
#include <stdio.h>
#include <string.h>

struct state {
  char host[64];
  char address[64];
  int lookups;
};
static struct state shared;

static const char *host_of(int id) {
  snprintf(shared.host, sizeof shared.host, "host%d", id);
  return shared.host;
}

static void note_address(int id) {
  snprintf(shared.address, sizeof shared.address, "10.0.0.%d", id);
  shared.lookups++;
}

static void rename_host(int id) { snprintf(shared.host, sizeof shared.host, "old%d", id); }

void other_field(int id) {
  const char *host = host_of(id);
  note_address(id + 1);
  puts(host);
}

void same_field(int id) {
  const char *host = host_of(id);
  rename_host(id + 1); // expect: static-shared-buffer
  puts(host);
}

static const char *negated(const char *option) {
  static char space[512];
  static char *next = space;
  char *start = next;
  next += sprintf(start, "no-%s", option) + 1;
  return start;
}

void negate_all(const char **options, int count) {
  for (int i = 0; i < count; i++)
    options[i] = negated(options[i]);
}

void *ignored;
void callback(void *unused) { ignored = &unused; }
