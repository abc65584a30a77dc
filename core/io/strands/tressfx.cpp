#include "core/base/error.h"
#include "core/io/strands/format.h"

#include <QtEndian>

#include <array>

namespace coif::formats {
namespace {

struct Header {
    float version;
    uint32_t strands;
    uint32_t pointsPerStrand;
    uint32_t positionsOffset;
    std::array<uint32_t, 36> unread; ///< The offsets of UVs, thickness and colour, then padding.
};
static_assert(sizeof(Header) == 160);

/// There is no magic number, but every writer puts the positions right after the header.
bool recognises(const QByteArray& firstBytes) {
    return firstBytes.size() >= 16 && qFromLittleEndian<float>(firstBytes.constData()) == 4 &&
           qFromLittleEndian<quint32>(firstBytes.constData() + offsetof(Header, positionsOffset)) ==
               sizeof(Header);
}

ImportedStrands read(Input& input) {
    const auto header = input.read<Header>();
    if (std::floor(header.version) != 4)
        throw Error(Text::tr("it is version %1, and only version %2 is known.").arg(header.version).arg(4));
    if (header.positionsOffset < sizeof header)
        throw Error(Text::tr("its header names no array of points."));
    const uint64_t points = uint64_t(header.strands) * header.pointsPerStrand;
    checkCounts(header.strands, points);
    input.skip(header.positionsOffset - sizeof header);
    const auto withMobility = input.readArray<BulkVector<vec4>>(points);

    Strands strands;
    strands.offsets = evenOffsets(header.strands, header.pointsPerStrand);
    strands.points.reserve(points);
    for (const vec4 point : withMobility)
        strands.points.emplace_back(point);
    return {std::move(strands), {}};
}

} // namespace

const Format tressFx{"tfx", QT_TRANSLATE_NOOP("coif::Text", "TressFX"), recognises, read, nullptr};

} // namespace coif::formats
