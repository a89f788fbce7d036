// The ONNX messages that operator plugins read, with the accessors that protoc
// gives them.

#ifndef CANN_TIDY_GE_ONNX_PB_H
#define CANN_TIDY_GE_ONNX_PB_H

// Plugins rely on protobuf's headers to include these.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>
#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace google {
namespace protobuf {

class Message {
public:
  virtual ~Message();
  std::string DebugString() const;
};

template <typename Element> class RepeatedField {
public:
  RepeatedField(const RepeatedField &);
  ~RepeatedField();
  int size() const;
  bool empty() const;
  const Element *begin() const;
  const Element *end() const;
  const Element *data() const;
  const Element &Get(int Index) const;
  const Element &operator[](int Index) const;
};
template <typename Element> using RepeatedPtrField = RepeatedField<Element>;

} // namespace protobuf
} // namespace google

#define CANN_TIDY_REPEATED(Element, Returned, Name)                            \
  const ::google::protobuf::RepeatedField<Element> &Name() const;              \
  Returned Name(int Index) const;                                              \
  int Name##_size() const

namespace ge {
namespace onnx {

#define CANN_TIDY_DATA_TYPES(Each)                                             \
  Each(UNDEFINED, 0) Each(FLOAT, 1) Each(UINT8, 2) Each(INT8, 3)               \
      Each(UINT16, 4) Each(INT16, 5) Each(INT32, 6) Each(INT64, 7)             \
          Each(STRING, 8) Each(BOOL, 9) Each(FLOAT16, 10) Each(DOUBLE, 11)     \
              Each(UINT32, 12) Each(UINT64, 13) Each(COMPLEX64, 14)            \
                  Each(COMPLEX128, 15) Each(BFLOAT16, 16)                      \
                      Each(FLOAT8E4M3FN, 17) Each(FLOAT8E5M2, 19)              \
                          Each(INT4, 22)
#define CANN_TIDY_ATTRIBUTE_TYPES(Each)                                        \
  Each(UNDEFINED, 0) Each(FLOAT, 1) Each(INT, 2) Each(STRING, 3)               \
      Each(TENSOR, 4) Each(GRAPH, 5) Each(FLOATS, 6) Each(INTS, 7)             \
          Each(STRINGS, 8) Each(TENSORS, 9) Each(GRAPHS, 10)
#define CANN_TIDY_DATA_TYPE(Name, Value) TensorProto_DataType_##Name = (Value),
#define CANN_TIDY_ATTRIBUTE_TYPE(Name, Value)                                  \
  AttributeProto_AttributeType_##Name = (Value),
#define CANN_TIDY_MEMBER(Name, Value)                                          \
  static constexpr Enumeration Name = Enumeration(Value);

enum TensorProto_DataType : int { CANN_TIDY_DATA_TYPES(CANN_TIDY_DATA_TYPE) };
enum AttributeProto_AttributeType : int {
  CANN_TIDY_ATTRIBUTE_TYPES(CANN_TIDY_ATTRIBUTE_TYPE)
};

class TensorProto : public ::google::protobuf::Message {
  using Enumeration = TensorProto_DataType;

public:
  using DataType = Enumeration;
  CANN_TIDY_DATA_TYPES(CANN_TIDY_MEMBER)

  const std::string &name() const;
  int32_t data_type() const;
  const std::string &raw_data() const;
  CANN_TIDY_REPEATED(int64_t, int64_t, dims);
  CANN_TIDY_REPEATED(float, float, float_data);
  CANN_TIDY_REPEATED(double, double, double_data);
  CANN_TIDY_REPEATED(int32_t, int32_t, int32_data);
  CANN_TIDY_REPEATED(int64_t, int64_t, int64_data);
  CANN_TIDY_REPEATED(uint64_t, uint64_t, uint64_data);
  CANN_TIDY_REPEATED(std::string, const std::string &, string_data);
};

class AttributeProto : public ::google::protobuf::Message {
  using Enumeration = AttributeProto_AttributeType;

public:
  using AttributeType = Enumeration;
  CANN_TIDY_ATTRIBUTE_TYPES(CANN_TIDY_MEMBER)

  const std::string &name() const;
  AttributeType type() const;
  float f() const;
  int64_t i() const;
  const std::string &s() const;
  bool has_t() const;
  const TensorProto &t() const;
  CANN_TIDY_REPEATED(float, float, floats);
  CANN_TIDY_REPEATED(int64_t, int64_t, ints);
  CANN_TIDY_REPEATED(std::string, const std::string &, strings);
  CANN_TIDY_REPEATED(TensorProto, const TensorProto &, tensors);
};

class NodeProto : public ::google::protobuf::Message {
public:
  const std::string &name() const;
  const std::string &op_type() const;
  const std::string &domain() const;
  CANN_TIDY_REPEATED(std::string, const std::string &, input);
  CANN_TIDY_REPEATED(std::string, const std::string &, output);
  CANN_TIDY_REPEATED(AttributeProto, const AttributeProto &, attribute);
};

} // namespace onnx
} // namespace ge

#endif // CANN_TIDY_GE_ONNX_PB_H
