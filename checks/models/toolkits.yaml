# JUCE, wxWidgets, Xlib, SDL, raylib and Arduino.
models:
  - {name: juce::String, class: string, small-buffer: 0}
  - name: ["juce::String::operator[]", "juce::StringRef::operator[]", "juce::CharPointer_UTF8::operator[]"]
    walks: this
    offset: 0
  - {name: juce::String::substring, walks: this, offset: [0, 1]}
  - {name: juce::CharPointer_UTF8::operator+=, walks: this, offset: 0, moves: this}
  - {name: [juce::String::length, juce::StringRef::length, juce::CharPointer_UTF8::length], scans: this,
     counts: true, decodes: true}
  - {name: juce::String::getLastCharacter, scans: this}
  - {name: juce::StringPool::getPooledString, returns: interned, pool: juce, pool-argument: this}

  # wxString is an array of wchar_t unless it was configured for UTF-8, and then it remembers the
  # last position.
  - {name: ["wxString::operator[]", wxString::GetChar, wxString::at], when: wxUSE_UNICODE_UTF8,
     walks: this, offset: 0, remembers: true}
  - {name: wxString::From8BitData, latin1: 0}
  - {name: wxString::wxString, latin1: 0, encoding: 1, encodings: wxConvISO8859_1}
  - {name: wxString::FromUTF8, widens: 0}
  - {name: [wxString::utf8_str, wxString::ToUTF8, wxString::utf8_string], narrows: true}
  - {name: wxRegEx, class: pattern, stateful: true}
  - {name: wxString::wxString, pure: true}

  - {name: XrmQuarkToString, returns: interned, pool: xrm}
  - {name: XrmPermStringToQuark, keeps: 0}
  - {name: SDL_GetError, buffer: SDL_GetError, per-thread: true, advances: true}
  - {name: TextFormat, when: RAYLIB_H, buffer: TextFormat, ring: 4, format: 0}
  - {name: String, when: ARDUINO, class: string, small-buffer: 0}
