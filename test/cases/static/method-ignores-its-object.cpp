// about: a method that gives the same for every object freezes nothing
#include <array>
#include <cstddef>
#include <vector>

struct Table : std::vector<int> {
    std::size_t width() const { return 80; }
    std::size_t twice(std::size_t count) const { return 2 * count; }
    std::size_t rows() const { return size() / width(); }

    bool fits(std::size_t index) const
    {
        static const std::size_t most = max_size();
        static const std::size_t columns = twice(width());
        static const std::size_t lines = rows(); // expect: static-frozen
        return index < most && index < columns * lines;
    }
};

std::size_t last(const std::array<int, 4> &corners)
{
    static const std::size_t count = corners.size();
    return count - 1;
}
