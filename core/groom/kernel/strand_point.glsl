// The points of a Strand. In lanes: see maths.glsl. Reads: StrandShape shape; blend.glsl; distances.glsl.

// A wave swings mostly across the skin. The outward part is what breaks a highlight into bands.
const float waveAcross = 0.8f;
const float waveOutward = 0.6f;

// From the line that a braid hangs on, in its frame, so many metres past the tie. Each third swings from side to
// side once while it passes over and under twice: a figure of eight, 1.4 by 0.8 of its own radius.
SHARED vec3 plaited(vec4 plait, Real metres) {
    Real along = min(metres / shape.braidLength, 1.0f);
    Real radius = shape.braidRadius * (1.0f - 0.4f * along);
    // The thinner it gets, the shorter its stitches.
    Real turns = plait.z + metres * (1.0f + 0.3f * along) / (9.5f * shape.braidRadius);
    vec4 swing = sinTurns(vec4(turns, 2.0f * turns, 0.0f, 0.0f));
    Real fromBand = (metres - shape.braidLength) / shape.braidRadius;
    Real woven = clamp(min(metres / shape.braidRadius - 1.0f, -0.5f - fromBand) * 0.4f, 0.0f, 1.0f);
    Real tuft = clamp((fromBand - 0.5f) * 0.2f, 0.0f, 1.0f);
    woven *= 2.0f - woven;
    Real girth = radius * min(metres / shape.braidRadius, 1.0f) * (0.8f + 0.2f * woven + 1.3f * tuft * (2.0f - tuft));
    return vec3(1.1f * girth * plait.x + 1.4f * radius * woven * swing.x,
                0.85f * girth * plait.y + 0.8f * radius * woven * swing.y, 0.0f);
}

// A point of a strand before it has met the skin.
struct LoosePoint {
    vec3 axis;       // What it curls around.
    vec3 curl;       // From there.
    Real gap;        // The least height of the axis above the skin.
    Real gridError;  // What the grid reads where the skin really is.
    Real mostLift;   // A grid that is coarse for this hair must not stretch it.
};

// u runs from 0 at the root to 1 at the tip. A caller that knows `intricate` to be false gets shorter code.
SHARED LoosePoint pointOfStrand(Strand strand, Real u, bool intricate) {
    Real t = u * strand.lengthScale;
    Real metres = t * strand.axisLength;
    Real along = t * shape.reach;
    Station at = stationAt(along);
    vec4 ramps = vec4(1.0f);
    if (intricate && shape.hasRamps != 0u)
        ramps = rampsAt(u);

    vec4 blend = blendedPosition(strand.starts, strand.record.weights, at);
    Real freedom = min(blend.w, 1.0f);
    vec3 axis = vec3(blend) + freedom * strand.rootOffset;
    if (intricate)
        axis += vec3(blend - strand.root) * strand.root.w;
    // In a braid, a strand's place is set by its distance from the tie, which a clump would not share.
    bool braided = intricate && shape.braidRadius > 0.0f;
    Real drawn = braided ? ramps.y * min(4.0f * freedom, 1.0f) : ramps.y;
    drawn = pick(u > 0.0f, drawn, Real(0.0f));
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
        Real loyalty = strand.clump.loyalty - strand.delay * (shape.clumpStrength - clump.w);
        axis += (vec3(clump) - axis) * min(clump.w * loyalty * drawn, 1.0f);
        frame = frameAt(strand.clump.start, there);
    } else {
        frame = blendedFrame(strand.starts, strand.record.weights, at);
    }
    Truth isPastTie = metres > strand.record.waveStart;
    if (braided && anyOf(isPastTie)) {
        frame = pick(isPastTie, blendedFrame(strand.starts, strand.record.weights, at), frame);
        axis = pick(isPastTie, axis + rotated(frame, plaited(strand.plait, metres - strand.record.waveStart)), axis);
        freedom = pick(isPastTie, max(freedom, 0.25f), freedom);
    }

    // Curls and waves open gradually, so that a strand leaves the skin at its root.
    vec4 style = sinTurns(strand.stylePhases + metres * strand.styleRates);
    vec4 noise = sinTurns(strand.frizzPhases + metres * strand.frizzRates);
    // Those of a guide that is pressed together swell. At its two ends, a w above 1 means something else.
    Real swell = pick(at.index > 0 && at.index < int(shape.guidePoints) - 2, max(blend.w, freedom), freedom);
    Real wave = strand.wave * ramps.z * swell * min(0.6f * metres * shape.waveFrequency, 1.0f);
    Real frizz = strand.frizz * ramps.w * freedom * min(t, 1.0f) * (2.0f - min(t, 1.0f));
    Real radius = strand.curlRadius * ramps.z * swell * min(metres * shape.curlFrequency, 1.0f);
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
    if (anyOf(radius > 0.0f))
        point.curl = pick(radius > 0.0f, rotated(frame, vec3(radius * style.y, radius * strand.handedness * style.x, 0.0f)), point.curl);
    // The axis keeps a radius clear of the skin, so a ringlet lies on it and stays round.
    point.gap = radius + min(shape.skinGap, 0.1f * metres);
    point.gridError = min(strand.record.rootDistance, 0.0f) * (1.0f - u);
    point.mostLift = point.gap + 0.6f * metres;
    return point;
}

SHARED LoosePoint loosePoint(Strand strand, Real u) {
    return pointOfStrand(strand, u, true);
}

// Lifts the axis to at least its gap above the skin. The lift fades out by twice that height, so that layers of
// hair are squeezed together and not flattened into one shell. A root has no gap, and stays where it is.
SHARED vec3 keptOutside(LoosePoint point) {
    vec3 position = point.axis + point.curl;
    Truth isNear = point.gap > 0.0f && !isSurelyClear(point.axis, 2.0f * point.gap);
    if (!anyOf(isNear))
        return position;
    vec4 obstacle = nearestObstacle(point.axis);
    Real height = obstacle.w - point.gridError;
    Real shortfall = 2.0f * point.gap - height;
    isNear = isNear && shortfall > 0.0f;
    if (!anyOf(isNear))
        return position;
    Real lift = pick(height > 0.0f, shortfall * shortfall / (4.0f * point.gap), point.gap - height);
    return pick(isNear, position + wayOut(obstacle) * min(lift, point.mostLift), position);
}
