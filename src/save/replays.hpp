// The replays/ folder. The game removes a file only as its score leaves a table, so a file that
// no table names, be it the player's own or one from a damaged scores.json, is never at risk.
#pragma once

#include <filesystem>

#include "snake3d/save/scores.hpp"

namespace snake3d::save {

/// Whether the game could have made this name. A name from scores.json is trusted no further.
bool is_score_replay_name(std::string_view name);

/// Removes the replays of scores that are in `before` but no longer in `after`.
void prune_replays(const std::filesystem::path& folder, std::span<const Score> before,
                   std::span<const Score> after);

std::filesystem::path last_round_file(const std::filesystem::path& folder);

/// Marks `file` as the player's, if it lies in `folder` under a name that the game uses too.
void protect_recording(const std::filesystem::path& folder, const std::filesystem::path& file);

}  // namespace snake3d::save
