#include "replay_format.hpp"

#include <fmt/format.h>

#include <charconv>
#include <stdexcept>

namespace snake3d::snake {
namespace {

/// Hands out one snake's turns, a step at a time.
class TurnReader {
public:
    explicit TurnReader(std::string_view text) : rest_(text) {}

    bool at_end() const { return straight_ == 0 && rest_.empty(); }

    Turn next() {
        if (at_end()) {
            throw std::runtime_error(tr("the replay is cut short: it has fewer turns than steps"));
        }
        if (straight_ == 0) {
            if (skip('L')) return Turn::left;
            if (skip('R')) return Turn::right;
            read_count();
        }
        --straight_;
        return Turn::none;
    }

private:
    bool skip(char letter) {
        if (rest_.front() != letter) return false;
        rest_.remove_prefix(1);
        return true;
    }

    void read_count() {
        const char* end = std::from_chars(rest_.data(), rest_.data() + rest_.size(), straight_).ptr;
        if (straight_ <= 0) {
            throw std::runtime_error(
                tr("the replay is malformed: \"turns\" may hold only L, R and counts of steps"));
        }
        rest_.remove_prefix(end - rest_.data());
    }

    std::string_view rest_;
    int straight_ = 0;
};

}  // namespace

std::string write_turns(const Timeline& timeline, int snake) {
    std::string text;
    int straight = 0;
    const auto end_run = [&] {
        if (straight > 0) text += fmt::to_string(straight);
        straight = 0;
    };
    for (int step = 0; step < timeline.size(); ++step) {
        const Turn turn = timeline.turns_at(step)[snake];
        if (turn == Turn::none) {
            ++straight;
        } else {
            end_run();
            text += turn == Turn::left ? 'L' : 'R';
        }
    }
    end_run();
    return text;
}

void read_turns(const std::vector<std::string_view>& texts, int steps, Timeline& timeline) {
    std::vector<TurnReader> readers(texts.begin(), texts.end());
    for (int step = 0; step < steps; ++step) {
        Turns turns{};
        for (std::size_t i = 0; i < readers.size(); ++i) turns[i] = readers[i].next();
        timeline.push(turns);
    }
    for (const TurnReader& reader : readers) {
        if (!reader.at_end()) {
            throw std::runtime_error(tr("the replay is malformed: it has more turns than steps"));
        }
    }
}

}  // namespace snake3d::snake
