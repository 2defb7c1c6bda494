// about: juce::String stores UTF-8 with no cached count, so length() and operator[] are linear; only declarations are visible
namespace juce {
using juce_wchar = wchar_t;
class String {
public:
    int length() const noexcept;
    bool isEmpty() const noexcept;
    juce_wchar operator[](int index) const noexcept;
};
} // namespace juce

int deepestNesting(const juce::String &script)
{
    if (script.isEmpty())
        return 0;

    int depth = 0, deepest = 0;
    const int script_length = script.length();
    for (int i = 0; i < script_length; ++i)
    {
        switch (script[i])
        {
        case '{': if (++depth > deepest) deepest = depth; break;
        case '}': --depth; break;
        default: break;
        }
    }
    return deepest;
}
