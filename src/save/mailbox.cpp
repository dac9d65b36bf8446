#include "mailbox.hpp"

#include <algorithm>
#include <utility>

#include "snake3d/base/text.hpp"

namespace snake3d::save {

void Mailbox::post(const Mail& mail) {
    const std::lock_guard lock(mutex_);
    for (const std::string& notice : mail.notices) {
        if (std::ranges::count(waiting_.notices, notice) == 0) waiting_.notices.push_back(notice);
    }
    waiting_.scores.insert(waiting_.scores.end(), mail.scores.begin(), mail.scores.end());
    improve(waiting_.records, mail.records);
    if (mail.kept_rounds) waiting_.kept_rounds = mail.kept_rounds;
    if (wake_) wake_();
}

Mail Mailbox::take() {
    const std::lock_guard lock(mutex_);
    return std::exchange(waiting_, {});
}

void Mailbox::tell(Message sentence, Placeholders values) {
    post({.notices = {base::printable(tr(sentence, values))}});
}

void Mailbox::report(Message failure, const std::exception& error) {
    tell(N_("{failure}: {cause}."), {{"failure", tr(failure)}, {"cause", error.what()}});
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
    tell(N_("{damage}; it is kept as {file}."),
         {{"damage", damage.what()}, {"file", base::to_utf8(save::set_aside(file).filename())}});
}

}  // namespace snake3d::save
