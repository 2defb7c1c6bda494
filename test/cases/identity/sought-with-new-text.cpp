// about: wherever the stored keys come from, the characters of a string made a moment ago cannot be among their addresses
#include <cstddef>
#include <map>
#include <string>

struct CodecInfo {
    const char *name;
    int rank;
};
const CodecInfo *installedCodecs(std::size_t *count);

class Player {
public:
    void discover()
    {
        std::size_t count = 0;
        codecs_ = installedCodecs(&count);
        for (std::size_t i = 0; i < count; ++i) {
            ranks_[codecs_[i].name] = codecs_[i].rank; // may: identity
            uses_[codecs_[i].name] = 0;
        }
    }
    bool canPlay(const std::string &family, int version) const
    {
        const std::string wanted = family + std::to_string(version);
        return ranks_.count(wanted.c_str()) != 0; // may: identity
    }
    // Found again by the very pointer that was stored.
    int usesOf(std::size_t i) const { return uses_.at(codecs_[i].name); }

private:
    const CodecInfo *codecs_ = nullptr;
    std::map<const char *, int> ranks_; // expect: identity-key
    std::map<const char *, int> uses_;
};

int probe(Player &player, const std::string &family)
{
    player.discover();
    return player.canPlay(family, 2) ? player.usesOf(0) : 0;
}
