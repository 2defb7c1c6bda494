# The C library and POSIX.
models:
  # Scans
  - {name: [strlen, wcslen], scans: 0, counts: true}
  - {name: [strcat, wcscat, strncat, strlcat], scans: 0, writes: 0, returns: argument, from: 0}
  - {name: [sscanf, __isoc99_sscanf, __isoc23_sscanf], scans: 0, writes: 2}
  - {name: [mblen, mbrlen, mbtowc, mbrtowc, mbrtoc16, mbrtoc32], decodes: true}
  - {name: [mbstowcs, mbsrtowcs], scans: 1, measures-if-null: 0, decodes: true}

  # Comparisons and positions
  - name: [strcmp, strncmp, strcasecmp, strncasecmp, strcoll, memcmp, wcscmp, wcsncmp, wmemcmp, bcmp]
    compares: [0, 1]
    pure: true
  - name: [strchr, strrchr, strstr, strcasestr, strpbrk, memchr, memrchr, memmem, strchrnul, wcschr,
           wcsrchr, wcsstr]
    returns: position
    from: 0
    pure: true
  - {name: [strtok, strtok_r, dirname, __xpg_basename], returns: position, writes: 0}
  - {name: strsep, returns: position}
  - {name: strtok, resumes: 0, overwrites: strtok}
  - {name: bsearch, returns: position, from: 1}
  - name: [isalnum, isalpha, isdigit, islower, isprint, ispunct, isspace, isupper, isxdigit, tolower,
           toupper, iswalpha, iswspace, iswupper, towlower, towupper, wcwidth, strspn, strcspn, strnlen,
           atoi, atol, atof]
    pure: true

  # Formats
  - {name: printf, format: 0}
  - {name: [fprintf, dprintf, syslog], format: 1}
  - {name: sprintf, format: 1, writes: 0, into: 0, copies: 1}
  - {name: snprintf, format: 2, writes: 0, into: 0, copies: 2, limit: 1}
  - {name: asprintf, format: 1, into: 0, duplicates: 1}
  - {name: [perror, abort, exit, _exit, __assert_fail], fails: true}

  # Copies and ownership
  - {name: [strcpy, wcscpy], writes: 0, into: 0, copies: 1, returns: argument, from: 0}
  - {name: [strncpy, memcpy, memmove], writes: 0, into: 0, copies: 1, limit: 2, returns: argument, from: 0}
  - {name: strlcpy, writes: 0, into: 0, copies: 1, limit: 2}
  - {name: strftime, writes: 0, into: 0}
  - {name: [memset, mkstemp, mkdtemp, mktemp, strfry, memfrob, qsort], writes: 0}
  - {name: [strdup, wcsdup, xstrdup], duplicates: 0}
  - {name: [strndup, xstrndup], returns: fresh}
  - {name: [malloc, calloc, xmalloc, xcalloc, aligned_alloc], allocates: true}
  - {name: [realloc, xrealloc], allocates: true, writes: 0}
  - {name: free, frees: 0}
  - {name: [putenv, openlog], keeps: 0}
  - {name: [getenv, secure_getenv], returns: external}
  - {name: optarg, returns: external}

  # Results in static storage
  - {name: asctime, buffer: asctime}
  - {name: ctime, buffer: asctime, overwrites: tm}
  - {name: [gmtime, localtime], buffer: tm}
  - {name: inet_ntoa, buffer: inet_ntoa}
  - {name: ether_ntoa, buffer: ether_ntoa}
  - {name: l64a, buffer: l64a}
  - {name: ecvt, buffer: ecvt}
  - {name: fcvt, buffer: fcvt}
  - {name: tmpnam, buffer: tmpnam, into: 0}
  - {name: getpwuid, buffer: getpwuid}
  - {name: getpwnam, buffer: getpwnam}
  - {name: getgrgid, buffer: getgrgid}
  - {name: getgrnam, buffer: getgrnam}
  - {name: setlocale, buffer: setlocale}
  - {name: ttyname, buffer: ttyname}
  - {name: ptsname, buffer: ptsname}
  - {name: gethostbyname, buffer: gethostbyname}
  - {name: gethostbyaddr, buffer: gethostbyaddr}
  - {name: getservbyname, buffer: getservbyname}
  - {name: getservbyport, buffer: getservbyport}
  - {name: getpass, buffer: getpass}
  - {name: crypt, buffer: crypt}
