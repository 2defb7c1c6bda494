// about: assign() of a literal is as good as =
#include <iostream>
#include <string>
#include <vector>

std::string advice(int bpm) { // expect: literal-return
    std::string text = "your pulse is in the usual range";
    if (bpm > 120)
        text = "slow down and take a short rest";
    else if (bpm < 40)
        text.assign("please talk to a doctor soon");
    return text;
}

void show(const std::vector<int> &v) {
    for (int b : v)
        std::cout << advice(b);
}
