# ICU, utfcpp, libunistring, utf8proc and other libraries for Unicode.
models:
  - {name: [U8_FWD_N, U16_FWD_N], walks: 0, offset: 3, moves: 1}
  - {name: U8_BACK_N, walks: 0, offset: 3, moves: 2}
  - {name: icu::UnicodeString, class: string, small-buffer: 27}
  - {name: icu::UnicodeString::moveIndex32, walks: this, offset: 1, limit: 0}
  - {name: icu::UnicodeString::hasMoreChar32Than, walks: this, offset: 2, limit: 0}
  - {name: icu::UnicodeString::countChar32, scans: this, limit: 1, counts: true, decodes: true}
  - {name: u_countChar32, scans: 0, limit: 1, counts: true, decodes: true}
  - {name: u_strlen, scans: 0, counts: true}
  - {name: icu::UnicodeString::UnicodeString, latin1: 0, encoding: 1, encodings: [ISO-8859-1, latin1]}
  - {name: icu::UnicodeString::fromUTF8, widens: 0}
  - {name: [icu::UnicodeString::toUTF8String, icu::UnicodeString::toUTF8], narrows: true}

  - {name: [utf8::advance, utf8::unchecked::advance], walks: 0, offset: 1, moves: 0}
  - {name: [utf8::distance, utf8::unchecked::distance], scans: 0, limit: 1, counts: true, decodes: true}
  - {name: [utf8::next, utf8::unchecked::next, utf8::peek_next], decodes: true}

  - {name: u8_mbsnlen, scans: 0, limit: 1, counts: true, decodes: true}
  - {name: u8_strlen, scans: 0, counts: true}
  - {name: [u8_next, u8_mbtouc, u8_strmblen, u8_mblen, utf8proc_iterate], decodes: true}
  - {name: utf8proc_decompose, scans: 0, limit: 1, decodes: true}

  - {name: [SDL_utf8strlen, utf8len], scans: 0, counts: true, decodes: true}
  - {name: [SDL_utf8strnlen, utf8nlen], scans: 0, limit: 1, counts: true, decodes: true}
  - {name: [SDL_strlen, utf8size], scans: 0, counts: true}
  - {name: [SDL_StepUTF8, utf8codepoint], decodes: true}

  - name: [tiny_utf8::basic_string::at, "tiny_utf8::basic_string::operator[]", tiny_utf8::basic_string::substr]
    walks: this
    offset: 0
