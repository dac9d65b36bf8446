// Options as documents hold them: in settings.json, a replay's setup and a score table's key.
#pragma once

#include "snake3d/base/json_fwd.hpp"
#include "snake3d/snake/options/options.hpp"

namespace snake3d::snake {

/// A name that is no option's has text for its value.
base::Json to_json(const OptionValues& values);
/// Every member of a JSON object, whether or not it is an option and has a sound value.
OptionValues values_in(const base::Json& object);

// The same, for compact JSON.
OptionValues parse_values(std::string_view json);
std::string with_values(std::string_view json, const OptionValues& values);

}  // namespace snake3d::snake
