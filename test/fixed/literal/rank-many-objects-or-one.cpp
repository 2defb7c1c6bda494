// about: two destructors copy a literal to the heap; one belongs to an object made for each job, the other to the only object of its class
// flags: -O2
#include <iostream>
#include <string>
#include <string_view>

static void trace(std::string_view event, long id) {
    std::clog << event << ' ' << id << '\n';
}

namespace {
class Spooler {
public:
    ~Spooler() {
        trace("spooler stopped; jobs printed:", printed_);
    }
    long next() { return ++printed_; }

private:
    long printed_ = 0;
};

class Job {
public:
    explicit Job(long id) : id_(id) {}
    ~Job() {
        trace("job released its paper tray:", id_);
    }
    void print(const std::string &text) const { std::cout << id_ << ": " << text << '\n'; }

private:
    long id_;
};
} // namespace

int main() {
    Spooler spooler;
    for (std::string text; std::getline(std::cin, text);) {
        Job job(spooler.next());
        job.print(text);
    }
}
