// progress.json: the best that the player has done at each of a game's challenges.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "snake3d/base/json_fwd.hpp"

namespace snake3d::save {

/// Of two, the higher is better, by their first number and then by the next.
using Merit = std::vector<int>;

/// By name. Taking in the same record twice changes nothing, so a save can always be redone.
using Progress = std::map<std::string, Merit>;

/// Takes in each record that is new or better. Returns whether there was one.
bool improve(Progress& progress, const Progress& records);

/// Empty if there is no file. Throws as a RecordReader does.
Progress read_progress(const std::filesystem::path& file);
void write_progress(const std::filesystem::path& file, const Progress& progress);

/// Throws base::BadValue.
Progress progress_from(const base::Field& json);

}  // namespace snake3d::save
