#pragma once

#include "core/groom/animation/moment.h"
#include "core/groom/grown/pose.h"
#include "render/animation/skinning.h"
#include "render/common/camera.h"
#include "render/follow/card_follow.h"
#include "render/follow/follow.h"
#include "render/meshes/coarse_meshes.h"
#include "render/overdraw/overdraw.h"
#include "render/resolve/mesh_travel.h"
#include "render/resolve/resolve.h"
#include "render/ribbons/ribbon_rasteriser.h"
#include "render/shadow/shadow_maps.h"
#include "render/simulation/simulation.h"
#include "render/sky/gpu_sky.h"
#include "render/tiles/tile_rasteriser.h"

#include <set>

namespace coif {

struct FrameSettings {
    Camera camera;
    QSize pictureSize;
    QRect region; ///< The part of the picture to draw; null for all of it.
    Raster raster = Raster::Auto;
    /// The sample number in a progressive render, from 0. Unset for an interactive frame.
    std::optional<int> sample;
    /// Below 1, fewer and wider strands are drawn, and each sample draws a different subset.
    float strandShare = 1;
    AtlasLayout shadowAtlas;
    std::set<GroomId> leftOut;
    View view = View::Shaded;
    bool hidesSky = false; ///< The picture is clear where the sky or the backdrop would be.
};

/// The one renderer: the viewport, captures, thumbnails and benchmarks all record their frames through it.
class Renderer {
public:
    explicit Renderer(Device& device);

    /// The scene is uploaded with the next frame. Grooms that were in the previous scene keep their motion.
    void setScene(std::shared_ptr<const GrownScene> scene);
    /// The scene in its rest pose.
    const GrownScene& scene() const { return *m_scene; }

    /// The timeline's time. A seek() is not treated as motion, so it does not fling the hair.
    double playhead() const { return m_playhead; }
    void seek(double seconds);
    /// Whether simulate() also advances the timeline. True by default.
    void setPlaying(bool playing) { m_isPlaying = playing; }
    void setHeld(const std::optional<HeldEntity>& held);

    void simulate(Recorder& recorder, double seconds, const std::set<GroomId>& leftOut = {});
    /// Returns the number of strands drawn.
    std::size_t draw(Recorder& recorder, const FrameSettings& settings);
    /// What the latest frame drew of each groom.
    const std::map<GroomId, DrawnCount>& drawnCounts() const { return m_drawnCounts; }

    /// The rasteriser that `raster` selects on this device.
    Raster resolved(Raster raster) const;
    /// Whether simulating would move any hair.
    bool wouldMoveHair(Recorder& recorder);

    Simulation& simulation() { return m_simulation; }
    TileRasteriser& tiles() { return m_tiles; }
    RibbonRasteriser& ribbons() { return m_ribbons; }
    Resolve& resolve() { return m_resolve; }

    /// These run frames of their own, and wait for them.
    ScenePose pose();
    void setPose(const ScenePose& pose);
    /// Readbacks of the latest frame. picture() has alpha if the sky was hidden. radiance() is the same as
    /// floats, before exposure. meanHair() is the mean of the HairLayer, whose alpha is the share of the
    /// picture that hair covers. drawnPoints() has the world position and the diameter of each drawn point.
    QImage picture();
    QImage radiance();
    vec4 meanHair();
    std::vector<vec4> drawnPoints();
    /// The strands over each pixel of the latest frame in View::Overdraw.
    std::vector<uint32_t> overdraw();

private:
    void uploadScene(Recorder& recorder);
    void play(double seconds);
    PosedScene posedScene() const;
    glsl::FrameData makeFrame(const FrameSettings& settings);

    Bindings drawShadows(Recorder& recorder, const FrameSettings& settings, const DrawnHair& hair,
                         std::span<const DrawnMesh> meshes, bool hairChanged);
    HairLayer drawHair(Recorder& recorder, const FrameView& view, const DrawnHair& hair,
                       std::span<const DrawnMesh> cards, const Bindings& shadows, Raster raster);
    QByteArray readBack(QRhiBuffer& buffer, std::size_t bytes);
    QByteArray readBack(QRhiTexture& texture);

    Device& m_device;
    std::shared_ptr<const GrownScene> m_scene = std::make_shared<GrownScene>();
    GrownScene m_moment; ///< The scene as it was last uploaded.
    double m_playhead = 0;
    bool m_isPlaying = true;
    std::optional<HeldEntity> m_held;
    bool m_isUploaded = false;
    bool m_tilesCompile = true;
    Bounds m_sceneBounds;
    Skinning m_skinning;
    GpuGrooms m_grooms;

    uint64_t m_hairRevision = 0;
    uint32_t m_frameCount = 0;

    QByteArray m_hairShadowKey;
    QByteArray m_meshShadowKey;

    HairLayer m_hairLayer;
    std::map<GroomId, DrawnCount> m_drawnCounts;
    bool m_hidSky = false;

    GpuSky m_sky;
    Simulation m_simulation;
    Follow m_follow;
    CardFollow m_cardFollow;
    ShadowMaps m_shadows;
    CoarseMeshes m_coarseMeshes;
    Stage m_stage;
    Shading m_shading;
    TileRasteriser m_tiles;
    RibbonRasteriser m_ribbons;
    Overdraw m_overdraw;
    MeshTravel m_meshTravel;
    Resolve m_resolve;
};

} // namespace coif
