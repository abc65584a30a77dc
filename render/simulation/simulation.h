#pragma once

#include "render/grooms/gpu_groom.h"
#include "render/simulation/common/posed_mesh.h"
#include "render/simulation/grab.h"
#include "render/simulation/viewpoint.h"

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>

namespace coif {

struct GrownScene;
class GpuMesh;

using GpuGrooms = std::map<GroomId, GpuGroom>;

/// A scene at one moment of its timeline.
struct PosedScene {
    const GrownScene& rest;
    const GrownScene& moment;
    PosedMeshOf meshOf;
};

/// Simulates the guides of all grooms in fixed ticks. A groom that nothing disturbs sleeps.
class Simulation {
public:
    /// A longer frame is simulated as this long, so that a hitch cannot snowball.
    static constexpr double longestFrameSeconds = 0.1;
    static constexpr double tickSeconds = 1.0 / 60;

    Simulation();
    ~Simulation();

    /// Runs the whole ticks that fit in a frame, and carries the remainder over. What has moved since the
    /// frame before is taken to have moved evenly. Returns whether any guide was stepped.
    bool advance(Recorder& recorder, GpuGrooms& grooms, const PosedScene& scene, double seconds,
                 const std::set<GroomId>& leftOut);

    /// `scene` is posed for the end of the tick. Returns whether any guide was stepped.
    bool tick(Recorder& recorder, GpuGrooms& grooms, const PosedScene& scene,
              const std::set<GroomId>& leftOut);
    /// Gives the grooms the obstacles of a moment that is about to be drawn.
    void placeObstacles(Recorder& recorder, GpuGrooms& grooms, const PosedScene& scene,
                        const std::set<GroomId>& leftOut);

    /// Takes the grooms' present places as where they have always been, so that a move flings no hair.
    void forgetMoves();
    /// The grab stays in effect until the next call. An empty `grab` releases the hair.
    void setGrab(const std::optional<Grab>& grab);
    /// Grooms that look small from the viewpoint simulate fewer guides. With no viewpoint, every guide is
    /// simulated.
    void setViewpoint(const std::optional<Viewpoint>& viewpoint);
    /// Takes away the preload that holds a style up, so that it falls.
    void releasePreload();

    /// Whether a tick would move any hair: wind blows, or something has moved so lately that hair may still
    /// swing.
    bool wouldMoveHair(const GpuGrooms& grooms, const PosedScene& scene) const;
    /// Whether any hair may be away from rest.
    bool hasMoved() const;
    /// The number of guides that the latest tick simulated.
    std::size_t guidesSimulated() const;

    double seconds() const;
    /// Sets the simulation's time. Call it after replacing the hair's motion.
    void setClock(double seconds, bool hasMoved);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace coif
