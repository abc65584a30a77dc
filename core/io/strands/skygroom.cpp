#include "core/base/error.h"
#include "core/io/strands/format.h"

#include <array>

namespace coif::formats {
namespace {

constexpr uint32_t widthsFlag = 1;

struct SkygroomHeader {
    std::array<char, 8> magic{'S', 'K', 'Y', 'G', 'R', 'O', 'O', 'M'};
    uint32_t version = 1;
    uint32_t strands = 0;
    uint32_t pointsPerStrand = 0;
    uint32_t flags = 0;

    uint64_t points() const { return uint64_t(strands) * pointsPerStrand; }
    uint64_t arrayBytes() const { return 12 * points() + (flags & widthsFlag ? 4 * uint64_t(strands) : 0); }
};
static_assert(sizeof(SkygroomHeader) == 24);

bool isSkygroom(const QByteArray& firstBytes) {
    return firstBytes.startsWith("SKYGROOM");
}

ImportedStrands readSkygroom(Input& input, FileColors) {
    const auto header = input.read<SkygroomHeader>();
    if (header.magic != SkygroomHeader().magic)
        throw Error(Text::tr("it does not begin with %1.").arg("SKYGROOM"));
    if (header.version != 1)
        throw Error(Text::tr("it is version %1, and only version %2 is known.").arg(header.version).arg(1));
    checkCounts(header.strands, header.points());
    input.require(header.arrayBytes());
    if (input.remaining() > header.arrayBytes())
        throw Error(Text::tr("it is longer than the counts in its header allow."));
    // Strands of no points take no room in the file, so its size does not bound their number.
    if (header.points() == 0)
        return {};

    Strands strands;
    strands.offsets = evenOffsets(header.strands, header.pointsPerStrand);
    strands.points = input.readArray<BulkVector<vec3>>(header.points());
    if (header.flags & widthsFlag)
        setWidthPerStrand(strands, input.readArray<std::vector<float>>(header.strands));
    return {{{std::move(strands)}}};
}

/// Shares the new points out among the segments and keeps every old one, so the shape does not change.
void subdivide(std::span<const vec3> strand, std::span<vec3> result) {
    const std::size_t from = strand.size() - 1, to = result.size() - 1;
    for (std::size_t segment = 0; segment < from; ++segment) {
        const std::size_t first = segment * to / from, pieces = (segment + 1) * to / from - first;
        for (std::size_t i = 0; i < pieces; ++i)
            result[first + i] = glm::mix(strand[segment], strand[segment + 1], float(i) / float(pieces));
    }
    result.back() = strand.back();
}

QStringList writeSkygroom(Output& output, const Contents& contents) {
    const Strands& strands = contents.set.strands;
    QStringList warnings;
    const std::vector<float> widthsMm = rootWidthsMm(strands, warnings);
    SkygroomHeader header;
    header.strands = uint32_t(strands.count());
    header.pointsPerStrand = mostPointsPerStrand(strands);
    header.flags = widthsMm.empty() ? 0 : widthsFlag;
    checkCounts(header.strands, header.points());
    output.write(header);
    if (isEven(strands)) {
        output.writeArray(strands.points);
    } else {
        warnings << Text::tr(
            "This format needs strands of one point count, so all were resampled to %n point(s).", nullptr,
            int(header.pointsPerStrand));
        std::vector<vec3> points(header.pointsPerStrand);
        for (std::size_t i = 0; i < strands.count(); ++i) {
            subdivide(strands.strand(i), points);
            output.writeArray(points);
        }
    }
    output.writeArray(widthsMm);
    return warnings;
}

} // namespace

const Format skygroom{"skygroom",    QT_TRANSLATE_NOOP("coif::Text", "Skywalker groom, binary"),
                      isSkygroom,    readSkygroom,
                      writeSkygroom, {.widths = true},
                      {.strand = 4}};

} // namespace coif::formats
