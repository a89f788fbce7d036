// Values as bytes, for the cache and for the pipes from the workers. Only the
// build that wrote them ever reads them.

#ifndef CANN_TIDY_DRIVER_SUPPORT_SERIALIZE_H
#define CANN_TIDY_DRIVER_SUPPORT_SERIALIZE_H

#include "driver/support/Base.h"
#include <cereal/archives/binary.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/utility.hpp>
#include <cereal/types/vector.hpp>
#include <sstream>

namespace canntidy {

template <typename T> std::string toBytes(const T &Value) {
  std::ostringstream Out;
  cereal::BinaryOutputArchive Archive(Out);
  Archive(Value);
  return std::move(Out).str();
}

template <typename T> T fromBytes(StringRef Bytes) {
  std::istringstream In(Bytes.str());
  cereal::BinaryInputArchive Archive(In);
  T Value;
  Archive(Value);
  return Value;
}

} // namespace canntidy

#endif // CANN_TIDY_DRIVER_SUPPORT_SERIALIZE_H
