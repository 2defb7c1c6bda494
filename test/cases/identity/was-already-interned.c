// about: a string is compared with its own interned form to learn whether it was the pool's copy already
// uses: python3-embed
#include <Python.h>

/* Returns how many of the column names had to be replaced by the pool's copy. */
Py_ssize_t count_uninterned_columns(PyObject *columns)
{
    Py_ssize_t replaced = 0;
    for (Py_ssize_t n = 0; n < PyTuple_GET_SIZE(columns); n++) {
        PyObject *given = PyTuple_GET_ITEM(columns, n);
        PyObject *pooled = given;
        Py_INCREF(pooled);
        PyUnicode_InternInPlace(&pooled);
        if (pooled != given)
            replaced++;
        Py_DECREF(pooled);
    }
    return replaced;
}

int starts_with_id(PyObject *columns)
{
    PyObject *id = PyUnicode_InternFromString("id");
    int found = PyTuple_GET_ITEM(columns, 0) == id; // expect: identity-compare
    Py_XDECREF(id);
    return found;
}
