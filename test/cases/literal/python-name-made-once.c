// about: an object that the first pass makes and keeps is not built again
// exempts: literal-temporary: the object is kept for later passes
// uses: python3-embed
#include <Python.h>

void close_all(PyObject **files, Py_ssize_t count) {
  static PyObject *name;
  for (Py_ssize_t i = 0; i < count; i++) {
    if (name == NULL)
      name = PyUnicode_FromString("close");
    Py_XDECREF(PyObject_CallMethodNoArgs(files[i], name));
  }
}
