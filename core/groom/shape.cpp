#include "core/groom/shape.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/groom/geometry.h"

namespace coif {
namespace {

/// Fewer segments a turn than this draw a curl as a zigzag.
constexpr float fewestSegmentsPerTurn = 4;

/// The share of `length` that is left for the axis once curls and waves have taken up their part.
float reachOf(const StrandShape& shape, float length) {
    const float curlSlope = 2 * pi * shape.curlFrequency * shape.curlRadius;
    const float waveSlope = 2 * pi * shape.waveFrequency * shape.wave;
    if (curlSlope + waveSlope <= 0)
        return 1;
    // Walks the axis, opening both as the strand function does, until the fibre is used up. A wave's mean
    // square slope is half its peak; an opening curl also moves outward.
    constexpr int steps = 256;
    float axis = 0;
    for (int i = 0; i < steps; ++i) {
        const float curlOpen = std::min(axis * shape.curlFrequency, 1.0f);
        const vec3 slopes(curlSlope * curlOpen, curlOpen < 1 ? curlSlope / (2 * pi) : 0,
                          waveSlope * std::sqrt(0.5f) * std::min(0.6f * axis * shape.waveFrequency, 1.0f));
        axis += length / steps / std::sqrt(1 + glm::dot(slopes, slopes));
    }
    return std::min(axis / length, 1.0f);
}

} // namespace

StrandShape strandShape(const GrownGroom& groom) {
    const GroomFields& fields = groom.fields;
    const float unit = lengthUnit(fields, groom.geometry->meshSize);
    const float length = fields.length * unit;
    StrandShape shape{
        .lengthVariation = fields.lengthVariation,
        .clumpStrength = fields.clumpStrength,
        .clumpShape = fields.clumpShape,
        .curlRadius = fields.curlRadius,
        .curlFrequency = fields.curlFrequency,
        .wave = fields.wave,
        .waveFrequency = fields.waveFrequency,
        .frizz = fields.frizz,
        .frizzFrequency = fields.frizzScale,
        // A segment is a chord, which dips toward a curved skin between its ends.
        .skinGap = 0.07f * length / float(std::max(fields.segments, 8)),
        .widthRoot = 1e-3f * fields.widthRoot * unit,
        .widthTip = 1e-3f * fields.widthTip * unit,
        .guideCount = uint32_t(groom.geometry->guides->count()),
        .guidePoints = groom.geometry->guides->pointsPerGuide,
    };
    shape.reach = reachOf(shape, length);
    shape.axisLength = shape.reach * length;
    shape.lockWander = 0.022f * shape.axisLength + (shape.curlFrequency > 0 ? 0.7f * shape.curlRadius : 0);
    return shape;
}

bool usesSourceWidths(const GrownGroom& groom) {
    const auto& source = groom.geometry->source;
    return source && !source->strands.widthsMm.empty() && !groom.fields.overridesSourceWidths();
}

std::optional<float> skinCover(const GrownGroom& groom) {
    if (!groom.geometry->mask || groom.strandCount() == 0)
        return std::nullopt;
    const StrandShape shape = strandShape(groom);
    const float length = shape.axisLength / shape.reach * (1 - 0.5f * shape.lengthVariation);
    const float width = 0.5f * (shape.widthRoot + shape.widthTip) * groom.fields.density;
    return 1 - std::exp(-float(groom.strandCount()) * length * width / groom.geometry->mask->weightedArea());
}

QStringList shapeWarnings(const GrownGroom& groom) {
    if (groom.geometry->source)
        return {};
    const StrandShape shape = strandShape(groom);
    const float frequency =
        std::max(shape.curlRadius > 0 ? shape.curlFrequency : 0, shape.wave > 0 ? shape.waveFrequency : 0);
    const float needed = std::ceil(fewestSegmentsPerTurn * frequency * shape.axisLength);
    if (needed <= float(groom.fields.segments))
        return {};
    return {needed <= limits::grownSegments
                ? Text::tr("segments is %1, too few for these curls or waves: they need %2 or more.")
                      .arg(groom.fields.segments)
                      .arg(needed)
                : Text::tr("No number of segments can follow these curls or waves: lower their frequency.")};
}

} // namespace coif
