#include "checks/support/Layout.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace path = llvm::sys::path;

namespace clang::tidy::cann {

FileRole roleInRepository(StringRef PathInRepository) {
  if (PathInRepository.ends_with(".asc"))
    return FileRole::Kernel;
  // The innermost folder decides: examples/add/op_host is host code.
  FileRole Role = FileRole::Host;
  const StringRef Folders = path::parent_path(PathInRepository);
  for (const StringRef Folder :
       llvm::make_range(path::begin(Folders), path::end(Folders))) {
    if (Folder == "tests")
      return FileRole::Test;
    if (Folder.starts_with("op_kernel"))
      return FileRole::Kernel;
    if (Folder == "op_api")
      Role = FileRole::Api;
    else if (Folder == "examples")
      Role = FileRole::Example;
    else if (Folder == "op_host" || Folder == "op_graph")
      Role = FileRole::Host;
  }
  return Role;
}

bool isInOperator(StringRef PathInRepository) {
  const StringRef Folders = path::parent_path(PathInRepository);
  return std::any_of(
      path::begin(Folders), path::end(Folders), [](StringRef Name) {
        return Name.starts_with("op_kernel") ||
               llvm::is_contained({"op_host", "op_api", "op_graph"}, Name);
      });
}

bool isForeignHeader(StringRef Header, StringRef Includer) {
  if (Header.contains("/tests/") && Header.contains("/op_kernel"))
    return true;
  const StringRef Operator =
      Header.take_front(std::min(Header.find("/op_"), Header.find("/tests/")));
  return isInOperator(Header) && !Header.starts_with("/common/") &&
         !Includer.starts_with((Operator + "/").str());
}

FileRole roleOf(StringRef AbsolutePath) {
  const std::string Root = repositoryRoot(path::parent_path(AbsolutePath));
  return roleInRepository(AbsolutePath.drop_front(Root.size()));
}

static bool holds(StringRef Directory, StringRef Name) {
  return llvm::sys::fs::exists(Directory + "/" + Name);
}

std::string repositoryRoot(StringRef Directory) {
  StringRef Project;
  StringRef Operator = Directory;
  for (StringRef At = Directory; !At.empty(); At = path::parent_path(At)) {
    if (holds(At, ".git"))
      return At.str();
    if (holds(At, "CMakeLists.txt") &&
        (Project.empty() || path::parent_path(Project) == At))
      Project = At;
    if (path::filename(At).starts_with("op_"))
      Operator = path::parent_path(At);
  }
  StringRef Root =
      Project.empty() || Project.size() > Operator.size() ? Operator : Project;
  SmallString<128> Current;
  if (!llvm::sys::fs::real_path(".", Current) &&
      Root.starts_with((Current + "/").str()) && Project.empty())
    Root = Current;
  return Root.str();
}

bool isHeaderName(StringRef Path) {
  return llvm::is_contained({".h", ".hh", ".hpp", ".hxx", ".inl", ".tpp"},
                            path::extension(Path).lower());
}

bool isSourceName(StringRef Path) {
  return llvm::is_contained({".cpp", ".cc", ".cxx", ".c", ".asc"},
                            path::extension(Path).lower());
}

} // namespace clang::tidy::cann
