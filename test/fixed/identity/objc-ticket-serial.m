// about: a stored copy and a formatted string hold the same digits in two objects; short strings hide this where they are tagged pointers
// uses: gnustep
// run: fixed
#import <Foundation/Foundation.h>

@interface Ticket : NSObject {
    NSString *_serial;
}
@property(nonatomic, copy) NSString *serial;
@end

@implementation Ticket
@synthesize serial = _serial;
- (void)dealloc
{
    [_serial release];
    [super dealloc];
}
@end

static Ticket *ticketWithNumber(NSArray *tickets, int number)
{
    NSString *wanted = [NSString stringWithFormat:@"%04d", number];
    for (Ticket *ticket in tickets) {
        if ([wanted isEqualToString:ticket.serial])
            return ticket;
    }
    return nil;
}

int main(void)
{
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    Ticket *ticket = [[Ticket new] autorelease];
    ticket.serial = [@"2031-0042" substringFromIndex:5];
    BOOL found = ticketWithNumber([NSArray arrayWithObject:ticket], 42) == ticket;
    [pool drain];
    return !found;
}
