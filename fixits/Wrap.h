#ifndef CANN_TIDY_FIXITS_WRAP_H
#define CANN_TIDY_FIXITS_WRAP_H

#include "fixits/Edit.h"

namespace fixits {

/// The white-space edits that wrap each line which \p Applied lengthened past
/// the column limit of the .clang-format for \p Path; none without such a file.
/// \p Edited is the text after \p Applied, and the result applies to it. Only
/// the statement on such a line is touched. \p Quoted are the stringified macro
/// arguments, sorted, as ranges of the text before \p Applied. A statement is
/// not wrapped if one of them would gain or lose a space.
EditSet wrapLengthenedLines(llvm::StringRef Path, llvm::StringRef Edited,
                            const EditSet &Applied,
                            llvm::ArrayRef<ByteRange> Quoted);

} // namespace fixits

#endif // CANN_TIDY_FIXITS_WRAP_H
