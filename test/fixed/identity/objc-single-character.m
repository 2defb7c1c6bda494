// about: one-character strings happen to be shared on Apple's Foundation, so this passes there and fails on GNUstep
// uses: gnustep
// run: fixed
#import <Foundation/Foundation.h>

static NSUInteger countFields(NSString *row, unichar delimiter)
{
    NSString *separator = [NSString stringWithCharacters:&delimiter length:1];
    NSUInteger fields = 1;
    NSUInteger length = [row length];
    for (NSUInteger i = 0; i < length; i++) {
        NSString *piece = [row substringWithRange:NSMakeRange(i, 1)];
        if (piece == separator || [piece isEqualToString:separator])
            fields++;
    }
    return fields;
}

int main(void)
{
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    NSUInteger fields = countFields(@"id;name;total", ';');
    [pool drain];
    return fields == 3 ? 0 : 1;
}
