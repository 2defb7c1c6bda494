// about: stringWithFormat: with no conversions parses and copies a string that is already a constant object
// uses: gnustep
// run: same
#import <Foundation/Foundation.h>

@interface Download : NSObject {
@public
    int percent;
}
- (NSString *)statusLine;
@end

@implementation Download
- (NSString *)statusLine
{
    if (percent == 0)
        return @"Waiting for the server to respond";
    if (percent == 100)
        return @"Finished";
    return [NSString stringWithFormat:@"%d of 100 parts", percent];
}
@end

int main(void)
{
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    Download *d = [[Download new] autorelease];
    for (d->percent = 0; d->percent <= 100; d->percent += 50)
        puts([[d statusLine] UTF8String]);
    [pool release];
    return 0;
}
