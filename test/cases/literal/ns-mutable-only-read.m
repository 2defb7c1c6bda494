// about: a mutable string that nothing mutates, and immutable ones built from constants; a logging macro is shared
// uses: gnustep
// run: same
#import <Foundation/Foundation.h>

#define SAY(format, ...) puts([[NSString stringWithFormat:format, ##__VA_ARGS__] UTF8String])

static void Show(void) {
    NSMutableString *title = [NSMutableString stringWithString:@"Quarterly report"]; // expect: literal-heap-copy
    puts([title UTF8String]);
    NSMutableString *note = [@"Draft only" mutableCopy]; // expect: literal-heap-copy
    printf("%d\n", (int)[note length]);
    [note release];
    puts([[NSString stringWithUTF8String:"plain"] UTF8String]); // expect: literal-copying-api fix
    puts([[NSString stringWithString:@"again"] UTF8String]); // expect: literal-copying-api fix
    SAY(@"through a macro");
}

int main(void) {
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    Show();
    [pool release];
}
// exempts: literal-copying-api: a macro makes the call for any text
