// One value as a player typed it, be it on the command line, in a level's header or in a document.
#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <stdexcept>
#include <string>

#include "snake3d/base/geometry.hpp"

namespace snake3d::base {

/// The file may be sound, but a later release wrote it: leave it as it is.
struct NewerVersion : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// One value is missing, or is not what it should be.
struct BadValue : std::runtime_error {
    BadValue(std::string_view key, std::string what_it_must_be);
    std::string expected;  ///< Such as "true or false"; empty if it is missing.
};

/// Every method throws BadValue if the text is something else.
struct Value {
    void require(bool condition, std::string_view what_it_must_be) const;
    bool is_none() const;
    /// Decimal digits only, so 010 is ten.
    std::uint64_t natural() const;
    int number(int least = 0, int most = std::numeric_limits<int>::max()) const;
    /// Such as 9x6, or one number for both.
    Size size(int least, int most) const;
    /// The index of this name, in any letter case.
    int index_in(std::span<const std::string_view> names) const;

    std::string text;
    std::string_view name;
};

}  // namespace snake3d::base
