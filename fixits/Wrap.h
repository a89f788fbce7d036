#ifndef CANN_TIDY_FIXITS_WRAP_H
#define CANN_TIDY_FIXITS_WRAP_H

#include "fixits/Edit.h"

namespace fixits {

/// The white-space edits that wrap each line which \p Applied lengthened past
/// the column limit, as the .clang-format above \p Path says. \p Edited is the
/// text after \p Applied, and the result applies to it. Only the statement on
/// such a line is touched. With no .clang-format there are none.
/// \p Quoted are the macro arguments that become strings, in order, in the text
/// before \p Applied: a statement stays whole if one would gain or lose a
/// space.
EditSet wrapLengthenedLines(llvm::StringRef Path, llvm::StringRef Edited,
                            const EditSet &Applied,
                            llvm::ArrayRef<ByteRange> Quoted);

} // namespace fixits

#endif // CANN_TIDY_FIXITS_WRAP_H
