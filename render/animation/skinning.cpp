#include "render/animation/skinning.h"

#include "core/groom/grown/geometry.h"
#include "core/groom/grown/skin_binding.h"
#include "render/animation/jobs.h"

#include <algorithm>

namespace coif {
namespace {

using namespace glsl;

bool ridesSkin(const GrownGroom& groom) {
    return groom.deformation && groom.geometry->surface && groom.guideCount() > 0;
}

} // namespace

void Skinning::poseMeshes(Recorder& recorder, const GrownScene& moment) {
    m_ofEntity.clear();
    std::erase_if(m_atRest, [&](const auto& entry) {
        return std::ranges::count(moment.meshes, entry.first, &PlacedMesh::mesh) == 0;
    });
    std::erase_if(m_skinned, [&](const auto& entry) {
        const auto placed = std::ranges::find(moment.meshes, entry.first, &PlacedMesh::entity);
        return placed == moment.meshes.end() || !placed->deformation ||
               !entry.second.suits(*placed->deformation);
    });
    std::vector<const PlacedMesh*> bent;
    for (const PlacedMesh& placed : moment.meshes) {
        const GpuMesh* mesh = &m_atRest.try_emplace(placed.mesh, recorder, *placed.mesh).first->second;
        if (placed.deformation && placed.deformation->rig) {
            mesh = &m_skinned.try_emplace(placed.entity, recorder, *mesh, *placed.deformation)
                        .first->second.mesh();
            bent.push_back(&placed);
        }
        m_ofEntity[placed.entity] = mesh;
    }
    recorder.sideBySide(bent, [&](const PlacedMesh* placed) {
        m_skinned.at(placed->entity).pose(recorder, *placed->deformation);
    });
}

Bindings Skinning::posedSkinInputs(Recorder& recorder, const GrownGroom& groom, QRhiBuffer& skinBindings,
                                   std::size_t count) const {
    const auto skinned = m_skinned.find(groom.ground);
    const bool hasTurns = skinned != m_skinned.end();
    const SkinBindingJob job{mat4(groom.deformation->stretch), mat4(groom.turn()), uint32_t(count), hasTurns};
    return {bind::uniforms(jobSlot, recorder.uniforms(job)), bind::read(own0Slot, skinBindings),
            bind::read(own1Slot, meshOf(groom.ground).vertices()),
            bind::read(own2Slot, hasTurns ? skinned->second.turns() : skinBindings)};
}

void Skinning::pose(Recorder& recorder, const GrownScene& moment, const std::map<GroomId, GpuGroom>& grooms) {
    poseMeshes(recorder, moment);
    std::erase_if(m_skinBindingBuffers, [&](const auto& entry) {
        const auto groom = grooms.find(entry.first);
        return groom == grooms.end() || !ridesSkin(groom->second.grown()) ||
               groom->second.grown().geometry != entry.second.geometry;
    });
    for (const auto& [id, groom] : grooms) {
        const GrownGroom& grown = groom.grown();
        if (!ridesSkin(grown) || m_skinBindingBuffers.contains(id))
            continue;
        m_skinBindingBuffers[id] = {
            grown.geometry, recorder.bufferOf(guideSkinBindings(*grown.geometry, *grown.deformation)),
            recorder.bufferOf(clumpSkinBindings(*grown.geometry, *grown.deformation)),
            recorder.bufferOf(strandSkinBindings(*grown.geometry, *grown.deformation))};
    }
    recorder.sideBySide(m_skinBindingBuffers, [&](std::pair<const GroomId, GroomSkinBindings>& entry) {
        const GpuGroom& groom = grooms.at(entry.first);
        const std::size_t count = groom.grown().guideCount();
        recorder.dispatchThreads("animation/roots.comp",
                                 posedSkinInputs(recorder, groom.grown(), *entry.second.guides, count) +
                                     Bindings{bind::write(own3Slot, groom.roots())},
                                 count);
        entry.second.isAttached = false;
    });
}

void Skinning::attachStrands(Recorder& recorder, const std::map<GroomId, GpuGroom>& grooms,
                             const std::set<GroomId>& leftOut) {
    recorder.sideBySide(m_skinBindingBuffers, [&](std::pair<const GroomId, GroomSkinBindings>& entry) {
        GroomSkinBindings& rider = entry.second;
        const GpuGroom& groom = grooms.at(entry.first);
        if (rider.isAttached || leftOut.contains(entry.first) || !groom.grown().fields.visible)
            return;
        const Bindings shared{bind::uniforms(groomSlot, recorder.uniforms(groom.data())),
                              bind::read(own3Slot, groom.roots()), bind::read(gridSlot, groom.grid())};
        const auto attach = [&](QRhiBuffer& onSkin, QRhiBuffer& records, std::size_t count) {
            recorder.dispatchThreads("animation/attach.comp",
                                     shared + posedSkinInputs(recorder, groom.grown(), onSkin, count) +
                                         Bindings{bind::write(recordsSlot, records)},
                                     count);
        };
        attach(*rider.strands, groom.records(), rider.geometry->binding->slotCount);
        attach(*rider.clumps, groom.clumps(), rider.geometry->binding->clumps.size());
        rider.isAttached = true;
    });
}

} // namespace coif
