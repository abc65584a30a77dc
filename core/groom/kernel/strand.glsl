// A strand as a function of its record, the shape fields and the curves.
// Reads: StrandShape shape; CurvePoint restGuides[]; CurvePoint curves[] (the guides as they are now, then
// the clumps); obstacles.glsl.

// Where its three guides start among the curves.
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

// Point `index` of the curve that starts at `start`, or with an `after` of 1 the next.
SHARED vec4 curvePosition(int start, int index, int after) {
    return curves[start + index + after].position;
}

SHARED vec4 curveFrame(int start, int index, int after) {
    return curves[start + index + after].frame;
}

SHARED vec4 rampKey(int index) {
    return shape.ramps[index];
}

#include "blend.glsl"

// Between guides that were combed apart, their blend is shorter than they are. Stretching it from its root by this
// gives the length back, as judged by eight of its steps.
SHARED float regainedLength(Starts starts, vec3 weights) {
    float sculpted = blendedPosition(starts, weights, stationAt(1.0f)).w - 1.0f;
    if (sculpted < 1e-4f)
        return 1.0f;
    float apart = 0.0f;
    float together = 1e-20f;
    for (int k = 0; k < 8; ++k) {
        int i = stationAt((float(k) + 0.5f) * 0.125f * shape.reach).index;
        vec3 a = abs(weights.x) * vec3(curves[starts.x + i + 1].position - curves[starts.x + i].position);
        vec3 b = abs(weights.y) * vec3(curves[starts.y + i + 1].position - curves[starts.y + i].position);
        vec3 c = abs(weights.z) * vec3(curves[starts.z + i + 1].position - curves[starts.z + i].position);
        apart += length(a) + length(b) + length(c);
        together += length(a + b + c);
    }
    return 1.0f + clamp(apart / together - 1.0f, 0.0f, 0.6f) * min(20.0f * sculpted, 1.0f);
}

SHARED CurvePoint clumpPoint(StrandRecord record, uint index) {
    bool isSub = record.subClump != noClump;
    float t = float(index) / float(shape.guidePoints - 1u);
    float along = min(t / shape.reach, 1.0f);
    Starts starts = guideStarts(record);
    vec4 blend = blendedPosition(starts, record.weights, stationAt(t));
    float pull = index == 0u ? lengthRatioOfGuide(blend.w) * clumpRatioUnit
                             : (isSub ? shape.subClumpStrength : shape.clumpStrength) * pow(along, shape.clumpShape);
    CurvePoint point;
    point.frame = blendedFrame(starts, record.weights, stationAt(t));

    // Each lock wanders a little, so that it passes over and under its neighbours and not through them.
    vec4 root = blendedPosition(starts, record.weights, stationAt(0.0f));
    float ratio = lengthRatioOfGuide(root.w);
    vec4 wander = sinTurns(unitFloats(hashBits(record.seed + 3u)) + t * vec4(0.7f, 0.6f, 1.7f, 1.4f));
    vec3 aside = vec3(wander.x + 0.4f * wander.z, wander.y + 0.4f * wander.w, 0.0f) *
                 (shape.clumpWander * min(ratio, 1.0f) * (isSub ? 0.5f : 1.0f) * along * (2.0f - along));
    vec3 line = vec3(blend) + vec3(blend - root) * (regainedLength(starts, record.weights) - 1.0f);
    point.position = vec4(line + min(blend.w, 1.0f) * (record.rootOffset + rotated(point.frame, aside)), pull);
    return point;
}

// A strand's tie to a clump or a sub-clump.
struct Bond {
    int start;     // Among the curves.
    float pace;    // Along the clump, for each step along the guides: they may differ in length.
    float loyalty; // 0 if there is none.
    float stretch; // The metres that leaning toward it would add to the strand.
};

// What the points of one strand have in common.
struct Strand {
    StrandRecord record;
    vec3 rootOffset;
    Starts starts;
    Bond clump;
    Bond subClump;
    vec4 root; // The blend of its guides' roots and, in w, the share that regainedLength adds.
    float lengthScale;
    float axisLength;
    float delay; // In joining its clump: a lock with a broad base leaves no bare skin around it.
    float frizz;
    float wave;
    float curlRadius;
    float handedness;
    vec4 stylePhases; // Turns: the curl's sine and cosine, the wave across and the wave outward.
    vec4 styleRates;  // Turns a metre.
    vec4 frizzPhases;
    vec4 frizzRates;
    vec4 stray; // Where its tip goes, in the frame; w is 0 unless it strays.
    vec4 plait; // Its place in the unit disc of its third of a braid, and that third's phase in turns.
};

// `root` is the blend of its guides' roots.
SHARED Bond bondTo(uint clump, Strand strand, vec4 root, float loyalty) {
    Bond bond;
    bond.start = int((shape.guideCount + clump) * shape.guidePoints);
    float end = strand.lengthScale * shape.reach;
    float pace = lengthRatioOfGuide(root.w) * clumpRatioUnit / curves[bond.start].position.w;
    bond.pace = abs(pace - 1.0f) < 1e-4f ? 1.0f : min(pace, 1.0f / max(end, 1e-6f));

    // A strand can lean toward a distant clump, but not stretch to it, nor shrink to one that was cut short.
    vec4 blend = blendedPosition(strand.starts, strand.record.weights, stationAt(end));
    vec4 tip = positionAt(bond.start, stationAt(end * bond.pace));
    blend += vec4(vec3(blend - root) * strand.root.w, 0.0f);
    vec3 chord = vec3(blend - root);
    loyalty *= clamp(4.0f - 3.0f * pace * end, 0.0f, 1.0f);
    vec3 lean = (vec3(tip - blend) - min(blend.w, 1.0f) * strand.rootOffset) * min(tip.w * loyalty, 1.0f);
    float reached = min(0.5f * strand.lengthScale * strand.axisLength / (length(lean) + 1e-12f), 1.0f);
    bond.loyalty = loyalty * reached;
    bond.stretch = max(length(chord + reached * lean) - length(chord), 0.0f);
    return bond;
}

SHARED Bond noBond() {
    Bond bond;
    bond.start = 0;
    bond.pace = 1.0f;
    bond.loyalty = 0.0f;
    bond.stretch = 0.0f;
    return bond;
}

SHARED Strand prepareStrand(StrandRecord record) {
    bool clumped = record.clump != noClump;
    uint ownBits = hashBits(record.seed);
    uint clumpBits = hashBits(clumped ? clumpSeedOf(record) + 0x9e3779b9u : ownBits + 1u);
    vec4 own = unitFloats(ownBits);
    vec4 clumpRandom = unitFloats(clumpBits);
    vec4 painted = scalesOf(record.styleScales);
    // The strands of a sub-clump end together, and curl as one thread of their ringlet.
    vec4 kin = own;
    if (record.subClump != noClump)
        kin += (unitFloats(hashBits(record.subClump >> subClumpBits)) - own) * (0.8f * shape.subClumpStrength);

    Strand strand;
    strand.record = record;
    strand.rootOffset = record.rootOffset;
    strand.starts = guideStarts(record);
    vec4 root = blendedPosition(strand.starts, record.weights, stationAt(0.0f));
    strand.root = vec4(vec3(root), regainedLength(strand.starts, record.weights) - 1.0f);
    strand.axisLength = shape.axisLength * lengthRatioOfGuide(root.w);
    // Where the maps take curls or waves away, the fibre that they took up lengthens the axis.
    float reach = 1.0f / sqrt(1.0f + shape.curlTakeUp * painted.y * painted.y + shape.waveTakeUp * painted.z * painted.z);
    strand.lengthScale = (1.0f - shape.lengthVariation * (clumped ? mix(kin.x, clumpRandom.x, 0.4f) : kin.x)) *
                         (float(record.sizeScales & 0xffffu) / float(wideScaleOfOne)) * (reach / shape.reach);

    // High powers leave most strands tidy and let a few stray far, as real ones do.
    float loose = own.y * own.y * own.y;
    float wild = own.z * own.z * own.z * own.z;
    float loyalty = (1.0f - 0.5f * loose * loose) * painted.x;
    strand.stray = vec4(0.0f);
    if (shape.strays > 0.0f && unitFloat(hashBits(ownBits + 21u)) < shape.strays) {
        vec4 flight = unitFloats(hashBits(ownBits + 22u));
        float share = shape.strayAmount * (0.25f + 0.75f * flight.x);
        strand.lengthScale /= sqrt(1.0f + 1.3f * share * share);
        vec3 heading = normalize(vec3(2.0f * flight.y - 1.0f, 0.1f + flight.z, 0.0f));
        strand.stray = vec4(heading * (share * strand.lengthScale * strand.axisLength), flight.w);
        loyalty *= 0.2f;
    }
    strand.clump = noBond();
    strand.subClump = noBond();
    if (clumped)
        strand.clump = bondTo(record.clump, strand, root, loyalty);
    if (record.subClump != noClump)
        strand.subClump = bondTo(record.subClump & subClumpMask, strand, root, loyalty);
    float metres = strand.lengthScale * strand.axisLength + 1e-20f;
    strand.lengthScale *= metres / (metres + max(strand.clump.stretch, strand.subClump.stretch));
    strand.delay = 0.9f * own.y * strand.clump.loyalty;
    strand.frizz = shape.frizz * painted.w * (0.45f + 0.75f * wild + 4.0f * wild * wild * wild * wild * wild * wild);
    strand.wave = shape.wave * painted.z;

    // A tighter lock turns faster by as much, which keeps the length of its fibre.
    float tightness = 0.85f + 0.3f * clumpRandom.y;
    strand.curlRadius = shape.curlRadius * painted.y / tightness;
    strand.handedness = clumpRandom.z < 0.15f ? -1.0f : 1.0f;

    // Shifting a helix in phase slides it along its axis, so this spreads a lock into the ribbon of a ringlet.
    float curlPhase = clumpRandom.w + 0.27f * kin.w;
    float wavePhase = record.waveStart * shape.waveFrequency + 0.05f * kin.w;
    float curlRate = shape.curlFrequency * tightness;
    strand.stylePhases = vec4(curlPhase, curlPhase + 0.25f, wavePhase, wavePhase + 0.12f);
    strand.styleRates = vec4(curlRate, curlRate, shape.waveFrequency, shape.waveFrequency);
    uint frizzBits = hashBits(ownBits);
    strand.frizzPhases = unitFloats(frizzBits);
    strand.frizzRates = shape.frizzFrequency * vec4(0.12f, 0.12f, 0.33f, 0.33f) * (0.5f + unitFloats(hashBits(frizzBits)));

    strand.plait = vec4(0.0f);
    if (shape.braidRadius > 0.0f) {
        vec4 slot = unitFloats(hashBits(clumpBits));
        vec4 around = sinTurns(vec4(slot.x, slot.x + 0.25f, own.w, own.w + 0.25f));
        vec4 radii = vec4(0.85f * sqrt(slot.y), 0.85f * sqrt(slot.y), 0.3f * sqrt(own.y), 0.3f * sqrt(own.y));
        around = around * radii;
        strand.plait = vec4(around.x + around.z, around.y + around.w, float(int(slot.z * 3.0f)) / 3.0f, 0.0f);
    }
    return strand;
}

// Whether it needs more than guides, a clump of their length, curls, waves and frizz.
SHARED bool isIntricate(Strand strand) {
    return shape.hasRamps != 0u || shape.braidRadius > 0.0f || strand.subClump.loyalty > 0.0f || strand.stray.w > 0.0f ||
           strand.clump.pace != 1.0f || strand.root.w > 0.0f;
}

// What pointOfStrand comes to at u = 0.
SHARED vec3 rootOfStrand(Strand strand) {
    return vec3(strand.root) + strand.rootOffset;
}

#include "strand_point.glsl"

SHARED vec4 blendedTurn(vec3 weights, vec4 a, vec4 b, vec4 c) {
    return abs(weights.x) * a + abs(weights.y) * b + abs(weights.z) * c;
}

SHARED vec3 guideDisplacement(int start, Station at) {
    int i = start + at.index;
    return vec3(positionAt(start, at) - mix(restGuides[i].position, restGuides[i + 1].position, at.fraction));
}

// A point of a strand from a file moves as its guides do, and keeps its place beside them as the skin turns.
// `turn` is the blend of their roots' turns. At rest it is where the file has it.
SHARED vec3 importedPoint(StrandRecord record, vec3 restRoot, vec3 rest, float u, vec4 turn) {
    Starts starts = guideStarts(record);
    Station at = stationAt(u);
    vec3 moved = abs(record.weights.x) * guideDisplacement(starts.x, at) +
                 abs(record.weights.y) * guideDisplacement(starts.y, at) +
                 abs(record.weights.z) * guideDisplacement(starts.z, at);
    vec3 aside = rest + moved - vec3(blendedPosition(starts, record.weights, at));
    vec3 rootAside = restRoot - abs(record.weights.x) * vec3(restGuides[starts.x].position) -
                     abs(record.weights.y) * vec3(restGuides[starts.y].position) -
                     abs(record.weights.z) * vec3(restGuides[starts.z].position);
    moved += (record.rootOffset - rootAside) + (rotated(turn, aside - rootAside) - (aside - rootAside));
    vec4 obstacle = nearestObstacle(rest + moved);
    float depth = min(record.rootDistance, 0.0f) * (1.0f - u) - obstacle.w;
    return rest + moved + wayOut(obstacle) * clamp(depth, 0.0f, length(moved));
}

// The diameter in metres.
SHARED float unpaintedWidth(float u) {
    float width = shape.widthRoot + u * (shape.widthTip - shape.widthRoot);
    return shape.hasRamps == 0u ? width : width * rampsAt(u).x;
}

SHARED float widthScaleOf(StrandRecord record) {
    return float(record.sizeScales >> 16u) / float(wideScaleOfOne);
}

SHARED float strandWidth(StrandRecord record, float u) {
    return unpaintedWidth(u) * widthScaleOf(record);
}
