// about: the arrays are in a vector that this call has just made, so no caller's pointer can equal one; no caller is in sight
#include <vector>
#include <cstring>

struct Printer {
    char queue[48];
    bool online;
};
std::vector<Printer> listPrinters();

bool isOnline(const char *queue)
{
    const std::vector<Printer> printers = listPrinters();
    for (const Printer &printer : printers)
        if (queue && std::strcmp(printer.queue, queue) == 0)
            return printer.online;
    return false;
}

// The caller owns the records, and asks which of them a pointer was taken from.
const Printer *ownerOf(const std::vector<Printer> &printers, const char *field)
{
    for (const Printer &printer : printers)
        if (printer.queue == field)
            return &printer;
    return nullptr;
}
