// about: every paragraph makes a new immutable string that holds the whole chapter so far; a mutable string grows in place, and a file name is made afresh each time
// uses: gnustep
#import <Foundation/Foundation.h>

NSString *chapterText(NSArray *paragraphs)
{
    NSString *chapter = @"";
    for (NSString *paragraph in paragraphs)
        chapter = [chapter stringByAppendingString:paragraph]; // expect: utf8-copy-in-loop
    return chapter;
}

NSString *appendixText(NSArray *paragraphs)
{
    NSMutableString *appendix = [NSMutableString string];
    for (NSString *paragraph in paragraphs)
        [appendix appendString:paragraph];
    return appendix;
}

NSArray *chapterFiles(NSArray *titles)
{
    NSMutableArray *files = [NSMutableArray array];
    for (NSString *title in titles) {
        NSString *file = [title lowercaseString];
        file = [file stringByAppendingString:@".xhtml"];
        [files addObject:file];
    }
    return files;
}
