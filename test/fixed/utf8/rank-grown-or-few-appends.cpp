// about: a transcript gains a short line for as long as input lasts, so it has no bound; the footer is one such line and two literals
// flags: -O2
#include <cctype>
#include <cstdio>
#include <cstring>
#include <string>

static void shout(char *transcript) {
    const size_t transcript_length = std::strlen(transcript);
    for (std::size_t i = 0; i < transcript_length; ++i)
        transcript[i] = static_cast<char>(std::toupper(static_cast<unsigned char>(transcript[i])));
}

static void whisper(char *footer) {
    const size_t footer_length = std::strlen(footer);
    for (std::size_t i = 0; i < footer_length; ++i)
        footer[i] = static_cast<char>(std::tolower(static_cast<unsigned char>(footer[i])));
}

int main() {
    char line[80];
    if (!std::fgets(line, sizeof line, stdin))
        return 1;
    std::string footer;
    footer += "-- Sent by ";
    footer += line;
    footer += "-- End of telegram\n";

    std::string transcript;
    while (std::fgets(line, sizeof line, stdin)) {
        transcript += line;
        transcript += "stop\n";
    }

    shout(transcript.data());
    whisper(footer.data());
    std::fputs(transcript.c_str(), stdout);
    std::fputs(footer.c_str(), stdout);
}
