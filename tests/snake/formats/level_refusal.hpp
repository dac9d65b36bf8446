#pragma once

#include "snake3d/snake/formats/level_reader.hpp"
#include "support/reading.hpp"

namespace snake3d::snake {

inline std::string level_refusal(const std::string& bytes) {
    return test::refusal(read_level, bytes);
}

}  // namespace snake3d::snake
