#include "keeper.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "replays.hpp"
#include "snake3d/base/text.hpp"
#include "snake3d/save/file.hpp"

namespace snake3d::save {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_unfinished_bytes = 256 << 20;
constexpr int max_complaints = 8;

/// Runs `action`, and returns what it found damaged, if anything.
template <class Action>
std::optional<std::string> damage_in(Action action) {
    try {
        action();
        return std::nullopt;
    } catch (const DamagedFile& error) {
        return error.what();
    }
}

}  // namespace

Settings Keeper::load_settings() {
    SettingsRead read;
    settings_failing_ = !notices_.attempt("Settings are not being remembered", [&] {
        settings_damaged_ =
            damage_in([&] { read = read_settings(folders_.settings_file()); }).has_value();
    });
    if (const auto extra = std::ssize(read.complaints) - max_complaints; extra > 1) {
        read.complaints.resize(max_complaints);
        read.complaints.push_back(fmt::format("In settings.json, {} more are ignored.", extra));
    }
    for (const std::string& complaint : read.complaints) notices_.add(complaint);
    saved_settings_ = wanted_settings_ = read.settings;
    return read.settings;
}

Scores Keeper::load_scores() {
    Scores scores;
    notices_.attempt("Scores are not being kept", [&] {
        scores_damaged_ =
            damage_in([&] { scores = read_scores(folders_.scores_file()); }).has_value();
    });
    return scores;
}

void Keeper::save_settings(const Settings& settings) {
    wanted_settings_ = settings;
    write_settings();
}

void Keeper::save_score(NewScore score) {
    unsaved_scores_.push_back(std::move(score));
    notices_.attempt("The score was not saved", [&] { write_scores(); });
}

void Keeper::catch_up() {
    write_settings();
    if (std::exchange(scores_damaged_, false) || !unsaved_scores_.empty()) {
        notices_.attempt("The score was not saved", [&] { write_scores(); });
    }
}

void Keeper::write_settings() {
    if (!std::exchange(settings_damaged_, false) && wanted_settings_ == saved_settings_) return;
    const fs::path file = folders_.settings_file();
    const auto update = [&] { update_settings(file, saved_settings_, wanted_settings_); };
    try {
        const OpenFile lock = lock_folder(folders_.config);
        if (const auto damage = damage_in(update)) {
            keep_aside(file, *damage);
            update();
        }
        saved_settings_ = wanted_settings_;
        settings_failing_ = false;
    } catch (const std::exception& error) {
        // Said once, not for every step of a slider.
        if (std::exchange(settings_failing_, true)) return;
        notices_.add(fmt::format("The settings were not saved: {}.", error.what()));
    }
}

void Keeper::write_scores() {
    const fs::path file = folders_.scores_file();
    const OpenFile lock = lock_folder(folders_.data);
    Scores before;
    if (const auto damage = damage_in([&] { before = read_scores(file); })) {
        keep_aside(file, *damage);
    }
    if (unsaved_scores_.empty()) return;

    Scores after = before;
    for (const NewScore& entry : unsaved_scores_) after.add(entry.key, entry.score);
    save::write_scores(file, after);

    // The scores went first, because they matter more and are quicker to write.
    for (const NewScore& entry : std::exchange(unsaved_scores_, {})) {
        const std::span<const Score> table = after.table(entry.key);
        if (!entry.replay || std::ranges::find(table, entry.score) == table.end()) continue;
        notices_.attempt("The replay was not saved", [&] {
            write_file(folders_.replays() / entry.score.replay, entry.replay());
        });
    }
    prune_replays(folders_.replays(), before, after);
}

void Keeper::keep_aside(const fs::path& file, std::string_view damage) {
    notices_.add(
        fmt::format("{}; it is kept as {}.", damage, base::to_utf8(set_aside(file).filename())));
}

std::optional<std::string> Keeper::read_unfinished() {
    const fs::path file = folders_.unfinished_file();
    own_unfinished_.reset();
    try {
        if (!is_missing(file)) own_unfinished_ = read_file(file, max_unfinished_bytes);
    } catch (const std::runtime_error& error) {
        leave_unfinished(error.what());
    }
    return own_unfinished_;
}

void Keeper::save_unfinished(const Contents& replay) {
    notices_.attempt("The unfinished round was not saved", [&] {
        if (unfinished_off_limits_) throw std::runtime_error("its file is being left untouched");
        std::string bytes = replay();
        const OpenFile lock = lock_folder(folders_.data);
        write_file(folders_.unfinished_file(), bytes);
        own_unfinished_ = std::move(bytes);
    });
}

void Keeper::clear_unfinished() {
    with_own_unfinished("The unfinished round was not removed",
                        [&] { fs::remove(folders_.unfinished_file()); });
}

void Keeper::set_aside_unfinished(std::string_view cause) {
    const fs::path file = folders_.unfinished_file();
    with_own_unfinished("The unfinished round is damaged", [&] {
        unfinished_off_limits_ = true;  // It stays so if the file cannot be moved.
        keep_aside(file, DamagedFile(file, cause).what());
        unfinished_off_limits_ = false;
    });
}

void Keeper::leave_unfinished(std::string_view cause) {
    own_unfinished_.reset();
    unfinished_off_limits_ = true;
    notices_.add(fmt::format("The unfinished round is left untouched: {}.", cause));
}

void Keeper::with_own_unfinished(std::string_view failure, const std::function<void()>& action) {
    const std::optional<std::string> own = std::exchange(own_unfinished_, std::nullopt);
    if (!own) return;
    notices_.attempt(failure, [&] {
        const fs::path file = folders_.unfinished_file();
        const OpenFile lock = lock_folder(folders_.data);
        if (!is_missing(file) && read_file(file, max_unfinished_bytes) == *own) action();
    });
}

}  // namespace snake3d::save
