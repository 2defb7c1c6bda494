// about: a method reads one number with sscanf, which measures the rest of the document; the cursor is a member and the loop is in the caller
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

class Heightmap {
public:
    explicit Heightmap(std::string document) : document_(std::move(document)) {}

    void load()
    {
        while (offset_ < document_.size())
            takeSample(); // expect: utf8-length-in-loop
    }

    void loadQuickly()
    {
        while (offset_ < document_.size())
            takeSampleQuickly();
    }

private:
    void takeSample()
    {
        float height = 0;
        int used = 1;
        if (std::sscanf(document_.c_str() + offset_, "%f%n", &height, &used) == 1) // may: utf8
            samples_.push_back(height);
        offset_ += used;
    }

    void takeSampleQuickly()
    {
        const char *from = document_.c_str() + offset_;
        char *to = nullptr;
        const float height = std::strtof(from, &to);
        if (to != from)
            samples_.push_back(height);
        offset_ += to != from ? to - from : 1;
    }

    std::string document_;
    std::size_t offset_ = 0;
    std::vector<float> samples_;
};

void loadBoth(Heightmap &slow, Heightmap &quick)
{
    slow.load();
    quick.loadQuickly();
}
