#include "driver/project/Repository.h"
#include "driver/project/FileSelection.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include <atomic>
#include <thread>

using clang::tidy::cann::roleOf;

namespace canntidy {

/// Skips the spaces, comments and line continuations within a directive.
static StringRef skipFiller(StringRef Text) {
  while (true) {
    Text = Text.ltrim(" \t");
    if (Text.starts_with("/*"))
      Text = Text.take_until([](char C) { return C == '\n'; }).contains("*/")
                 ? Text.split("*/").second
                 : "";
    else if (!Text.consume_front("\\\n") && !Text.consume_front("\\\r\n"))
      return Text;
  }
}

/// Searches the text and does not lex it: every run, even the hook's, does this
/// to every file of the repository, and an extra include costs little.
static std::vector<SpelledInclude> findIncludes(StringRef Text) {
  std::vector<SpelledInclude> Found;
  for (size_t Hash = Text.find('#'); Hash != StringRef::npos;
       Hash = Text.find('#', Hash + 1)) {
    StringRef Rest = skipFiller(Text.substr(Hash + 1));
    const bool IsMacro = Rest.consume_front("define");
    if (!(IsMacro || Rest.consume_front("include")) ||
        Text.take_front(Hash).rtrim(" \t").ends_with("//"))
      continue;
    Rest = skipFiller(Rest);
    const bool IsQuoted = Rest.consume_front("\"");
    if (IsQuoted || Rest.consume_front("<")) {
      Found.push_back(
          {Rest.take_front(Rest.find_first_of("\">\r\n")).str(), IsQuoted});
      continue;
    }
    // Computed includes: take the file name from `#define SOURCE "a.cpp"` or
    // from `#include QUOTE(a.cpp)`.
    const StringRef Name = Rest.drop_while([](char C) {
                                 return clang::isAsciiIdentifierContinue(C);
                               })
                               .ltrim(" \t(\"<")
                               .take_until([](char C) {
                                 return StringRef("\">) \r\n").contains(C);
                               });
    if (isSourceName(Name) || isHeaderName(Name))
      Found.push_back({Name.str(), /*IsQuoted=*/true});
  }
  return Found;
}

/// A symbolic link, unless named like a source, counts as including its target.
static std::vector<SpelledInclude> includesIn(StringRef Path,
                                              const Workspace &Files) {
  std::vector<SpelledInclude> Found = findIncludes(Files.readOrEmpty(Path));
  if (!isSourceName(Path) && fs::is_symlink_file(Path))
    if (auto Target = llvm::expectedToOptional(realPath(Path)))
      Found.push_back({std::move(*Target), /*IsQuoted=*/true});
  return Found;
}

/// What is on the disk, read once in a run. A comparison of two revisions opens
/// the repository several times, and no fix adds a file or an include of one.
struct Repository::Disk {
  Strings Paths;
  StringMap<std::vector<SpelledInclude>> Includes;
};

Expected<std::unique_ptr<Repository>>
Repository::open(StringRef Root, const Workspace &Files, unsigned Threads) {
  static StringMap<Disk> Disks;
  Disk &Known = Disks[Root];
  if (Known.Paths.empty())
    if (Error E = listRepository(Root).moveInto(Known.Paths))
      return E;
  Strings Paths = Known.Paths;
  for (const auto &[Path, Contents] : Files.all())
    if (Contents && isUnder(Path, Root))
      Paths.push_back(Path.str());

  std::unique_ptr<Repository> Result(new Repository(Root, Files));
  StringMap<Strings> Others;
  for (std::string &Path : Paths) {
    const Workspace::Contents *Set = Files.find(Path);
    if (Set && !*Set)
      continue;
    if (isSourceName(Path) || isHeaderName(Path))
      Result->add(Path);
    else
      Others[filename(Path)].push_back(Path);
  }
  Result->readIncludes(Threads, Known);
  Result->addOthersThatAreIncluded(std::move(Others));
  return Result;
}

void Repository::add(StringRef Path) {
  HoldsC |= Path.ends_with(".c");
  HoldsOperators = HoldsOperators || clang::tidy::cann::isInOperator(
                                         Path.drop_front(Root.size()));
  if (const auto [Added, IsNew] = Includes.try_emplace(Path); IsNew)
    ByFileName[filename(Path)].push_back(Added->first());
}

/// Adds the files with other extensions that are included, such as `ops.inc`.
void Repository::addOthersThatAreIncluded(StringMap<Strings> Others) {
  for (bool Grew = true; std::exchange(Grew, false);)
    for (auto &[Name, Paths] : Others)
      if (IncludesByName.contains(Name))
        for (const std::string &Path : std::exchange(Paths, {})) {
          add(Path);
          indexIncludesOf(Path);
          Grew = true;
        }
}

void Repository::indexIncludesOf(StringRef Path) {
  const StringRef Includer = Includes.find(Path)->first();
  for (const SpelledInclude &Include : includesOf(Path))
    IncludesByName[filename(Include.Name)].emplace_back(Includer, Include);
}

void Repository::readIncludes(unsigned Threads, Disk &Known) {
  std::vector<decltype(Includes)::value_type *> Unread;
  for (auto &File : Includes)
    if (!profileOf(roleOf(File.first().drop_front(Root.size()))).IsForDevice)
      Unread.push_back(&File);

  // Not LLVM's thread pool: no thread may outlive this, as the driver forks.
  std::atomic<size_t> Next = 0;
  std::vector<std::jthread> Readers;
  Readers.reserve(Threads);
  while (Readers.size() < Threads)
    Readers.emplace_back([&] {
      for (size_t I = Next++; I < Unread.size(); I = Next++) {
        const StringRef Path = Unread[I]->first();
        const auto Read = Known.Includes.find(Path);
        Unread[I]->second = Read == Known.Includes.end() || Files.find(Path)
                                ? includesIn(Path, Files)
                                : Read->second;
      }
    });
  Readers.clear();

  for (const auto *File : Unread) {
    if (!Files.find(File->first()))
      Known.Includes.try_emplace(File->first(), includesOf(File->first()));
    indexIncludesOf(File->first());
  }
}

bool Repository::isReachedFromC(StringRef Path) const {
  const auto [Known, IsNew] = ReachedFromC.try_emplace(Path);
  if (IsNew && HoldsC)
    Known->second = llvm::any_of(includersOf({Path.str()}), [](StringRef File) {
      return File.ends_with(".c");
    });
  return Known->second;
}

ArrayRef<SpelledInclude> Repository::includesOf(StringRef Path) {
  auto &Known = Includes[Path];
  if (!Known)
    Known = includesIn(Path, Files);
  return *Known;
}

static bool endsIn(StringRef Path, StringRef Tail) {
  return Path.consume_back(Tail) && Path.ends_with("/");
}

Strings Repository::filesEndingIn(StringRef Tail, StringRef From) const {
  const auto Named = ByFileName.find(filename(Tail));
  if (Named == ByFileName.end())
    return {};
  Strings Found;
  for (const StringRef Path : Named->second)
    if (endsIn(Path, Tail))
      Found.push_back(Path.str());
  const auto Distance = [&](StringRef Path) {
    const StringRef Shared =
        Path.take_front(std::ranges::mismatch(Path, From).in1 - Path.begin());
    const bool IsTest = roleOf(Path.drop_front(Root.size())) == FileRole::Test;
    return std::tuple(IsTest, -static_cast<int>(Shared.count('/')),
                      Path.count('/'), Path);
  };
  std::ranges::sort(Found, std::less<>(), Distance);
  return Found;
}

bool isOperatorHeader(StringRef Name) {
  return (filename(Name).starts_with("aclnn_") ||
          Name.starts_with("aclnnInner_")) &&
         !Name.contains("..") && !Name.starts_with("/");
}

bool Repository::mayResolveTo(StringRef Includer, const SpelledInclude &Include,
                              StringRef Path) const {
  StringRef Name = Include.Name;
  const std::string Beside = joinPath(parent_path(Includer), Name);
  if (Beside == Path || (Include.IsQuoted && hasFile(Beside)))
    return Beside == Path;
  if (isOperatorHeader(Name) && filesEndingIn(Name, Includer).empty())
    Name = filename(Name);
  while (Name.consume_front("../") || Name.consume_front("./"))
    ;
  return endsIn(Path, joinPath("", Name));
}

const Repository::Reach &
Repository::directReachOf(StringRef Path,
                          llvm::function_ref<bool(StringRef)> SystemHas) {
  const auto [Known, IsNew] = DirectReach.try_emplace(Path);
  Reach &Direct = Known->second;
  for (const SpelledInclude &Include :
       IsNew ? includesOf(Path) : ArrayRef<SpelledInclude>()) {
    const StringRef Name = Include.Name;
    const auto Named = ByFileName.find(filename(Name));
    if (Named == ByFileName.end())
      continue;
    const auto Found =
        llvm::filter_to_vector(Named->second, [&](StringRef File) {
          // A test's stub may be included first, and take the header's guard.
          return mayResolveTo(Path, Include, File) ||
                 (!Name.contains('/') &&
                  File.drop_front(Root.size()).contains("/tests/"));
        });
    llvm::append_range(Direct.Files, Found);
    const auto Likely = llvm::filter_to_vector(Found, [&](StringRef File) {
      return !clang::tidy::cann::isForeignHeader(File.drop_front(Root.size()),
                                                 Path.drop_front(Root.size()));
    });
    const bool IsStub =
        Found.size() == 1 &&
        roleOf(Found.front().drop_front(Root.size())) == FileRole::Test;
    if (Found.size() > 1 || IsStub ||
        (!hasFile(joinPath(parent_path(Path), Name)) && SystemHas(Name)))
      llvm::append_range(Direct.Namesakes, Likely.empty() ? Found : Likely);
  }
  return Direct;
}

Repository::Reach
Repository::reachOf(StringRef Source,
                    llvm::function_ref<bool(StringRef)> SystemHas) {
  llvm::SetVector<StringRef> Reached;
  llvm::SetVector<StringRef> Namesakes;
  for (size_t Next = 0; Next <= Reached.size(); ++Next) {
    const Reach &Direct =
        directReachOf(Next == 0 ? Source : Reached[Next - 1], SystemHas);
    Reached.insert_range(Direct.Files);
    Namesakes.insert_range(Direct.Namesakes);
  }
  return {{Reached.begin(), Reached.end()},
          {Namesakes.begin(), Namesakes.end()}};
}

Strings Repository::includersOf(const Strings &Paths) const {
  llvm::SetVector<StringRef> Includers;
  std::vector<StringRef> Pending(Paths.begin(), Paths.end());
  while (!Pending.empty()) {
    const StringRef Path = Pending.back();
    Pending.pop_back();
    const auto Found = IncludesByName.find(filename(Path));
    if (Found == IncludesByName.end())
      continue;
    for (const auto &[Includer, Include] : Found->second)
      if (mayResolveTo(Includer, Include, Path) && Includers.insert(Includer))
        Pending.push_back(Includer);
  }
  Strings Sorted(Includers.begin(), Includers.end());
  llvm::sort(Sorted);
  return Sorted;
}

} // namespace canntidy
