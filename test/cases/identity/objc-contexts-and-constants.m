// about: a KVO context and an exported constant are tags; a parameter that callers build is text
// uses: gnustep
#import <Foundation/Foundation.h>

static NSString *const Context = @"observer context";
NSString *const ModeFast = @"fast";

@interface Watcher : NSObject {
    NSString *_mode;
    NSString *_name;
}
@end

@implementation Watcher
- (BOOL)owns:(void *)context { return context == (void *)Context; }
- (void)hurry { _mode = ModeFast; }
- (BOOL)isFast { return _mode == ModeFast; }
- (BOOL)isKey:(NSString *)key { return key == @"title"; } // expect: identity-compare fix
- (void)rename:(int)n { _name = [[NSString alloc] initWithFormat:@"watcher %d", n]; }
- (BOOL)isNamed:(NSString *)name { return _name == name; } // expect: identity-compare fix
- (BOOL)isFirst { return [self isNamed:@"watcher 1"]; }
- (BOOL)isMode:(NSString *)typed { return [typed lowercaseString] == ModeFast; } // expect: identity-compare fix
@end
