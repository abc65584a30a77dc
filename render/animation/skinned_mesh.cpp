#include "render/animation/skinned_mesh.h"

#include "core/model/mesh/mesh_cache.h"
#include "render/animation/jobs.h"

#include <glm/matrix.hpp>

namespace coif {
namespace {

static_assert(glsl::meshVertexFloats == GpuMesh::vertexFloats);

std::vector<vec4> valuesOf(const Deformation& deformation) {
    const std::vector<vec4> turns = boneTurns(deformation);
    std::vector<vec4> values;
    if (const CachedShape* shape = deformation.pose.cached.get()) {
        values.reserve(3 * shape->turns.size());
        for (std::size_t i = 0; i < shape->turns.size(); ++i)
            values.insert(values.end(),
                          {vec4(shape->positions[i], 1), vec4(shape->normals[i], 0), shape->turns[i]});
        return values;
    }
    for (std::size_t b = 0; b < turns.size(); ++b) {
        const mat4 rows = glm::transpose(deformation.pose.bones[b]);
        values.insert(values.end(), {rows[0], rows[1], rows[2], turns[b]});
    }
    const std::vector<float>& weights = deformation.pose.shapeWeights;
    for (std::size_t s = 0; s < weights.size(); ++s)
        (s % 4 == 0 ? values.emplace_back(0) : values.back())[int(s % 4)] = weights[s];
    return values;
}

} // namespace

SkinnedMesh::SkinnedMesh(Recorder& recorder, const GpuMesh& rest, const Deformation& deformation)
    : m_posed{deformation.mesh, deformation.rig}, m_mesh(recorder, *deformation.mesh, rest) {
    const Rig& rig = *deformation.rig;
    std::vector<glsl::BoundVertex> bound(rig.influences.size());
    for (const BlendShape& shape : rig.shapes) {
        for (const BlendShape::Offset& offset : shape.offsets)
            ++bound[offset.vertex].offsetCount;
    }
    uint32_t offsetCount = 0;
    for (std::size_t i = 0; i < bound.size(); ++i) {
        glsl::BoundVertex& vertex = bound[i];
        vertex.position = rig.boundPositions[i];
        vertex.normal = rig.boundNormals[i];
        vertex.firstOffset = offsetCount;
        offsetCount += std::exchange(vertex.offsetCount, 0);
        for (int k = 0; k < int(Influence::most); ++k) {
            vertex.weights[k / 4][k % 4] = rig.influences[i].weights[k];
            vertex.bones[k / 2] |= uint32_t(rig.influences[i].bones[k]) << (16 * (k % 2));
        }
    }
    std::vector<glsl::ShapeOffset> offsets(offsetCount);
    for (uint32_t s = 0; s < rig.shapes.size(); ++s) {
        for (const BlendShape::Offset& offset : rig.shapes[s].offsets) {
            glsl::BoundVertex& vertex = bound[offset.vertex];
            offsets[vertex.firstOffset + vertex.offsetCount++] = {offset.position, s, offset.normal};
        }
    }
    m_bound = recorder.bufferOf(bound);
    m_offsets = recorder.bufferOf(offsets);
    m_turns = recorder.device().buffer(bound.size() * sizeof(vec4));
}

bool SkinnedMesh::suits(const Deformation& deformation) const {
    return deformation.mesh == m_posed.mesh && deformation.rig == m_posed.rig;
}

void SkinnedMesh::pose(Recorder& recorder, const Deformation& deformation) {
    if (deformation.pose == m_posed.pose && deformation.stretch == m_posed.stretch &&
        deformation.restStretch == m_posed.restStretch)
        return;
    // A new buffer for each pose, since earlier ticks that are still to run read theirs.
    const Owned<QRhiBuffer> values = recorder.bufferOf(valuesOf(deformation));
    const glsl::SkinJob job{uint32_t(deformation.rig->influences.size()),
                            4 * uint32_t(deformation.rig->bones.size())};
    using namespace glsl;
    const Bindings shared{bind::uniforms(jobSlot, recorder.uniforms(job)), bind::read(own2Slot, *values),
                          bind::write(own3Slot, m_mesh.vertices()), bind::write(own4Slot, *m_turns)};
    if (deformation.pose.cached)
        recorder.dispatchThreads("animation/cached.comp", shared, job.vertexCount);
    else
        recorder.dispatchThreads(
            "animation/skin.comp",
            shared + Bindings{bind::read(own0Slot, *m_bound), bind::read(own1Slot, *m_offsets)},
            job.vertexCount);
    m_mesh.noteMoved();
    m_posed = deformation;
}

} // namespace coif
