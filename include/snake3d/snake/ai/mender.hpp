// Gives every cell of a cover its two links, and keeps it so as the head moves.
#pragma once

#include <optional>

#include "snake3d/snake/ai/cycle_cover.hpp"
#include "snake3d/snake/ai/rewirer.hpp"

namespace snake3d::ai {

/// Each method says whether the cover ends as a set of loops; if not, it is of no further use.
class Mender {
public:
    explicit Mender(const Graph& graph) : rewirer_(graph) {}

    /// Links every cell that is short, leaving one as the spare if it must.
    bool complete(CycleCover& cover);

    /// Grows the head onto the free cell on `side`. If need be, the spare moves up beside it.
    bool steer(CycleCover& cover, Side side);

    /// Elementary steps so far.
    int work() const { return rewirer_.work(); }

private:
    bool steer_plainly(CycleCover& cover, Side side);
    bool steer_sparing(CycleCover& cover, Side side, Cell new_spare);
    bool fill(CycleCover& cover, Cell cell);
    bool leave_out(CycleCover& cover, Cell cell);

    Rewirer rewirer_;
    std::optional<CycleCover> before_;  // A member, so that its memory is reused.
};

}  // namespace snake3d::ai
