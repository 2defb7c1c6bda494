// about: one literal is copied to the heap for every order; the other once, in a set-up step that main reaches once through another
// flags: -O2
#include <iostream>
#include <map>
#include <string>

using Settings = std::map<std::string, int>;

static int lookUp(const Settings &settings, const std::string &key) {
    const auto found = settings.find(key);
    return found == settings.end() ? 0 : found->second;
}

static int outputPrecision(const Settings &settings) {
    static const std::string report_extra_decimal_text = "report.extra_decimal_places";
    return 2 + lookUp(settings, report_extra_decimal_text);
}

static void prepareOutput(std::ostream &out, const Settings &settings) {
    out.setf(std::ios::fixed);
    out.precision(outputPrecision(settings));
}

static double withTax(double net, const Settings &settings) {
    static const std::string billing_sales_tax_text = "billing.sales_tax_percent";
    return net * (100 + lookUp(settings, billing_sales_tax_text)) / 100;
}

int main(int argc, char **argv) {
    Settings settings;
    for (int i = 1; i + 1 < argc; i += 2)
        settings[argv[i]] = std::stoi(argv[i + 1]);
    prepareOutput(std::cout, settings);
    for (double net; std::cin >> net;)
        std::cout << withTax(net, settings) << '\n';
}
