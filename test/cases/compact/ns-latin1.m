// about: Foundation is told that UTF-8 bytes are Latin-1
// uses: gnustep
#import <Foundation/Foundation.h>

NSString *Garbled(void) { return [NSString stringWithCString:"café" encoding:NSISOLatin1StringEncoding]; } // expect: compact-latin1-mismatch
NSString *Right(void) { return [NSString stringWithCString:"caf\xE9" encoding:NSISOLatin1StringEncoding]; }
