// about: a factory makes its object once, in a static, but each caller takes ownership and deletes it
#include <cstdio>
#include <memory>

struct Brush {
    int size = 3;
};

static Brush *makeBrush() {
    Brush *brush = new Brush;
    return brush;
}

static Brush *sharedEraser() {
    static Brush *eraser = new Brush;
    return eraser;
}

static void stroke() {
    std::unique_ptr<Brush> brush(makeBrush());
    const Brush *eraser = sharedEraser();
    std::printf("%d %d\n", brush->size, eraser->size);
}

int main() {
    stroke();
    stroke();
}
