// A build step: `compile-models OUTPUT MODEL...` turns model files into one C++ string literal.

#include "checks/models/Configuration.h"
#include "checks/support/Archive.h"
#include "checks/support/Files.h"

#include "llvm/Support/raw_ostream.h"

using namespace stringent;

int main(int Count, char **Words) {
  const llvm::ExitOnError Checked("compile-models: ");
  std::vector<ModelEntry> Entries;
  for (const char *Path : llvm::ArrayRef(Words, Count).drop_front(2))
    llvm::append_range(Entries, Checked(parseConfiguration(Checked(readFile(Path)), Path)).Entries);
  std::string Literal;
  llvm::raw_string_ostream Out(Literal);
  Out << '"';
  Out.write_escaped(encode(Entries));
  Out << "\"sv\n";
  Checked(writeFile(Words[1], Literal));
}
