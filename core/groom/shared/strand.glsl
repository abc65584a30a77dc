// A strand as a function of its record, the shape fields and the curves.
// Reads: StrandShape shape; CurvePoint restGuides[]; CurvePoint curves[] (the guides as they are now, then
// the clumps); obstacles.glsl.

// A place along the curves: a point's index within a curve, and the way to the next.
struct Station {
    int index; // Signed, which lets a C++ compiler fold the additions into its addresses.
    float fraction;
};

SHARED Station stationAt(float t) {
    float place = t * float(int(shape.guidePoints) - 1);
    int index = min(int(place), int(shape.guidePoints) - 2);
    Station station;
    station.index = index;
    station.fraction = place - float(index);
    return station;
}

// The factors on width, clump, curl and frizz.
SHARED vec4 rampsAt(float u) {
    float place = u * float(rampSteps);
    int index = min(int(place), rampSteps - 1);
    vec4 first = shape.ramps[index];
    return first + (place - float(index)) * (shape.ramps[index + 1] - first);
}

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
    starts.z = int((record.guide2AndLock & 0xffffu) * shape.guidePoints);
    return starts;
}

SHARED vec4 positionAt(int start, Station at) {
    vec4 first = curves[start + at.index].position;
    return first + at.fraction * (curves[start + at.index + 1].position - first);
}

SHARED vec4 frameAt(int start, Station at) {
    vec4 first = curves[start + at.index].frame;
    return first + at.fraction * (curves[start + at.index + 1].frame - first);
}

SHARED vec4 blendedPosition(Starts starts, vec3 weights, Station at) {
    return abs(weights.x) * positionAt(starts.x, at) + abs(weights.y) * positionAt(starts.y, at) +
           abs(weights.z) * positionAt(starts.z, at);
}

SHARED vec4 blendedFrame(Starts starts, vec3 weights, Station at) {
    return weights.x * frameAt(starts.x, at) + weights.y * frameAt(starts.y, at) + weights.z * frameAt(starts.z, at);
}



SHARED CurvePoint clumpPoint(StrandRecord record, uint index) {
    float t = float(index) / float(shape.guidePoints - 1u);
    Starts starts = guideStarts(record);
    vec4 blend = blendedPosition(starts, record.weights, stationAt(t));
    float pull = index == 0u ? 0.0f : shape.clumpStrength * pow(min(t / shape.reach, 1.0f), shape.clumpShape);
    CurvePoint point;
    point.frame = blendedFrame(starts, record.weights, stationAt(t));
    // Each lock wanders a little, so that it passes over and under its neighbours and not through them.
    vec4 wander = sinTurns(unitFloats(hashBits(record.seed + 3u)) + t * vec4(0.7f, 0.6f, 1.7f, 1.4f));
    vec3 aside = vec3(wander.x + 0.4f * wander.z, wander.y + 0.4f * wander.w, 0.0f) * (shape.lockWander * min(t / shape.reach, 1.0f) * (2.0f - min(t / shape.reach, 1.0f)));
    point.position = vec4(vec3(blend) + blend.w * (record.rootOffset + rotated(point.frame, aside)), pull);
    return point;
}

// What the points of one strand have in common.
struct Strand {
    StrandRecord record;
    vec3 rootOffset;
    Starts starts;
    int clumpStart;
    float lengthScale;
    float loyalty; // To its clump.
    float delay;   // In joining it: a lock with a broad base leaves no bare skin around it.
    float frizz;
    float curlRadius;
    float handedness;
    vec4 stylePhases; // Turns: the curl's sine and cosine, the wave across and the wave outward.
    vec4 styleRates;  // Turns a metre.
    vec4 frizzPhases;
    vec4 frizzRates;
};

// A wave swings mostly across the skin. The outward part is what breaks a highlight into bands.
const float waveAcross = 0.8f;
const float waveOutward = 0.6f;

SHARED Strand prepareStrand(StrandRecord record) {
    bool clumped = record.clump != noClump;
    uint ownBits = hashBits(record.seed);
    uint lockBits = hashBits(clumped ? lockOf(record) + 0x9e3779b9u : ownBits + 1u);
    vec4 own = unitFloats(ownBits);
    vec4 lock = unitFloats(lockBits);

    Strand strand;
    strand.record = record;
    strand.rootOffset = record.rootOffset;
    strand.starts = guideStarts(record);
    strand.clumpStart = int((shape.guideCount + record.clump) * shape.guidePoints);
    strand.lengthScale = 1.0f - shape.lengthVariation * (clumped ? mix(own.x, lock.x, 0.4f) : own.x);

    // High powers leave most strands tidy and let a few stray far, as real ones do.
    float loose = own.y * own.y * own.y;
    float wild = own.z * own.z * own.z * own.z;
    strand.loyalty = 1.0f - 0.5f * loose * loose;
    if (clumped) {
        // A strand can lean toward a distant clump, but not stretch to it.
        Station tip = stationAt(strand.lengthScale * shape.reach);
        vec4 blend = blendedPosition(strand.starts, record.weights, tip);
        vec4 clump = positionAt(strand.clumpStart, tip);
        vec3 chord = vec3(blend - blendedPosition(strand.starts, record.weights, stationAt(0.0f)));
        vec3 lean = (vec3(clump - blend) - blend.w * strand.rootOffset) * (clump.w * strand.loyalty);
        float metres = strand.lengthScale * shape.axisLength;
        float reached = min(0.5f * metres / (length(lean) + 1e-12f), 1.0f);
        strand.loyalty *= reached;
        strand.lengthScale *= metres / (metres + max(length(chord + reached * lean) - length(chord), 0.0f));
    }
    strand.delay = 0.9f * own.y * strand.loyalty;
    strand.frizz = shape.frizz * (0.45f + 0.75f * wild + 4.0f * wild * wild * wild * wild * wild * wild);

    // A tighter lock turns faster by as much, which keeps the length of its fibre.
    float tightness = 0.85f + 0.3f * lock.y;
    strand.curlRadius = shape.curlRadius / tightness;
    strand.handedness = lock.z < 0.15f ? -1.0f : 1.0f;
    // Shifting a helix in phase slides it along its axis, so this spreads a lock into the ribbon of a ringlet.
    float curlPhase = lock.w + 0.27f * own.w;
    float wavePhase = record.waveStart * shape.waveFrequency + 0.05f * own.w;
    float curlRate = shape.curlFrequency * tightness;
    strand.stylePhases = vec4(curlPhase, curlPhase + 0.25f, wavePhase, wavePhase + 0.12f);
    strand.styleRates = vec4(curlRate, curlRate, shape.waveFrequency, shape.waveFrequency);

    uint frizzBits = hashBits(ownBits);
    strand.frizzPhases = unitFloats(frizzBits);
    strand.frizzRates = shape.frizzFrequency * vec4(0.12f, 0.12f, 0.33f, 0.33f) * (0.5f + unitFloats(hashBits(frizzBits)));
    return strand;
}

// A point of a strand before it has met the skin.
struct LoosePoint {
    vec3 axis;       // What it curls around.
    vec3 curl;       // From there.
    float gap;       // The least height of the axis above the skin.
    float gridError; // What the grid reads where the skin really is.
    float mostLift;  // A grid that is coarse for this hair must not stretch it.
};

// u runs from 0 at the root to 1 at the tip.
SHARED LoosePoint loosePoint(Strand strand, float u) {
    float t = u * strand.lengthScale;
    float metres = t * shape.axisLength;
    Station at = stationAt(t * shape.reach);

    vec4 blend = blendedPosition(strand.starts, strand.record.weights, at);
    float freedom = blend.w;
    vec3 axis = vec3(blend) + freedom * strand.rootOffset;
    vec4 frame;
    if (strand.record.clump == noClump) {
        frame = blendedFrame(strand.starts, strand.record.weights, at);
    } else {
        vec4 clump = positionAt(strand.clumpStart, at);
        axis += (vec3(clump) - axis) * (clump.w * (strand.loyalty - strand.delay * (shape.clumpStrength - clump.w)));
        frame = frameAt(strand.clumpStart, at);
    }

    // Curls and waves open gradually, so that a strand leaves the skin at its root.
    vec4 style = sinTurns(strand.stylePhases + metres * strand.styleRates);
    vec4 noise = sinTurns(strand.frizzPhases + metres * strand.frizzRates);
    float wave = shape.wave * freedom * min(0.6f * metres * shape.waveFrequency, 1.0f);
    float frizz = strand.frizz * freedom * t * (2.0f - t);
    float radius = strand.curlRadius * freedom * min(metres * shape.curlFrequency, 1.0f);

    LoosePoint point;
    point.axis = axis + rotated(frame, vec3(wave * waveAcross * style.z + frizz * (noise.x + 0.4f * noise.z),
                                            wave * waveOutward * style.w + frizz * (noise.y + 0.4f * noise.w), 0.0f));
    point.curl = vec3(0.0f);
    if (radius > 0.0f)
        point.curl = rotated(frame, vec3(radius * style.y, radius * strand.handedness * style.x, 0.0f));
    // The axis keeps a radius clear of the skin, so a ringlet lies on it and stays round.
    point.gap = radius + min(shape.skinGap, 0.1f * metres);
    point.gridError = min(strand.record.rootDistance, 0.0f) * (1.0f - u);
    point.mostLift = point.gap + 0.6f * metres;
    return point;
}

// Lifts the axis to at least its gap above the skin. The lift fades out by twice that height, so that layers of
// hair are squeezed together and not flattened into one shell. A root has no gap, and stays where it is.
SHARED vec3 keptOutside(LoosePoint point) {
    vec3 position = point.axis + point.curl;
    if (point.gap <= 0.0f || isSurelyClear(point.axis, 2.0f * point.gap))
        return position;
    vec4 obstacle = nearestObstacle(point.axis);
    float height = obstacle.w - point.gridError;
    float shortfall = 2.0f * point.gap - height;
    if (shortfall <= 0.0f)
        return position;
    float lift = height > 0.0f ? shortfall * shortfall / (4.0f * point.gap) : point.gap - height;
    return position + wayOut(obstacle) * min(lift, point.mostLift);
}

SHARED vec3 guideDisplacement(int start, Station at) {
    int i = start + at.index;
    return vec3(positionAt(start, at) - mix(restGuides[i].position, restGuides[i + 1].position, at.fraction));
}

// A point of a strand from a file moves as its guides do; at rest it is exactly where the file has it.
SHARED vec3 importedPoint(StrandRecord record, vec3 rest, float u) {
    Starts starts = guideStarts(record);
    Station at = stationAt(u);
    vec3 moved = abs(record.weights.x) * guideDisplacement(starts.x, at) +
                 abs(record.weights.y) * guideDisplacement(starts.y, at) +
                 abs(record.weights.z) * guideDisplacement(starts.z, at);
    vec4 obstacle = nearestObstacle(rest + moved);
    return rest + moved + wayOut(obstacle) * clamp(-obstacle.w, 0.0f, length(moved));
}

// The diameter in metres.
SHARED float strandWidth(StrandRecord record, float u) {
    float width = (shape.widthRoot + u * (shape.widthTip - shape.widthRoot)) * (float(record.sizeScales >> 16u) / float(wideScaleOfOne));
    return shape.hasRamps == 0u ? width : width * rampsAt(u).x;
}
