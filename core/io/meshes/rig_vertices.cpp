#include "core/io/meshes/rig_vertices.h"

#include "core/io/meshes/polygons/file_mesh.h"

#include <map>

namespace coif {

void keepVertices(Rig& rig, std::span<const uint32_t> origins) {
    constexpr uint32_t dropped = ~0u;
    std::vector<uint32_t> renumbered(rig.influences.size(), dropped);
    std::vector<Influence> influences;
    for (const uint32_t origin : origins) {
        renumbered[origin] = uint32_t(influences.size());
        influences.push_back(rig.influences[origin]);
    }
    rig.influences = std::move(influences);
    for (BlendShape& shape : rig.shapes) {
        for (BlendShape::Offset& offset : shape.offsets)
            offset.vertex = renumbered[offset.vertex];
        std::erase_if(shape.offsets,
                      [](const BlendShape::Offset& offset) { return offset.vertex == dropped; });
    }
}

void blendVertices(Rig& rig, const Stencils& vertices) {
    for (BlendShape& shape : rig.shapes) {
        std::vector<vec3> positions(rig.influences.size(), vec3(0)), normals = positions;
        for (const BlendShape::Offset& offset : std::exchange(shape.offsets, {})) {
            positions[offset.vertex] = offset.position;
            normals[offset.vertex] = offset.normal;
        }
        for (uint32_t i = 0; i < vertices.size(); ++i) {
            if (const vec3 position = vertices.sumAt(i, positions); position != vec3(0))
                shape.offsets.push_back({i, position, vertices.sumAt(i, normals)});
        }
    }
    std::vector<Influence> influences(vertices.size());
    for (std::size_t i = 0; i < influences.size(); ++i) {
        std::map<uint16_t, float> weights;
        for (const Stencils::Term& term : vertices[i]) {
            const Influence& old = rig.influences[term.source];
            for (std::size_t k = 0; k < Influence::most && old.weights[k] > 0; ++k)
                weights[old.bones[k]] += term.weight * old.weights[k];
        }
        for (const auto& [bone, weight] : weights)
            addWeight(influences[i], bone, weight);
        normalize(influences[i]);
    }
    rig.influences = std::move(influences);
}

} // namespace coif
