#include "checks/readability/IndexNames.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::cann {

/// Empty unless the op_host folder above the source defines just one operator.
IndexNames::Lists IndexNames::readDefinition() const {
  StringRef Folder = Source.path();
  while (!Folder.empty() && llvm::sys::path::filename(Folder) != "op_host")
    Folder = llvm::sys::path::parent_path(Folder);
  std::vector<std::string> Paths;
  std::error_code Cause;
  for (auto At = Files.dir_begin(Folder, Cause);
       !Cause && At != llvm::vfs::directory_iterator(); At.increment(Cause))
    if (At->path().ends_with("_def.cpp") &&
        At->type() == llvm::sys::fs::file_type::regular_file)
      Paths.push_back(At->path().str());
  if (Folder.empty() || Paths.size() != 1)
    return {};
  const auto Buffer = Files.getBufferForFile(Paths.front());
  const StringRef Text = Buffer ? (*Buffer)->getBuffer() : "";
  if (Text.count("OP_ADD(") > 1)
    return {};

  Lists Names;
  const std::vector<RawToken> Tokens = fixits::lexCode(Text);
  for (size_t I = 0; I + 2 < Tokens.size(); ++I) {
    if (!llvm::is_contained({"Input", "Output", "Attr"}, Tokens[I].in(Text)) ||
        !Tokens[I + 1].is(tok::l_paren) ||
        !Tokens[I + 2].is(tok::string_literal))
      continue;
    // Per-chip configurations repeat the names.
    std::vector<std::string> &List = Names[Tokens[I].in(Text)];
    if (const StringRef Name = Tokens[I + 2].in(Text).trim('"');
        !llvm::is_contained(List, Name))
      List.push_back(Name.str());
  }
  return Names;
}

/// The name of the method that has \p Literal as its first argument, if any.
static StringRef calleeOf(const RawToken &Literal, const SourceText &Source) {
  const RawToken *Open = Source.codeBefore(Literal);
  const RawToken *After = Source.codeAfter(Literal);
  if (!Open->is(tok::l_paren) || !After ||
      !After->isOneOf(tok::r_paren, tok::comma))
    return {};
  const RawToken *Name = Source.nameBefore(*Open);
  return Name && Source.followsMemberAccess(*Name) ? Source.spelling(*Name)
                                                   : "";
}

static StringRef listIndexedBy(StringRef Callee) {
  if (!Callee.consume_front("Get") && !Callee.consume_front("Set"))
    return {};
  for (const StringRef List : {"Input", "Output"})
    if (Callee.contains(List))
      return List;
  return Callee.starts_with("List") ||
                 llvm::is_contained(
                     {"AttrPointer", "Int", "Bool", "Float", "Str"}, Callee)
             ? "Attr"
             : "";
}

std::string IndexNames::nameFor(const RawToken &Literal) {
  const StringRef List = listIndexedBy(calleeOf(Literal, Source));
  size_t Index = 0;
  if (List.empty() ||
      Source.spelling(Literal).rtrim("uUlL").getAsInteger(10, Index))
    return {};
  if (!Defined)
    Defined = readDefinition();
  const std::vector<std::string> &Names = (*Defined)[List];
  if (Index >= Names.size() || !isValidAsciiIdentifier(Names[Index]))
    return {};
  return StringRef(llvm::convertToSnakeFromCamelCase(Names[Index])).upper() +
         "_INDEX";
}

} // namespace clang::tidy::cann
