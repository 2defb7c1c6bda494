// about: CFStringRef values made at run time are distinct objects from a CFSTR constant with the same text
#include <stdbool.h>
#include <stddef.h>

typedef const void *CFTypeRef;
typedef const struct __CFString *CFStringRef;
typedef const struct __CFAllocator *CFAllocatorRef;
extern CFStringRef CFStringCreateWithCString(CFAllocatorRef allocator, const char *text, unsigned encoding);
extern CFStringRef __CFStringMakeConstantString(const char *text);
extern unsigned char CFEqual(CFTypeRef a, CFTypeRef b);
extern void CFRelease(CFTypeRef object);
#define CFSTR(text) __CFStringMakeConstantString("" text "")
enum { kCFStringEncodingUTF8 = 0x08000100 };

bool transport_is_wireless(const char *reported)
{
    CFStringRef transport = CFStringCreateWithCString(NULL, reported, kCFStringEncodingUTF8);
    if (transport == NULL)
        return false;
    bool wireless = CFEqual(transport, CFSTR("Bluetooth"));
    if (CFEqual(transport, CFSTR("AirPlay")))
        wireless = true;
    CFRelease(transport);
    return wireless;
}
