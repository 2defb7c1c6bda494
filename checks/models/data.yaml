# libxml2, SQLite, PostgreSQL and OpenSSL.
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
  - {name: [xmlMalloc, xmlMallocAtomic], allocates: true}
  - {name: xmlRealloc, allocates: true, writes: 0}
  - {name: [xmlStrcat, xmlStrncat], scans: 0, writes: 0, appends: 0}
  - {name: xmlFree, frees: 0}
  - {name: [isolat1ToUTF8, xmlIsolat1ToUTF8], latin1: 2}
  - {name: [xmlGetProp, xmlNodeGetContent], gives: utf8}
  - {name: xmlNodeGetContent, unbounded: true}

  - {name: [sqlite3_bind_text, sqlite3_bind_blob], copies: 2, copy-flag: 4, constant: SQLITE_STATIC, kept-in: 0,
     kept-until: [sqlite3_step, sqlite3_reset, sqlite3_clear_bindings, sqlite3_finalize]}
  - {name: sqlite3_bind_text, takes-utf8: 2}
  - {name: [sqlite3_exec, sqlite3_prepare_v2], takes-utf8: 1, reads: 1}
  - {name: [sqlite3_open, sqlite3_open_v2], takes-utf8: 0, reads: 0}
  - {name: [sqlite3_result_text, sqlite3_result_blob], copies: 1, copy-flag: 3, constant: SQLITE_STATIC}
  - {name: sqlite3_mprintf, duplicates: 0, format: 0}
  - {name: [sqlite3_column_text, sqlite3_value_text], returns: external, gives: utf8}
  - {name: sqlite3_free, frees: 0, leaf: true}
  - {name: pg_mbstrlen, scans: 0, counts: true, decodes: true}
  - {name: pg_mbstrlen_with_len, scans: 0, limit: 1, counts: true, decodes: true}
  - {name: pg_mblen, decodes: true}
  - {name: pstrdup, duplicates: 0}
  - {name: psprintf, duplicates: 0, format: 0}
  - {name: pfree, frees: 0}
  - {name: PQgetvalue, returns: external}
  - {name: ERR_error_string, buffer: ERR_error_string, into: 1}
