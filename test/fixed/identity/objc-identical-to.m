// about: the IdenticalTo: methods search by address, and the tag being looked for was just built
// uses: gnustep
// run: fixed
#import <Foundation/Foundation.h>

static NSUInteger positionOfTag(NSArray *tags, NSString *typed)
{
    NSString *tag = [typed lowercaseString];
    return [tags indexOfObject:tag];
}

static void dropYear(NSMutableArray *tags, int year)
{
    [tags removeObject:[NSString stringWithFormat:@"y%d", year]];
}

int main(void)
{
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    NSMutableArray *tags = [NSMutableArray array];
    [tags addObjectsFromArray:[@"travel food y2019" componentsSeparatedByString:@" "]];
    dropYear(tags, 2019);
    BOOL ok = positionOfTag(tags, @"Food") == 1 && [tags count] == 2;
    [pool drain];
    return ok ? 0 : 1;
}
