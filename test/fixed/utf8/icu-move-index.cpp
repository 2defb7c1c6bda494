// about: UTF-16 is variable-width too: countChar32() and moveIndex32(0, n) walk, while char32At does not
// uses: icu-uc
#include <unicode/uchar.h>
#include <unicode/unistr.h>

bool only_emoji(const icu::UnicodeString &reaction)
{
    bool all = !reaction.isEmpty();
    int32_t n = 0;
    const auto reaction_length = reaction.countChar32();
    while (n < reaction_length) {
        const int32_t unit = reaction.moveIndex32(0, n);
        const UChar32 c = reaction.char32At(unit);
        all = all && u_hasBinaryProperty(c, UCHAR_EMOJI);
        ++n;
    }
    return all;
}
