// about: a comparison that spares the shared default a copy asks who owns the string
// uses: gnustep
#import <Foundation/Foundation.h>

static NSString *standard = @"%H:%M";

@interface Clock : NSObject {
  @public
    NSString *format;
}
@end

@implementation Clock
- (void)reset { format = standard; }
- (void)useShortForm { format = @"%H:%M"; }
- (void)passTo:(Clock *)other
{
    if (format != standard)
        other->format = [format copyWithZone:NULL];
}
@end
