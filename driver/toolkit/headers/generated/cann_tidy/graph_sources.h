// The base of the operators that a graph example feeds its inputs from.

#ifndef CANN_TIDY_GRAPH_SOURCES_H
#define CANN_TIDY_GRAPH_SOURCES_H

#include "graph/operator_reg.h"

namespace ge {
namespace op {

template <typename Self> class GraphSource : public Operator {
public:
  GraphSource();
  explicit GraphSource(const char *Name);
  explicit GraphSource(const std::string &Name);
  explicit GraphSource(const AscendString &Name);

  Self &set_attr_index(int64_t Index);
  Self &set_attr_value(const Tensor &Value);
  Self &set_attr_container(const std::string &Name);
  Self &set_attr_shared_name(const std::string &Name);
  Self &set_input_x(Operator &Input);
  TensorDesc get_input_desc_x() const;
  TensorDesc get_output_desc_y() const;
  graphStatus update_input_desc_x(const TensorDesc &Description);
  graphStatus update_output_desc_y(const TensorDesc &Description);
};

} // namespace op
} // namespace ge

#endif // CANN_TIDY_GRAPH_SOURCES_H
