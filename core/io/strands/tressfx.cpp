#include "core/io/strands/format.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <cmath>

namespace coif::formats {
namespace {

struct TressFxHeader {
    float version = 4;
    uint32_t strands = 0;
    uint32_t pointsPerStrand = 0;
    uint32_t positionsOffset = 0;
    uint32_t strandUvsOffset = 0;
    std::array<uint32_t, 35> unused{}; ///< The offsets of point UVs, thickness and colour, then padding.
};
static_assert(sizeof(TressFxHeader) == 160);

/// Version 3 begins with the same three members. Its points are three floats each.
constexpr uint32_t version3HeaderBytes = 296;
constexpr uint32_t version3PositionsOffsetAt = 144;

constexpr std::size_t pointsPerChunk = 1 << 16;

/// TressFX's V points down, as Direct3D's does, and ours points up.
std::vector<vec2> withVFlipped(std::vector<vec2> uvs) {
    for (vec2& uv : uvs)
        uv.y = 1 - uv.y;
    return uvs;
}

/// There is no magic number, but every writer puts the positions right after the header.
bool isTressFx(const QByteArray& firstBytes) {
    const auto hasLayout = [&](float version, qsizetype offsetAt, uint32_t headerBytes) {
        return firstBytes.size() >= offsetAt + 4 &&
               qFromLittleEndian<float>(firstBytes.constData()) == version &&
               qFromLittleEndian<quint32>(firstBytes.constData() + offsetAt) == headerBytes;
    };
    return hasLayout(4, offsetof(TressFxHeader, positionsOffset), sizeof(TressFxHeader)) ||
           hasLayout(3, version3PositionsOffsetAt, version3HeaderBytes);
}

ImportedStrands readTressFx3(Input& input, const TressFxHeader& header) {
    input.seek(version3PositionsOffsetAt);
    const auto positionsOffset = input.read<uint32_t>();
    if (positionsOffset < version3HeaderBytes)
        throw Error(Text::tr("its header names no array of points."));
    const uint64_t points = uint64_t(header.strands) * header.pointsPerStrand;
    if (points == 0)
        return {};
    checkCounts(header.strands, points);
    input.seek(positionsOffset);
    ImportedStrands result;
    result.strands.points = input.readArray<BulkVector<vec3>>(points);
    result.strands.offsets = evenOffsets(header.strands, header.pointsPerStrand);
    return result;
}

ImportedStrands readTressFx(Input& input, FileColors) {
    const auto header = input.read<TressFxHeader>();
    if (std::floor(header.version) == 3)
        return readTressFx3(input, header);
    if (std::floor(header.version) != 4)
        throw Error(Text::tr("it is version %1, and only versions 3 and 4 are known.").arg(header.version));
    if (header.positionsOffset < sizeof header)
        throw Error(Text::tr("its header names no array of points."));
    const uint64_t points = uint64_t(header.strands) * header.pointsPerStrand;
    if (points == 0)
        return {};
    checkCounts(header.strands, points);
    input.seek(header.positionsOffset);
    input.require(points * sizeof(vec4));

    ImportedStrands result;
    Strands& strands = result.strands;
    strands.offsets = evenOffsets(header.strands, header.pointsPerStrand);
    strands.points.reserve(points);
    while (strands.points.size() < points) {
        const auto count = std::min<std::size_t>(pointsPerChunk, points - strands.points.size());
        for (const vec4 withMobility : input.readArray<BulkVector<vec4>>(count))
            strands.points.emplace_back(withMobility);
    }
    if (header.strandUvsOffset != 0) {
        input.seek(header.strandUvsOffset);
        auto uvs = input.readArray<std::vector<vec2>>(header.strands);
        if (std::ranges::any_of(uvs, [](vec2 uv) { return uv != vec2(0); }))
            result.rootUvs = withVFlipped(std::move(uvs));
    }
    return result;
}

QStringList writeTressFx(Output& output, const Contents& contents) {
    const Strands& strands = contents.set.strands;
    const TressFxHeader header{.strands = uint32_t(strands.count()),
                               .pointsPerStrand = mostPointsPerStrand(strands),
                               .positionsOffset = sizeof(TressFxHeader),
                               .strandUvsOffset =
                                   uint32_t(sizeof(TressFxHeader) + sizeof(vec4) * strands.points.size())};
    output.write(header);
    constexpr std::size_t pinnedPoints = 2;
    BulkVector<vec4> chunk;
    for (std::size_t i = 0; i < strands.count(); ++i) {
        for (std::size_t k = 0; k < header.pointsPerStrand; ++k)
            chunk.emplace_back(strands.strand(i)[k], k < pinnedPoints ? 0 : 1);
        if (chunk.size() >= pointsPerChunk || i + 1 == strands.count()) {
            output.writeArray(chunk);
            chunk.clear();
        }
    }
    // TressFX's loader reads these whether or not the header names them.
    output.writeArray(contents.set.rootUvs.empty() ? std::vector<vec2>(strands.count(), vec2(0))
                                                   : withVFlipped(contents.set.rootUvs));
    return {};
}

} // namespace

uint32_t tressFxPointsFor(uint32_t points) {
    return std::bit_ceil(std::clamp(points, 4u, 64u));
}

const Format tressFx{"tfx",           QT_TRANSLATE_NOOP("coif::Text", "TressFX"),
                     isTressFx,       readTressFx,
                     writeTressFx,    {.uvs = true},
                     {.position = 16}};

} // namespace coif::formats
