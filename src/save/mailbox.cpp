#include "mailbox.hpp"

#include <algorithm>
#include <utility>

#include "snake3d/base/text.hpp"

namespace snake3d::save {

void Mailbox::post_notice(std::string_view sentence) {
    std::string text = base::printable(sentence);
    const std::lock_guard lock(mutex_);
    if (std::ranges::count(waiting_.notices, text) > 0) return;
    waiting_.notices.push_back(std::move(text));
    if (wake_) wake_();
}

void Mailbox::post_score(const TableId& table, const Score& score) {
    const std::lock_guard lock(mutex_);
    waiting_.scores.emplace_back(table, score);
}

void Mailbox::post_records(const Progress& records) {
    const std::lock_guard lock(mutex_);
    improve(waiting_.records, records);
}

void Mailbox::post_kept_rounds(std::vector<SavedRound> rounds) {
    const std::lock_guard lock(mutex_);
    waiting_.kept_rounds = std::move(rounds);
    if (wake_) wake_();
}

Mail Mailbox::take() {
    const std::lock_guard lock(mutex_);
    return std::exchange(waiting_, {});
}

void Mailbox::report(Message failure, const std::exception& error) {
    post_notice(tr("{failure}: {cause}.", {{"failure", tr(failure)}, {"cause", error.what()}}));
}

bool Mailbox::attempt(Message failure, const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const std::exception& error) {
        report(failure, error);
        return false;
    }
}

void Mailbox::set_aside(const std::filesystem::path& file, const DamagedFile& damage) {
    post_notice(
        tr("{damage}; it is kept as {file}.",
           {{"damage", damage.what()}, {"file", base::to_utf8(save::set_aside(file).filename())}}));
}

}  // namespace snake3d::save
