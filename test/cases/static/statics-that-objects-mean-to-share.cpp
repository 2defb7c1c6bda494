// about: a method may write a static that is scratch space, a record, a cache or the name of the current object
// exempts: static-shared-state: it is a cache that knows what it is for
// exempts: static-shared-state: the method registers its object
// exempts: static-shared-state: it is filled once, for all objects
// exempts: static-shared-state: it is written only under a condition
// exempts: static-shared-state: it says which object is current
// exempts: static-shared-state: the destructor puts it back
// exempts: static-shared-state: the class has one object
// exempts: static-shared-state: it is the highest or lowest value of all objects
int measure(int size);
void show(int value);

class Gauge {
public:
  explicit Gauge(int size) : size_(size) {}

  int cached() const {
    static int key = -1;
    static int width;
    if (key != size_) {
      width = measure(size_);
      key = size_;
    }
    return width;
  }

  int first() const {
    static int unit;
    if (unit == 0)
      unit = measure(size_);
    return unit;
  }

  int widest() const {
    static int most = 0;
    if (size_ > most)
      most = size_;
    return most;
  }

  void print() const {
    static int scratch;
    scratch = measure(size_);
    show(scratch);
  }

  void focus() {
    focused = this;
    focusedSize = size_;
  }
  int sizeInFocus() const { return focusedSize; }

  void select() { selected = size_; }
  bool isSelected() const { return selected == size_; }

  void propose(bool wanted) {
    if (wanted)
      proposal = size_;
  }
  int proposed() const { return proposal; }

private:
  static inline Gauge *focused = nullptr;
  static inline int focusedSize = 0;
  static inline int selected = 0;
  static inline int proposal = 0;
  int size_;
};

static int indent;
class Indented {
public:
  explicit Indented(int depth) : before_(indent) { indent = depth; }
  ~Indented() { indent = before_; }
  int depth() const { return indent; }

private:
  int before_;
};

class Log {
public:
  static Log &only() {
    static Log log(3);
    return log;
  }
  int level() const { return threshold; }

private:
  explicit Log(int level) { threshold = level; }
  static inline int threshold = 0;
};

int both(int a, int b) {
  Gauge left(a), right(b);
  left.focus();
  left.select();
  left.propose(a > b);
  left.print();
  return left.cached() + right.first() + right.widest() + right.sizeInFocus() + right.isSelected() + right.proposed();
}
