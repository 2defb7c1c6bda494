// about: a map keyed by addresses is reached through a shared_ptr, filled with literals and searched with a string's characters
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>

class Kitchen {
public:
    void stock()
    {
        (*grams_)["flour"] = 900; // may: identity
        (*shelves_)["flour"] = 3;
    }
    bool has(const std::string &ingredient) const
    {
        return grams_->count(ingredient.c_str()) != 0; // may: identity
    }
    bool isShelved(const std::string &ingredient) const
    {
        return shelves_->count(ingredient.c_str()) != 0;
    }

private:
    using Grams = std::unordered_map<const char *, int>;
    using Shelves = std::unordered_map<std::string_view, int>;
    std::shared_ptr<Grams> grams_ = std::make_shared<Grams>(); // expect: identity-key
    std::shared_ptr<Shelves> shelves_ = std::make_shared<Shelves>();
};

bool canBake(Kitchen &kitchen, const std::string &ingredient)
{
    kitchen.stock();
    return kitchen.has(ingredient) && kitchen.isShelved(ingredient);
}
