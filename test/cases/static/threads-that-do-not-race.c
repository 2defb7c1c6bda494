// about: a lock, a fill before the threads start, and a buffer for each thread
// exempts: static-thread-race: it is filled before the threads start
// exempts: static-thread-race: a lock is held
// exempts: static-thread-race: the library keeps a buffer for each thread
#include <arpa/inet.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

static pthread_mutex_t guard = PTHREAD_MUTEX_INITIALIZER;
static void take_turn(void) { pthread_mutex_lock(&guard); }
static void end_turn(void) { pthread_mutex_unlock(&guard); }

static void log_number(long number) {
  static char line[64];
  snprintf(line, sizeof line, "job %ld", number);
  puts(line);
}

static int *squares(void) {
  static int *table;
  if (!table)
    table = calloc(256, sizeof *table);
  return table;
}

static void *work(void *job) {
  struct in_addr peer = {(unsigned)squares()[(long)job]};
  puts(inet_ntoa(peer));
  take_turn();
  log_number((long)job);
  end_turn();
  return NULL;
}

int main(void) {
  pthread_t workers[4];
  squares();
  for (long i = 0; i < 4; i++)
    pthread_create(&workers[i], NULL, work, (void *)i);
  for (int i = 0; i < 4; i++)
    pthread_join(workers[i], NULL);
}
