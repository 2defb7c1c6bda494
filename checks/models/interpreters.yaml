# CPython, Ruby, Perl, Tcl, Lua, V8, Node-API and JNI.
models:
  - {name: PyObject, class: object, equal: "PyUnicode_Compare({0}, {1}) == 0"}
  - {name: PyUnicode_InternFromString, returns: interned, pool: python, builds: 0}
  - {name: PyUnicode_InternInPlace, interns: 0, pool: python}
  - {name: PyUnicode_FromString, returns: fresh, builds: 0}
  - {name: [PyUnicode_FromStringAndSize, PyUnicode_FromFormat, PyUnicode_Concat], returns: fresh}
  - {name: [PyObject_GetAttrString, PyDict_GetItemString, PyDict_SetItemString], builds: 1}
  - {name: [PyTupleObject::ob_item, PyListObject::ob_item, PyTuple_GetItem, PyList_GetItem, PyUnicode_AsUTF8],
     returns: external}
  - {name: [PyUnicode_Compare, PyObject_RichCompareBool, _PyUnicode_EQ, PyUnicode_CompareWithASCIIString,
            _PyUnicode_EqualToASCIIString, PyUnicode_EqualToUTF8], compares: [0, 1]}
  - {name: PyUnicode_DecodeLatin1, latin1: 0, decoder: PyUnicode_DecodeUTF8}
  - {name: PyUnicode_AsUTF8, gives: utf8}
  - {name: PyUnicode_FromString, takes-utf8: 0}
  - {name: [PyErr_SetString, PyErr_Format], fails: true}

  - {name: [rb_str_substr, rb_str_subpos, rb_str_offset], walks: 0, offset: 1}
  - {name: rb_enc_nth, walks: 0, offset: 2}
  - {name: [rb_str_sublen, rb_enc_strlen], scans: 0, limit: 1, counts: true, decodes: true}
  - {name: [rb_str_strlen, rb_str_length], scans: 0, counts: true, decodes: true}
  - {name: rb_string_value_cstr, scans: 0}
  - {name: rb_id2name, returns: interned, pool: ruby}

  - {name: Tcl_UtfAtIndex, walks: 0, offset: 1, returns: position, from: 0}
  - {name: Tcl_UniCharAtIndex, walks: 0, offset: 1}
  - {name: Tcl_NumUtfChars, scans: 0, limit: 1, counts: true, decodes: true}
  - {name: [Tcl_UtfNext, Tcl_UtfToUniChar], decodes: true}
  - {name: [Tcl_GetString, Tcl_GetStringFromObj], returns: external, pure: true}

  # Lua interns strings of up to 40 bytes only, so its pointers are no pool's.
  - {name: [lua_pushstring, lua_pushlstring], returns: unpooled}

  - {name: [lua_tolstring, luaL_checklstring], returns: external}
  - {name: [Perl_utf8_hop, Perl_utf8_hop_forward], walks: 0, offset: 1, returns: position, from: 0}
  - {name: v8::String::Utf8Length, scans: this, counts: true}
  - {name: [v8::String::NewFromUtf8, napi_create_string_utf8], builds: 1, takes-utf8: 1}
  - {name: v8::String::NewFromOneByte, latin1: 1}
  - {name: napi_create_string_latin1, latin1: 1, decoder: napi_create_string_utf8}
  # Android has its own names for the environment. Two JNI handles differ even for one object.
  - {name: jstring, class: handle, returns: fresh}
  - {name: [JNIEnv_::GetStringUTFLength, _JNIEnv::GetStringUTFLength], scans: 0, counts: true}
  - {name: [JNINativeInterface_::GetStringUTFLength, JNINativeInterface::GetStringUTFLength], scans: 1, counts: true}
  - name: [JNIEnv_::GetStringUTFChars, _JNIEnv::GetStringUTFChars, JNINativeInterface_::GetStringUTFChars,
           JNINativeInterface::GetStringUTFChars]
    returns: fresh
    gives: utf8
  - {name: [JNIEnv_::NewStringUTF, _JNIEnv::NewStringUTF], builds: 0}
  - {name: [JNINativeInterface_::NewStringUTF, JNINativeInterface::NewStringUTF], builds: 1}
