// about: the dictionary value is an id that may be a number or nil, so isEqualToString: sent to it would throw; the fix needs isEqual:
// uses: gnustep
// run: fixed
#import <Foundation/Foundation.h>

static int columnWidth(NSDictionary *style)
{
    id width = [style objectForKey:@"width"];
    if ([@"auto" isEqual:width])
        return -1;
    return width != nil ? [width intValue] : 0;
}

int main(void)
{
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    NSDictionary *fixed = [NSDictionary dictionaryWithObject:[NSNumber numberWithInt:120] forKey:@"width"];
    NSDictionary *fluid = [NSDictionary dictionaryWithObject:[@"width:auto" substringFromIndex:6] forKey:@"width"];
    BOOL ok = columnWidth(fixed) == 120 && columnWidth([NSDictionary dictionary]) == 0 && columnWidth(fluid) == -1;
    [pool drain];
    return ok ? 0 : 1;
}
