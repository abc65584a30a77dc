#include "core/commands/edit_growth.h"

#include "core/base/error.h"
#include "core/commands/reports.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace coif {

namespace {

const Groom* findGroom(const Entity* entity, GroomId id) {
    if (!entity)
        return nullptr;
    const auto found = std::ranges::find(entity->grooms, id, &Groom::id);
    return found == entity->grooms.end() ? nullptr : &*found;
}

bool hasOtherMesh(const Entity& entity, const Entity* old) {
    if (!old || !old->mesh || !entity.mesh)
        return (old && old->mesh) != entity.mesh.has_value();
    return old->mesh->source != entity.mesh->source;
}

template <class Work>
bool failsWith(const Error& expected, const Work& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.message() == expected.message();
    }
    return false;
}

/// Whether the groom failed for a cause that was there before the edit.
bool failedBeforeEdit(const Error& error, const Document& before, const Entity& entity, const Groom& groom,
                      Call& call) {
    Grower& grower = call.session.grower();
    const Entity* oldEntity = before.find(entity.id);
    const Groom* oldGroom = findGroom(oldEntity, groom.id);
    if (oldGroom && failsWith(error, [&] { grower.groom(before, *oldEntity, *oldGroom, call.progress); }))
        return true;

    const QStringList needed = QStringList{entity.name, groom.fields.target} + groom.fields.colliders;
    return std::ranges::any_of(needed, [&](const QString& name) {
        const Entity* other = before.find(name);
        return other && other->mesh &&
               failsWith(error, [&] { grower.mesh(other->mesh->source, call.progress); });
    });
}

} // namespace

Json growChanges(const Document& before, const Draft& draft, Call& call) {
    const Document& after = draft.document;
    Grower& grower = call.session.grower();
    Json counts = Json::object();

    if (const QString& hdri = after.environment.hdri; !hdri.isEmpty() && hdri != before.environment.hdri)
        grower.sky(hdri);

    for (const Entity& entity : after.entities) {
        if (!entity.mesh || !hasOtherMesh(entity, before.find(entity.id)))
            continue;
        const auto imported = grower.mesh(entity.mesh->source, call.progress);
        call.warnings += imported->warnings;
        if (entity.id == draft.meshToReport)
            counts.update(meshCounts(imported->mesh, after.placement(entity)));
    }

    for (const Entity& entity : after.entities) {
        for (const Groom& groom : entity.grooms) {
            const Entity* oldEntity = before.find(entity.id);
            const Groom* oldGroom = findGroom(oldEntity, groom.id);
            const bool isReported = groom.id == draft.groomToReport;
            if (!isReported && oldGroom && oldGroom->fields == groom.fields &&
                oldGroom->paintAndSculpt == groom.paintAndSculpt && !hasOtherMesh(entity, oldEntity))
                continue;
            try {
                const GrownGroom grown = grower.groom(after, entity, groom, call.progress);
                call.warnings += grown.warnings;
                if (isReported)
                    counts.update(groomCounts(grown));
            } catch (const Error& error) {
                if (isReported && !failedBeforeEdit(error, before, entity, groom, call))
                    throw;
                call.warnings.append(error.message());
            }
        }
    }
    return counts;
}

} // namespace coif
