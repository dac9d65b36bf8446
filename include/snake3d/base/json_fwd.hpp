// The JSON types by name alone. Only a file that reads or writes a document includes json.hpp,
// which takes seconds to compile.
#pragma once

#include <nlohmann/json_fwd.hpp>

namespace snake3d::base {

using Json = nlohmann::json;
using OrderedJson = nlohmann::ordered_json;  ///< For output whose keys keep their order.
class Field;

}  // namespace snake3d::base
