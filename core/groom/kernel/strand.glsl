// The strand function: a strand's points, computed from its record, the shape fields, its guides and its clumps.
// Reads: StrandShape shape; CurvePoint restGuides[]; CurvePoint curves[] (the posed guides, then the centre lines
// of the clumps); uint stackWords[]; float stackCurves[]; GuideMotion motion[], if hasMotion(); obstacles.glsl.

#include "strand_constants.glsl"

// The index in curves[] of the first point of each of a strand's three guides.
struct Starts {
    int x;
    int y;
    int z;
};

SHARED Starts guideStarts(StrandRecord record) {
    Starts starts;
    starts.x = int((record.guides01 & 0xffffu) * shape.guidePoints);
    starts.y = int((record.guides01 >> 16u) * shape.guidePoints);
    starts.z = int((record.guide2AndClumpSeed & 0xffffu) * shape.guidePoints);
    return starts;
}

// The start of the guide that a strand follows most.
SHARED int leadStart(StrandRecord record) {
    Starts starts = guideStarts(record);
    if (abs(record.weights.x) >= max(abs(record.weights.y), abs(record.weights.z)))
        return starts.x;
    return abs(record.weights.y) >= abs(record.weights.z) ? starts.y : starts.z;
}

// Point `index + after` of the curve that starts at `start`. `after` is 0 or 1, and is passed separately so that
// the SIMD version can use one vector of indices for both ends of a segment.
SHARED vec4 curvePosition(int start, int index, int after) {
    return curves[start + index + after].position;
}

SHARED vec4 curveFrame(int start, int index, int after) {
    return curves[start + index + after].frame;
}

SHARED vec4 rampKey(int index) {
    return shape.ramps[index];
}

SHARED float rootW(int start) {
    return curves[start].position.w;
}

SHARED float curveKey(int index) {
    return stackCurves[index];
}

#include "blend.glsl"
#include "divide.glsl"
#include "stack_use.glsl"
#include "stack_strand.glsl"
#include "curl_detail.glsl"
#include "stack_point.glsl"

// The blend of guides that were combed apart is shorter than the guides are. Returns the factor by which to scale
// the blend about its root to restore the length, estimated from a few of its segments.
SHARED float lengthCorrection(Starts starts, vec3 weights) {
    // The w of a sculpted guide's tip is sculptedTipMarker, which is 1 more than that of other untied guides.
    float sculptedWeight = blendedPosition(starts, weights, stationAt(1.0f)).w - 1.0f;
    if (sculptedWeight < minSculptedWeight)
        return 1.0f;
    float guidesLength = 0.0f;
    float blendLength = tinyStrandLength;
    for (int k = 0; k < lengthCorrectionSamples; ++k) {
        int i = stationAt((float(k) + 0.5f) * lengthCorrectionStep * shape.reach).index;
        vec3 a = abs(weights.x) * vec3(curves[starts.x + i + 1].position - curves[starts.x + i].position);
        vec3 b = abs(weights.y) * vec3(curves[starts.y + i + 1].position - curves[starts.y + i].position);
        vec3 c = abs(weights.z) * vec3(curves[starts.z + i + 1].position - curves[starts.z + i].position);
        guidesLength += length(a) + length(b) + length(c);
        blendLength += length(a + b + c);
    }
    return 1.0f + clamp(guidesLength / blendLength - 1.0f, 0.0f, maxLengthCorrection) *
                      min(lengthCorrectionRate * sculptedWeight, 1.0f);
}

// Point `index` of centre line number `line`, which `record` describes.
SHARED CurvePoint clumpPoint(StrandRecord record, uint line, uint index) {
    bool isSub = record.subClump != noClump;
    float t = float(index) / float(shape.guidePoints - 1u);
    float along = min(t / shape.reach, 1.0f);
    Starts starts = guideStarts(record);
    vec4 blend = blendedPosition(starts, record.weights, stationAt(t));
    float pull = index == 0u ? lengthRatioOfGuide(blend.w) * clumpRatioUnit
                             : (isSub ? shape.subClumpStrength : shape.clumpStrength) * pow(along, shape.clumpShape);
    CurvePoint point;
    vec4 root = blendedPosition(starts, record.weights, stationAt(0.0f));
    vec3 centre = vec3(blend) + vec3(blend - root) * (lengthCorrection(starts, record.weights) - 1.0f);
    // The stack's clumps need no frame, and wander only as its noise modifiers say.
    if (line >= shape.fieldClumpCount) {
        point.frame = noRotation();
        point.position = vec4(centre + clamp(blend.w, 0.0f, 1.0f) * record.rootOffset, pull);
        return point;
    }
    point.frame = blendedFrame(starts, record.weights, stationAt(t));

    // Each clump wanders a little, so that it passes over and under its neighbours and not through them.
    float ratio = lengthRatioOfGuide(root.w);
    vec4 wander = sinTurns(unitFloats(hashBits(record.seed + clumpWanderSalt)) +
                           t * vec4(clumpWanderRateX, clumpWanderRateY, clumpWanderFineRateX, clumpWanderFineRateY));
    vec3 aside = vec3(wander.x + clumpWanderFineAmplitude * wander.z, wander.y + clumpWanderFineAmplitude * wander.w, 0.0f) *
                 (shape.clumpWander * min(ratio, 1.0f) * (isSub ? subClumpWanderScale : 1.0f) * along * (2.0f - along));
    point.position = vec4(centre + clamp(blend.w, 0.0f, 1.0f) * (record.rootOffset + rotated(point.frame, aside)), pull);
    return point;
}

// How a strand follows its clump, or its sub-clump.
struct ClumpLink {
    int start;            // The index in curves[] of the first point of the clump's centre line.
    float parameterScale; // Turns a parameter along the strand's guides into one along the clump, whose length may differ.
    float weight;         // This strand's factor on the clump's pull; 0 if the strand has no clump.
    float addedLength;    // The metres by which the pull toward the clump would lengthen the strand.
};

// What all the points of one strand share. prepareStrand() computes it once.
struct Strand {
    StrandRecord record;
    vec3 rootOffset;
    Starts starts;
    StackStrand stack;
    StackSummary summary;
    ClumpLink clump;
    ClumpLink subClump;
    vec4 root;         // The blend of its guides' roots. w: lengthCorrection() - 1.
    float lengthScale; // The share of axisLength at which this strand ends.
    float axisLength;  // StrandShape::axisLength, scaled to the length of this strand's guides.
    // Weakens the clump's pull near the root, by a different amount for each strand. The clump then has a broad
    // base, which leaves no bare skin around it.
    float clumpDelay;
    float frizz;       // Amplitudes, in metres.
    float wave;
    float curlRadius;
    float handedness;  // Of the curl: 1 or -1.
    uint curlBits;     // The random seed of its ringlet.
    vec4 stylePhases;  // In turns: the curl's sine and cosine, the wave across the skin and the wave outward.
    vec4 styleRates;   // The same four, in turns a metre.
    vec4 frizzPhases;  // In turns: X and Y of the coarse octave, then X and Y of the fine one.
    vec4 frizzRates;
    vec4 stray;        // The offset of a stray's tip, in the curve's frame. w: random and above 0 for a stray, else 0.
    vec3 streaming;    // The offset that the air gives a point for each metre that it stands out from its clump.
    vec4 braidSlot;    // xy: the strand's place in the unit disc of its bundle. z: the bundle's phase in turns. w: random.
};

// `root` is the blend of the roots of the strand's guides, with their w. `weight` is the strand's factor on the
// clump's pull, before the limits here.
SHARED ClumpLink linkToClump(uint clump, Strand strand, vec4 root, float weight) {
    ClumpLink link;
    link.start = int((shape.guideCount + clump) * shape.guidePoints);
    float end = strand.lengthScale * shape.reach;
    float parameterScale = lengthRatioOfGuide(root.w) * clumpRatioUnit / curves[link.start].position.w;
    link.parameterScale = abs(parameterScale - 1.0f) < sameClumpLengthTolerance
                              ? 1.0f
                              : min(parameterScale, 1.0f / max(end, tinyTipParameter));

    // A strand may lean toward a distant clump, but must not stretch to reach it, nor shrink to a clump that was
    // cut short. The weight is lowered in both cases.
    vec4 blend = blendedPosition(strand.starts, strand.record.weights, stationAt(end));
    vec4 tip = positionAt(link.start, stationAt(end * link.parameterScale));
    blend += vec4(vec3(blend - root) * strand.root.w, 0.0f);
    vec3 chord = vec3(blend - root);
    weight *= clamp(shortClumpFadeOffset - shortClumpFadeRate * parameterScale * end, 0.0f, 1.0f);
    vec3 tipOffset = (vec3(tip - blend) - clamp(blend.w, 0.0f, 1.0f) * strand.rootOffset) * min(tip.w * weight, 1.0f);
    float allowedShare =
        min(maxClumpOffsetShare * strand.lengthScale * strand.axisLength / (length(tipOffset) + tinyClumpOffset), 1.0f);
    link.weight = weight * allowedShare;
    link.addedLength = max(length(chord + allowedShare * tipOffset) - length(chord), 0.0f);
    return link;
}

SHARED ClumpLink noClumpLink() {
    ClumpLink link;
    link.start = 0;
    link.parameterScale = 1.0f;
    link.weight = 0.0f;
    link.addedLength = 0.0f;
    return link;
}

SHARED bool isBabyHair(StrandRecord record) {
    return (record.lookScales & babyHairBit) != 0u;
}

// Which bundle of its plait or twist a strand is in, from 0. It is 0 for a strand that is in no weave.
SHARED int bundleOf(StrandRecord record) {
    uint weave = weaveNumberOf(record.lookScales);
    return weave == 0u ? 0 : int(unitFloat(hashBits(record.seed) * 0x9e3779b9u) * shape.weaves[weave - 1u].bundles);
}

// `slot` is the strand's place in the columns of stackWords[].
SHARED Strand prepareStrand(StrandRecord record, uint slot) {
    bool clumped = record.clump != noClump;
    uint strandBits = hashBits(record.seed);
    uint clumpBits = hashBits(clumped ? clumpSeedOf(record) + clumpSeedSalt : strandBits + unclumpedSeedSalt);
    vec4 strandRandom = unitFloats(strandBits);
    vec4 clumpRandom = unitFloats(clumpBits);
    vec4 painted = scalesOf(record.styleScales); // Clump, curl, wave, frizz.
    // The strand's random numbers, drawn toward those of its sub-clump. They set its length and its phase, so the
    // strands of a sub-clump end together and curl as one thread of their ringlet.
    vec4 subClumpRandom = strandRandom;
    if (record.subClump != noClump)
        subClumpRandom += (unitFloats(hashBits(record.subClump >> subClumpBits)) - strandRandom) *
                          (subClumpRandomShare * shape.subClumpStrength);

    Strand strand;
    strand.record = record;
    strand.rootOffset = record.rootOffset;
    strand.starts = guideStarts(record);
    strand.stack.subject = subjectOf(record, slot);
    strand.summary = summaryOf(strand.stack.subject);
    vec4 root = blendedPosition(strand.starts, record.weights, stationAt(0.0f));
    strand.root = vec4(vec3(root), lengthCorrection(strand.starts, record.weights) - 1.0f);
    strand.axisLength = shape.axisLength * lengthRatioOfGuide(root.w);
    // Where the maps weaken curls or waves, these take up less of the fibre, so the axis is longer.
    float paintedReach = 1.0f / sqrt(1.0f + shape.curlTakeUp * painted.y * painted.y +
                                     shape.waveTakeUp * painted.z * painted.z + strand.summary.takeUp);
    strand.lengthScale =
        (1.0f - shape.lengthVariation *
                    (clumped ? mix(subClumpRandom.x, clumpRandom.x, clumpLengthVariationShare) : subClumpRandom.x)) *
        (float(record.sizeScales & 0xffffu) / float(wideScaleOfOne)) * (paintedReach / shape.reach);
    strand.curlBits = clumpBits;
    strand.lengthScale *= strand.summary.lengthFactor *
                          (1.0f - curlLengthVariation * shape.curlVariation * unitFloat(clumpBits * 0x27d4eb2fu));

    // High powers of a random number leave most strands tidy and make a few very loose or frizzy, as in real hair.
    float looseness = strandRandom.y * strandRandom.y * strandRandom.y;
    float frizziness = strandRandom.z * strandRandom.z * strandRandom.z * strandRandom.z;
    float clumpWeight = (1.0f - maxClumpWeightLoss * looseness * looseness) * painted.x;
    strand.stray = vec4(0.0f);
    if (shape.strays > 0.0f && unitFloat(hashBits(strandBits + strayChoiceSalt)) < shape.strays) {
        vec4 strayRandom = unitFloats(hashBits(strandBits + strayShapeSalt));
        float share = shape.strayAmount * (minStrayScale + strayScaleRange * strayRandom.x);
        strand.lengthScale /= sqrt(1.0f + strayMeanSquareSlope * share * share);
        vec3 heading = normalize(vec3(2.0f * strayRandom.y - 1.0f, minStrayOutward + strayRandom.z, 0.0f));
        strand.stray = vec4(heading * (share * strand.lengthScale * strand.axisLength), strayRandom.w);
        clumpWeight *= strayClumpWeight;
    }
    strand.clump = noClumpLink();
    strand.subClump = noClumpLink();
    if (clumped)
        strand.clump = linkToClump(record.clump, strand, root, clumpWeight);
    if (record.subClump != noClump)
        strand.subClump = linkToClump(record.subClump & subClumpMask, strand, root, clumpWeight);
    // The strand ends earlier by as much as clumping would lengthen it.
    float metres = strand.lengthScale * strand.axisLength + tinyStrandLength;
    strand.lengthScale *= metres / (metres + max(strand.clump.addedLength, strand.subClump.addedLength));
    strand.stack.metres = strand.lengthScale * strand.axisLength;
    strand.stack.lengthRatio = lengthRatioOfGuide(root.w);
    strand.stack.end = strand.lengthScale * shape.reach;
    strand.streaming = vec3(0.0f);
    if (hasMotion())
        strand.streaming = vec3(motion[leadStart(record) + stationAt(min(0.6f * strand.stack.end, shape.reach)).index].draught) *
                           (minStreaming + streamingRange * strandRandom.w);
    strand.clumpDelay = maxClumpDelay * strandRandom.y * strand.clump.weight;
    strand.frizz = shape.frizz * painted.w *
                   (frizzBaseScale + frizzSpreadScale * frizziness +
                    frizzOutlierScale * frizziness * frizziness * frizziness * frizziness * frizziness * frizziness);
    strand.wave = shape.wave * painted.z;

    float tightness = curlTightness(minCurlTightness + curlTightnessRange * clumpRandom.y, clumpRandom.y, shape.curlVariation);
    strand.curlRadius = shape.curlRadius * painted.y / tightness;
    strand.handedness = clumpRandom.z < reversedCurlShare ? -1.0f : 1.0f;

    // Shifting a helix in phase slides it along its axis, so this spreads a clump into the ribbon of a ringlet.
    float curlPhase = clumpRandom.w + curlPhaseSpread * subClumpRandom.w;
    float wavePhase = record.waveStart * shape.waveFrequency + wavePhaseSpread * subClumpRandom.w;
    float curlRate = shape.curlFrequency * tightness;
    strand.stylePhases = vec4(curlPhase, curlPhase + cosinePhase, wavePhase, wavePhase + waveOutwardPhase);
    strand.styleRates = vec4(curlRate, curlRate, shape.waveFrequency, shape.waveFrequency);
    uint frizzBits = hashBits(strandBits);
    strand.frizzPhases = unitFloats(frizzBits);
    strand.frizzRates = shape.frizzFrequency * vec4(frizzCoarseRate, frizzCoarseRate, frizzFineRate, frizzFineRate) *
                        (minFrizzRateScale + unitFloats(hashBits(frizzBits)));

    strand.braidSlot = vec4(0.0f);
    if (weaveNumberOf(record.lookScales) != 0u) {
        float bundles = shape.weaves[weaveNumberOf(record.lookScales) - 1u].bundles;
        // Strands lie in fine ropes within their bundle, which gives its surface a grain.
        uint ropeBits = hashBits(hashBits(strandBits + weaveSalt) % 96u);
        vec4 rope = unitFloats(ropeBits);
        vec4 around = sinTurns(vec4(rope.x, rope.x + cosinePhase, strandRandom.w, strandRandom.w + cosinePhase));
        float inBundle = 0.68f * sqrt(sqrt(rope.y));
        float inRope = 0.32f * sqrt(strandRandom.y);
        strand.braidSlot = vec4(inBundle * around.x + inRope * around.z, inBundle * around.y + inRope * around.w,
                                float(bundleOf(record)) / max(bundles, 1.0f), rope.w);
    } else if (shape.braidRadius > 0.0f) {
        // The clump takes a random bundle and a random place in it, and the strand a random place around that.
        vec4 place = unitFloats(hashBits(clumpBits));
        vec4 around = sinTurns(vec4(place.x, place.x + cosinePhase, strandRandom.w, strandRandom.w + cosinePhase));
        vec4 radii = vec4(braidClumpScatter * sqrt(place.y), braidClumpScatter * sqrt(place.y),
                          braidStrandScatter * sqrt(strandRandom.y), braidStrandScatter * sqrt(strandRandom.y));
        around = around * radii;
        strand.braidSlot = vec4(around.x + around.z, around.y + around.w,
                                float(int(place.z * braidBundleCount)) / braidBundleCount, 0.0f);
    }
    return strand;
}

// False if the short path of pointOfStrand() is enough. That path handles guides, a clump as long as the guides,
// curls, waves and frizz.
SHARED bool needsFullPath(Strand strand) {
    return shape.hasRamps != 0u || shape.braidRadius > 0.0f || strand.subClump.weight > 0.0f || strand.stray.w > 0.0f ||
           strand.clump.parameterScale != 1.0f || strand.root.w > 0.0f || shape.shapeEntriesEnd > shape.lengthEntriesEnd ||
           shape.curlVariation + shape.switchbacks > 0.0f || shape.ringletCurves != absent || isBabyHair(strand.record) ||
           weaveNumberOf(strand.record.lookScales) != 0u;
}

// The position that pointOfStrand() gives at u = 0, for less work.
SHARED vec3 rootOfStrand(Strand strand) {
    return vec3(strand.root) + strand.rootOffset;
}

#include "strand_point.glsl"

// A strand's diameter in metres, before the width map.
SHARED float unpaintedWidth(float u) {
    float width = shape.widthRoot + u * (shape.widthTip - shape.widthRoot);
    return shape.hasRamps == 0u ? width : width * rampsAt(u).x;
}

SHARED float widthScaleOf(StrandRecord record) {
    return float(record.sizeScales >> 16u) / float(wideScaleOfOne);
}

SHARED float strandWidth(StrandRecord record, StackSubject subject, StackSummary summary, float u) {
    return unpaintedWidth(u) * widthScaleOf(record) * stackWidthFactor(subject, summary, u);
}
