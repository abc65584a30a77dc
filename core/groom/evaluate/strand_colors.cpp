#include "core/groom/evaluate/strand_colors.h"

#include "core/base/parallel.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/grown/root_colors.h"
#include "core/groom/grown/shape.h"
#include "core/groom/grown/stack.h"
#include "core/groom/kernel/material.h"

#include <glm/packing.hpp>

namespace coif {
namespace glsl {
namespace {

using glm::inversesqrt;
using glm::smoothstep;
using std::exp2;

struct ColorKernel {
    HairMaterial material;
    const StrandShape& shape;
    const uint* stackWords;
    const float* stackCurves;

#include "core/groom/kernel/color.glsl"
};

} // namespace
} // namespace glsl

BulkVector<vec3> pointColors(const GrownGroom& groom, const Strands& evaluated,
                             std::optional<Color> meshColor) {
    const Binding& binding = *groom.geometry->binding;
    const std::vector<uint32_t> underRoots = rootColors(groom, meshColor);
    const SourceStrands* file = showsFileColors(groom) ? groom.geometry->source.get() : nullptr;
    const auto surfaceAt = [&](std::size_t slot) {
        const vec4 encoded = underRoots.empty() ? vec4(0) : glm::unpackUnorm4x8(underRoots[slot]);
        return vec4(srgbToLinear(vec3(encoded)), encoded.a);
    };
    const glsl::HairMaterial material = materialOf(groom);
    const StrandShape shape = strandShape(groom);
    const std::vector<float> stackCurves = stackCurvesOf(groom);
    const bool variesAlong =
        file ||
        std::any_of(shape.stack + shape.widthEntriesEnd, shape.stack + shape.colorEntriesEnd,
                    [](const glsl::StackEntry& entry) {
                        return entry.ramp != glsl::absent || entry.colors != glsl::absent;
                    }) ||
        material.isStylised > 0 || material.tipBleach > 0 || vec3(material.rootAbsorption) != vec3(0) ||
        vec3(material.tipAbsorption) != vec3(0);
    BulkVector<vec3> colors(evaluated.points.size());
    parallelFor(binding.strands.chunkCount(), [&](std::size_t c) {
        glsl::ColorKernel kernel{material, shape, groom.stackColumns->words.data(), stackCurves.data()};
        for (std::size_t i = 0; i < binding.strands.chunk(c).size(); ++i) {
            const uint32_t slot = binding.chunkSlots[c] + uint32_t(i);
            const StrandRecord& record = binding.strands.chunk(c)[i];
            const vec4 atRoot = surfaceAt(slot);
            auto own = kernel.colorOfStrand(record, slot, atRoot);
            const std::size_t strand = binding.strands.chunkStart(c) + i;
            const std::size_t points = evaluated.strand(strand).size();
            vec3 color(0);
            for (std::size_t k = 0; k < points; ++k) {
                const float u = glsl::shareOfLength(float(k) / float(points - 1), shape.rootCrowding);
                if (file)
                    own = kernel.colorOfStrand(record, slot,
                                               glsl::overFileColor(atRoot, fileColorAt(*file, strand, u)));
                if (k == 0 || variesAlong)
                    color = kernel.albedoOf(kernel.colorAlong(own, u), u);
                colors[evaluated.offsets[strand] + k] = color;
            }
        }
    });
    return colors;
}

} // namespace coif
