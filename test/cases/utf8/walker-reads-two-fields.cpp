// about: a scanner keeps its source and a character index in fields, and two calls below the loop it walks from the first byte; a scanner with a byte cursor does not
// uses: glib-2.0
#include <glib.h>
#include <string>

class TagScanner {
public:
    explicit TagScanner(const std::string &post) : post_(post), length_(g_utf8_strlen(post.c_str(), -1)) {}

    int countTags() {
        int tags = 0;
        for (index_ = 0; index_ < length_; ++index_)
            tags += atHash(); // expect: utf8-index-in-loop
        return tags;
    }

private:
    bool atHash() const { return current() == '#'; } // may: utf8
    gunichar current() const { return g_utf8_get_char(g_utf8_offset_to_pointer(post_.c_str(), index_)); } // may: utf8

    std::string post_;
    glong length_, index_ = 0;
};

class MentionScanner {
public:
    explicit MentionScanner(const std::string &post) : post_(post) {}

    int countMentions() {
        int mentions = 0;
        for (byte_ = 0; byte_ < post_.size(); byte_ += g_utf8_skip[static_cast<guchar>(post_[byte_])])
            mentions += atSign();
        return mentions;
    }

private:
    bool atSign() const { return current() == '@'; }
    gunichar current() const { return g_utf8_get_char(post_.c_str() + byte_); }

    std::string post_;
    std::size_t byte_ = 0;
};

int linksIn(const std::string &post) { return TagScanner(post).countTags() + MentionScanner(post).countMentions(); }
