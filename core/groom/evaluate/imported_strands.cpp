#include "core/groom/evaluate/imported_strands.h"

#include "core/base/parallel.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/grown/shape.h"
#include "core/groom/grown/source_curves.h"

namespace coif {
namespace glsl::simd {
namespace {

/// Reads one of the file's strands at a time.
struct ImportedKernel : StrandKernel {
    std::span<const glm::vec3> points;
    std::vector<float> shares;

    vec3 sourcePosition(int index) const { return points[std::size_t(index)]; }
    float sourceShare(int index) const { return shares[std::size_t(index)]; }

#include "core/groom/kernel/imported_strand.glsl"

    vec4 turnOf(const StrandRecord& record, std::span<const GuideRoot> roots) {
        const uvec3 guides = guidesOf(record);
        return blendedTurn(record.weights, roots[guides.x].turn, roots[guides.y].turn, roots[guides.z].turn);
    }
};

} // namespace
} // namespace glsl::simd

Strands evaluateImported(const GrownGroom& groom, const PosedGroom& posed,
                         const glsl::simd::StrandKernel& kernel, const Progress& progress) {
    const GroomGeometry& geometry = *groom.geometry;
    const std::vector<CurvePoint> restCurves = restCurvesOfSource(geometry);
    glsl::simd::ImportedKernel shared{kernel};
    shared.restGuides = restCurves.data();
    const uint32_t guidePoints = kernel.shape.guidePoints;
    parallelFor(posed.clumps.size(), [&](std::size_t i) {
        for (uint32_t k = 0; k < guidePoints; ++k)
            shared.curves[(posed.roots.size() + i) * guidePoints + k] = shared.importedClumpPoint(
                posed.clumps[i], uint32_t(i), k, shared.turnOf(posed.clumps[i], posed.roots));
    });

    const Strands& source = geometry.source->strands;
    const int pieces = piecesPerSourceSegment(groom);
    Strands strands{.groups = source.groups};
    for (std::size_t i = 1; i < source.offsets.size(); ++i)
        strands.offsets.push_back((source.offsets[i] - uint32_t(i)) * uint32_t(pieces) + uint32_t(i));
    strands.points.resize(strands.offsets.back());
    strands.widthsMm.resize(strands.offsets.back());

    const bool keepsWidths = usesSourceWidths(groom);
    const bool hasMoved = posed.hasMoved || geometry.guides != geometry.unsculpted;
    parallelFor(posed.strands.chunkCount(), [&](std::size_t c) {
        progress.throwIfCancelled();
        glsl::simd::ImportedKernel local = shared;
        std::size_t index = posed.strands.chunkStart(c);
        uint32_t slot = geometry.binding->chunkSlots[c];
        for (const StrandRecord& record : posed.strands.chunk(c)) {
            local.points = source.strand(index);
            arcFractions(local.points, local.shares);
            const glsl::StackSubject subject = local.subjectOf(record, slot++);
            const auto summary = local.summaryOf(subject);
            const auto turn = local.turnOf(record, posed.roots);
            for (uint32_t i = strands.offsets[index]; i < strands.offsets[index + 1]; ++i) {
                const auto place =
                    local.sourcePlaceOf(0, int(local.points.size()), int(i - strands.offsets[index]), pieces);
                const float u = local.shareAtPlace(place);
                strands.points[i] =
                    local.modifiedImportedPoint(record, subject, summary, 0, place, turn, hasMoved);
                const std::size_t own = source.offsets[index] + std::size_t(place.index);
                strands.widthsMm[i] =
                    keepsWidths ? glm::mix(source.widthsMm[own], source.widthsMm[own + 1], place.fraction) *
                                      local.stackWidthFactor(subject, summary, u)
                                : 1e3f * local.strandWidth(record, subject, summary, u);
            }
            ++index;
        }
    });
    return strands;
}

} // namespace coif
