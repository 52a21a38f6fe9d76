#pragma once

#include <boomoo/experimental/mapf.h>

#include <QString>

#include <memory>
#include <optional>

namespace boomoo::app {

enum class Mode { Draw, Watch, Search, Play, Judge };

/// A stride is how far one press of an arrow key takes a search. The cow's search has no layers, so it goes
/// by boards instead.
enum class Stride { Line, State, Layer };

/// A plan that another solver wrote. It holds either its text or an error.
struct OpenedPlan {
    QString name;
    QString path; ///< The path is empty for a plan that was pasted.
    QByteArray fingerprint;
    QString error;
    std::optional<PlanText> text;
};

/// A view says how a maze is shown when its stage opens. What it leaves open follows the user's settings.
struct View {
    Mode mode = Mode::Watch;
    /// A mode that can show several things numbers them, as Search numbers its algorithms.
    int variant = 0;
    std::optional<bool> showsDiagram;
    std::optional<Stride> stride;
    int step = 0;
    std::shared_ptr<const OpenedPlan> plan; ///< Watch plays this plan in place of the maze's own.
};

} // namespace boomoo::app
