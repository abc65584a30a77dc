#pragma once

#include "core/groom/grown/grown_groom.h"
#include "render/common/shader_types.h"
#include "render/detail/sections.h"
#include "render/device/recorder.h"

namespace coif {

struct Binding;

/// One groom's buffers. An update uploads only the guides and the chunks of strands that changed.
/// Grooms that have grown alike, as in a crowd, share the large ones.
class GpuGroom {
public:
    /// `meshColor` is the colour of the mesh that the groom grows on, if one is set.
    void update(Recorder& recorder, const GrownGroom& grown, std::optional<Color> meshColor);

    const GrownGroom& grown() const { return m_grown; }
    bool isImported() const { return bool(m_sourcePoints); }
    uint32_t pointsPerStrand() const { return m_data.draw.strandPoints; }
    /// In the groom's own space.
    const Bounds& restBounds() const { return m_restBounds; }
    /// In the groom's own space, with the skin in its present pose.
    const Bounds& bounds() const { return m_bounds; }
    /// The longest side of the hair at rest, without the margin that restBounds() leaves for the odd flyaway.
    float size() const { return m_size; }
    float longestGuide() const { return m_longestGuide; }
    /// See curvatureOf().
    float curvature() const { return m_curvature; }

    /// The mean diameter of a strand in metres, times the groom's `density`.
    float meanWidth() const;
    /// The sections that drawOrder() is divided into.
    std::span<const DetailSection> sections() const { return m_sections; }

    /// The uniforms for drawing every strand, starting at the frame's first point.
    const glsl::GroomData& data() const { return m_data; }

    QRhiBuffer& restGuides() const { return *m_restGuides; }
    /// See restCurvesOfSource(). Imported strands move by their guides' offsets from these.
    QRhiBuffer& sourceRestCurves() const { return *m_sourceRestCurves; }
    /// One GuideRoot per guide.
    QRhiBuffer& roots() const { return *m_roots; }
    QRhiBuffer& holds() const { return *m_holds; }
    QRhiBuffer& motion() const { return *m_motion; }
    /// Scratch space for a frame: the posed guides, and then the centre lines of clumps.
    QRhiBuffer& curves() const { return *m_curves; }
    void fitCurves(Device& device, uint32_t clumpCount) const;
    QRhiBuffer& clumps() const { return *m_clumps; }
    QRhiBuffer& records() const { return *m_records; }
    QRhiBuffer& drawOrder() const { return *m_drawOrder; }
    /// An sRGB colour a record, if the groom has painted dye or takes its colour from the surface.
    QRhiBuffer& rootColors() const { return *m_rootColors; }
    /// HairMaterial::fileColorsPerStrand sRGB colours a record, evenly spaced in u.
    QRhiBuffer& fileColors() const { return *m_fileColors; }
    /// The obstacles' distance grid in the present pose, and in the rest pose that the groom grew in.
    QRhiBuffer& grid() const { return m_movedGrid ? *m_movedGrid : *m_grid; }
    QRhiBuffer& restGrid() const { return *m_grid; }
    QRhiBuffer& sourcePoints() const { return *m_sourcePoints; }
    /// The buffers of common/stack.glsl.
    Bindings stackBindings() const {
        return {bind::read(glsl::stackWordsSlot, *m_stackWords),
                bind::read(glsl::stackCurvesSlot, *m_stackCurves)};
    }

    void putAtRest(Recorder& recorder) const;
    /// Overrides the groom's transform until the next update().
    void place(const mat4& toWorld) { m_grown.toWorld = m_data.draw.toWorld = toWorld; }
    /// Overrides the obstacles until the next update(). A null `grid` means the rest grid.
    void setObstacles(QRhiBuffer* grid, const glsl::ObstacleLayout& layout) {
        m_movedGrid = grid;
        m_data.obstacles = layout;
    }

private:
    void take(Recorder& recorder, const GrownGroom& grown, std::optional<Color> meshColor);
    void uploadColors(Recorder& recorder, const GrownGroom& grown, std::optional<Color> meshColor);
    /// `earlier` is the binding that the buffers hold, if they hold one unchanged.
    void uploadRecords(Recorder& recorder, const std::shared_ptr<const Binding>& binding,
                       const Binding* earlier, bool ridesSkin);
    void uploadGeometry(Recorder& recorder, const GroomGeometry& geometry, bool ridesSkin);

    GrownGroom m_grown;
    glsl::GroomData m_data{};
    Bounds m_restBounds;
    Bounds m_bounds;
    float m_longestGuide = 0;
    float m_size = 0;
    float m_curvature = 0;
    float m_meanSourceWidth = 0;
    std::vector<DetailSection> m_sections;
    std::optional<Color> m_meshColor;
    Owned<QRhiBuffer> m_rootColors;
    Owned<QRhiBuffer> m_fileColors;
    uint32_t m_fileColorsPerStrand = 0;
    Owned<QRhiBuffer> m_restGuides;
    Owned<QRhiBuffer> m_sourceRestCurves;
    std::shared_ptr<QRhiBuffer> m_stackWords;
    Owned<QRhiBuffer> m_stackCurves;
    Owned<QRhiBuffer> m_roots;
    Owned<QRhiBuffer> m_holds;
    Owned<QRhiBuffer> m_motion;
    mutable Owned<QRhiBuffer> m_curves;
    std::shared_ptr<QRhiBuffer> m_clumps;
    std::shared_ptr<QRhiBuffer> m_records;
    bool m_recordsRideSkin = false;
    std::shared_ptr<QRhiBuffer> m_drawOrder;
    std::shared_ptr<QRhiBuffer> m_grid;
    QRhiBuffer* m_movedGrid = nullptr;
    Owned<QRhiBuffer> m_sourcePoints;
};

/// One section of a groom, as a frame draws it.
struct DrawnGroom {
    const GpuGroom& groom;
    glsl::GroomDraw draw;
    Uniforms uniforms;

    std::size_t points() const { return std::size_t(draw.strandsDrawn) * draw.strandPoints; }
};

/// All of a frame's hair.
struct DrawnHair {
    std::vector<DrawnGroom> grooms;
    std::size_t pointCount = 0;
    QRhiBuffer* points =
        nullptr; ///< World position and packed width, section after section and strand after strand.
    QRhiBuffer* travel = nullptr; ///< Each point's motion vector, as packTravel() packs it.
};

} // namespace coif
