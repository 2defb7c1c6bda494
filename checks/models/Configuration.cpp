#include "checks/models/Configuration.h"

#include "checks/support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/GlobPattern.h"

#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/yaml.h>

#include <array>

using namespace llvm;

namespace stringent {
namespace {

constexpr std::size_t MaxBytes = 4 << 20;
/// Aliases let a small file name a list many times over.
constexpr std::size_t MaxValues = 1'000'000;
constexpr int MaxArgument = 255;

enum class Kind : std::uint8_t { Flag, Argument, Arguments, Word, Words };

struct Schema {
  Trait Which;
  StringRef Key;
  Kind Value;
  StringRef Choices;
};

constexpr std::array Traits = {
#define TRAIT(Name, Key, Value, Choices) Schema{Trait::Name, Key, Kind::Value, Choices},
#include "checks/models/Traits.def"
};

/// Reports a fault the way yaml-cpp does, so that one handler serves both.
[[noreturn]] void reject(const YAML::Node &Where, const Twine &Cause) {
  throw YAML::Exception(Where.Mark(), Cause.str());
}

class Reader {
public:
  Configuration read(const YAML::Node &Top) {
    Configuration Result;
    if (Top.IsNull())
      return Result;
    eachKey(Top, "the file", [&](const YAML::Node &Key, const YAML::Node &Value) {
      if (Key.Scalar() == "min-impact") {
        const auto Level = parseImpact(word(Key, Value));
        if (!Level)
          reject(Key, "'min-impact' must be low, medium or high");
        Result.MinImpact = Level;
      } else if (Key.Scalar() == "exclude") {
        Result.Exclude = globs(Key, Value);
      } else if (Key.Scalar() == "extra-args") {
        Result.ExtraArgs = words(Key, Value);
      } else if (Key.Scalar() == "remove-args") {
        Result.RemoveArgs = globs(Key, Value);
      } else if (Key.Scalar() == "models") {
        if (!Value.IsSequence() && !Value.IsNull())
          reject(Key, "'models' must be a list");
        for (const YAML::Node &Entry : Value)
          Result.Entries.push_back(entry(Entry));
      } else {
        reject(Key, "unknown key '" + Key.Scalar() +
                        "'; expected min-impact, exclude, extra-args, remove-args or models");
      }
    });
    return Result;
  }

private:
  static void eachKey(const YAML::Node &Map, StringRef What,
                      function_ref<void(const YAML::Node &, const YAML::Node &)> Visit) {
    if (!Map.IsMap())
      reject(Map, What + " must consist of 'key: value' pairs");
    StringSet<> Seen;
    for (const auto &Pair : Map) {
      if (!Seen.insert(Pair.first.Scalar()).second)
        reject(Pair.first, "'" + Pair.first.Scalar() + "' is given twice");
      Visit(Pair.first, Pair.second);
    }
  }

  std::string word(const YAML::Node &Key, const YAML::Node &Value) {
    if (!Value.IsScalar() || Value.Scalar().empty())
      reject(Key, "'" + Key.Scalar() + "' needs a single value here");
    if (++Count > MaxValues)
      reject(Key, "more than " + Twine(MaxValues) + " values");
    return Value.Scalar();
  }

  std::vector<std::string> words(const YAML::Node &Key, const YAML::Node &Value) {
    if (!Value.IsSequence() && !Value.IsNull())
      return {word(Key, Value)};
    std::vector<std::string> Result;
    for (const YAML::Node &Item : Value)
      Result.push_back(word(Key, Item));
    return Result;
  }

  std::vector<std::string> globs(const YAML::Node &Key, const YAML::Node &Value) {
    std::vector<std::string> Result = words(Key, Value);
    for (const std::string &Glob : Result)
      if (auto Pattern = GlobPattern::create(Glob, MaxValues); !Pattern)
        reject(Key, "bad glob '" + Glob + "': " + toString(Pattern.takeError()));
    return Result;
  }

  static int argument(const YAML::Node &Key, StringRef Text) {
    int Number = Receiver;
    if (Text != "this" && (Text.getAsInteger(10, Number) || Number < 0 || Number > MaxArgument))
      reject(Key, "'" + Key.Scalar() + "' takes a number from 0, or 'this', not '" + Text + "'");
    return Number;
  }

  void addTrait(ModelEntry &Entry, const YAML::Node &Key, const YAML::Node &Value) {
    const auto *Known = find_if(Traits, [&](const Schema &S) { return S.Key == Key.Scalar(); });
    if (Known == Traits.end())
      reject(Key, "unknown key '" + Key.Scalar() + "' in a model");
    TraitValue Result{Known->Which, {}, {}};
    if (Known->Value == Kind::Flag) {
      bool On = false;
      if (!YAML::convert<bool>::decode(Value, On))
        reject(Key, "'" + Key.Scalar() + "' must be true or false");
      Result.Off = !On;
      Entry.Traits.push_back(Result);
      return;
    }
    const bool Several = Known->Value == Kind::Arguments || Known->Value == Kind::Words;
    for (const std::string &Text : Several ? words(Key, Value) : std::vector{word(Key, Value)}) {
      if (!Known->Choices.empty() && !is_contained(split(Known->Choices, ' '), Text))
        reject(Key, "'" + Key.Scalar() + "' must be one of: " + Known->Choices);
      if (Known->Value == Kind::Word || Known->Value == Kind::Words)
        Result.Words.push_back(Text);
      else
        Result.Numbers.push_back(argument(Key, Text));
    }
    Entry.Traits.push_back(std::move(Result));
  }

  ModelEntry entry(const YAML::Node &Node) {
    ModelEntry Entry;
    eachKey(Node, "a model", [&](const YAML::Node &Key, const YAML::Node &Value) {
      if (Key.Scalar() == "name")
        Entry.Names = words(Key, Value);
      else
        addTrait(Entry, Key, Value);
    });
    if (Entry.Names.empty())
      reject(Node, "a model needs a 'name'");
    if (Node["walks"] && !Node["offset"])
      reject(Node, "'walks' needs 'offset', the argument that says how far");
    return Entry;
  }

  std::size_t Count = 0;
};

} // namespace

Expected<Configuration> parseConfiguration(StringRef Text, StringRef Path) {
  if (Text.size() > MaxBytes)
    return failure(Path + ": larger than the limit of 4 MiB");
  try {
    return Reader().read(YAML::Load(Text.str()));
  } catch (const YAML::DeepRecursion &Problem) {
    return failure(Path + ":" + Twine(Problem.mark.line + 1) + ": nested too deeply");
  } catch (const YAML::Exception &Problem) {
    return failure(Path + ":" + Twine(std::max(Problem.mark.line, 0) + 1) + ": " + Problem.msg);
  }
}

} // namespace stringent
