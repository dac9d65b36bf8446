#include "snake3d/save/store.hpp"

#include <algorithm>

#include "keeper.hpp"
#include "replays.hpp"
#include "snake3d/base/text.hpp"
#include "snake3d/save/file.hpp"
#include "worker.hpp"

namespace snake3d::save {

namespace fs = std::filesystem;

/// The keeper belongs to the worker's thread, except while that has nothing to do.
struct Store::Background {
    Background(const Folders& folders, std::function<void()> wake)
        : notices(std::move(wake)), keeper(folders, notices) {}

    void attempt(std::string_view failure, std::function<void()> action) {
        worker.post([this, failure, run = std::move(action)] { notices.attempt(failure, run); });
    }

    template <class Method, class... Arguments>
    void ask_keeper(Method method, Arguments... arguments) {
        worker.post(std::bind_front(method, &keeper, std::move(arguments)...));
    }

    Notices notices;
    Keeper keeper;
    Worker worker;  ///< Last, so that it stops first.
};

Store::Store(Folders folders, std::function<void()> wake)
    : folders_(std::move(folders)),
      background_(std::make_unique<Background>(folders_, std::move(wake))) {
    settings_ = background_->keeper.load_settings();
    scores_ = background_->keeper.load_scores();
    background_->ask_keeper(&Keeper::catch_up);
}

Store::~Store() {
    flush();
}

void Store::save_settings(Settings settings) {
    if (settings == settings_) return;
    settings_ = std::move(settings);
    background_->worker.post(
        std::bind_front(&Keeper::save_settings, &background_->keeper, settings_), "settings");
}

std::optional<int> Store::add_score(const TableKey& key, int points, int length, Contents replay) {
    const Score score{points, length, today(), replay ? new_score_replay_name() : ""};
    const std::optional<int> rank = scores_.add(key, score);
    // Sent even without a rank here, for the file may hold fewer scores by now.
    background_->ask_keeper(&Keeper::save_score, NewScore{key, score, std::move(replay)});
    return rank;
}

std::optional<fs::path> Store::replay_file(const Score& score) const {
    if (!is_score_replay_name(score.replay)) return std::nullopt;
    return folders_.replays() / score.replay;
}

void Store::save_last_round(Contents replay) {
    background_->attempt("The replay was not saved", [this, bytes = std::move(replay)] {
        write_file(last_round_file(folders_.replays()), bytes());
    });
}

void Store::save_recording(fs::path file, Contents replay) {
    background_->attempt("The recording was not saved",
                         [this, path = std::move(file), bytes = std::move(replay)] {
                             write_file(path, bytes());
                             protect_recording(folders_.replays(), path);
                         });
}

fs::path Store::save_screenshot(Contents png) {
    fs::path file = folders_.screenshots() / ("snake3d-" + fresh_name() + ".png");
    background_->attempt("The screenshot was not saved",
                         [file, bytes = std::move(png)] { write_file(file, bytes()); });
    return file;
}

std::optional<std::string> Store::read_unfinished() {
    background_->worker.drain();
    return background_->keeper.read_unfinished();
}

void Store::save_unfinished(Contents replay) {
    background_->ask_keeper(&Keeper::save_unfinished, std::move(replay));
}

void Store::clear_unfinished() {
    background_->ask_keeper(&Keeper::clear_unfinished);
}

void Store::set_aside_unfinished(std::string cause) {
    background_->ask_keeper(&Keeper::set_aside_unfinished, std::move(cause));
}

void Store::leave_unfinished(std::string cause) {
    background_->ask_keeper(&Keeper::leave_unfinished, std::move(cause));
}

std::vector<fs::path> Store::level_files() const {
    std::vector<fs::path> files;
    if (is_missing(folders_.levels())) return files;
    background_->notices.attempt("Your levels cannot be listed", [&] {
        for (const fs::directory_entry& entry : fs::directory_iterator(folders_.levels())) {
            const std::string name = base::to_utf8(entry.path().filename());
            std::error_code ignored;
            if (name.starts_with('.') || name.ends_with('~')) continue;
            if (entry.is_regular_file(ignored)) files.push_back(entry.path());
        }
    });
    std::ranges::sort(files);
    return files;
}

void Store::flush() {
    background_->ask_keeper(&Keeper::catch_up);
    background_->worker.drain();
}

std::vector<std::string> Store::take_notices() {
    return background_->notices.take();
}

}  // namespace snake3d::save
