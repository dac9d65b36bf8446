#include "snake3d/snake/formats/report.hpp"

#include <algorithm>

#include "snake3d/base/json.hpp"
#include "snake3d/snake/options/options.hpp"
#include "snake3d/snake/rules/board/reach.hpp"

namespace snake3d::snake {

std::string report_on(const Level& level) {
    base::OrderedJson report;
    if (level.solid) {
        const Board board(level);
        const auto reached = reachable_cells(board, {board.pose_of(level.starts.front())});
        const auto [columns, rows, layers] = to_spot(level.solid->size());
        report = {{"kind", "world"},
                  {"blocks", level.solid->blocks().size()},
                  {"size", {columns, rows, layers}},
                  {"cells", std::ranges::count(reached, true)}};
    } else {
        report = {{"kind", "level"},
                  {"width", level.size.width},
                  {"height", level.size.height},
                  {"walls", level.walls.size()}};
    }
    report["starts"] = level.starts.size();
    report["portals"] = level.portals.size();
    if (level.goal) report["goal"] = *level.goal;
    if (level.par) report["par"] = *level.par;
    if (!level.twists.empty()) report["twists"] = names_of(level.twists);
    return base::to_text(report);
}

std::string report_on(const Replay& replay) {
    const auto& result = replay.claimed.result;
    return base::to_text({{"kind", "replay"},
                          {"result", result ? name(*result) : "unfinished"},
                          {"scores", replay.claimed.scores},
                          {"steps", replay.timeline.size()},
                          {"assisted", replay.assisted}});
}

}  // namespace snake3d::snake
