// The one way in which JSON is read: within limits, and with each value checked as it is taken.
#pragma once

#include <limits>
#include <nlohmann/json.hpp>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "snake3d/base/json_fwd.hpp"
#include "snake3d/base/value.hpp"

namespace snake3d::base {

/// The text is no JSON that we can use.
struct BadJson : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct JsonLimits {
    int version = 1;  ///< The newest that the caller reads.
    int max_tokens = std::numeric_limits<int>::max();
};

/// Allows comments and a byte-order mark, and gives the keys in lower case. Stops at a newer
/// version or at a limit, before the rest can cost time or memory.
Json parse_json(std::string_view text, std::string_view file_name, JsonLimits limits);

/// What can still be read of an object that is not JSON as a whole: its sound members and, of a
/// list or an object among the others, the sound members in turn.
Json salvage_json(std::string_view text);

/// Replaces bytes that are not UTF-8. With no `indent`, it is one line.
std::string to_text(const OrderedJson& json, int indent = -1);

inline Json to_json(Size size) {
    return Json::array({size.width, size.height});
}

/// A value under its key. Every method throws BadValue if the value is of another kind.
class Field {
public:
    Field(const Json& value, std::string_view key) : value_(&value), key_(key) {}

    const Json& json() const { return *value_; }
    bool is_null() const { return value_->is_null(); }
    bool has(std::string_view key) const { return value_->contains(key); }
    void require(bool condition, std::string_view what_it_must_be) const;

    Field operator[](std::string_view key) const;
    std::vector<Field> items() const;

    bool flag() const;
    std::uint64_t natural() const { return numeral().natural(); }
    int number(int least = 0, int most = std::numeric_limits<int>::max()) const {
        return numeral().number(least, most);
    }
    std::vector<int> numbers(int least = 0) const;
    /// As it would be typed: null is "none", two numbers are a size, and a list of names has
    /// commas.
    Value typed() const;
    const std::string& text() const;

    /// The enumerator with this name, in any letter case. `names` are in their order.
    template <class Enum>
    Enum one_of(std::span<const std::string_view> names) const {
        return static_cast<Enum>(typed().index_in(names));
    }

private:
    Value numeral() const { return value_->is_number() ? typed() : Value{"", key_}; }

    const Json* value_;
    std::string_view key_;
};

}  // namespace snake3d::base
