// about: the caller's string is used as it is only when its flag says that it is interned, and is interned otherwise
// uses: python3-embed
#include <Python.h>

int asks_for_metric(PyObject *options, PyObject *cleanup)
{
    PyObject *metric = PyUnicode_InternFromString("metric");
    PyObject *unit = PyTuple_GET_ITEM(options, 0);
    if (!PyUnicode_CHECK_INTERNED(unit)) {
        Py_INCREF(unit);
        PyUnicode_InternInPlace(&unit);
        PyList_Append(cleanup, unit);
        Py_DECREF(unit);
    }
    int found = unit == metric;
    Py_XDECREF(metric);
    return found;
}

int asks_for_imperial(PyObject *options)
{
    PyObject *imperial = PyUnicode_InternFromString("imperial");
    PyObject *unit = PyTuple_GET_ITEM(options, 0);
    if (!PyUnicode_Check(unit))
        unit = Py_None;
    int found = unit == imperial || (unit && imperial && PyUnicode_Compare(unit, imperial) == 0);
    Py_XDECREF(imperial);
    return found;
}
