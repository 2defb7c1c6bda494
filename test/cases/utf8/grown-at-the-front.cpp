// about: each base is put in front of all those before it, which copies the whole strand each time; the digits of one integer are at most twenty
#include <cstdint>
#include <string>

static char complement(char base) {
    switch (base) {
    case 'A': return 'T';
    case 'T': return 'A';
    case 'C': return 'G';
    case 'G': return 'C';
    default: return 'N';
    }
}

std::string oppositeStrand(const std::string &chromosome) {
    std::string strand;
    for (char base : chromosome)
        strand = complement(base) + strand; // expect: utf8-copy-in-loop
    return strand;
}

std::string locusLabel(std::uint64_t position) {
    std::string digits;
    do {
        digits = static_cast<char>('0' + position % 10) + digits;
        position /= 10;
    } while (position != 0);
    return digits;
}
