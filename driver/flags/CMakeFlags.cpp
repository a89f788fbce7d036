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

/// Takes a parenthesis or an argument off \p Text. Spaces within quotes or a
/// generator expression do not end an argument.
static StringRef nextToken(StringRef &Text) {
  while ((Text = Text.ltrim()).starts_with("#"))
    Text = Text.split(Text.starts_with("#[[") ? "]]" : "\n").second;
  size_t End = 0;
  bool IsQuoted = false;
  for (int Depth = 0;
       End < Text.size() &&
       (IsQuoted || Depth > 0 || !StringRef(" \t\r\n()").contains(Text[End]));
       End += Text[End] == '\\' ? 2 : 1) {
    IsQuoted ^= Text[End] == '"';
    Depth += !IsQuoted && Text.substr(End).starts_with("$<");
    Depth -= !IsQuoted && Depth > 0 && Text[End] == '>';
  }
  const StringRef Token = Text.take_front(std::max<size_t>(End, 1));
  Text = Text.substr(Token.size());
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
      Result.Arguments.push_back(
          Token.starts_with('"') ? Token.substr(1).drop_back(Token.size() > 1)
                                 : Token);
  } while (Depth > 0 && !Text.empty());
  return Result;
}

static bool isOn(const Strings &Value) {
  return Value.size() == 1 &&
         llvm::is_contained({"ON", "TRUE", "1"},
                            StringRef(Value.front()).upper());
}

CMakeFlags::CMakeFlags(StringRef Root, const Workspace &Files)
    : Root(Root), Files(Files) {
  read(joinPath(Root, "CMakeLists.txt"));
  if (!Common)
    noteSources();
}

/// Called where sources come in, which get the flags as they are there.
void CMakeFlags::noteSources() {
  Strings Now = Variables.lookup("CMAKE_CXX_FLAGS");
  llvm::append_range(Now, Added);
  if (const Strings Standard = Variables.lookup("CMAKE_CXX_STANDARD");
      !Standard.empty())
    Now.push_back("-std=c++" + Standard.front());
  // The repositories pass this option on as a macro, each in its own way.
  if (isOn(Variables.lookup("BUILD_OPEN_PROJECT")))
    Now.emplace_back("-DBUILD_OPEN_PROJECT");
  const StringSet<> Kept(llvm::from_range, Now);
  if (Common)
    llvm::erase_if(*Common,
                   [&](StringRef Flag) { return !Kept.contains(Flag); });
  else
    Common = Now;
}

CMakeFlags::Taken CMakeFlags::evaluate(ArrayRef<StringRef> Condition) const {
  const bool IsNegated = !Condition.empty() && Condition.front() == "NOT";
  Condition = Condition.drop_front(IsNegated);
  const StringRef First = Condition.empty() ? "" : Condition.front();
  bool Holds = false;
  // `if(NOT TARGET x)` stands around the code that makes x, once.
  if (Condition.size() == 2 && First == "TARGET")
    return Taken::IfCalled;
  if (Condition.size() == 1 &&
      First == "BUILD_WITH_INSTALLED_DEPENDENCY_CANN_PKG")
    Holds = true;
  else if (Condition.size() == 1 && Variables.contains(First))
    Holds = isOn(Variables.lookup(First));
  else if (Condition.size() == 3 && First.contains("COMPILER_ID"))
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
    const StringRef Name = Next.Name;
    if (llvm::is_contained({"function", "macro", "foreach", "while"}, Name)) {
      Open.push_back({std::min(Open.back().Now, Taken::IfCalled), Taken::No});
    } else if (Name.starts_with("end")) {
      Open.resize(std::max<size_t>(Open.size() - 1, 1));
    } else if (Name == "if" || Name.starts_with("else")) {
      if (Name == "if")
        Open.push_back({Taken::No, Open.back().Now});
      const Taken Own = Name == "else" ? Taken::Yes : evaluate(Next.Arguments);
      Block &Inner = Open.back();
      Inner.Now = std::min(Inner.Rest, Own);
      if (Own != Taken::No)
        Inner.Rest = std::min(Inner.Rest,
                              Own == Taken::Yes ? Taken::No : Taken::Perhaps);
    } else if (Name == "return" && Open.back().Now != Taken::No) {
      // What follows in this function or file may be skipped.
      const auto Around = std::ranges::find(Open, Taken::IfCalled, &Block::Now);
      for (Block &Each : llvm::make_range(
               Around == Open.end() ? Open.begin() : Around, Open.end()))
        Each.Now = std::min(Each.Now, Taken::Perhaps);
    } else if (Open.back().Now != Taken::No && !Next.Arguments.empty()) {
      apply(Next, Open.back().Now);
    }
  }
}

/// Splits \p Words into flags, with each `${NAME}` replaced by its value. Any
/// other word with a `$` is dropped.
Strings CMakeFlags::expand(ArrayRef<StringRef> Words) const {
  constexpr size_t MostFlags = 1000;
  Strings Flags;
  for (const StringRef Word : Words) {
    llvm::SmallVector<StringRef> Parts;
    // A quoted value, as in NAME="a b", stays whole.
    llvm::SplitString(Word, Parts, Word.contains('"') ? "" : " \t\r\n;");
    for (StringRef Part : Word.contains("$<") ? ArrayRef<StringRef>() : Parts)
      if (!Part.contains('$'))
        Flags.push_back(llvm::join(llvm::split(Part, '\\'), ""));
      else if (Part.consume_front("${") && Part.consume_back("}") &&
               Flags.size() < MostFlags)
        llvm::append_range(Flags, Variables.lookup(Part));
  }
  return Flags;
}

/// Follows set(), option(), string() and list(). A variable that may change in
/// any other way than by growing becomes unknown.
void CMakeFlags::assign(const Command &Next, Taken When) {
  const ArrayRef<StringRef> Words = Next.Arguments;
  if (Next.Name == "option") {
    if (When == Taken::Yes)
      Variables.try_emplace(Words.front(), Strings{Words.back().str()});
  } else if (Next.Name == "set") {
    const bool Grows = llvm::any_of(Words, [&](StringRef Word) {
      return Word.contains(("${" + Words.front() + "}").str());
    });
    if (When == Taken::Yes)
      Variables[Words.front()] = expand(Words.drop_front().take_until(
          [](StringRef Word) { return Word == "CACHE"; }));
    else if (!Grows)
      Variables.erase(Words.front());
  } else if (Words.front() != "APPEND") {
    for (const StringRef Word : Words)
      Variables.erase(Word);
  } else if (When == Taken::Yes && Words.size() > 1) {
    const Strings More = expand(Words.drop_front(2));
    llvm::append_range(Variables[Words[1]], More);
  }
}

void CMakeFlags::apply(const Command &Next, Taken When) {
  const StringRef Name = Next.Name;
  const ArrayRef<StringRef> Words = Next.Arguments;
  const StringRef First = Words.front();
  const auto AddFlags = [&](ArrayRef<StringRef> Given, Strings &Flags) {
    for (const std::string &Flag : expand(Given))
      if (Flag.starts_with('-'))
        Flags.push_back(Flag);
      else if (Name == "add_compile_definitions")
        Flags.push_back("-D" + Flag);
  };
  // Other targets, such as those of the unit tests, have such words too.
  const auto *Target = llvm::find_if(Targets, [&](const auto &Each) {
    return First.contains_insensitive(Each.second) && First.ends_with("_obj") &&
           !First.contains("cases");
  });

  if (llvm::is_contained({"set", "option", "string", "list"}, Name)) {
    assign(Next, When);
  } else if (Name == "add_subdirectory" && When != Taken::IfCalled) {
    noteSources();
  } else if (Name == "remove_definitions") {
    for (const std::string &Flag : expand(Words))
      llvm::erase(Added, Flag);
  } else if (When >= Taken::IfCalled && Target != std::end(Targets)) {
    // A function that sets a target's flags is surely called if it has sources.
    Strings &Flags = ByTarget[Target->second];
    if (Name == "target_compile_options")
      AddFlags(Words.drop_front(), Flags);
    else if (const auto *Key = llvm::find(Words.drop_back(), "CXX_STANDARD");
             *Key == "CXX_STANDARD" && Key != &Words.back())
      Flags.push_back(("-std=c++" + Key[1]).str());
  } else if (When == Taken::Yes && Name == "include") {
    read(joinPath(Root,
                  First.starts_with("${") ? First.split("}/").second : First));
  } else if (When == Taken::Yes &&
             (Name.starts_with("add_compile_") || Name == "add_definitions")) {
    AddFlags(Words, Added);
  }
}

Strings CMakeFlags::of(StringRef PathInRepository) const {
  Strings Flags = Common.value_or(Strings());
  const auto *Target = llvm::find_if(Targets, [&](const auto &Each) {
    return PathInRepository.contains(Each.first);
  });
  if (Target != std::end(Targets))
    llvm::append_range(Flags, ByTarget.lookup(Target->second));
  llvm::erase_if(Flags, [](StringRef Flag) {
    return !Flag.starts_with("-W") && !Flag.starts_with("-D") &&
           !Flag.starts_with("-std=");
  });
  return filterFlags(Flags).Kept;
}

} // namespace canntidy
