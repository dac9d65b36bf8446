#include "snake3d/save/store.hpp"

#include <algorithm>
#include <chrono>

#include "journal.hpp"
#include "replays.hpp"
#include "snake3d/base/json.hpp"
#include "snake3d/save/document.hpp"
#include "snake3d/save/file.hpp"
#include "worker.hpp"

namespace snake3d::save {
namespace {

namespace fs = std::filesystem;
using base::Json;

constexpr Format settings_format;
constexpr std::size_t max_import_bytes = 256 << 20;

Json read_settings(const fs::path& file) {
    Json settings = read_document(file, settings_format).value_or(Json::object());
    settings.erase("version");
    return settings;
}

/// Brings into `stored` whatever it lacks, and whatever changed from `before` to `after`.
void merge(Json& stored, const Json& before, const Json& after) {
    if (!stored.is_object()) stored = Json::object();
    for (const auto& item : after.items()) {
        const std::string& name = item.key();
        // The last game is one choice: one copy's board with another's size may make no sense.
        if (item.value().is_object() && name != "game") {
            merge(stored[name], before.value(name, Json::object()), item.value());
        } else if (!stored.contains(name) || item.value() != before.value(name, Json())) {
            stored[name] = item.value();
        }
    }
}

void stamp(SavedRound& round) {
    using namespace std::chrono;
    round.date = base::to_text(today());
    round.saved_at = duration_cast<microseconds>(system_clock::now().time_since_epoch()).count();
}

}  // namespace

/// All but the mailbox belongs to the worker's thread, except while that has nothing to do.
struct Store::Background {
    Background(const Folders& folders, std::function<void()> wake)
        : mailbox(std::move(wake)), journal(folders, mailbox) {}

    void attempt(Message failure, std::function<void()> action) {
        worker.post([this, failure, run = std::move(action)] { mailbox.attempt(failure, run); });
    }

    /// Takes the lock only for a damaged file, so that merely reading creates nothing.
    template <class Read, class... Write>
    auto load(const fs::path& file, Read read, Write... write) {
        try {
            return read(file);
        } catch (const DamagedFile&) {
            const OpenFile lock = lock_folder(file.parent_path());
            return mailbox.read_or_set_aside(file, read, write...);
        }
    }

    void write_settings(const fs::path& file) {
        if (unsaved_settings.empty()) return;
        try {
            const OpenFile lock = lock_folder(file.parent_path());
            Json stored = mailbox.read_or_set_aside(file, read_settings);
            for (const auto& [before, after] : unsaved_settings) merge(stored, before, after);
            write_document(file, settings_format, stored);
            unsaved_settings.clear();
            settings_failing = false;
        } catch (const std::exception& error) {
            // Said once, not for every step of a slider.
            if (std::exchange(settings_failing, true)) return;
            mailbox.report(N_("The settings were not saved"), error);
        }
    }

    Mailbox mailbox;
    Journal journal;
    Json first_settings = Json::object();  ///< It never changes.
    std::vector<std::pair<Json, Json>> unsaved_settings;
    bool settings_failing = false;
    Worker worker;  ///< Last, so that it stops first.
};

Store::Store(Folders folders, std::function<void()> wake)
    : folders_(std::move(folders)),
      background_(std::make_unique<Background>(folders_, std::move(wake))) {
    Background& disk = *background_;
    disk.settings_failing = !disk.mailbox.attempt(N_("Settings are not being remembered"), [&] {
        disk.first_settings = disk.load(folders_.settings_file(), read_settings);
    });
    disk.mailbox.attempt(N_("Scores are not being kept"), [&] {
        scores_ = disk.load(folders_.scores_file(), read_scores, write_scores);
    });
    disk.mailbox.attempt(N_("Your progress is not being kept"), [&] {
        progress_ = disk.load(folders_.progress_file(), read_progress, write_progress);
    });
    disk.journal.remember(progress_);
    disk.journal.settle();
    poll();
}

Store::~Store() {
    flush();
}

const Json& Store::settings() const {
    return background_->first_settings;
}

void Store::save_settings(Json before, Json after) {
    if (before == after) return;
    background_->worker.post([this, change = std::pair(std::move(before), std::move(after))] {
        background_->unsaved_settings.push_back(change);
        background_->write_settings(folders_.settings_file());
    });
}

std::optional<fs::path> Store::replay_file(const Score& score) const {
    if (!is_score_replay_name(score.replay)) return std::nullopt;
    return folders_.replays() / score.replay;
}

std::optional<int> Store::save_round(SavedRound round) {
    stamp(round);
    if (round.status == RoundStatus::ended) improve(progress_, round.records);
    background_->worker.post([this, round] { background_->journal.save(round); }, round.id);
    if (round.status != RoundStatus::ended || !round.ranked || round.points == 0)
        return std::nullopt;
    return scores_.add(round.table, score_of(round));
}

void Store::refresh() {
    background_->worker.post([this] { background_->journal.settle(); }, "refresh");
}

std::optional<SavedRound> Store::take_round(const std::string& id) {
    background_->worker.drain();
    return background_->journal.take(id);
}

void Store::import_round(const fs::path& file,
                         const std::function<SavedRound(const std::string&)>& convert) {
    if (is_missing(file)) return;
    background_->worker.drain();
    const auto read = [&](const fs::path& old) -> std::optional<SavedRound> {
        if (is_missing(old)) return std::nullopt;
        const std::string bytes = read_file(old, max_import_bytes);
        try {
            return convert(bytes);
        } catch (const base::NewerVersion&) {
            throw;
        } catch (const std::runtime_error& error) {
            throw DamagedFile(old, error.what());
        }
    };
    background_->mailbox.attempt(N_("The unfinished round is left untouched"), [&] {
        std::optional<SavedRound> round = background_->load(file, read);
        if (!round) return;
        stamp(*round);
        if (!background_->journal.has(round->id)) background_->journal.save(*round);
        if (background_->journal.has(round->id)) fs::remove(file);
    });
    poll();
}

void Store::save_last_round(Contents replay) {
    background_->attempt(N_("The replay was not saved"), [this, bytes = std::move(replay)] {
        write_file(last_round_file(folders_.replays()), bytes());
    });
}

void Store::save_recording(fs::path file, Contents replay) {
    background_->attempt(N_("The recording was not saved"),
                         [this, path = std::move(file), bytes = std::move(replay)] {
                             write_file(path, bytes());
                             protect_recording(folders_.replays(), path);
                         });
}

fs::path Store::save_screenshot(Contents png) {
    fs::path file = folders_.screenshots() / ("snake3d-" + fresh_name() + ".png");
    background_->attempt(N_("The screenshot was not saved"),
                         [file, bytes = std::move(png)] { write_file(file, bytes()); });
    return file;
}

void Store::flush() {
    background_->worker.drain();
    background_->write_settings(folders_.settings_file());
    if (background_->journal.owes()) background_->journal.settle();
    poll();
}

bool Store::poll() {
    const Mail mail = background_->mailbox.take();
    for (const std::string& notice : mail.notices) {
        if (std::ranges::count(notices_, notice) == 0) notices_.push_back(notice);
    }
    for (const auto& [table, score] : mail.scores) scores_.add(table, score);
    improve(progress_, mail.records);
    if (!mail.kept_rounds) return false;
    const auto before = std::exchange(kept_rounds_, *mail.kept_rounds);
    return !std::ranges::equal(before, kept_rounds_, {}, &SavedRound::saved_at,
                               &SavedRound::saved_at);
}

}  // namespace snake3d::save
