// about: bytes that a helper has examined may well be ASCII
#include <string>

std::size_t ascii_prefix(const char *bytes, std::size_t size);
bool is_ascii(const std::string &bytes);

std::wstring start_of(const char *bytes, std::size_t size)
{
    const std::size_t plain = ascii_prefix(&bytes[0], size);
    return std::wstring(&bytes[0], &bytes[plain]);
}

std::wstring if_plain(const std::string &bytes)
{
    if (!is_ascii(bytes))
        return L"?";
    return std::wstring(bytes.begin(), bytes.end());
}
// exempts: compact-latin1-mismatch: a function of the project has examined the bytes
