#include "core/groom/grown/shape.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/grown/ringlets.h"
#include "core/groom/grown/stack.h"
#include "core/groom/kernel/strand_kernel.h"

namespace coif {
namespace {

/// Fewer segments a turn than this draw a curl as a zigzag.
constexpr float fewestSegmentsPerTurn = 4;

/// The fraction of `length` that the strand's axis spans. Curls and waves use up the rest.
float reachOf(const StrandShape& shape, const Ramp& ramp, float length) {
    const float curlSlope = 2 * pi * shape.curlFrequency * shape.curlRadius;
    const float waveSlope = 2 * pi * shape.waveFrequency * shape.wave;
    if (curlSlope + waveSlope <= 0)
        return 1;
    // Steps along the axis, ramping curls and waves up as the strand function does, until the fibre's length
    // is used up. A wave's mean square slope is half its peak; a widening curl also moves outward.
    constexpr int steps = 256;
    float axis = 0;
    for (int i = 0; i < steps; ++i) {
        const float curlOpen = std::min(axis * shape.curlFrequency, 1.0f);
        const vec3 slopes(curlSlope * curlOpen, curlOpen < 1 ? curlSlope / (2 * pi) : 0,
                          waveSlope * std::sqrt(0.5f) *
                              std::min(glsl::waveOpeningRate * axis * shape.waveFrequency, 1.0f));
        const float ramped = shape.hasRamps ? ramp.at((float(i) + 0.5f) / steps) : 1;
        axis += length / steps / std::sqrt(1 + ramped * ramped * glm::dot(slopes, slopes));
    }
    return std::min(axis / length, 1.0f);
}

float curlsPerMetre(const StrandShape& shape) {
    return std::max(shape.curlRadius > 0 ? shape.curlFrequency : 0, shape.wave > 0 ? shape.waveFrequency : 0);
}

/// A braid's bundles go over and under twice in a period, and those of a classic one about once in four
/// radii.
float stitchesPerMetre(const StrandShape& shape) {
    float stitches = shape.braidRadius > 0 ? 1 / (4 * shape.braidRadius) : 0;
    for (const Weave& weave : shape.weaves)
        stitches = std::max(stitches, weave.bundles > 0 ? 2 / weave.period : 0);
    return stitches;
}

/// See shareOfLength(). Hair that is combed or pulled down turns from the skin within its first few
/// millimetres, so it needs points there, unless its curls need them all the way along.
float rootCrowdingOf(const GroomFields& fields, float curlTurns) {
    constexpr float mostCrowding = 0.75f;
    const float rootTurn = std::max(fields.directionBlend, fields.gravity);
    const float spareSegments = 1 - 1.5f * fewestSegmentsPerTurn * curlTurns / float(fields.segments);
    return mostCrowding * glm::smoothstep(0.1f, 0.7f, rootTurn) *
           glm::smoothstep(-0.2f, 0.4f, spareSegments) * glm::smoothstep(2.0f, 12.0f, float(fields.segments));
}

} // namespace

StrandShape strandShape(const GrownGroom& groom) {
    const GroomFields& fields = groom.fields;
    const float unit = lengthUnit(fields, groom.geometry->meshSize);
    const Guides& guides = *groom.geometry->guides;
    const float length = guides.length;
    // Wet strands clump more, starting nearer their roots, and loose strands lie down.
    const auto wet = [&](float dry, float soaked) { return dry + (soaked - dry) * fields.wetness; };
    const float disorder = disorderOf(fields);
    const bool curls = fields.curlRadius > 0 && fields.curlFrequency > 0;
    const PackedStack stack = packStack(groom);
    StrandShape shape{
        .lengthVariation = fields.lengthVariation,
        .clumpStrength = wet(fields.clumpStrength, std::max(fields.clumpStrength, 0.92f)),
        .clumpShape = wet(fields.clumpShape, std::min(fields.clumpShape, 0.7f)),
        .curlRadius = fields.curlRadius,
        .curlFrequency = fields.curlFrequency,
        .wave = fields.wave,
        .waveFrequency = fields.waveFrequency,
        .frizz = disorder * wet(fields.frizz, 0.25f * fields.frizz),
        .frizzFrequency = fields.frizzScale,
        // A segment is a chord, which dips toward a curved skin between its ends.
        .skinGap = 0.07f * length / float(std::max(fields.segments, 8)),
        .widthRoot = 1e-3f * fields.widthRoot * unit,
        .widthTip = 1e-3f * fields.widthTip * unit,
        .guideCount = uint32_t(guides.count()),
        .guidePoints = guides.pointsPerGuide,
        .guideLength = length,
        .subClumpStrength = wet(fields.subClumpStrength, std::max(fields.subClumpStrength, 0.92f)),
        .strays = disorder * fields.strays,
        .strayAmount = std::sqrt(disorder) * wet(fields.strayAmount, 0.15f * fields.strayAmount),
        .braidRadius = guides.braid.radius,
        .braidLength = guides.braid.length,
        .curlVariation = curls ? fields.curlVariation : 0,
        .switchbacks = curls ? fields.switchbacks : 0,
        .segments = uint32_t(fields.segments),
        .isSmooth = fields.smooth && !groom.geometry->source,
        .babyHairStray = std::sqrt(disorder) * wet(0.6f, 0.2f),
        .lengthEntriesEnd = stack.kindEnds[0],
        .shapeEntriesEnd = stack.kindEnds[1],
        .widthEntriesEnd = stack.kindEnds[2],
        .colorEntriesEnd = stack.kindEnds[3],
        .fieldClumpCount = uint32_t(groom.geometry->binding->binder->fieldClumpCount()),
        .sourceSizes = groom.stackColumns->sourceSizes,
        .ringletCurves = groom.ringlets->curves.empty() || !curls ? glsl::absent : int(stack.curves.size()),
        .ringletReach = groom.ringlets->reach,
    };
    std::ranges::copy(stack.entries, shape.stack);
    static_assert(mostTies == glsl::mostWeaves);
    std::ranges::copy(guides.weaves, shape.weaves);
    const std::array ramps{&fields.widthRamp, &fields.clumpRamp, &fields.curlRamp, &fields.frizzRamp};
    shape.hasRamps = std::ranges::any_of(ramps, [](const Ramp* ramp) { return *ramp != Ramp(); });
    for (int step = 0; step <= glsl::rampSteps; ++step) {
        for (int k = 0; k < 4; ++k)
            shape.ramps[step][k] = ramps[k]->at(float(step) / glsl::rampSteps);
    }

    // The curl and wave fields do not apply to the strands of a file.
    shape.reach = groom.geometry->source ? 1 : reachOf(shape, fields.curlRamp, length);
    const vec2 slopes(shape.curlFrequency * shape.curlRadius,
                      std::sqrt(0.5f) * shape.waveFrequency * shape.wave);
    const vec2 takeUp =
        slopes * slopes / (glm::dot(slopes, slopes) + 1e-30f) * (1 / (shape.reach * shape.reach) - 1);
    shape.curlTakeUp = takeUp.x;
    shape.waveTakeUp = takeUp.y;
    if (stack.commonTakeUp > 0 && !groom.geometry->source)
        shape.reach = 1 / std::sqrt(1 / (shape.reach * shape.reach) + stack.commonTakeUp);
    shape.axisLength = shape.reach * length;
    shape.clumpWander = 0.022f * shape.axisLength * std::sqrt(disorder) +
                        (shape.curlFrequency > 0 ? 0.7f * shape.curlRadius : 0);
    // Wandering would take ringlets that were moved apart into each other again.
    if (shape.ringletCurves != glsl::absent)
        shape.clumpWander *= std::max(1 - fields.ringletSpacing, 0.25f);
    if (shape.isSmooth) {
        const float turns = std::max({curlsPerMetre(shape), stitchesPerMetre(shape), stack.turnsPerMetre});
        shape.rootCrowding = rootCrowdingOf(fields, turns * shape.axisLength);
    }
    return shape;
}

float weaveRadiusOf(const StrandShape& shape) {
    float radius = shape.braidRadius;
    for (const Weave& weave : shape.weaves)
        radius = std::max(radius, weave.radius);
    return radius;
}

bool usesSourceWidths(const GrownGroom& groom) {
    const auto& source = groom.geometry->source;
    return source && !source->strands.widthsMm.empty() && !groom.fields.overridesSourceWidths();
}

float drawnWidthScale(const GrownGroom& groom) {
    return usesSourceWidths(groom) && !groom.fields.setByHand.contains("density") ? 1 : groom.fields.density;
}

std::optional<float> skinCover(const GrownGroom& groom) {
    if (!groom.geometry->mask || groom.strandCount() == 0)
        return std::nullopt;
    const StrandShape shape = strandShape(groom);
    const float length = shape.axisLength / shape.reach * (1 - 0.5f * shape.lengthVariation);
    const float width = 0.5f * (shape.widthRoot + shape.widthTip) * groom.fields.density;
    return 1 - std::exp(-groom.geometry->rootDensity * length * width);
}

int segmentsNeeded(const GrownGroom& groom) {
    if (groom.geometry->source)
        return 0;
    const StrandShape shape = strandShape(groom);
    const float turns =
        std::max({curlsPerMetre(shape), stitchesPerMetre(shape), packStack(groom).turnsPerMetre});
    return int(std::min(std::ceil(fewestSegmentsPerTurn * turns * shape.axisLength), 1e9f));
}

float curvatureOf(const GrownGroom& groom) {
    // Draped hair is taken to bend with a radius of an eighth of the mesh's size, about as on a bust; and
    // short hair to turn by a radian from root to tip.
    const StrandShape shape = strandShape(groom);
    const float drape = std::max(8 / groom.geometry->meshSize, 1 / shape.axisLength);
    const vec4 painted = glm::max(groom.geometry->binding->highestScales, 1.0f);
    const vec3 sizes(shape.curlRadius * painted.y, shape.wave * painted.z, 2 * weaveRadiusOf(shape));
    const vec3 rates =
        2 * pi * vec3(shape.curlFrequency, shape.waveFrequency, 0.5f * stitchesPerMetre(shape));
    return drape + glm::dot(sizes, rates * rates) * groom.fields.curlRamp.highest() +
           packStack(groom).curvature;
}

int piecesPerSourceSegment(const GrownGroom& groom) {
    constexpr double mostPieces = 16;
    const Strands& strands = groom.geometry->source->strands;
    const auto segments = double(strands.points.size() - strands.count());
    const double needed = 2 * fewestSegmentsPerTurn * packStack(groom).turnsPerMetre *
                          groom.geometry->guides->length * double(strands.count());
    const double allowed = 0.25 * double(limits::groomPoints);
    return int(std::clamp(std::min(needed, allowed) / std::max(segments, 1.0) + 0.5, 1.0, mostPieces));
}

QStringList shapeWarnings(const GrownGroom& groom) {
    const int needed = segmentsNeeded(groom);
    if (needed <= groom.fields.segments)
        return {};
    if (const StrandShape shape = strandShape(groom);
        stitchesPerMetre(shape) > std::max(curlsPerMetre(shape), packStack(groom).turnsPerMetre))
        return {Text::tr("segments is %1, too few for this braid: it needs %2 or more.")
                    .arg(groom.fields.segments)
                    .arg(std::min<int>(needed, limits::grownSegments))};
    return {needed <= limits::grownSegments
                ? Text::tr("segments is %1, too few for these curls or waves: they need %2 or more.")
                      .arg(groom.fields.segments)
                      .arg(needed)
                : Text::tr("No number of segments can follow these curls or waves: lower their frequency.")};
}

} // namespace coif
