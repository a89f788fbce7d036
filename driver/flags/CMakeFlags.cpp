#include "driver/flags/CMakeFlags.h"
#include "driver/flags/AllowedFlags.h"
#include "driver/support/Paths.h"

namespace canntidy {

struct CMakeFlags::Command {
  std::string Name;
  llvm::SmallVector<StringRef> Arguments;

  /// Takes the next command off \p Text. Its name is empty at the end.
  static Command next(StringRef &Text);
};

/// A part of a source's path, and the word in the name of the target that the
/// operator repositories build it with. The first match counts.
static const std::pair<StringRef, StringRef> Targets[] = {
    {"onnx_plugin", "onnx_plugin"}, {"tf_plugin", "tf_plugin"},
    {"/op_api/", "opapi"},          {"/op_graph/", "graph_plugin"},
    {"_infershape", "infer"},       {"_def.", "opdef"},
    {"/op_host/", "tiling"},
};

/// Takes a word, a quoted text or a parenthesis off \p Text.
static StringRef nextToken(StringRef &Text) {
  while ((Text = Text.ltrim()).starts_with("#"))
    Text = Text.split(Text.starts_with("#[[") ? "]]" : "\n").second;
  size_t End = 1;
  if (Text.starts_with("\"")) {
    while (End < Text.size() && Text[End] != '"')
      End += Text[End] == '\\' ? 2 : 1;
    ++End;
  } else {
    End = std::max(End, Text.find_first_of(" \t\r\n()"));
  }
  const StringRef Token = Text.take_front(End);
  Text = Text.substr(End);
  return Token;
}

CMakeFlags::Command CMakeFlags::Command::next(StringRef &Text) {
  Command Result{nextToken(Text).lower()};
  int Depth = 0;
  do {
    const StringRef Token = nextToken(Text);
    if (Token == "(" || Token == ")")
      Depth += Token == "(" ? 1 : -1;
    else
      llvm::SplitString(Token.trim('"'), Result.Arguments);
  } while (Depth > 0 && !Text.empty());
  return Result;
}

CMakeFlags::CMakeFlags(StringRef Root, const Workspace &Files)
    : Root(Root), Files(Files) {
  read(joinPath(Root, "CMakeLists.txt"));
  // The repositories pass this option on as a macro, each in its own way.
  if (Options.lookup("BUILD_OPEN_PROJECT"))
    ByTarget[""].emplace_back("-DBUILD_OPEN_PROJECT");
}

CMakeFlags::Taken CMakeFlags::evaluate(ArrayRef<StringRef> Condition) const {
  const bool IsNegated = !Condition.empty() && Condition.front() == "NOT";
  Condition = Condition.drop_front(IsNegated);
  bool Holds = false;
  if (Condition.size() == 1 && Options.contains(Condition.front()))
    Holds = Options.lookup(Condition.front());
  else if (Condition.size() == 3 && Condition.front().contains("COMPILER_ID"))
    Holds = Condition.back().contains("GNU");
  else
    return Taken::Perhaps;
  return Holds != IsNegated ? Taken::Yes : Taken::No;
}

void CMakeFlags::read(const std::string &Path) {
  constexpr size_t MostFiles = 100;
  if (!isUnder(Path, Root) || Read.size() == MostFiles ||
      !Read.insert(Path).second)
    return;
  const std::string Bytes = Files.readOrEmpty(Path);
  StringRef Text = Bytes;
  Text.consume_front("\xEF\xBB\xBF");
  struct Block {
    Taken Now;
    /// Whether the next `else` would be.
    Taken Rest;
  };
  std::vector<Block> Open = {{Taken::Yes, Taken::No}};
  for (Command Next; !(Next = Command::next(Text)).Name.empty();) {
    if (llvm::is_contained({"if", "function", "macro", "foreach", "while"},
                           Next.Name))
      Open.push_back({Taken::No, Open.back().Now});
    else if (Next.Name.starts_with("end") && Open.size() > 1)
      Open.pop_back();
    else if (!Next.Name.starts_with("else")) {
      apply(Next, Open.back().Now);
      continue;
    }
    if (Next.Name.starts_with("end"))
      continue;
    const Taken Own = Next.Name == "else"         ? Taken::Yes
                      : Next.Name.ends_with("if") ? evaluate(Next.Arguments)
                                                  : Taken::Perhaps;
    Block &Inner = Open.back();
    Inner.Now = std::min(Inner.Rest, Own);
    if (Own != Taken::No)
      Inner.Rest =
          std::min(Inner.Rest, Own == Taken::Yes ? Taken::No : Taken::Perhaps);
  }
}

static void addFlags(const ArrayRef<StringRef> Words, bool AreMacros,
                     Strings &Flags) {
  for (const auto [Index, Word] : llvm::enumerate(Words)) {
    if (Word.find_first_of("$\\\"") != StringRef::npos)
      continue;
    if (Word.starts_with("-W") || Word.starts_with("-D") ||
        Word.starts_with("-std="))
      Flags.push_back(Word.str());
    else if (AreMacros)
      Flags.push_back(("-D" + Word).str());
    else if (Index > 0 &&
             llvm::is_contained({"CXX_STANDARD", "CMAKE_CXX_STANDARD"},
                                Words[Index - 1]))
      Flags.push_back(("-std=c++" + Word).str());
  }
}

void CMakeFlags::apply(const Command &Next, Taken When) {
  const ArrayRef<StringRef> Words = Next.Arguments;
  if (When == Taken::No || Words.empty())
    return;
  // A function sets a target's flags, and is surely called if it has sources.
  if (Next.Name == "target_compile_options" ||
      Next.Name == "set_target_properties") {
    const auto *Target = llvm::find_if(Targets, [&](const auto &Each) {
      return Words.front().contains_insensitive(Each.second);
    });
    // Other targets, such as those of the unit tests, have such words too.
    if (Target != std::end(Targets) && Words.front().ends_with("_obj") &&
        !Words.front().contains("cases"))
      addFlags(Words, /*AreMacros=*/false, ByTarget[Target->second]);
  }
  if (When != Taken::Yes)
    return;
  const StringRef Variable =
      Words[Words.size() > 1 && Words.front() == "APPEND"];
  if (Next.Name == "option")
    Options.try_emplace(
        Variable, llvm::is_contained({"ON", "TRUE"}, Words.back().upper()));
  else if (Next.Name == "include")
    read(joinPath(Root, Variable.starts_with("${") ? Variable.split("}/").second
                                                   : Variable));
  else if (Next.Name.starts_with("add_compile_") ||
           Next.Name == "add_definitions" || Variable.ends_with("CXX_FLAGS") ||
           Variable == "CMAKE_CXX_STANDARD")
    addFlags(Words, Next.Name == "add_compile_definitions", ByTarget[""]);
}

Strings CMakeFlags::of(StringRef PathInRepository) const {
  Strings Flags = ByTarget.lookup("");
  const auto *Target = llvm::find_if(Targets, [&](const auto &Each) {
    return PathInRepository.contains(Each.first);
  });
  if (Target != std::end(Targets))
    llvm::append_range(Flags, ByTarget.lookup(Target->second));
  return filterFlags(Flags).Kept;
}

} // namespace canntidy
