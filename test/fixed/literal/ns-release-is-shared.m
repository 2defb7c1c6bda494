// about: the literal need not be copied, but the release after it also balances a retain on the other branch and must stay
// uses: gnustep
// run: same
#import <Foundation/Foundation.h>

static void PrintWindowTitle(NSString *documentName)
{
    NSString *title;
    if (documentName)
        title = [documentName retain];
    else
        title = @"New document, not saved yet";
    puts([title UTF8String]);
    [title release];
}

int main(int argc, char **argv)
{
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    NSMutableString *name = [NSMutableString new];
    [name appendFormat:@"Minutes of meeting number %d", argc];
    PrintWindowTitle(name);
    PrintWindowTitle(nil);
    printf("references left: %lu\n", (unsigned long)[name retainCount]);
    [name release];
    [pool release];
    return 0;
}
