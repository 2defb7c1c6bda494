# Foundation, Core Foundation and the Objective-C runtime.
models:
  - {name: NSObject, equal: "[{0} isEqual:{1}]"}
  - {name: NSString, class: handle, equal: "[{0} isEqualToString:{1}]"}
  - {name: NSMutableString, class: mutable-handle, equal: "[{0} isEqualToString:{1}]"}
  - {name: "NSObject.release", frees: this}
  - {name: "NSObject.autorelease", frees: this, returns: argument}
  - {name: "NSObject.retain", returns: argument}
  - {name: ["NSObject.isEqual:", "NSString.isEqualToString:", "NSString.compare:"], compares: [this, 0], pure: true}
  - {name: "NSString.length", pure: true}
  - {name: ["NSString.hasPrefix:", "NSString.hasSuffix:", "NSString.rangeOfString:",
            "NSString.stringByAppendingString:", "NSMutableString.appendString:"], reads: 0}
  - {name: ["NSString.stringByAppendingString:", "NSString.stringByAppendingFormat:"], joins: true}
  - {name: ["NSString.stringWithFormat:", "NSString.initWithFormat:"], joins: true}
  - {name: "NSString.substringFromIndex:", slices: 1}
  - {name: ["NSMutableString.appendString:", "NSMutableString.appendFormat:"], appends: this}
  - name: ["NSString.stringWithContentsOfFile:", "NSString.stringWithContentsOfFile:encoding:error:",
           "NSString.initWithContentsOfFile:", "NSString.stringWithContentsOfURL:encoding:error:"]
    returns: fresh
    unbounded: true
  - {name: ["NSData.dataWithContentsOfFile:", "NSData.dataWithContentsOfURL:", "NSFileHandle.readDataToEndOfFile"],
     unbounded: true}
  - {name: "NSBundle.localizedStringForKey:value:table:", gives: any-script, short: true}
  - {name: "NSString.cStringUsingEncoding:", gives: latin1, encoding: 0,
     encodings: [NSISOLatin1StringEncoding, NSASCIIStringEncoding, NSWindowsCP1252StringEncoding]}
  - {name: ["NSArray.objectAtIndex:", "NSArray.objectAtIndexedSubscript:", "NSArray.firstObject", "NSArray.lastObject"],
     returns: element}
  - {name: NSLog, format: 0}

  - {name: "NSString.UTF8String", scans: this, returns: characters, narrows: true}
  - {name: "NSString.lengthOfBytesUsingEncoding:", scans: this, counts: true}

  - {name: ["NSString.stringWithFormat:", "NSString.initWithFormat:"], format: 0}
  - name: ["NSString.stringWithFormat:", "NSString.initWithFormat:", "NSString.stringWithString:",
           "NSString.initWithString:", "NSString.stringWithUTF8String:", "NSString.initWithUTF8String:"]
    returns: fresh
    copies: 0
    constant: "@{0}"
  - {name: "NSString.stringWithUTF8String:", widens: 0}
  - {name: ["NSObject.copy"], copies: this, constant: "@{0}"}
  - {name: "NSString.mutableCopy", duplicates: this}
  - name: ["NSMutableString.stringWithString:", "NSMutableString.initWithString:",
           "NSMutableString.stringWithUTF8String:", "NSMutableString.initWithUTF8String:"]
    duplicates: 0
  - {name: ["NSMutableString.stringWithFormat:", "NSMutableString.initWithFormat:"], duplicates: 0, format: 0}
  - name: ["NSString.stringWithCharacters:length:", "NSString.substringFromIndex:", "NSString.substringToIndex:",
           "NSString.substringWithRange:", "NSString.lowercaseString", "NSString.uppercaseString",
           "NSString.capitalizedString", "NSString.stringByAppendingString:", "NSString.stringByAppendingFormat:",
           "NSString.stringByAppendingPathComponent:", "NSString.lastPathComponent", "NSString.pathExtension",
           "NSString.stringByTrimmingCharactersInSet:", "NSString.initWithData:encoding:",
           "NSString.stringByReplacingOccurrencesOfString:withString:", "NSString.stringWithCString:encoding:",
           "NSArray.componentsJoinedByString:", "NSNumber.stringValue", NSStringFromClass, NSStringFromSelector]
    returns: fresh
  - {name: "NSArray.indexOfObjectIdenticalTo:", searches: 0, instead: indexOfObject}
  - {name: "NSMutableArray.removeObjectIdenticalTo:", searches: 0, instead: removeObject}
  - {name: "NSMutableArray.addObject:", stores: 0}
  - {name: "NSArray.enumerateObjectsUsingBlock:", repeats: true}
  - name: ["NSString.stringWithCString:encoding:", "NSString.initWithCString:encoding:"]
    latin1: 0
    encoding: 1
    encodings: [NSISOLatin1StringEncoding, NSASCIIStringEncoding, NSWindowsCP1252StringEncoding]
  - name: "NSString.initWithBytes:length:encoding:"
    latin1: 0
    encoding: 2
    encodings: [NSISOLatin1StringEncoding, NSASCIIStringEncoding, NSWindowsCP1252StringEncoding]
  - {name: sel_getName, returns: interned, pool: selectors}

  - {name: CFStringRef, class: handle, equal: "CFEqual({0}, {1})"}
  - {name: __CFStringMakeConstantString, returns: constant}
  - {name: CFStringCreateWithCString, returns: fresh, copies: 1, constant: "CFSTR({0})", owned: true,
     latin1: 1, encoding: 2, encodings: [kCFStringEncodingISOLatin1, kCFStringEncodingASCII]}
  - {name: [CFStringCreateWithFormat, CFStringCreateWithBytes, CFStringCreateWithSubstring], returns: fresh}
  - {name: [CFEqual, CFStringCompare], compares: [0, 1], pure: true}
  - {name: CFRelease, frees: 0}
