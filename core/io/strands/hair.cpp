#include "core/base/error.h"
#include "core/io/strands/format.h"

#include <algorithm>
#include <array>

// Cem Yuksel's format.
namespace coif::formats {
namespace {

enum Array : uint32_t { Segments = 1, Points = 2, Thickness = 4, Transparency = 8, Colors = 16 };

struct HairHeader {
    std::array<char, 4> magic{'H', 'A', 'I', 'R'};
    uint32_t strands = 0;
    uint32_t points = 0;
    uint32_t arrays = Points;
    uint32_t defaultSegments = 0;
    float defaultThickness = 0;
    float defaultTransparency = 0;
    std::array<float, 3> defaultColor{1, 1, 1};
    std::array<char, 88> text{"Coif: points and thickness share one unit"};

    bool has(Array array) const { return arrays & array; }
    uint64_t arrayBytes() const {
        return uint64_t(strands) * 2 * has(Segments) +
               uint64_t(points) * (12 + 4 * has(Thickness) + 4 * has(Transparency) + 12 * has(Colors));
    }
};
static_assert(sizeof(HairHeader) == 128);

constexpr float millimetresPerMetre = 1000;

bool isHair(const QByteArray& firstBytes) {
    return firstBytes.left(4).toUpper() == "HAIR";
}

std::vector<uint32_t> readOffsets(Input& input, const HairHeader& header) {
    std::vector<uint32_t> offsets{0};
    uint64_t total = 0;
    if (header.has(Segments)) {
        for (const uint32_t segments : input.readArray<std::vector<std::uint16_t>>(header.strands)) {
            total += segments + 1;
            offsets.push_back(uint32_t(total));
        }
    } else {
        total = header.strands * (uint64_t(header.defaultSegments) + 1);
        offsets = evenOffsets(header.strands, header.defaultSegments + 1);
    }
    if (total != header.points)
        throw Error(Text::tr("its segment counts need %1 points, but its header says %2.")
                        .arg(total)
                        .arg(header.points));
    return offsets;
}

BulkVector<float> readWidthsMm(Input& input, const HairHeader& header) {
    BulkVector<float> widths;
    if (header.has(Thickness))
        widths = input.readArray<BulkVector<float>>(header.points);
    else if (header.defaultThickness > 0 && header.defaultThickness != 1) // Writers leave 0 or 1 for "unset".
        widths.assign(header.points, header.defaultThickness);
    if (!QByteArrayView(header.text.data(), header.text.size()).startsWith("Skywalker groom export")) {
        for (float& width : widths)
            width *= millimetresPerMetre;
    }
    return widths;
}

ImportedStrands readHair(Input& input, FileColors colors) {
    const auto header = input.read<HairHeader>();
    if (!isHair(QByteArray(header.magic.data(), header.magic.size())))
        throw Error(Text::tr("it does not begin with %1.").arg("HAIR"));
    if (!header.has(Points))
        throw Error(Text::tr("its header names no array of points."));
    checkCounts(header.strands, header.points);
    input.require(header.arrayBytes());

    ImportedStrands result;
    result.strands.offsets = readOffsets(input, header);
    result.strands.points = input.readArray<BulkVector<vec3>>(header.points);
    result.strands.widthsMm = readWidthsMm(input, header);
    if (header.has(Transparency)) {
        input.skip(sizeof(float) * header.points);
        result.warnings << Text::tr("The file's transparency is not used.");
    }
    if (header.has(Colors) && colors == FileColors::Keep) {
        result.colors = input.readArray<BulkVector<vec3>>(header.points);
    } else if (header.has(Colors)) {
        input.skip(sizeof(vec3) * header.points);
        result.warnings << unusedColorsWarning();
    }
    if (input.remaining() > 0)
        result.warnings << Text::tr(
            "The file goes on past the arrays that its header names; the rest was not read.");
    return result;
}

std::vector<std::uint16_t> segmentCounts(const Strands& strands) {
    constexpr uint32_t most = std::numeric_limits<std::uint16_t>::max();
    if (mostPointsPerStrand(strands) - 1 > most)
        throw Error(Text::tr("a strand has more segments than this format's limit of %1.").arg(most));
    std::vector<std::uint16_t> counts(strands.count());
    for (std::size_t i = 0; i < counts.size(); ++i)
        counts[i] = std::uint16_t(strands.strand(i).size() - 1);
    return counts;
}

QStringList writeHair(Output& output, const Contents& contents) {
    const Strands& strands = contents.set.strands;
    HairHeader header;
    header.strands = uint32_t(strands.count());
    header.points = uint32_t(strands.points.size());
    header.defaultSegments = mostPointsPerStrand(strands) - 1;
    if (!isEven(strands))
        header.arrays |= Segments;
    if (!strands.widthsMm.empty()) {
        header.arrays |= Thickness;
        header.defaultThickness = strands.widthsMm.front() / millimetresPerMetre;
    }
    if (!contents.set.colors.empty())
        header.arrays |= Colors;
    output.write(header);
    if (header.has(Segments))
        output.writeArray(segmentCounts(strands));
    output.writeArray(strands.points);

    std::vector<float> thickness;
    for (std::size_t done = 0; done < strands.widthsMm.size(); done += thickness.size()) {
        thickness.resize(std::min<std::size_t>(strands.widthsMm.size() - done, 1 << 16));
        for (std::size_t i = 0; i < thickness.size(); ++i)
            thickness[i] = strands.widthsMm[done + i] / millimetresPerMetre;
        output.writeArray(thickness);
    }
    output.writeArray(contents.set.colors);
    return {};
}

} // namespace

const Format hair{"hair",      QT_TRANSLATE_NOOP("coif::Text", "Cem Yuksel hair"),
                  isHair,      readHair,
                  writeHair,   {.widths = true, .colors = true},
                  {.width = 4}};

} // namespace coif::formats
