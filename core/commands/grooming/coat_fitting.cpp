#include "core/commands/grooming/coat_fitting.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/commands/grooming/groom_edits.h"
#include "core/groom/coat/body_finder.h"
#include "core/groom/coat/coat_maps.h"
#include "core/groom/coat/coat_size.h"

#include <glm/matrix.hpp>

#include <algorithm>

namespace coif {
namespace {

/// The area of the parts that fur grows on.
float furredArea(const Mesh& mesh, const GroomFields& fields) {
    double area = 0;
    for (const MeshPart& part : mesh.parts) {
        for (uint32_t k = 0; fields.growsOn(part) && k < part.triangleCount; ++k)
            area += glm::length(areaVector(mesh, mesh.triangles[part.firstTriangle + k]));
    }
    return float(area);
}

QStringList masksOf(const GroomFields& fields) {
    QStringList masks;
    for (const Modifier& modifier : fields.modifiers)
        masks << modifier.get<QString>("mask");
    return masks;
}

/// Empty if the mesh has no props.
QStringList partsBesidesProps(const Mesh& mesh, const BodyClues& clues) {
    QStringList names;
    for (std::size_t i = 0; i < mesh.parts.size(); ++i) {
        if (!clues.isProp[i] && mesh.parts[i].kind == PartKind::Skin)
            names << mesh.parts[i].name;
    }
    names.removeDuplicates();
    return std::ranges::count(clues.isProp, true) > 0 ? names : QStringList();
}

} // namespace

bool fitCoat(const Document& document, const Entity& entity, std::span<const CoatGroom> grooms,
             std::optional<BodyMarks> marks, Call& call) {
    const GroomFields& first = grooms.front().fields;
    const Entity* host = first.target.isEmpty() ? &entity : document.find(first.target);
    if (!host || !host->mesh)
        return false;
    std::shared_ptr<const Surface> surface;
    std::shared_ptr<const Rig> rig;
    try {
        surface = surfaceToGrowOn(document, entity, first, call);
        rig = call.session.grower().mesh(host->mesh->source, call.progress)->rig;
    } catch (const Error&) {
        return false;
    }
    const Mesh& mesh = surface->mesh();
    const BodyClues clues(mesh, rig.get());
    if (!marks && !isPrimitive(host->mesh->source)) {
        if (const std::optional<FoundBody> found = findBody(mesh, clues, call.progress))
            marks = found->marks.transformed(mat4(glm::inverse(surface->stretch())));
    }

    std::vector<GroomFields*> scaled, covering;
    for (const CoatGroom& groom : grooms) {
        if (!groom.fields.setByHand.contains("parts"))
            groom.fields.parts = partsBesidesProps(mesh, clues);
        if (marks) {
            groom.paintAndSculpt =
                paintedCoat({*marks, groom.recipe.regions}, *surface, masksOf(groom.fields), call.progress);
            groom.fields.autoScalp = groom.fields.autoScalp && groom.fields.setByHand.contains("autoScalp");
        } else {
            std::erase_if(groom.fields.modifiers, [](const Modifier& modifier) {
                return coatMaskNames().contains(modifier.get<QString>("mask"));
            });
        }
        if (groom.recipe.followsSize && (marks || groom.recipe.regions.area == CoatArea::Body))
            scaled.push_back(&groom.fields);
    }
    const float area = furredArea(mesh, first);
    if (!(area > 0))
        return marks.has_value();
    scaleCoat(scaled, area);
    std::vector<int> counts;
    float crowding = 1;
    for (const CoatGroom& groom : grooms) {
        if (groom.recipe.regions.area != CoatArea::Body)
            continue;
        if (marks && covering.empty())
            crowding = meanCrowding(groom.paintAndSculpt, mesh);
        covering.push_back(&groom.fields);
        counts.push_back(groom.fields.setByHand.contains("strands") ? groom.presetStrands
                                                                    : groom.fields.strands);
    }
    widenToCover(covering, counts, crowding * area);
    return marks.has_value();
}

PaintAndSculpt coatPaintOf(const PaintAndSculpt& own, const Surface& surface, const Progress& progress) {
    return own.flow.coat ? paintedCoat(*own.flow.coat, surface, namesOf(own.namedMaps), progress)
                         : PaintAndSculpt();
}

} // namespace coif
