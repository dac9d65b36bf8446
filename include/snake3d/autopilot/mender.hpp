// Gives every cell of a cover its two links, and keeps it so as the head moves.
#pragma once

#include <optional>

#include "snake3d/autopilot/cover.hpp"
#include "snake3d/autopilot/rewirer.hpp"

namespace snake3d::autopilot {

/// Each method says whether the cover ends as a set of loops; if not, it is of no further use.
class Mender {
public:
    explicit Mender(const Graph& graph) : rewirer_(graph) {}

    /// Links every cell that is short, leaving one as the spare if it must.
    bool complete(Cover& cover);

    /// Grows the head onto the free cell on `side`. If need be, the spare moves up beside it.
    bool steer(Cover& cover, Side side);

    /// Elementary steps so far.
    int work() const { return rewirer_.work(); }

private:
    bool steer_plainly(Cover& cover, Side side);
    bool steer_sparing(Cover& cover, Side side, Cell new_spare);
    bool fill(Cover& cover, Cell cell);
    bool leave_out(Cover& cover, Cell cell);

    Rewirer rewirer_;
    std::optional<Cover> before_;  // A member, so that its memory is reused.
};

}  // namespace snake3d::autopilot
