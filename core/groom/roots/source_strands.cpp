#include "core/groom/roots/source_strands.h"

#include "core/groom/kernel/glsl.h"
#include "core/model/fields/groom_fields.h"

#include <glm/matrix.hpp>

namespace coif {
namespace {

constexpr std::size_t rootsPerChunk = 1024;

RootSet rootsOf(const Strands& strands) {
    RootSet roots;
    for (std::size_t first = 0; first < strands.count(); first += rootsPerChunk) {
        std::vector<Root> chunk;
        for (std::size_t i = first; i < std::min(first + rootsPerChunk, strands.count()); ++i) {
            const uint32_t id = glsl::hashBits(uint32_t(i));
            chunk.push_back(
                {strands.strand(i)[0], vec3(0), vec2(0), vec2(0), uint32_t(i), id, glsl::unitFloat(id)});
        }
        roots.append(std::move(chunk));
    }
    return roots;
}

void place(Strands& strands, const GroomFields& fields, const mat3& stretch) {
    convertUnits(strands, fields.importScale, fields.importZUp);
    if (stretch == mat3(1))
        return;
    const float widthScale = std::cbrt(std::abs(glm::determinant(stretch)));
    for (vec3& point : strands.points)
        point = stretch * point;
    for (float& width : strands.widthsMm)
        width *= widthScale;
}

} // namespace

std::pair<const Curves&, std::size_t> SourceStrands::curveAt(std::size_t index) const {
    if (index < strands.count())
        return {*set, index};
    return {set->guides, index - strands.count()};
}

SourceStrands adoptStrands(std::shared_ptr<const StrandSet> file, const GroomFields& fields,
                           const mat3& stretch) {
    const std::size_t count = file->strands.count();
    const bool isCapped =
        fields.showsSource() && fields.capsSourceStrands() && std::cmp_less(fields.strands, count);
    const bool takesGuides = fields.sourceAsGuides && file->guides.strands.count() > 0;
    if (isCapped || takesGuides || fields.importScale != 1 || fields.importZUp || stretch != mat3(1)) {
        const auto own = std::make_shared<StrandSet>(
            takesGuides ? StrandSet{file->guides}
            : isCapped  ? StrandSet{gathered(*file, evenIndices(count, fields.strands)), file->guides,
                                    file->groupNames}
                        : *file);
        place(own->strands, fields, stretch);
        place(own->guides.strands, fields, stretch);
        file = own;
    }
    const Strands& strands = file->strands;
    Bounds bounds;
    for (const vec3 point : strands.points)
        bounds.add(point);
    uint32_t mostPoints = 2;
    for (std::size_t i = 0; i < strands.count(); ++i)
        mostPoints = std::max(mostPoints, uint32_t(strands.strand(i).size()));

    return {std::move(file), strands, rootsOf(strands), bounds, mostPoints};
}

void arcFractions(std::span<const vec3> strand, std::vector<float>& fractions) {
    fractions.assign(strand.size(), 0);
    for (std::size_t i = 1; i < strand.size(); ++i)
        fractions[i] = fractions[i - 1] + glm::distance(strand[i - 1], strand[i]);
    const float length = std::max(fractions.back(), 1e-20f);
    for (float& fraction : fractions)
        fraction = std::round(fraction / length * 65535) / 65535;
}

} // namespace coif
