// What the preprocessor did in the repository's own files, which the AST does
// not keep: includes, #if branches and uses of macros.
//
// The facts are plain paths and offsets, with no pointer into a compiler. So
// those recorded while headers were precompiled can be given to a later parse,
// whose preprocessor never reads those headers. See TranslationUnit::replay().

#ifndef CANN_TIDY_CHECKS_ANALYSIS_PREPROCESSORFACTS_H
#define CANN_TIDY_CHECKS_ANALYSIS_PREPROCESSORFACTS_H

#include "fixits/Edit.h"
#include "clang/Lex/Preprocessor.h"
#include <deque>
#include <map>

namespace clang::tidy::cann {

using fixits::ByteRange;

/// The facts about one file. A file that is entered twice has two.
struct FileFacts {
  struct Branching {
    ByteRange Bytes;
    /// A skipped branch, as opposed to a whole #if ... #endif.
    bool IsSkipped;
  };
  struct Expansion {
    std::string Macro;
    unsigned End;
  };

  /// As the preprocessor named it.
  std::string Path;
  bool HasSystemHeaderPragma = false;
  /// In the order in which they end.
  std::vector<Branching> Branches;
  /// The macro uses written in the file, arguments included, by start offset.
  std::map<unsigned, Expansion> Expansions;
  /// The tokens that a macro turns into a string or pastes: start and length.
  std::map<unsigned, unsigned> QuotedTokens;
  /// The whole macro arguments that contain those tokens.
  std::vector<ByteRange> QuotedArguments;
};

struct IncludeFact {
  /// An index into PreprocessorFacts::Files, and the offset of the `#` there.
  unsigned Includer;
  unsigned Hash;
  /// The `"a.h"` or `<a.h>`; empty if a macro supplies it.
  ByteRange Name;
  std::string Found;
};

struct PreprocessorFacts {
  /// Both lists are in the order in which the preprocessor read them.
  std::deque<FileFacts> Files;
  std::vector<IncludeFact> Includes;
};

/// Facts, and the FileID that each of their files has in one parse.
struct LoadedFacts : PreprocessorFacts {
  std::vector<FileID> IDs;
  llvm::DenseMap<FileID, unsigned> Indexes;

  /// Null unless \p File is one of the repository's.
  FileFacts *find(FileID File) {
    const auto Index = File.isValid() ? Indexes.find(File) : Indexes.end();
    return Index == Indexes.end() ? nullptr : &Files[Index->second];
  }
  void add(FileID File, FileFacts Known) {
    Indexes.try_emplace(File, Files.size());
    IDs.push_back(File);
    Files.push_back(std::move(Known));
  }
};

/// Adds to \p Facts, which it keeps alive, as \p PP runs.
void recordFacts(Preprocessor &PP, std::shared_ptr<LoadedFacts> Facts);

} // namespace clang::tidy::cann

#endif // CANN_TIDY_CHECKS_ANALYSIS_PREPROCESSORFACTS_H
