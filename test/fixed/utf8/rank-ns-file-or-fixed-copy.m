// about: the bytes of a script of any size are recounted in each pass; so are those of a name that was copied into 128 bytes
// flags: -O2
// uses: gnustep
#import <Foundation/Foundation.h>
#include <string.h>

@interface CueSheet : NSObject
- (NSIndexSet *)lineEndsInFile:(NSString *)path;
- (NSIndexSet *)blanksInName:(NSString *)name;
@end

@implementation CueSheet
- (NSIndexSet *)lineEndsInFile:(NSString *)path {
    NSString *script = [NSString stringWithContentsOfFile:path];
    if (script == nil)
        return nil;
    NSMutableIndexSet *ends = [NSMutableIndexSet indexSet];
    const char *bytes = [script UTF8String];
    const size_t bytes_length = strlen(bytes);
    for (size_t i = 0; i < bytes_length; i++)
        if (bytes[i] == '\n')
            [ends addIndex:i];
    return ends;
}

- (NSIndexSet *)blanksInName:(NSString *)name {
    char bytes[128];
    if (![name getCString:bytes maxLength:sizeof bytes encoding:NSUTF8StringEncoding])
        return nil;
    NSMutableIndexSet *blanks = [NSMutableIndexSet indexSet];
    const size_t bytes_length = strlen(bytes);
    for (size_t i = 0; i < bytes_length; i++)
        if (bytes[i] == ' ')
            [blanks addIndex:i];
    return blanks;
}
@end
