#include "journal.hpp"

#include <algorithm>
#include <sstream>

#include "replays.hpp"
#include "snake3d/base/json.hpp"
#include "snake3d/base/text.hpp"
#include "snake3d/save/document.hpp"

namespace snake3d::save {
namespace {

namespace fs = std::filesystem;
using base::Json;

constexpr Format round_format{.version = 2, .max_bytes = 256 << 20};

/// Version 1 had only the record's name, such as "journey-7" or "daily-2027-01-02".
ContestState contest_of_version_1(const std::string& name) {
    ContestState contest;
    std::istringstream parts(name);
    std::getline(parts, contest.kind, '-');
    for (int number = 0; parts >> number; parts.ignore()) contest.numbers.push_back(number);
    return contest;
}

SavedRound round_from(const base::Field& json, const std::string& id) {
    const bool is_version_1 = json["version"].number() == 1;
    const TableId table = table_id_from(json["table"]);
    const std::string& replay = json["replay"].text();
    const base::Field record = json[is_version_1 ? "contest" : "record"];  // It names a file.
    record.require(record.text().find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") ==
                       std::string::npos,
                   tr("a plain name"));
    return {.id = id,
            .status = json["ended"].flag() ? RoundStatus::ended : RoundStatus::kept,
            .table = is_version_1 ? with_bare_title(table) : table,
            .has_progress = true,
            .points = json["score"].number(),
            .length = json["length"].number(),
            .splits = json["splits"].numbers(),
            .ranked = json["ranked"].flag(),
            .contest = is_version_1
                           ? contest_of_version_1(record.text())
                           : ContestState{json["contest"].text(), json["contest_state"].numbers()},
            .record = record.text(),
            .records = progress_from(json["records"]),
            .replay = replay.empty() ? Contents{} : [replay] { return replay; },
            .date = json["date"].text(),
            .saved_at = json["saved_at"].natural()};
}

}  // namespace

Score score_of(const SavedRound& round) {
    return {round.points, round.length,
            round.date,   round.replay ? "score-" + round.id + ".json" : "",
            round.id,     round.splits};
}

void Journal::save(SavedRound round) {
    const bool is_worth_a_file = round.points > 0 || !round.records.empty() ||
                                 (round.has_progress && round.status != RoundStatus::ended);
    if (!is_worth_a_file && !claims_.contains(round.id)) return;
    try {
        const OpenFile lock = lock_folder(folders_.data);
        if (is_worth_a_file) {
            write(round);
        } else {
            remove_files(round.id);
        }
        if (round.status != RoundStatus::live || !is_worth_a_file) release(round.id);
        failing_ = false;
    } catch (const std::exception& error) {
        // Said once, not every second. A round that cannot be kept can still be ranked.
        if (!std::exchange(failing_, true)) mailbox_.report(N_("The round was not saved"), error);
        if (round.status == RoundStatus::kept) round.status = RoundStatus::ended;
    }
    owed_.erase(round.id);
    if (round.status == RoundStatus::live) return;
    if (round.status == RoundStatus::ended && is_worth_a_file) owed_[round.id] = round;
    settle();
}

void Journal::settle() {
    owes_ = !owed_.empty();
    if (!owes_ && is_missing(folders_.rounds())) return;
    mailbox_.attempt(N_("The score was not saved"), [&] {
        const OpenFile lock = lock_folder(folders_.data);
        std::optional<Scores> scores;
        mailbox_.attempt(N_("Scores are not being kept"), [&] {
            scores = mailbox_.read_or_set_aside(folders_.scores_file(), read_scores, write_scores);
        });
        std::vector<SavedRound> owed;
        mailbox_.post({.kept_rounds = collect(scores.value_or(Scores{}), owed)});
        for (const auto& [id, round] : owed_) owed.push_back(round);

        // In the order in which they were played, since the earlier of equal scores ranks first.
        std::ranges::sort(owed, {}, &SavedRound::saved_at);
        owes_ = false;
        for (const SavedRound& round : owed) {
            if (round.ranked && round.points > 0)
                mailbox_.post({.scores = {{round.table, score_of(round)}}});
            mailbox_.post({.records = round.records});
            bool is_done = false;
            mailbox_.attempt(N_("The score was not saved"),
                             [&] { is_done = hand_over(round, scores ? &*scores : nullptr); });
            owes_ = owes_ || !is_done;
        }
    });
}

std::optional<SavedRound> Journal::take(const std::string& id) {
    std::optional<SavedRound> round;
    mailbox_.attempt(N_("The round cannot be continued"), [&] {
        const OpenFile lock = lock_folder(folders_.data);
        if (claims_.contains(id) || !claim(id)) return;
        round = read(id);
        if (round && round->status == RoundStatus::kept) return;
        round.reset();
        release(id);
    });
    settle();
    return round;
}

fs::path Journal::file_of(const std::string& id, const char* extension) const {
    return folders_.rounds() / base::to_path(id + extension);
}

/// The caller holds the folder's lock, here and in all that follows.
bool Journal::claim(const std::string& id) {
    if (claims_.contains(id)) return true;
    OpenFile lock = try_to_lock(file_of(id, ".lock"));
    return lock && claims_.emplace(id, std::move(lock)).second;
}

void Journal::release(const std::string& id) {
    claims_.erase(id);
    started_.erase(id);
    std::error_code ignored;  // Nobody holds it, so it does no harm.
    fs::remove(file_of(id, ".lock"), ignored);
}

void Journal::write(const SavedRound& round, const char* start_extension) {
    if (!claim(round.id)) throw std::runtime_error(tr("another copy of the game is playing it"));
    const bool writes_start = round.replay_start && !started_.contains(round.id);
    if (writes_start) write_file(file_of(round.id, start_extension), round.replay_start());
    write_document(file_of(round.id, ".json"), round_format,
                   {{"ended", round.status == RoundStatus::ended},
                    {"table", to_json(round.table)},

                    {"score", round.points},
                    {"length", round.length},
                    {"splits", round.splits},
                    {"ranked", round.ranked},
                    {"contest", round.contest.kind},
                    {"contest_state", round.contest.numbers},
                    {"record", round.record},
                    {"records", round.records},
                    {"replay", round.replay ? round.replay() : ""},
                    {"replay_start", round.replay_start ? start_extension : ""},
                    {"date", round.date},
                    {"saved_at", round.saved_at}});
    if (writes_start) started_.insert(round.id);
}

void Journal::remove_files(const std::string& id) {
    for (const char* extension : {".json", ".setup", ".replay"}) {
        if (!is_missing(file_of(id, extension))) fs::remove(file_of(id, extension));
    }
}

/// Version 1 held the whole replay, level and all, which a list of rounds then had to read.
void Journal::move_replay_aside(SavedRound round) {
    if (!round.replay) return;
    round.replay_start = std::exchange(round.replay, [] { return ""; });
    try {
        write(round, ".replay");
    } catch (const std::runtime_error&) {  // It still opens as it is.
    }
    started_.erase(round.id);
}

std::optional<SavedRound> Journal::read(const std::string& id) {
    const auto read_round = [&](const fs::path& file) -> std::optional<SavedRound> {
        const std::optional<Json> json = read_document(file, round_format);
        if (!json) return std::nullopt;
        const base::Field fields(*json, "");
        SavedRound round = round_from(fields, id);
        if (fields["version"].number() == 1) {
            move_replay_aside(round);
        } else if (const std::string& extension = fields["replay_start"].text();
                   !extension.empty()) {
            const fs::path start = file_of(id, extension == ".setup" ? ".setup" : ".replay");
            round.replay_start = [start] { return read_file(start, round_format.max_bytes); };
            round.replay = [rest = fields["replay"].text()] { return rest; };
            if (is_missing(start)) round.replay = round.replay_start = {};
        }
        return round;
    };
    std::optional<SavedRound> round;
    if (unreadable_.contains(id)) return round;
    const bool was_read = mailbox_.attempt(N_("An unfinished round is left untouched"), [&] {
        round = mailbox_.read_or_set_aside(file_of(id, ".json"), read_round);
    });
    if (!was_read) unreadable_.insert(id);
    return round;
}

/// Of the rounds that nobody is playing, adds those that cannot be kept to `owed`, and returns the
/// others. None stays claimed: there may be more of them than a program may have open files.
std::vector<SavedRound> Journal::collect(const Scores& scores, std::vector<SavedRound>& owed) {
    std::vector<SavedRound> kept;
    for (const fs::path& file : files_in(folders_.rounds())) {
        const std::string id = base::to_utf8(file.stem());
        if (file.extension() != ".json" || owed_.contains(id) || claims_.contains(id) || !claim(id))
            continue;
        std::optional<SavedRound> round = read(id);
        release(id);
        if (!round) continue;
        if (scores.rank_of(round->table, id)) round->status = RoundStatus::ended;
        (round->status == RoundStatus::ended ? owed : kept).push_back(*round);
    }
    std::ranges::sort(kept, std::greater(), &SavedRound::saved_at);
    for (; std::ssize(kept) > max_kept_rounds; kept.pop_back()) owed.push_back(kept.back());
    for (SavedRound& round : kept) round.replay = round.replay_start = {};  // The list needs none.
    return kept;
}

void Journal::record_progress(const SavedRound& round) {
    if (round.records.empty()) return;
    Progress progress =
        mailbox_.read_or_set_aside(folders_.progress_file(), read_progress, write_progress);
    remember(round.records);
    if (improve(progress, known_)) write_progress(folders_.progress_file(), progress);
    const auto best = round.records.find(round.record);
    if (round.replay && best != round.records.end() && best->second == progress[round.record]) {
        write_file(folders_.best_replay(round.record), round.whole_replay()());
    }
}

/// `scores` is null while scores.json cannot be read. True if nothing more is owed.
bool Journal::hand_over(const SavedRound& round, Scores* scores) {
    const auto write_replay = [&](const std::string& name) {
        if (round.replay)
            write_file(folders_.replays() / base::to_path(name), round.whole_replay()());
    };
    // Neither file that fails holds up the other.
    const bool recorded =
        mailbox_.attempt(N_("Your progress was not saved"), [&] { record_progress(round); });
    const bool fell_off_the_list = round.status == RoundStatus::kept;
    if (fell_off_the_list || !round.ranked) write_replay("round-" + round.id + ".json");
    if (round.ranked && round.points > 0) {
        if (scores == nullptr) return false;
        const Score score = score_of(round);
        Scores after = *scores;
        const auto rank = after.add(round.table, score);
        if (after != *scores) write_scores(folders_.scores_file(), after);
        prune_replays(folders_.replays(), scores->table(round.table), after.table(round.table));
        *scores = std::move(after);
        if (rank && scores->table(round.table)[*rank - 1] == score) write_replay(score.replay);
    }
    if (!recorded) return false;
    remove_files(round.id);
    release(round.id);
    owed_.erase(round.id);
    return true;
}

}  // namespace snake3d::save
