// about: a Tcl command that reads its argument with Tcl_NumUtfChars and Tcl_UtfAtIndex, both of which scan the bytes
// uses: tcl
#include <tcl.h>

int DigitCountCmd(ClientData unused, Tcl_Interp *interp, int objc, Tcl_Obj *const objv[])
{
    int numBytes, index, digits = 0;
    const char *bytes;

    if (objc != 2) {
        Tcl_WrongNumArgs(interp, 1, objv, "string");
        return TCL_ERROR;
    }
    bytes = Tcl_GetStringFromObj(objv[1], &numBytes);
    const int bytes_length = Tcl_NumUtfChars(bytes, numBytes);
    for (index = 0; index < bytes_length; index++) {
        Tcl_UniChar ch = 0;
        const char *at = Tcl_UtfAtIndex(bytes, index);

        Tcl_UtfToUniChar(at, &ch);
        digits += Tcl_UniCharIsDigit(ch) != 0;
    }
    Tcl_SetObjResult(interp, Tcl_NewIntObj(digits));
    return TCL_OK;
}
