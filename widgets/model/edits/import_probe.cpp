#include "widgets/model/edits/import_probe.h"

#include "core/base/error.h"
#include "core/groom/head/head.h"
#include "core/io/strand_files.h"
#include "core/model/mesh/rig.h"
#include "core/model/mesh/triangle_tree.h"

#include <algorithm>
#include <set>

namespace coif {

std::vector<LengthUnit> lengthUnits() {
    return {{1, Text::tr("Metres")},          {0.1f, Text::tr("Decimetres")},
            {0.01f, Text::tr("Centimetres")}, {0.001f, Text::tr("Millimetres")},
            {0.0254f, Text::tr("Inches")},    {0.3048f, Text::tr("Feet")}};
}

float nearestUnit(float extent, float expectedMetres) {
    return std::ranges::min(lengthUnits(), {},
                            [&](const LengthUnit& unit) {
                                return std::abs(std::log(extent * unit.metres / expectedMetres));
                            })
        .metres;
}

float plausibleUnit(float extent) {
    constexpr float largestMetres = 4;
    for (const float metres : {1.0f, 0.01f}) {
        if (extent * metres <= largestMetres)
            return metres;
    }
    return 0.001f;
}

MeshProbe probeMesh(Grower& grower, const MeshFile& file, const Progress& progress) {
    const std::shared_ptr<const ImportedMesh> imported = grower.mesh(file, progress);
    const Mesh& mesh = imported->mesh;
    progress.report(Text::tr("Looking for a head"), 0.9f);
    MeshProbe probe{.file = file,
                    .size = mesh.bounds.size(),
                    .triangles = mesh.triangles.size(),
                    .hasHead = findHead(mesh).has_value(),
                    .headScale = headSizeScale(mesh),
                    .warnings = imported->warnings};
    for (const MeshPart& part : mesh.parts)
        probe.partNames.append(part.name);
    probe.partNames.removeDuplicates();
    if (imported->rig) {
        probe.joints = imported->rig->joints.size();
        for (const Clip& clip : imported->rig->clips)
            probe.clips.append(clip.name);
    }
    progress.throwIfCancelled();
    return probe;
}

MeshProbe probeNewMesh(Grower& grower, const QString& path, const Progress& progress) {
    MeshProbe upright = probeMesh(grower, {path}, progress);
    if (upright.hasHead)
        return upright;
    MeshProbe turned = probeMesh(grower, {.path = path, .upAxis = UpAxis::Z}, progress);
    return turned.hasHead ? turned : upright;
}

StrandProbe probeStrands(const QString& path, const Progress& progress) {
    constexpr std::size_t sampledRoots = 100;
    const ImportedStrands file = readStrands(path, progress);
    const Strands& strands = file.strands;
    Bounds bounds;
    for (const vec3& point : strands.points)
        bounds.add(point);
    StrandProbe probe{.path = path,
                      .size = bounds.size(),
                      .strands = strands.count(),
                      .guides = file.guides.strands.count(),
                      .hasWidths = !strands.widthsMm.empty(),
                      .warnings = file.warnings};
    for (const uint32_t group : std::set(strands.groups.begin(), strands.groups.end()))
        probe.groups.append(file.groupNames.contains(group) ? file.groupNames.at(group)
                                                            : QString::number(group));
    for (const uint32_t i : evenIndices(strands.count(), sampledRoots))
        probe.roots.push_back(strands.strand(i).front());
    return probe;
}

std::vector<RootFit> fitRoots(const std::vector<vec3>& roots, const Mesh& mesh, float meshMetres,
                              const std::vector<float>& units, const Progress& progress) {
    if (roots.empty() || mesh.triangles.empty())
        return {};
    const TriangleTree tree(mesh.positions, mesh.triangles);
    std::vector<RootFit> fits;
    std::vector<float> gaps(roots.size());
    for (const UpAxis upAxis : {UpAxis::Y, UpAxis::Z}) {
        for (const float unit : units) {
            progress.throwIfCancelled();
            std::ranges::transform(roots, gaps.begin(), [&](vec3 root) {
                const vec3 point =
                    (upAxis == UpAxis::Z ? vec3(root.x, root.z, -root.y) : root) * (unit / meshMetres);
                return meshMetres *
                       glm::distance(point, tree.closest(point).value_or(TrianglePoint()).position);
            });
            std::ranges::sort(gaps);
            fits.push_back({unit, upAxis, gaps[gaps.size() * 9 / 10]});
        }
    }
    return fits;
}

} // namespace coif
