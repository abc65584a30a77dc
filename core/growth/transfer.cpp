#include "core/growth/transfer.h"

#include "core/groom/surface/paint_transfer.h"
#include "core/model/mesh/alignment.h"

namespace coif {

namespace {

using Points = Shared<std::vector<SkinPoint>>;

/// A few hundred sample positions of the paint and sculpt data, on the mesh that it was made on.
std::vector<vec3> samplesOf(const PaintAndSculpt& paintAndSculpt) {
    std::vector<vec3> samples;
    const auto addPoints = [&](const Points& points) {
        for (std::size_t i = 0; i < points->size(); i += 1 + points->size() / 64)
            samples.push_back((*points)[i].position);
    };
    for (const MapId& id : paintAndSculpt.mapIds()) {
        const PaintMap& map = paintAndSculpt.channels(id).front();
        const std::vector<uint32_t> indices = map.faces.indices();
        for (std::size_t i = 0; i < indices.size(); i += 1 + indices.size() / 64)
            samples.push_back(map.faces.find(indices[i])->corners[i % 3]);
    }
    for (const SculptLayer& layer : paintAndSculpt.layers) {
        addPoints(layer.anchors);
        addPoints(layer.addedGuides);
        addPoints(layer.deletedGuides);
    }
    addPoints(paintAndSculpt.frozen.anchors);
    std::ranges::for_each(paintAndSculpt.partings, addPoints);
    for (const FlowStroke& stroke : paintAndSculpt.flow.strokes)
        addPoints(stroke.points);
    for (const Whorl& whorl : paintAndSculpt.flow.whorls)
        samples.push_back(whorl.centre.position);
    if (paintAndSculpt.flow.crown)
        samples.push_back(paintAndSculpt.flow.crown->centre.position);
    return samples;
}

/// Whether the new mesh is a revision in the same place as the old one, so that the two need no aligning.
bool staysInPlace(const PaintAndSculpt& paintAndSculpt, const Surface& surface) {
    const Skin& from = paintAndSculpt.skin;
    const Skin& to = surface.skin();
    double inPlace = 0;
    double moved = 0;
    const auto miss = [&](vec3 point) {
        const vec3 placed = surface.fromMeshPoint(point);
        const std::optional<TrianglePoint> nearest = surface.tree().closest(placed);
        return nearest ? glm::distance(placed, nearest->position) : 1e15f;
    };
    const std::vector<vec3> samples = samplesOf(paintAndSculpt);
    for (const vec3 point : samples) {
        inPlace += miss(point) / double(samples.size());
        moved += miss(aligned(point, from, to)) / double(samples.size());
    }
    // Aligning by detected heads is less accurate than leaving a revised mesh in place, so a near tie counts
    // as in place. The limit is tighter between two heads, since different heads can overlap by chance, with
    // the brows of one on the eyes of the other.
    const float size = to.head ? 2 * glm::length(surface.fromMeshPoint(to.head->radii))
                               : surface.mesh().bounds.longestSide();
    if (from.head && to.head)
        return inPlace < 0.004f * size || (inPlace < 0.5 * moved && inPlace < 0.01f * size);
    return inPlace < std::max<double>(moved, 0.004f * size);
}

class Transfer {
public:
    Transfer(const PaintAndSculpt& paintAndSculpt, const Surface& surface, const Progress& progress)
        : m_from(paintAndSculpt.skin), m_surface(surface), m_progress(progress),
          m_keepsTriangles(m_from.topology == surface.skin().topology),
          m_staysInPlace(m_keepsTriangles || staysInPlace(paintAndSculpt, surface)) {}

    PaintMap fit(const PaintMap& map) const {
        if (!m_keepsTriangles)
            return transferredPaint(map, [this](vec3 point) { return place(point); }, m_surface, m_progress);
        const Mesh& mesh = m_surface.mesh();
        std::vector<SparseArray<PaintedFace>::Change> changes;
        for (const uint32_t index : map.faces.indices()) {
            changes.push_back({index, nullptr});
            if (index >= mesh.triangles.size())
                continue;
            PaintedFace face = *map.faces.find(index);
            for (int k = 0; k < 3; ++k)
                face.corners[k] = m_surface.toMeshPoint(mesh.positions[mesh.triangles[index][k]]);
            changes.back().item = std::make_shared<const PaintedFace>(std::move(face));
        }
        return {map.faces.with(std::move(changes)), map.ground, map.invertsBelow};
    }

    Points fit(const Points& points) const {
        if (points->empty())
            return points;
        const Mesh& mesh = m_surface.mesh();
        std::vector<SkinPoint> moved = *points;
        for (SkinPoint& point : moved) {
            if (m_keepsTriangles && point.triangle < mesh.triangles.size())
                point.position = m_surface.toMeshPoint(
                    interpolate(mesh.positions, mesh.triangles[point.triangle], point.barycentric));
            else if (const std::optional<TrianglePoint> nearest =
                         m_surface.tree().closest(place(point.position)))
                point = m_surface.toSkin(*nearest);
        }
        return Points(std::move(moved));
    }

    void transferLayer(SculptLayer& layer) const {
        layer.anchors = fit(layer.anchors);
        layer.addedGuides = fit(layer.addedGuides);
        layer.deletedGuides = fit(layer.deletedGuides);
        // Another mesh grows other strands, which take only the cut of their guides.
        if (!m_keepsTriangles)
            layer.trims = {};
    }

    void transferFlow(DrawnFlow& flow) const {
        const float scale = sizeRatio();
        const auto transferWhorl = [&](Whorl& whorl) {
            whorl.centre = fit(Points(std::vector{whorl.centre}))->front();
            whorl.radius *= scale;
        };
        for (FlowStroke& stroke : flow.strokes)
            stroke = {fit(stroke.points), stroke.radius * scale};
        std::ranges::for_each(flow.whorls, transferWhorl);
        if (flow.crown)
            transferWhorl(*flow.crown);
        for (BodyMark& mark : flow.coat && !m_staysInPlace ? flow.coat->marks.all : std::span<BodyMark>())
            mark = {aligned(mark.position, m_from, m_surface.skin()), scale * mark.radius};
    }

private:
    /// How many times larger the new mesh is than the old one, each in its own unit.
    float sizeRatio() const {
        const Skin& to = m_surface.skin();
        if (m_staysInPlace && !m_keepsTriangles)
            return 1;
        const vec2 sizes = m_from.head && to.head
                               ? vec2(glm::length(m_from.head->radii), glm::length(to.head->radii))
                               : vec2(m_from.bounds.longestSide(), to.bounds.longestSide());
        return sizes.x > 0 && sizes.y > 0 ? sizes.y / sizes.x : 1;
    }

    vec3 place(vec3 point) const {
        return m_surface.fromMeshPoint(m_staysInPlace ? point : aligned(point, m_from, m_surface.skin()));
    }

    const Skin& m_from;
    const Surface& m_surface;
    const Progress& m_progress;
    bool m_keepsTriangles;
    bool m_staysInPlace;
};

} // namespace

bool needsTransfer(const PaintAndSculpt& paintAndSculpt, const Surface& surface) {
    return paintAndSculpt.skin.topology != 0 && !paintAndSculpt.isEmpty() &&
           (paintAndSculpt.skin.topology != surface.skin().topology ||
            paintAndSculpt.skin.shape != surface.skin().shape);
}

PaintAndSculpt transferred(const PaintAndSculpt& paintAndSculpt, const Surface& surface,
                           const Progress& progress) {
    if (!needsTransfer(paintAndSculpt, surface))
        return paintAndSculpt;
    const Transfer transfer(paintAndSculpt, surface, progress);
    PaintAndSculpt result = paintAndSculpt;
    result.skin = surface.skin();
    for (const MapId& id : result.mapIds()) {
        for (PaintMap& channel : result.channels(id))
            channel = transfer.fit(channel);
    }
    result.countedDensity = paintAndSculpt.countedDensity == paintAndSculpt.map(MapKind::Density)
                                ? result.map(MapKind::Density)
                                : transfer.fit(paintAndSculpt.countedDensity);
    for (SculptLayer& layer : result.layers)
        transfer.transferLayer(layer);
    transfer.transferLayer(result.frozen);
    for (Parting& parting : result.partings)
        parting = transfer.fit(parting);
    transfer.transferFlow(result.flow);
    return result;
}

} // namespace coif
