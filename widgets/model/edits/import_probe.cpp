#include "widgets/model/edits/import_probe.h"

#include "core/base/error.h"
#include "core/groom/coat/body_finder.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/head/head.h"
#include "core/groom/surface/surface.h"
#include "core/groom/tracing/traced_strands.h"
#include "core/io/meshes/usd_meshes.h"
#include "core/io/strand_files.h"
#include "core/model/mesh/rig.h"
#include "core/model/mesh/triangle_tree.h"

#include <algorithm>
#include <set>

namespace coif {

std::vector<LengthUnit> lengthUnits() {
    const std::array<QString, usualUnitsInMetres.size()> labels{
        Text::tr("Metres"),      Text::tr("Decimetres"), Text::tr("Centimetres"),
        Text::tr("Millimetres"), Text::tr("Inches"),     Text::tr("Feet")};
    std::vector<LengthUnit> units(labels.size());
    for (std::size_t i = 0; i < units.size(); ++i)
        units[i] = {usualUnitsInMetres[i], labels[i]};
    return units;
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
    const std::optional<FoundBody> body = findBody(mesh, BodyClues(mesh, imported->rig.get()), progress);
    const bool isAnimal = body && body->standsOnFourLegs;
    MeshProbe probe{.file = file,
                    .size = mesh.bounds.size(),
                    .metresPerUnit = imported->metresPerUnit,
                    .triangles = mesh.triangles.size(),
                    .hasHead = !isAnimal && findFacing(mesh).has_value(),
                    .isAnimal = isAnimal,
                    .hasLimbs = body.has_value(),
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
    // USD declares its up axis.
    if (upright.hasHead || upright.isAnimal || isUsdFile(path))
        return upright;
    MeshProbe turned = probeMesh(grower, {.path = path, .upAxis = UpAxis::Z}, progress);
    return turned.hasHead || turned.isAnimal ? turned : upright;
}

std::optional<HairHost> probeHairHost(Grower& grower, const Document& document, const Entity& entity,
                                      const QString& path, const Progress& progress) {
    // A groom of one strand costs little more than its surface.
    Groom probe;
    probe.fields.strands = 1;
    std::shared_ptr<const Surface> surface;
    try {
        surface = grower.groom(document, entity, probe, progress).geometry->surface;
    } catch (const Error&) {
        // Growth has reported that the entity's own mesh cannot be read.
        return std::nullopt;
    }
    const bool fits =
        placementOfHair(grower.mesh(MeshFile{.path = path}, progress)->mesh, *surface).has_value();
    return fits || surface->head() ? std::optional(HairHost{entity.name, fits}) : std::nullopt;
}

StrandProbe probeStrands(const QString& path, const Progress& progress) {
    const ImportedStrands file = readStrands(path, progress);
    const Strands& strands = file.strands;
    StrandProbe probe{.path = path,
                      .sample = StrandEnds(strands),
                      .strands = strands.count(),
                      .guides = file.guides.strands.count(),
                      .hasWidths = !strands.widthsMm.empty(),
                      .warnings = file.warnings};
    for (const uint32_t group : std::set(strands.groups.begin(), strands.groups.end()))
        probe.groups.append(file.groupNames.contains(group) ? file.groupNames.at(group)
                                                            : QString::number(group));
    return probe;
}

StrandFits fitStrands(const StrandEnds& file, const Mesh& mesh, const mat3& entityScale,
                      std::span<const StrandPlacement> choices, const Progress& progress) {
    const Mesh scaled = transformed(mesh, mat4(entityScale));
    const TriangleTree skin(scaled.positions, scaled.triangles);
    StrandFits fits{.found = findFit(file, {}, skin, entityScale)};
    for (const StrandPlacement& choice : choices) {
        progress.throwIfCancelled();
        fits.byChoice.push_back(measureFit(file, choice, skin, entityScale));
    }
    return fits;
}

} // namespace coif
