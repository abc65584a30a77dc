#include "core/io/strands/format.h"

// The format of the USC-HairSalon data set (Hu et al. 2015).
namespace coif::formats {
namespace {

uint32_t readCount(Input& input) {
    const auto count = input.read<std::int32_t>();
    if (count < 0)
        throw Error(Text::tr("it has a negative count (%1).").arg(count));
    return uint32_t(count);
}

ImportedStrands readHairSalon(Input& input, FileColors) {
    const uint32_t count = readCount(input);
    checkCounts(count, 0);
    input.require(sizeof(std::int32_t) * count);
    const uint64_t mostPoints = (input.remaining() - sizeof(std::int32_t) * count) / sizeof(vec3);
    checkCounts(count, mostPoints);

    Strands strands;
    strands.points.reserve(mostPoints);
    for (uint32_t i = 0; i < count; ++i) {
        const uint32_t points = readCount(input);
        input.require(sizeof(vec3) * points);
        strands.points.resize(strands.points.size() + points);
        input.readBytes(std::as_writable_bytes(std::span(strands.points).last(points)));
        strands.offsets.push_back(uint32_t(strands.points.size()));
    }
    // The format has no magic number, so only its exact length tells it from other files called .data.
    if (input.remaining() > 0)
        throw Error(Text::tr("it is longer than its counts allow."));
    return {{{std::move(strands)}}};
}

QStringList writeHairSalon(Output& output, const Contents& contents) {
    const Strands& strands = contents.set.strands;
    output.write(std::int32_t(strands.count()));
    for (std::size_t i = 0; i < strands.count(); ++i) {
        output.write(std::int32_t(strands.strand(i).size()));
        output.writeArray(strands.strand(i));
    }
    return {};
}

} // namespace

const Format hairSalon{"data",         QT_TRANSLATE_NOOP("coif::Text", "USC-HairSalon"),
                       nullptr,        readHairSalon,
                       writeHairSalon, {},
                       {.strand = 4}};

} // namespace coif::formats
