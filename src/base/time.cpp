#include "snake3d/base/time.hpp"

#include <fmt/format.h>

namespace snake3d::base {

std::string clock_text(int milliseconds) {
    const int tenths = milliseconds / 100;
    return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

}  // namespace snake3d::base
