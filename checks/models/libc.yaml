# The C library and POSIX, with their kin in Windows and the kernel.
models:
  # Scans
  - {name: [strlen, wcslen, lstrlenA, lstrlenW], scans: 0, counts: true}
  - {name: [strcat, wcscat, strncat, wcsncat, lstrcatA, lstrcatW], scans: 0, writes: 0, appends: 0, returns: argument,
     from: 0, leaf: true}
  - {name: strlcat, scans: 0, writes: 0, appends: 0, leaf: true}
  - {name: [sscanf, __isoc99_sscanf, __isoc23_sscanf], scans: 0, writes: 2, leaf: true}
  - {name: [mblen, mbrlen, mbtowc, mbrtowc, mbrtoc16, mbrtoc32], decodes: true, leaf: true}
  - {name: [mbstowcs, mbsrtowcs], scans: 1, measures-if-null: 0, decodes: true, leaf: true}
  # Comparisons and positions
  - name: [strcmp, strncmp, strcasecmp, strncasecmp, strcoll, memcmp, wcscmp, wcsncmp, wmemcmp, bcmp, _stricmp]
    compares: [0, 1]
    pure: true
  - name: [strchr, strrchr, strstr, strcasestr, strpbrk, memchr, memrchr, rawmemchr, memmem, strchrnul, wcschr,
           wcsrchr, wcsstr, index, rindex]
    returns: position
    from: 0
    pure: true
  - {name: [strchr, strstr, strcasestr, strpbrk, wcschr, wcsstr], finds: 2}
  - {name: [strtok, strtok_r, dirname, __xpg_basename], returns: position, writes: 0}
  - {name: strtok_r, end-pointer: 2}
  - {name: strsep, returns: position}
  - {name: strtok, resumes: 0, overwrites: strtok}
  - {name: [bsearch, lfind], returns: position, from: 1}
  - name: [strtol, strtoul, strtoll, strtoull, strtod, strtof, strtold, strtoimax, strtoumax, wcstol, wcstoul, wcstod,
           __isoc23_strtol, __isoc23_strtoul, __isoc23_strtoll, __isoc23_strtoull]
    from: 0
    end-pointer: 1
    leaf: true
  - name: [isalnum, isalpha, isblank, iscntrl, isdigit, isgraph, islower, isprint, ispunct, isspace, isupper, isxdigit,
           isascii, tolower, toupper, iswalnum, iswalpha, iswdigit, iswlower, iswprint, iswpunct, iswspace, iswupper,
           towlower, towupper, wcwidth, strspn, strcspn, strnlen, atoi, atol, atoll, atof, abs]
    pure: true
  - {name: [getopt, getopt_long, getopt_long_only], writes: 1, reads: [2, 3]}
  # Formats and output
  - {name: [printf, wprintf], format: 0, leaf: true}
  - {name: [fprintf, fwprintf, dprintf, syslog], format: 1, leaf: true}
  - {name: [sprintf, vsprintf], format: 1, writes: 0, into: 0, copies: 1, leaf: true}
  - {name: [snprintf, vsnprintf], format: 2, writes: 0, into: 0, copies: 2, limit: 1, leaf: true}
  - {name: [asprintf, vasprintf], format: 1, writes: 0, into: 0, duplicates: 1, leaf: true}
  - name: [puts, fputs, fputws, putchar, putc, fputc, putwchar, putchar_unlocked, putc_unlocked, fwrite, fflush, write,
           fopen, open, access, stat, lstat, unlink, mkdir, opendir, chdir, rename, setenv, unsetenv, perror]
    leaf: true
  - {name: [perror, abort, exit, _exit, __assert_fail], fails: true}
  - {name: [gettext, dgettext, dcgettext, ngettext], gives: utf8, short: true, leaf: true}
  - {name: [gettext, ngettext], takes-utf8: 0}
  # File names are UTF-8 on today's systems.
  - {name: [fopen, open, access, stat, lstat, unlink, mkdir, opendir, chdir], takes-utf8: 0}
  - {name: regcomp, builds: 1, class: pattern, into: 0, writes: 0}
  # Input
  - {name: [_IO_FILE, __sFILE, gzFile_s], unbounded: true}
  - {name: inet_ntop, writes: 2, into: 2, limit: 3, leaf: true}
  - {name: [fgets, fgetws], unbounded: true, writes: 0, into: 0, limit: 1, returns: argument, from: 0}
  - {name: fread, unbounded: true, writes: 0, into: 0, limit: [1, 2]}
  - {name: [read, pread, recv, recvfrom], unbounded: true, writes: 1, into: 1, limit: 2}
  - {name: gzgets, unbounded: true, writes: 1, into: 1, limit: 2}
  - {name: gzread, unbounded: true, writes: 1, into: 1, limit: 2}
  - {name: [getline, getdelim], unbounded: true, writes: 0, into: 0}
  - name: [getc, fgetc, getchar, getc_unlocked, getchar_unlocked, fscanf, scanf, ftell, ftello, lseek, mmap,
           stat::st_size]
    unbounded: true
  # Copies and ownership
  - {name: [strcpy, wcscpy], writes: 0, into: 0, copies: 1, returns: argument, from: 0, leaf: true}
  - {name: stpcpy, writes: 0, into: 0, copies: 1, returns: position, from: 0, leaf: true}
  - {name: [strncpy, memcpy, memmove], writes: 0, into: 0, copies: 1, limit: 2, returns: argument, from: 0, leaf: true}
  - {name: strlcpy, writes: 0, into: 0, copies: 1, limit: 2, leaf: true}
  - {name: strftime, writes: 0, into: 0, limit: 1, leaf: true}
  - {name: [memset, mkstemp, mkdtemp, mktemp, strfry, memfrob], writes: 0, leaf: true}
  - {name: qsort, writes: 0}
  - {name: [strdup, wcsdup, _strdup, xstrdup, kstrdup], duplicates: 0, leaf: true}
  - {name: [strndup, xstrndup, kstrndup], returns: fresh, limit: 1, leaf: true}
  - {name: [malloc, calloc, xmalloc, xcalloc, aligned_alloc], allocates: true, leaf: true}
  - {name: [realloc, xrealloc], allocates: true, writes: 0, leaf: true}
  - {name: [free, kfree], frees: 0, leaf: true}
  - {name: fmemopen, keeps: 0, returns: borrower}
  - {name: putenv, keeps: 0, kept-until: [unsetenv, setenv, clearenv]}
  - {name: openlog, keeps: 0, kept-until: closelog}
  - {name: [setvbuf, setbuf, setbuffer], keeps: 1, kept-in: 0, kept-until: [fclose, pclose, freopen]}
  - {name: [getenv, secure_getenv], returns: external, short: true, leaf: true}
  - {name: optarg, returns: external, short: true}
  - {name: [dirent::d_name, passwd::pw_name, passwd::pw_dir, strerror, basename], short: true}
  - {name: [dlclose, lt_dlclose, FreeLibrary], closes-module: true}
  # Results in static storage
  - {name: asctime, buffer: asctime, instead: ["asctime_r({0}, {1})", "char {1}[26]"]}
  - {name: ctime, buffer: asctime, overwrites: tm, instead: ["ctime_r({0}, {1})", "char {1}[26]"]}
  - {name: gmtime, buffer: tm, instead: ["gmtime_r({0}, &{1})", "struct tm {1}"]}
  - {name: localtime, buffer: tm, instead: ["localtime_r({0}, &{1})", "struct tm {1}"]}
  - {name: inet_ntoa, buffer: inet_ntoa, per-thread: true,
     instead: ["inet_ntop(AF_INET, &{0}, {1}, sizeof {1})", "char {1}[INET_ADDRSTRLEN]"]}
  - {name: ether_ntoa, buffer: ether_ntoa, instead: ["ether_ntoa_r({0}, {1})", "char {1}[18]"]}
  - {name: ether_aton, buffer: ether_aton}
  - {name: l64a, buffer: l64a}
  - {name: ecvt, buffer: ecvt}
  - {name: fcvt, buffer: fcvt}
  - {name: tmpnam, buffer: tmpnam, into: 0, advances: true}
  - {name: getpwuid, buffer: getpwuid}
  - {name: getpwnam, buffer: getpwnam}
  - {name: getgrgid, buffer: getgrgid}
  - {name: getgrnam, buffer: getgrnam}
  - {name: setlocale, buffer: setlocale, per-thread: true}
  - {name: localeconv, buffer: localeconv, per-thread: true}
  - {name: ttyname, buffer: ttyname}
  - {name: ptsname, buffer: ptsname}
  - {name: gethostbyname, buffer: gethostbyname}
  - {name: gethostbyaddr, buffer: gethostbyaddr}
  - {name: getservbyname, buffer: getservbyname}
  - {name: getservbyport, buffer: getservbyport}
  - {name: getprotobyname, buffer: getprotobyname}
  - {name: getprotobynumber, buffer: getprotobynumber}
  - {name: getpass, buffer: getpass, advances: true}
  - {name: crypt, buffer: crypt}
  - {name: getpwent, buffer: getpwent, advances: true}
  - {name: getgrent, buffer: getgrent, advances: true}
  - {name: gethostent, buffer: gethostent, advances: true}
  - {name: getservent, buffer: getservent, advances: true}
  - {name: getprotoent, buffer: getprotoent, advances: true}
  - {name: getmntent, buffer: getmntent, advances: true}
  - {name: [readdir, readdir64], buffer: readdir, buffer-of: 0, advances: true, unbounded: true}
  - {name: dlerror, buffer: dlerror, advances: true, per-thread: true}
