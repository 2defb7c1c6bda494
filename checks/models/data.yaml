# libxml2 and SQLite.
models:
  - {name: [xmlUTF8Strpos], walks: 0, offset: 1, returns: position, from: 0}
  - {name: xmlUTF8Strsize, walks: 0, offset: 1}
  - {name: [xmlUTF8Strsub, xmlUTF8Strndup, xmlStrsub], walks: 0, offset: 1, returns: fresh}
  - {name: xmlUTF8Strlen, scans: 0, counts: true, decodes: true}
  - {name: [xmlStrlen], scans: 0, counts: true}
  - {name: xmlUTF8Strloc, scans: 0}
  - {name: [xmlUTF8Size, xmlGetUTF8Char], decodes: true}
  - {name: [xmlDictLookup, xmlDictQLookup, xmlDictExists], returns: interned, pool: xml, pool-argument: 0}
  - {name: xmlDictCreate, allocates: true}
  - {name: [xmlStrdup, xmlCharStrdup], duplicates: 0}
  - {name: [xmlStrndup, xmlGetProp, xmlNodeGetContent], returns: fresh}
  - {name: [xmlStrEqual, xmlStrcmp, xmlStrncmp], compares: [0, 1], pure: true}
  - {name: xmlFree, frees: 0}
  - {name: isolat1ToUTF8, latin1: 2}

  - {name: [sqlite3_bind_text, sqlite3_bind_blob], copies: 2, copy-flag: 4, constant: SQLITE_STATIC}
  - {name: [sqlite3_result_text, sqlite3_result_blob], copies: 1, copy-flag: 3, constant: SQLITE_STATIC}
  - {name: sqlite3_mprintf, duplicates: 0, format: 0}
  - {name: [sqlite3_column_text, sqlite3_value_text], returns: external}
  - {name: sqlite3_free, frees: 0}
