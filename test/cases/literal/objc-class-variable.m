// about: the receiver's class is known only at run time, and is a mutable one
// uses: gnustep
// run: same
#import <Foundation/Foundation.h>
#include <stdio.h>
static id fresh(Class kind) { return [kind stringWithString:@"log: "]; } // may: literal-copying-api
int main(void) {
  NSAutoreleasePool *pool = [NSAutoreleasePool new];
  printf("%d\n", [fresh([NSMutableString class]) isKindOfClass:[NSMutableString class]]);
  [pool release];
  return 0;
}
