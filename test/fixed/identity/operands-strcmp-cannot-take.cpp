// about: strcmp is wrong for each of these: a view's data is not terminated, and xmlChar and wchar_t pointers do not convert to const char*
// uses: libxml-2.0
// run: fixed
#include <libxml/tree.h>

#include <cstring>
#include <string>
#include <string_view>
#include <cwchar>

static bool isHead(std::string_view request) {
    const std::string_view method = request.substr(0, request.find(' '));
    return method == "HEAD";
}

static bool isChannel(const xmlNode& node) {
    return node.name && std::strcmp(reinterpret_cast<const char *>(node.name), reinterpret_cast<const char *>(BAD_CAST "channel")) == 0;
}

static bool isSecondFloor(wchar_t numeral) {
    const wchar_t label[] = {numeral, L'階', L'\0'};
    return std::wcscmp(label, L"二階") == 0;
}

int main() {
    xmlNode* node = xmlNewNode(nullptr, BAD_CAST "channel");
    const bool ok = isHead("HEAD /index") && !isHead("HEADER /") && isChannel(*node) && isSecondFloor(L'二') && !isSecondFloor(L'三');
    xmlFreeNode(node);
    return ok ? 0 : 1;
}
