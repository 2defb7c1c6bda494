// about: type_info::name() need not return one address per type once a plugin is a separate shared library
#include <memory>
#include <typeinfo>
#include <utility>
#include <cstring>

class Parcel {
public:
    template <class T>
    explicit Parcel(T value) : type_(typeid(T).name()), data_(std::make_shared<T>(std::move(value))) {}

    template <class T>
    T* get() const {
        if (type_ != typeid(T).name()) return nullptr;
        return static_cast<T*>(data_.get());
    }

private:
    const char* type_;
    std::shared_ptr<void> data_;
};

struct Shape { virtual ~Shape() = default; };

bool sameKind(const Shape& a, const Shape& b) {
    return std::strcmp(typeid(a).name(), typeid(b).name()) == 0;
}

bool sameDynamicType(const Shape& a, const Shape& b) { return typeid(a) == typeid(b); }

double scaleOf(const Parcel& p) {
    const double* scale = p.get<double>();
    return scale ? *scale : 1.0;
}
