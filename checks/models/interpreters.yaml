# CPython, Ruby, Tcl, Lua and JNI.
models:
  - {name: PyObject, class: object, equal: "PyUnicode_Compare({0}, {1}) == 0"}
  - {name: PyUnicode_InternFromString, returns: interned, pool: python, builds: 0}
  - {name: PyUnicode_InternInPlace, interns: 0, pool: python}
  - {name: PyUnicode_FromString, returns: fresh, builds: 0}
  - {name: [PyUnicode_FromStringAndSize, PyUnicode_FromFormat, PyUnicode_Concat], returns: fresh}
  - {name: [PyObject_GetAttrString, PyDict_GetItemString, PyDict_SetItemString], builds: 1}
  - {name: [PyTupleObject::ob_item, PyListObject::ob_item, PyTuple_GetItem, PyList_GetItem, PyUnicode_AsUTF8],
     returns: external}
  - {name: [PyUnicode_Compare, PyObject_RichCompareBool, _PyUnicode_EQ], compares: [0, 1]}
  - {name: PyUnicode_DecodeLatin1, latin1: 0}
  - {name: [PyErr_SetString, PyErr_Format], fails: true}

  - {name: [rb_str_substr, rb_str_subpos, rb_str_offset], walks: 0, offset: 1}
  - {name: rb_enc_nth, walks: 0, offset: 2}
  - {name: [rb_str_sublen, rb_enc_strlen], scans: 0, limit: 1, counts: true, decodes: true}
  - {name: [rb_str_strlen, rb_str_length], scans: 0, counts: true, decodes: true}
  - {name: rb_string_value_cstr, scans: 0}
  - {name: rb_id2name, returns: interned, pool: ruby}

  - {name: Tcl_UtfAtIndex, walks: 0, offset: 1, returns: position, from: 0, step: "Tcl_UtfNext({0})"}
  - {name: Tcl_UniCharAtIndex, walks: 0, offset: 1}
  - {name: Tcl_NumUtfChars, scans: 0, limit: 1, counts: true, decodes: true}
  - {name: [Tcl_UtfNext, Tcl_UtfToUniChar], decodes: true}
  - {name: [Tcl_GetString, Tcl_GetStringFromObj], returns: external, pure: true}

  # Lua interns strings of up to 40 bytes only, so its pointers are no pool's.
  - {name: [lua_pushstring, lua_pushlstring], returns: unpooled}

  # Two JNI handles differ even for one object.
  - {name: jstring, class: handle, returns: fresh}
  - {name: JNIEnv_::GetStringUTFLength, scans: 0, counts: true}
  - {name: JNINativeInterface_::GetStringUTFLength, scans: 1, counts: true}
  - {name: [JNIEnv_::GetStringUTFChars, JNINativeInterface_::GetStringUTFChars], returns: fresh}
  - {name: JNIEnv_::NewStringUTF, builds: 0}
  - {name: JNINativeInterface_::NewStringUTF, builds: 1}
