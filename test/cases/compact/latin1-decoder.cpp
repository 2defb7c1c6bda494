// about: a cast to unsigned char decodes Latin-1 on purpose, and is wrong only for known UTF-8
#include <string>

std::wstring from_latin1(const char *bytes)
{
    std::wstring wide;
    for (int i = 0; bytes[i] != 0; i++)
        wide += static_cast<unsigned char>(bytes[i]);
    return wide;
}

std::wstring greeting()
{
    const char *bytes = "grüß dich";
    std::wstring wide;
    for (int i = 0; bytes[i] != 0; i++)
        wide += static_cast<unsigned char>(bytes[i]); // expect: compact-latin1-mismatch
    return wide;
}
