// about: Abseil hashes a const char * key by its address, so equal words in separate strings are counted apart; views are hashed by their text
// uses: absl_flat_hash_map
#include <absl/container/flat_hash_map.h>
#include <absl/strings/string_view.h>
#include <string>
#include <vector>

struct Ballot {
    std::string candidate, district;
};

std::size_t distinctCandidates(const std::vector<Ballot> &ballots) {
    absl::flat_hash_map<const char *, int> votes; // expect: identity-key
    for (const Ballot &ballot : ballots)
        ++votes[ballot.candidate.c_str()];
    return votes.size();
}

std::size_t distinctDistricts(const std::vector<Ballot> &ballots) {
    absl::flat_hash_map<absl::string_view, int> turnout;
    for (const Ballot &ballot : ballots)
        ++turnout[ballot.district.c_str()];
    return turnout.size();
}
