// about: a static may keep its first value when that is checked, replaced, unused or the only one
// exempts: static-frozen: it is assigned again, as a cache is
// exempts: static-frozen: it is checked against each call's input
// exempts: static-frozen: it only runs its initialiser
// exempts: static-frozen: the function runs once
// exempts: static-frozen: the input is only a library's context
// uses: jni
#include <jni.h>

bool enrol(int id);

int clamp(int reading) {
  static int last = reading;
  if (reading > last + 10)
    last = last + 10;
  else
    last = reading;
  return last;
}

bool isFirstOwner(int owner) {
  static const int first = owner;
  return first == owner;
}

void enrolOnce(int id) {
  static const bool done = enrol(id);
  (void)done;
}

jclass stringClass(JNIEnv *env) {
  static const jclass found = env->FindClass("java/lang/String");
  return found;
}

int main(int count, char **) {
  for (int round = 0; round < 100; ++round) {
    static const int arguments = count;
    enrol(arguments);
  }
}
