#include "core/io/strands/format.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <algorithm>

namespace coif::formats {

void checkCounts(uint64_t strands, uint64_t points) {
    if (strands > uint64_t(limits::strands))
        throw Error(Text::tr("there are more strands than the limit of %1.").arg(limits::strands));
    if (points > uint64_t(limits::groomPoints))
        throw Error(Text::tr("there are more points than the limit of %1.").arg(limits::groomPoints));
}

std::vector<uint32_t> evenOffsets(uint32_t strands, uint32_t pointsPerStrand) {
    std::vector<uint32_t> offsets(strands + 1);
    for (uint32_t i = 0; i <= strands; ++i)
        offsets[i] = i * pointsPerStrand;
    return offsets;
}

uint32_t mostPointsPerStrand(const Strands& strands) {
    uint32_t most = 0;
    for (std::size_t i = 0; i < strands.count(); ++i)
        most = std::max(most, strands.offsets[i + 1] - strands.offsets[i]);
    return most;
}

bool isEven(const Strands& strands) {
    return mostPointsPerStrand(strands) * strands.count() == strands.points.size();
}

std::vector<float> rootWidthsMm(const Strands& strands, QStringList& warnings) {
    if (strands.widthsMm.empty())
        return {};
    std::vector<float> roots(strands.count());
    bool tapers = false;
    for (std::size_t i = 0; i < roots.size(); ++i) {
        const auto widths = std::span(strands.widthsMm).subspan(strands.offsets[i], strands.strand(i).size());
        roots[i] = widths.front();
        tapers = tapers || std::ranges::any_of(widths, [&](float width) { return width != roots[i]; });
    }
    if (tapers)
        warnings << Text::tr("This format holds one width a strand, so the width at the root was written.");
    return roots;
}

void setWidthPerStrand(Strands& strands, std::span<const float> widthsMm) {
    strands.widthsMm.resize(strands.points.size());
    for (std::size_t i = 0; i < strands.count(); ++i)
        std::fill_n(strands.widthsMm.begin() + strands.offsets[i], strands.strand(i).size(), widthsMm[i]);
}

} // namespace coif::formats
