#pragma once

#include "widgets/model/requests/requests.h"
#include "widgets/tools/picker.h"

#include <memory>

namespace coif {

class EditQueue;

/// Where a stroke's points lie along the pointer's rays.
enum class StrokeDepth {
    Skin,        ///< On the skin; no points off the mesh.
    SkinOrLevel, ///< On the skin; off the mesh, at the last depth.
    Level,       ///< At the depth where the stroke began.
};

/// Turns the pointer's path into evenly spaced points in the scene, and queues them as they come. Where the
/// skin under the pointer ends or leaps, the stroke goes on as a new run, so that nothing bridges the gap.
class StrokePath {
public:
    /// `brush` has no points. `radius` is in viewport heights. The queue must be in a drag.
    StrokePath(EditQueue& queue, Picker picker, StrokeRequest brush, StrokeDepth rule, float radius,
               float depth);

    const Picker& picker() const { return m_picker; }
    const StrokeRequest& brush() const { return m_brush; }
    StrokeDepth rule() const { return m_rule; }
    /// Nothing where the stroke can have no point.
    std::optional<float> depthAt(vec2 position) const;

    /// Pass a pressure in every call of a stroke, or in none.
    void moveTo(vec2 position, std::optional<float> pressure);
    /// Adds the last pointer move, if that was too short to have made a point.
    void finish();

private:
    struct Place {
        vec2 position;
        std::optional<float> pressure;
    };
    struct Stretch {
        StrokeRequest stroke;
        bool isQueued = false;
    };

    void sample(const Place& place);

    EditQueue& m_queue;
    Picker m_picker;
    StrokeRequest m_brush;
    StrokeDepth m_rule;
    float m_spacing; ///< The largest distance between two points, in viewport heights.
    float m_depth;
    std::optional<Place> m_sampled;
    std::optional<Place> m_latest;
    std::shared_ptr<Stretch> m_run; ///< Shared with the queue, which may outlast this. Null in a gap.
};

} // namespace coif
