// about: keyword names reach a vectorcall function uninterned when they come from a computed dict, and there is no content fallback
// uses: python3-embed
#include <Python.h>

static PyObject *str_indent;

int encoder_module_init(void)
{
    str_indent = PyUnicode_InternFromString("indent");
    return str_indent == NULL ? -1 : 0;
}

PyObject *encoder_dumps(PyObject *self, PyObject *const *args, Py_ssize_t nargs, PyObject *kwnames)
{
    long indent = 0;
    Py_ssize_t count = kwnames == NULL ? 0 : PyTuple_GET_SIZE(kwnames);
    (void)self;
    for (Py_ssize_t i = 0; i < count; i++) {
        PyObject *key = PyTuple_GET_ITEM(kwnames, i);
        if (key == str_indent || (key && str_indent && PyUnicode_Compare(key, str_indent) == 0)) {
            if (args[nargs + i] != Py_None)
                indent = PyLong_AsLong(args[nargs + i]);
        } else {
            return PyErr_Format(PyExc_TypeError, "unexpected keyword %R", key);
        }
    }
    return PyLong_FromLong(indent);
}
