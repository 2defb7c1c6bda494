// about: two threads call localtime and read the one record that it returns; the reentrant form has no shared record, and main's own call comes before they start
// flags: -pthread
#include <cstdio>
#include <ctime>
#include <functional>
#include <thread>

static int hourOf(std::time_t moment) {
    struct tm record;
    const std::tm *parts = localtime_r(&moment, &record);
    return parts->tm_hour;
}

static int weekdayOf(std::time_t moment) {
    std::tm parts;
    return localtime_r(&moment, &parts)->tm_wday;
}

static void countRushHour(std::time_t from, int &trips) {
    for (std::time_t departure = from; departure < from + 864000; departure += 300) {
        if (weekdayOf(departure) == 0)
            continue;
        trips += hourOf(departure) == 8;
    }
}

int main() {
    const std::time_t opened = 1700000000;
    std::printf("timetable of %d\n", 1900 + std::localtime(&opened)->tm_year);
    int buses = 0, trams = 0;
    std::thread busLine(countRushHour, opened, std::ref(buses));
    std::thread tramLine(countRushHour, opened + 40000, std::ref(trams));
    busLine.join();
    tramLine.join();
    std::printf("%d buses, %d trams\n", buses, trams);
}
