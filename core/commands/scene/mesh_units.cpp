#include "core/commands/scene/mesh_units.h"

#include "core/base/error.h"
#include "core/io/meshes/assimp/values.h"
#include "core/io/meshes/usd_meshes.h"

#include <cmath>

namespace coif {
namespace {

const MeshFile* fileWithUnitOf(const Entity& entity) {
    const auto* file = entity.mesh ? std::get_if<MeshFile>(&entity.mesh->source) : nullptr;
    return file && (isFbxFile(file->path) || isUsdFile(file->path)) ? file : nullptr;
}

std::optional<float> unitOfFile(const MeshFile& file, Call& call) {
    try {
        return call.session.grower().mesh(file, call.progress)->metresPerUnit;
    } catch (const Error&) {
        return std::nullopt; // Growth reports why the mesh cannot be read.
    }
}

} // namespace

std::optional<float> declaredScale(const Document& document, const Entity& entity, Call& call) {
    if (!entity.mesh)
        return std::nullopt;
    const MeshFile* own = fileWithUnitOf(entity);
    if (!own) {
        const auto* file = std::get_if<MeshFile>(&entity.mesh->source);
        return !file || isGltfFile(file->path) ? std::optional(1.0f) : std::nullopt;
    }
    const std::optional<float> unit = unitOfFile(*own, call);
    if (!unit)
        return std::nullopt;
    float inherited = 1;
    // The count ends a cycle of parents, which is only refused after the edit.
    const Entity* above = &entity;
    for (std::size_t step = 0; above->parent && step < document.entities.size(); ++step) {
        above = document.find(*above->parent);
        if (const MeshFile* parentFile = fileWithUnitOf(*above))
            return *unit / unitOfFile(*parentFile, call).value_or(*unit);
        inherited *= above->transform.scale.y;
    }
    return std::abs(inherited / *unit - 1) < 1e-4f ? 1 : *unit;
}

void followDeclaredScale(const Document& document, const Entity& before, Entity& entity, Call& call) {
    const std::optional<float> old = fileWithUnitOf(before) ? declaredScale(document, before, call) : 1.0f;
    if (!old || entity.transform.scale != vec3(*old))
        return;
    entity.transform.scale = vec3(declaredScale(document, entity, call).value_or(*old));
}

} // namespace coif
