// What a library function, class or macro does. docs/models.md describes each trait.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"

#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace stringent {

/// The argument number of the object that a method is called on.
constexpr int Receiver = -1;

enum class Trait : std::uint8_t {
#define TRAIT(Name, Key, Kind, Choices) Name,
#include "checks/models/Traits.def"
};

struct TraitValue {
  Trait Which{};
  std::vector<int> Numbers;
  std::vector<std::string> Words;
  /// A flag that is given as false, which overrides an earlier true.
  bool Off = false;
};

/// One entry of a model file.
struct ModelEntry {
  std::vector<std::string> Names;
  std::vector<TraitValue> Traits;
};

void transfer(auto &Stream, TraitValue &V) { Stream(V.Which, V.Numbers, V.Words, V.Off); }
void transfer(auto &Stream, ModelEntry &E) { Stream(E.Names, E.Traits); }

/// All that is known of one name. An empty model answers no to everything.
class Model {
public:
  /// Overrides what it had for that trait.
  void add(const TraitValue &Value, bool FromUser) {
    llvm::erase_if(Values, [&](const TraitValue *Old) { return Old->Which == Value.Which; });
    if (!Value.Off)
      Values.push_back(&Value);
    Present[static_cast<std::size_t>(Value.Which)] = !Value.Off;
    Users |= FromUser;
  }

  bool isUsers() const { return Users; }
  bool empty() const { return Values.empty(); }
  bool has(Trait Which) const { return Present[static_cast<std::size_t>(Which)]; }
  llvm::ArrayRef<int> numbers(Trait Which) const {
    const TraitValue *Value = find(Which);
    return Value ? llvm::ArrayRef(Value->Numbers) : llvm::ArrayRef<int>();
  }
  std::optional<int> number(Trait Which) const {
    const llvm::ArrayRef<int> All = numbers(Which);
    return All.empty() ? std::nullopt : std::optional(All.front());
  }
  bool lists(Trait Which, int Argument) const {
    return llvm::is_contained(numbers(Which), Argument);
  }
  llvm::ArrayRef<std::string> words(Trait Which) const {
    const TraitValue *Value = find(Which);
    return Value ? llvm::ArrayRef(Value->Words) : llvm::ArrayRef<std::string>();
  }
  llvm::StringRef text(Trait Which) const {
    const llvm::ArrayRef<std::string> All = words(Which);
    return All.empty() ? llvm::StringRef() : All.front();
  }

private:
  const TraitValue *find(Trait Which) const {
    return has(Which) ? *llvm::find_if(Values, [&](const auto *V) { return V->Which == Which; })
                      : nullptr;
  }

  std::vector<const TraitValue *> Values;
  std::bitset<128> Present;
  bool Users = false;
};

/// The built-in models and the user's, by name.
class Models {
public:
  explicit Models(llvm::ArrayRef<ModelEntry> Extra);
  Models(const Models &) = delete;
  Models &operator=(const Models &) = delete;

  const Model &find(llvm::StringRef Name) const;
  llvm::ArrayRef<ModelEntry> entries() const { return Entries; }

private:
  std::vector<ModelEntry> Entries;
  llvm::StringMap<Model> ByName;
};

} // namespace stringent
