# Run as a script: writes OUTPUT, with the version and a hash of FILES and of the LLVM version.

set(hashes "${LLVM}")
foreach(file IN LISTS FILES)
  file(SHA1 "${file}" hash)
  string(APPEND hashes "${hash}")
endforeach()
string(SHA1 id "${hashes}")
file(WRITE "${OUTPUT}" "#define STRINGENT_VERSION \"${VERSION}\"\n#define STRINGENT_BUILD_ID \"${id}\"\n")
