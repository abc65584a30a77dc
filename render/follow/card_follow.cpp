#include "render/follow/card_follow.h"

#include "render/follow/strand_points.h"

#include <algorithm>

namespace coif {

void CardFollow::forgetAllBut(std::span<const PlacedMesh> meshes) {
    std::erase_if(m_posed, [&](const auto& entry) {
        return std::ranges::count(meshes, entry.first, &PlacedMesh::cards) == 0;
    });
}

const GpuMesh* CardFollow::pose(Recorder& recorder, const std::shared_ptr<const CardMesh>& cards,
                                const GpuMesh& rest, const GpuGroom& groom, uint64_t revision) {
    using namespace glsl;
    if (groom.grown().geometry != cards->geometry)
        return nullptr;
    if (!m_posed.contains(cards))
        m_posed.emplace(cards,
                        Posed{GpuMesh(recorder, *cards->mesh, rest), recorder.bufferOf(cards->places)});
    Posed& posed = m_posed.at(cards);
    if (posed.revision == revision)
        return &posed.mesh;
    const Bindings shared =
        poseGuides(recorder, {groom, {}, recorder.uniforms(groom.data())}, presentPoseOf(groom));
    const uvec4 counts(cards->places.size(), GpuMesh::vertexFloats, 0, 0);
    recorder.dispatchThreads("follow/cards.comp",
                             shared + Bindings{bind::read(curvesSlot, groom.curves()),
                                               bind::uniforms(jobSlot, recorder.uniforms(counts)),
                                               bind::read(own0Slot, *posed.places),
                                               bind::read(own1Slot, rest.vertices()),
                                               bind::write(own2Slot, posed.mesh.vertices())},
                             counts.x);
    posed.mesh.noteMoved();
    posed.revision = revision;
    return &posed.mesh;
}

} // namespace coif
