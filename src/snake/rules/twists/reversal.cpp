#include "hooks.hpp"

#include <deque>
#include <optional>

namespace snake3d::snake {
namespace {

Turn mirrored(Turn turn) {
    return static_cast<Turn>(-static_cast<int>(turn) & 3);
}

/// A segment as it lies for a snake that goes the other way.
Segment reversed(const Segment& segment) {
    return {segment.cell, opposite(segment.leaving().heading), mirrored(segment.turn),
            segment.face};
}

/// Sets the turn by which a segment leads to that cell, if one does, and gives the pose there.
std::optional<Pose> lead_to(const Board& board, Segment& segment, Cell cell) {
    for (const Turn turn : {segment.turn, Turn::none, Turn::left, Turn::right}) {
        const auto to = board.next(turned(segment.entering(), turn));
        if (!to || to->cell != cell) continue;
        segment.turn = turn;
        return to;
    }
    return std::nullopt;
}

/// On a world the way back can lie on other faces, so it is walked and not just mirrored.
std::deque<Segment> walk_back(const Board& board, const std::deque<Segment>& old) {
    std::deque<Segment> body{reversed(old.front())};
    for (std::size_t i = 1; i < old.size(); ++i) {
        auto pose = lead_to(board, body.front(), old[i].cell);
        if (!pose) {  // In a corner, only the face that it lay on may lead back.
            body.front() = reversed(old[i - 1]);
            pose = lead_to(board, body.front(), old[i].cell);
        }
        // With no way at all, the body lies through a jump or a one-way portal.
        body.push_front(reversed(old[i]));
        if (pose) body.front() = {pose->cell, pose->heading, body.front().turn, pose->face};
    }
    body.front().turn = Turn::none;
    return body;
}

}  // namespace

void swap_ends(State& state, Events& events, int snake) {
    Snake& self = state.snakes[snake];
    events.push_back({.kind = Event::Kind::swapped, .snake = snake, .from = self.head().cell});
    self.body = walk_back(*state.board, self.body);
    Heading bearing = opposite(self.bearing);
    for (const Segment& segment : self.body) bearing = turned(bearing, segment.turn);
    // A jump can turn a head with no trace in the body; on a flat board that would show.
    self.bearing = state.board->solid() == nullptr ? self.head().heading : bearing;
    self.vacated.reset();
}

}  // namespace snake3d::snake
