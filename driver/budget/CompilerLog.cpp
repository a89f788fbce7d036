#include "driver/budget/CompilerLog.h"
#include "driver/support/Paths.h"
#include "driver/support/SourceFile.h"
#include "fixits/Lines.h"

namespace canntidy {

/// Drops colours (`ESC [ ... letter`) and links (`ESC ] ... BEL` or `ESC \`).
static std::string withoutEscapes(StringRef Text) {
  std::string Plain;
  while (!Text.empty()) {
    StringRef Before;
    std::tie(Before, Text) = Text.split('\x1b');
    Plain += Before;
    if (Text.consume_front("[")) {
      Text = Text.drop_until(llvm::isAlpha).substr(1);
    } else if (Text.consume_front("]")) {
      Text = Text.substr(Text.find_first_of("\a\x1b\n"));
      if (!Text.consume_front("\a"))
        Text.consume_front("\x1b\\");
    }
  }
  return Plain;
}

static bool consumeNumberBack(StringRef &Text, unsigned &Number) {
  const auto [Before, Digits] = Text.rsplit(':');
  if (Digits.getAsInteger(10, Number))
    return false;
  Text = Before;
  return true;
}

/// The length of the `: warning: ` or the like at the start of \p Text.
static size_t labelLength(StringRef Text) {
  // The last two are g++ in a Chinese locale.
  for (const StringRef Label :
       {": warning: ", ": error: ", ": fatal error: ", ": 警告：", ": 错误："})
    if (Text.starts_with(Label))
      return Label.size();
  return 0;
}

/// Takes the message and its `[-Wflag]` from the front of \p Rest.
static void consumeMessage(StringRef &Rest, bool IsError,
                           LoggedWarning &Warning) {
  size_t Next = Rest.find(": ");
  while (Next != StringRef::npos && labelLength(Rest.substr(Next)) == 0)
    Next = Rest.find(": ", Next + 1);
  const StringRef Own = Rest.take_front(Next);
  const size_t Open = Own.rfind(" [-W");
  const size_t Close = Own.find(']', Open);
  if (Close == StringRef::npos) {
    Warning.Message = Own.rtrim();
    Warning.Check = (CompilerCheckPrefix + "warning").str();
    Warning.IsError = IsError;
    return;
  }
  // `-Werror=shadow`, `-Werror,-Wshadow` and `-Wformat=` each name one flag.
  StringRef Flag = Own.slice(Own.take_front(Close).rfind("-W") + 2, Close);
  Flag.consume_front("error=");
  Flag = Flag.take_while([](char C) { return llvm::isPrint(C) && C != '='; });
  Warning.Message = Own.take_front(Open);
  Warning.Check = (CompilerCheckPrefix + Flag).str();
  Rest = Rest.drop_front(Close + 1);
}

static void parseLine(StringRef Rest, StringRef Directory,
                      std::vector<LoggedWarning> &Found) {
  for (size_t At = Rest.find(": "); At != StringRef::npos;
       At = Rest.find(": ", At)) {
    const StringRef Label = Rest.substr(At, labelLength(Rest.substr(At)));
    StringRef Where = Rest.take_front(At++);
    LoggedWarning Warning{.Directory = Directory.str()};
    if (Label.empty() || !consumeNumberBack(Where, Warning.Column))
      continue;
    if (!consumeNumberBack(Where, Warning.Line))
      Warning.Line = std::exchange(Warning.Column, 1);
    Warning.Path = Where;
    Rest = Rest.drop_front(Label.end() - Rest.begin());
    At = 0;
    consumeMessage(Rest, Label.contains("error") || Label.contains("错误"),
                   Warning);
    Found.push_back(std::move(Warning));
  }
}

std::vector<LoggedWarning> parseCompilerLog(StringRef Log) {
  const std::string Plain = withoutEscapes(Log);
  const fixits::Lines Lines(Plain);
  std::vector<LoggedWarning> Found;
  StringRef Directory;
  for (unsigned Index = 0; Index < Lines.size(); ++Index) {
    const StringRef Line = Lines.text(Index);
    if (const StringRef Entered = Line.split(": Entering directory ").second;
        !Entered.empty())
      Directory = Entered.trim("`'\" ");
    // Skip the source lines that a diagnostic quotes, such as `12 | int x;`.
    else if (!Line.ltrim(" 0123456789").starts_with("|") ||
             Line.contains(" [-W"))
      parseLine(Line, Directory, Found);
  }
  return Found;
}

using FilesByName = StringMap<std::vector<const ProjectFile *>>;

/// The file that \p Warning is in; null if it is not among \p ByName.
static const ProjectFile *fileOf(const LoggedWarning &Warning,
                                 const FilesByName &ByName) {
  const StringRef Written = StringRef(Warning.Path).trim();
  const auto FilesNamed = [&](StringRef Name) -> ArrayRef<const ProjectFile *> {
    const auto Found = ByName.find(Name);
    return Found == ByName.end() ? ArrayRef<const ProjectFile *>()
                                 : ArrayRef(Found->second);
  };
  if (const auto Real = llvm::expectedToOptional(realPath(joinPath(
          joinPath(workingDirectory(), Warning.Directory), Written)))) {
    for (const ProjectFile *File : FilesNamed(filename(*Real)))
      if (File->Path == *Real)
        return File;
    return nullptr;
  }
  // The build ran elsewhere, or other output precedes the path. Take the file
  // whose path in the repository is the longest suffix of the logged text.
  const std::string Plain = joinPath("", Written);
  StringRef Name = filename(Plain);
  if (const size_t Junk = Name.find_last_of(" ]"); FilesNamed(Name).empty())
    Name = Name.substr(Junk + 1);
  const ProjectFile *Best = nullptr;
  for (const ProjectFile *File : FilesNamed(Name))
    if (StringRef(Plain).ends_with(relativePath(File->Path, File->Root)) &&
        (!Best || File->Path.size() > Best->Path.size()))
      Best = File;
  return Best;
}

/// Fills in each finding's offset and line text from its file.
static void locate(Findings &Sorted) {
  std::string Path;
  std::string Text;
  fixits::Lines Lines(Text);
  for (Finding &Found : Sorted) {
    if (std::exchange(Path, Found.Where.Path) != Found.Where.Path) {
      Text = sourceOrEmpty(Path);
      Lines = fixits::Lines(Text);
    }
    if (Found.Where.Line == 0 || Found.Where.Line > Lines.size())
      continue;
    const fixits::Line &Line = Lines[Found.Where.Line - 1];
    Found.Where.Offset =
        std::min(Line.Begin + std::max(Found.Where.Column, 1U) - 1, Line.End);
    Found.LineText = Lines.text(Found.Where.Line - 1).take_front(LongestQuote);
  }
}

Expected<Findings> findingsInLog(StringRef Log, ArrayRef<ProjectFile> Files) {
  if (Log.starts_with("\xFF\xFE") || Log.starts_with("\xFE\xFF"))
    return failure("the log is UTF-16; save it as UTF-8");
  FilesByName ByName;
  for (const ProjectFile &File : Files)
    ByName[filename(File.Path)].push_back(&File);
  Findings All;
  for (LoggedWarning &Warning : parseCompilerLog(Log)) {
    if (Warning.IsError)
      return failure(
          "the build failed, so its log lacks warnings: " + Warning.Path + ":" +
          Twine(Warning.Line) + ": " + Warning.Message);
    if (const ProjectFile *File = fileOf(Warning, ByName))
      All.push_back({{File->Path, Warning.Line, Warning.Column},
                     std::move(Warning.Check),
                     std::move(Warning.Message)});
  }
  mergeFindings(All);
  locate(All);
  return All;
}

} // namespace canntidy
