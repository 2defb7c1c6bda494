// about: a function gives openlog the characters of its parameter, and its caller passes a temporary
#include <string>
#include <syslog.h>

static std::string workerName(int number) { return "thumbnail-worker-" + std::to_string(number); }

static void startLogging(const std::string &tag) {
    openlog(tag.c_str(), LOG_PID, LOG_USER); // may: static
}

static void startLoggingKept(const std::string &tag) {
    static std::string kept;
    kept = tag;
    openlog(kept.c_str(), LOG_PID, LOG_USER);
}

void becomeWorker(int number) {
    startLogging(workerName(number)); // expect: static-stack-pointer
}

void becomeSpareWorker(int number) {
    startLoggingKept(workerName(number));
}

int main(int argc, char **) {
    if (argc > 5) {
        becomeWorker(argc);
        syslog(LOG_INFO, "ready");
        becomeSpareWorker(argc);
    }
}
