// about: a mutable string that nothing mutates, and immutable ones built from constants; a logging macro is shared
// uses: gnustep
// run: same
#import <Foundation/Foundation.h>

#define SAY(format, ...) puts([[NSString stringWithFormat:format, ##__VA_ARGS__] UTF8String])

static void Show(void) {
    NSMutableString *title = [NSMutableString stringWithString:@"Quarterly report"];
    puts([title UTF8String]);
    NSMutableString *note = [@"Draft only" mutableCopy];
    printf("%d\n", (int)[note length]);
    [note release];
    puts([@"plain" UTF8String]);
    puts([@"again" UTF8String]);
    SAY(@"through a macro");
}

int main(void) {
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    Show();
    [pool release];
}
// exempts: literal-copying-api: a macro makes the call for any text
