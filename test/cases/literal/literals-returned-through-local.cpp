// about: every branch assigns a literal to the one local that is returned; a local that is also appended to is fine
#include <cstdio>
#include <string>

enum class Sky { Clear, Cloudy, Storm };

std::string outlook(Sky sky) { // expect: literal-return
    std::string words; // may: literal
    switch (sky) {
    case Sky::Clear:
        words = "sunshine from dawn until dusk"; // may: literal
        break;
    case Sky::Cloudy:
        words = "overcast, with a little drizzle"; // may: literal
        break;
    default:
        words = "thunder";
        break;
    }
    return words;
}

std::string warning(Sky sky, int gusts) {
    std::string words;
    if (sky == Sky::Storm)
        words = "stay indoors: gusts in knots of ";
    words += std::to_string(gusts);
    return words;
}

int main() {
    for (Sky sky : {Sky::Clear, Sky::Cloudy, Sky::Storm})
        std::printf("%s; %s\n", outlook(sky).c_str(), warning(sky, 40).c_str());
}
