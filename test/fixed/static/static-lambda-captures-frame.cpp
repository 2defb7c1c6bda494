// about: a static lambda captures the first call's frame by reference and reads it, dead, on every later call
#include <algorithm>
#include <cmath>
#include <vector>

struct Point {
    double x, y;
};

void sort_by_distance(std::vector<Point>& points, Point origin) {
    const auto closer = [&](const Point& a, const Point& b) {
        return std::hypot(a.x - origin.x, a.y - origin.y) < std::hypot(b.x - origin.x, b.y - origin.y);
    };
    std::sort(points.begin(), points.end(), closer);
}

void sort_by_height(std::vector<Point>& points) {
    static const auto lower = [](const Point& a, const Point& b) { return a.y < b.y; };
    std::sort(points.begin(), points.end(), lower);
}
