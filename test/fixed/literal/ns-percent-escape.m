// about: both strings are constant, but unwrapping the format would keep %% doubled, and the C string ends at its NUL where an @ literal would not
// uses: gnustep
// run: same
#import <Foundation/Foundation.h>

static void ShowCharge(void)
{
    NSString *full = @"Battery is 100% charged";
    printf("%s (%lu)\n", [full UTF8String], (unsigned long)[full length]);
}

static void ShowFilterName(void)
{
    NSString *name = [NSString stringWithUTF8String:"Portable network graphics\0*.png"];
    printf("%s (%lu)\n", [name UTF8String], (unsigned long)[name length]);
}

int main(void)
{
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    ShowCharge();
    ShowFilterName();
    [pool release];
    return 0;
}
