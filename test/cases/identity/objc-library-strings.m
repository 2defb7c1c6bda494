// about: a string from a Foundation getter is compared with one from a list that was read from disk; nothing makes them one object
// uses: gnustep
#import <Foundation/Foundation.h>

BOOL isBlocked(NSURL *link, NSString *listPath)
{
    NSArray *blocked = [NSArray arrayWithContentsOfFile:listPath];
    for (NSUInteger i = 0; i < [blocked count]; i++) {
        NSString *site = [blocked objectAtIndex:i];
        if ([link host] == site) // expect: identity-compare
            return YES;
    }
    return NO;
}

/* Both come out of one array, and the question is which element this is. */
NSString *joinSites(NSArray *sites)
{
    NSMutableString *joined = [NSMutableString string];
    NSString *last = [sites lastObject];
    for (NSString *site in sites) {
        [joined appendString:site];
        if (site != last)
            [joined appendString:@", "];
    }
    return joined;
}
// exempts: identity-compare: it asks which element of a list this is
