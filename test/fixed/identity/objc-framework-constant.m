// about: the keys of a dictionary that was read from a file are new objects, never Foundation's own constant
// uses: gnustep
#import <Foundation/Foundation.h>

NSUInteger countOtherDetails(NSString *crashLogPath)
{
    NSDictionary *details = [NSDictionary dictionaryWithContentsOfFile:crashLogPath];
    NSUInteger others = 0;
    for (NSString *key in details) {
        if (![NSLocalizedDescriptionKey isEqualToString:key])
            others++;
    }
    return others;
}

/* The constant was put there two lines above, and is recognised again. */
BOOL usesDefaultKey(NSString *custom)
{
    NSString *key = custom;
    if (key == nil)
        key = NSLocalizedDescriptionKey;
    NSLog(@"showing %@", key);
    return key == NSLocalizedDescriptionKey;
}
