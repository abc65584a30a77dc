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
                 (shape.lockWander * min(ratio, 1.0f) * (isSub ? 0.5f : 1.0f) * along * (2.0f - along));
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

// A wave swings mostly across the skin. The outward part is what breaks a highlight into bands.
const float waveAcross = 0.8f;
const float waveOutward = 0.6f;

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
    uint lockBits = hashBits(clumped ? lockOf(record) + 0x9e3779b9u : ownBits + 1u);
    vec4 own = unitFloats(ownBits);
    vec4 lock = unitFloats(lockBits);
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
    strand.lengthScale = (1.0f - shape.lengthVariation * (clumped ? mix(kin.x, lock.x, 0.4f) : kin.x)) *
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
    float tightness = 0.85f + 0.3f * lock.y;
    strand.curlRadius = shape.curlRadius * painted.y / tightness;
    strand.handedness = lock.z < 0.15f ? -1.0f : 1.0f;

    // Shifting a helix in phase slides it along its axis, so this spreads a lock into the ribbon of a ringlet.
    float curlPhase = lock.w + 0.27f * kin.w;
    float wavePhase = record.waveStart * shape.waveFrequency + 0.05f * kin.w;
    float curlRate = shape.curlFrequency * tightness;
    strand.stylePhases = vec4(curlPhase, curlPhase + 0.25f, wavePhase, wavePhase + 0.12f);
    strand.styleRates = vec4(curlRate, curlRate, shape.waveFrequency, shape.waveFrequency);
    uint frizzBits = hashBits(ownBits);
    strand.frizzPhases = unitFloats(frizzBits);
    strand.frizzRates = shape.frizzFrequency * vec4(0.12f, 0.12f, 0.33f, 0.33f) * (0.5f + unitFloats(hashBits(frizzBits)));

    strand.plait = vec4(0.0f);
    if (shape.braidRadius > 0.0f) {
        vec4 slot = unitFloats(hashBits(lockBits));
        vec4 around = sinTurns(vec4(slot.x, slot.x + 0.25f, own.w, own.w + 0.25f));
        vec4 radii = vec4(0.85f * sqrt(slot.y), 0.85f * sqrt(slot.y), 0.3f * sqrt(own.y), 0.3f * sqrt(own.y));
        around = around * radii;
        strand.plait = vec4(around.x + around.z, around.y + around.w, float(int(slot.z * 3.0f)) / 3.0f, 0.0f);
    }
    return strand;
}

// From the line that a braid hangs on, in its frame, so many metres past the tie. Each third swings from side to
// side once while it passes over and under twice: a figure of eight, 1.4 by 0.8 of its own radius.
SHARED vec3 plaited(vec4 plait, float metres) {
    float along = min(metres / shape.braidLength, 1.0f);
    float radius = shape.braidRadius * (1.0f - 0.4f * along);
    // The thinner it gets, the shorter its stitches.
    float turns = plait.z + metres * (1.0f + 0.3f * along) / (9.5f * shape.braidRadius);
    vec4 swing = sinTurns(vec4(turns, 2.0f * turns, 0.0f, 0.0f));
    float fromBand = (metres - shape.braidLength) / shape.braidRadius;
    float woven = clamp(min(metres / shape.braidRadius - 1.0f, -0.5f - fromBand) * 0.4f, 0.0f, 1.0f);
    float tuft = clamp((fromBand - 0.5f) * 0.2f, 0.0f, 1.0f);
    woven *= 2.0f - woven;
    float girth = radius * min(metres / shape.braidRadius, 1.0f) * (0.8f + 0.2f * woven + 1.3f * tuft * (2.0f - tuft));
    return vec3(1.1f * girth * plait.x + 1.4f * radius * woven * swing.x,
                0.85f * girth * plait.y + 0.8f * radius * woven * swing.y, 0.0f);
}

// A point of a strand before it has met the skin.
struct LoosePoint {
    vec3 axis;       // What it curls around.
    vec3 curl;       // From there.
    float gap;       // The least height of the axis above the skin.
    float gridError; // What the grid reads where the skin really is.
    float mostLift;  // A grid that is coarse for this hair must not stretch it.
};

// Whether it needs more than guides, a clump of their length, curls, waves and frizz.
SHARED bool isIntricate(Strand strand) {
    return shape.hasRamps != 0u || shape.braidRadius > 0.0f || strand.subClump.loyalty > 0.0f || strand.stray.w > 0.0f ||
           strand.clump.pace != 1.0f || strand.root.w > 0.0f;
}

// u runs from 0 at the root to 1 at the tip. A caller that knows `intricate` to be false gets shorter code.
SHARED LoosePoint pointOfStrand(Strand strand, float u, bool intricate) {
    float t = u * strand.lengthScale;
    float metres = t * strand.axisLength;
    float along = t * shape.reach;
    Station at = stationAt(along);
    vec4 ramps = vec4(1.0f);
    if (intricate && shape.hasRamps != 0u)
        ramps = rampsAt(u);

    vec4 blend = blendedPosition(strand.starts, strand.record.weights, at);
    float freedom = min(blend.w, 1.0f);
    vec3 axis = vec3(blend) + freedom * strand.rootOffset;
    if (intricate)
        axis += vec3(blend - strand.root) * strand.root.w;
    // In a braid, a strand's place is set by its distance from the tie, which a clump would not share.
    bool braided = intricate && shape.braidRadius > 0.0f;
    float drawn = braided ? ramps.y * min(4.0f * freedom, 1.0f) : ramps.y;
    drawn = u > 0.0f ? drawn : 0.0f;
    if (intricate && strand.subClump.loyalty > 0.0f) {
        vec4 clump = positionAt(strand.subClump.start, stationAt(along * strand.subClump.pace));
        axis += (vec3(clump) - axis) * min(clump.w * strand.subClump.loyalty * drawn, 1.0f);
    }
    vec4 frame;
    if (strand.clump.loyalty > 0.0f) {
        Station there = at;
        if (intricate)
            there = stationAt(along * strand.clump.pace);
        vec4 clump = positionAt(strand.clump.start, there);
        float loyalty = strand.clump.loyalty - strand.delay * (shape.clumpStrength - clump.w);
        axis += (vec3(clump) - axis) * min(clump.w * loyalty * drawn, 1.0f);
        frame = frameAt(strand.clump.start, there);
    } else {
        frame = blendedFrame(strand.starts, strand.record.weights, at);
    }
    if (braided && metres > strand.record.waveStart) {
        frame = blendedFrame(strand.starts, strand.record.weights, at);
        axis += rotated(frame, plaited(strand.plait, metres - strand.record.waveStart));
        freedom = max(freedom, 0.25f);
    }

    // Curls and waves open gradually, so that a strand leaves the skin at its root.
    vec4 style = sinTurns(strand.stylePhases + metres * strand.styleRates);
    vec4 noise = sinTurns(strand.frizzPhases + metres * strand.frizzRates);
    // Those of a guide that is pressed together swell. At its two ends, a w above 1 means something else.
    float swell = at.index > 0 && at.index < int(shape.guidePoints) - 2 ? max(blend.w, freedom) : freedom;
    float wave = strand.wave * ramps.z * swell * min(0.6f * metres * shape.waveFrequency, 1.0f);
    float frizz = strand.frizz * ramps.w * freedom * min(t, 1.0f) * (2.0f - min(t, 1.0f));
    float radius = strand.curlRadius * ramps.z * swell * min(metres * shape.curlFrequency, 1.0f);
    vec3 aside = vec3(wave * waveAcross * style.z + frizz * (noise.x + 0.4f * noise.z),
                      wave * waveOutward * style.w + frizz * (noise.y + 0.4f * noise.w), 0.0f);
    if (intricate && strand.stray.w > 0.0f) {
        vec4 bend = sinTurns(strand.frizzPhases + u * (0.5f + strand.stray.w));
        vec3 flight = vec3(strand.stray);
        aside += (flight * u + vec3(bend.x, bend.y, 0.0f) * (0.25f * length(flight))) * (u * freedom);
    }

    LoosePoint point;
    point.axis = axis + rotated(frame, aside);
    point.curl = vec3(0.0f);
    if (radius > 0.0f)
        point.curl = rotated(frame, vec3(radius * style.y, radius * strand.handedness * style.x, 0.0f));
    // The axis keeps a radius clear of the skin, so a ringlet lies on it and stays round.
    point.gap = radius + min(shape.skinGap, 0.1f * metres);
    point.gridError = min(strand.record.rootDistance, 0.0f) * (1.0f - u);
    point.mostLift = point.gap + 0.6f * metres;
    return point;
}

SHARED LoosePoint loosePoint(Strand strand, float u) {
    return pointOfStrand(strand, u, true);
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
