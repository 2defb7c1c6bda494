// about: two optional strings are compared by address; a bare isEqualToString: answers NO for two nils, where == answers YES
// uses: gnustep
// run: same
#import <Foundation/Foundation.h>

static NSString *regionOf(NSString *locale)
{
    NSRange separator = [locale rangeOfString:@"_"];
    if (separator.location == NSNotFound)
        return nil;
    return [locale substringFromIndex:NSMaxRange(separator)];
}

static BOOL sameRegion(NSString *first, NSString *second)
{
    NSString *a = regionOf(first);
    NSString *b = regionOf(second);
    return a == b || [a isEqualToString:b];
}

int main(void)
{
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    printf("%d\n", sameRegion(@"eo", @"la"));
    printf("%d %d\n", sameRegion(@"eo", @"de_AT"), sameRegion(@"de_AT", @"eo"));
    printf("%d\n", sameRegion(@"de_AT", @"de_CH"));
    [pool drain];
    return 0;
}
