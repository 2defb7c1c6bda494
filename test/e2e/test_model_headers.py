"""The built-in models against the headers of the libraries that they describe."""

import re

import pytest
import yaml
from support import LLVM, ROOT, library, run


@pytest.mark.parametrize("prefix, uses, headers", [
    ("g_", "glib-2.0", "glib-object.h gmodule.h gio/gio.h"),
    ("Glib::", "glibmm-2.4", "glibmm.h"),
    ("Q", "Qt6Core", "QtCore/QtCore QtConcurrent/QtConcurrent QtWidgets/QtWidgets"),
    ("icu::|u_|U8_|U16_", "icu-uc", "unicode/unistr.h unicode/ustring.h"),
    ("utf8::", None, "utf8cpp/utf8.h"),
    ("u8_", None, "unistr.h"),
    ("utf8proc", "libutf8proc", "utf8proc.h"),
    ("xml", "libxml-2.0", "libxml/tree.h libxml/dict.h libxml/encoding.h"),
    ("sqlite3", "sqlite3", "sqlite3.h"),
    ("rb_", "ruby", "ruby.h ruby/encoding.h"),
    ("Tcl_", "tcl", "tcl.h"),
    ("Py", "python3-embed", "Python.h"),
    ("JNI", "jni", "jni.h"),
    ("wx", "wx", "wx/string.h wx/regex.h wx/thread.h"),
])
def test_models_name_what_the_real_headers_declare(project, prefix, uses, headers):
    """Each function exists, and has every argument that its model speaks of."""
    project.write({"a.cpp": "".join(f"#include <{header}>\n" for header in headers.split())})
    text = run(f"clang++-{LLVM}", "-E", "-dD", "-P", "-fPIC", *(library(uses)[0] if uses else []), "a.cpp",
               cwd=project.root).stdout.replace('operator"" ', 'operator""').replace('operator ""', 'operator""')
    # The hook is the module's to define; the others belong to other versions.
    absent = {"g_module_unload", "g_module_check_init", "g_free_sized", "QRegExp", "xmlIsolat1ToUTF8", "PyUnicode_EqualToUTF8",
              "g_string_free_and_steal"}
    models = [(name, entry) for file in (ROOT / "checks/models").glob("*.yaml")
              for entry in yaml.safe_load(file.read_text())["models"]
              for name in ([entry["name"]] if isinstance(entry["name"], str) else entry["name"])
              if re.match(prefix, name) and name not in absent and not name.endswith("_inline")]
    assert models
    assert [name for name, _ in models if not re.search(rf"\b{re.escape(name.split('::')[-1])}", text)] == []
    for name, entry in models:
        last = re.escape(name.split("::")[-1])
        numbers = [n for key in ("walks", "offset", "scans", "limit", "copies", "copy-flag") if key in entry
                   for n in (entry[key] if isinstance(entry[key], list) else [entry[key]]) if n != "this"]
        lists = re.findall(rf"\b{last}(?:_\d\d)?\)?\s*\(((?:[^()]|\([^()]*\))*)\)", text)
        assert not numbers or max(one.count(",") for one in lists) >= max(numbers), name
