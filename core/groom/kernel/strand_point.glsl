// The points of a Strand. Also compiles as SIMD lanes: see maths.glsl.
// Reads: StrandShape shape; strand_constants.glsl; blend.glsl; distances.glsl; stack_point.glsl.

// A woven strand's offset from its guides, in their frame. The phase is measured from the guides' tips, `toTip` metres
// away, since the guides of one braid start anywhere but end together. `size` is the share of its full size that the
// weave has here.
SHARED vec3 weaveOffset(Weave weave, vec4 slot, Real toTip, Real size) {
    Real turns = slot.z + toTip / weave.period;
    Real girth = weave.radius * max(size, weaveKnotGirth);
    Real swing = weave.radius * size;
    if (weave.bundles > 2.5f) {
        vec4 wave = sinTurns(vec4(turns, 2.0f * turns, 4.0f * turns, 0.0f));
        return vec3(girth * slot.x + plaitSwingWidth * swing * wave.x,
                    plaitSectionDepth * girth * slot.y + plaitSwingDepth * swing * (wave.y + plaitSharpness * wave.z), 0.0f);
    }
    if (weave.bundles > 1.5f) {
        vec4 turn = sinTurns(vec4(turns, turns + cosinePhase, 0.0f, 0.0f));
        Real outward = twistRadius * (swing + girth * slot.x);
        Real around = twistRadius * girth * slot.y;
        return vec3(outward * turn.y - around * turn.x, outward * turn.x + around * turn.y, 0.0f);
    }
    // A loc is matted: its ropes wind round it both ways, each at its own rate, and it is lumpy.
    Real spin = 64.0f + turns * (3.0f * slot.w - 1.5f);
    vec4 turn = sinTurns(vec4(spin, spin + cosinePhase, 0.37f * turns, 0.83f * turns));
    Real radius = locRadius * girth * (1.0f + locLumpiness * (turn.z + 0.6f * turn.w));
    return vec3(radius * (slot.x * turn.y - slot.y * turn.x), radius * (slot.x * turn.x + slot.y * turn.y), 0.0f);
}

// A strand's offset from the centre line of a classic braid, in that line's frame, `metres` past the tie. Each of the three
// bundles traces a figure of eight: it swings from side to side once while it passes over and under twice. A band
// ends the weave, and below the band the hair opens into a tuft.
SHARED vec3 braidOffset(vec4 braidSlot, Real metres) {
    Real along = min(metres / shape.braidLength, 1.0f);
    Real radius = shape.braidRadius * (1.0f - braidTaper * along);
    // The weave gets tighter as the braid gets thinner.
    Real turns = braidSlot.z + metres * (1.0f + braidPeriodTaper * along) / (braidPeriod * shape.braidRadius);
    vec4 swing = sinTurns(vec4(turns, 2.0f * turns, 0.0f, 0.0f));
    Real fromBand = (metres - shape.braidLength) / shape.braidRadius;
    Real woven = clamp(min(metres / shape.braidRadius - braidTieHalfLength, -braidBandHalfLength - fromBand) * braidWeaveRate,
                       0.0f, 1.0f);
    Real tuft = clamp((fromBand - braidBandHalfLength) * braidTuftRate, 0.0f, 1.0f);
    woven *= 2.0f - woven;
    Real girth = radius * min(metres / shape.braidRadius, 1.0f) *
                 (braidTiedGirth + braidWovenExtraGirth * woven + braidTuftExtraGirth * tuft * (2.0f - tuft));
    return vec3(braidSectionWidth * girth * braidSlot.x + braidSwingWidth * radius * woven * swing.x,
                braidSectionDepth * girth * braidSlot.y + braidSwingDepth * radius * woven * swing.y, 0.0f);
}

// A baby hair's offset from its guides, in their frame. It leaves the skin at its own angle, even against the flow, and
// bends as it goes.
SHARED vec3 babyHairOffset(uint seed, Real metres, Real u) {
    uint bits = hashBits(seed + babyHairSalt);
    float side = 2.0f * unitFloat(bits) - 1.0f;
    float bend = shape.babyHairStray * babyHairMostBend * (2.0f * unitFloat(bits * 0x9e3779b9u) - 1.0f);
    float rise = shape.babyHairStray * babyHairMostRise * unitFloat(bits * 0x85ebca6bu);
    Real turns = 2.0f + shape.babyHairStray * babyHairMostTurn * side * (0.35f + 0.65f * side * side * side * side) + bend * u;
    vec4 heading = sinTurns(vec4(turns, turns + cosinePhase, 0.0f, 0.0f));
    // Bending and rising would lengthen it, so it is drawn in by as much. 13 is a third of the square of a turn in radians.
    Real reach = metres / sqrt(1.0f + rise * rise + 13.0f * bend * bend * u * u);
    return vec3(reach * heading.x, reach * rise, reach * heading.y - metres);
}

// A point of a strand before collision, which collidedPosition() applies.
struct UncollidedPoint {
    vec3 axis;      // The point on the line that the curl winds around.
    vec3 curl;      // The curl's offset from the axis.
    Real gap;       // The least height that the axis may have above the skin.
    Real gridError; // What the distance grid reads on the true skin: the root's reading, fading toward the tip.
    Real maxLift;   // The furthest that collision may move the point, so that a coarse grid cannot stretch short hair.
};

// u runs from 0 at the root to 1 at the tip. `fullPath` may be false where needsFullPath() is; pass it as a
// constant, so that the compiler drops the code that is not needed.
SHARED UncollidedPoint pointOfStrand(Strand strand, Real u, bool fullPath) {
    Real t = u * strand.lengthScale;
    Real metres = t * strand.axisLength;
    Real along = t * shape.reach;
    Station at = stationAt(along);
    vec4 ramps = vec4(1.0f); // Width, clump, curl, frizz.
    if (fullPath && shape.hasRamps != 0u)
        ramps = rampsAt(u);

    vec4 blend = blendedPosition(strand.starts, strand.record.weights, at);
    uint weave = fullPath ? weaveNumberOf(strand.record.lookScales) : 0u;
    // A weave may start within the first segment, where the w also holds the guides' length.
    if (weave != 0u)
        blend.w = blend.w - pick(at.index < 1, strand.stack.lengthRatio * (1.0f - at.fraction), Real(0.0f));
    Real spread = clamp(blend.w, 0.0f, 1.0f); // See CurvePoint::position.
    vec3 axis = vec3(blend) + spread * strand.rootOffset;
    if (fullPath)
        axis += vec3(blend - strand.root) * strand.root.w;
    vec3 unclumped = axis;
    Real kept = 1.0f; // The share of the offsets between neighbouring strands that clumping leaves.
    // Clumping fades out at the tie of a braid. Past the tie, a strand's place depends on its own distance from the
    // tie, which differs from its clump's.
    bool braided = fullPath && shape.braidRadius > 0.0f;
    Real pullScale = braided ? ramps.y * min(braidClumpFadeRate * spread, 1.0f) : ramps.y;
    Real gathered = 0.0f; // How far the strand has joined its bundle of a weave.
    if (weave != 0u) {
        gathered = max(1.0f - weaveGatherRate * spread, 0.0f);
        pullScale = pullScale * (1.0f - gathered);
        kept = 1.0f - gathered;
    }
    pullScale = pick(u > 0.0f, pullScale, Real(0.0f));
    if (fullPath && strand.subClump.weight > 0.0f) {
        vec4 clump = positionAt(strand.subClump.start, stationAt(along * strand.subClump.parameterScale));
        Real pull = min(clump.w * strand.subClump.weight * pullScale, 1.0f);
        axis += (vec3(clump) - axis) * pull;
        kept *= 1.0f - pull;
    }
    vec4 frame;
    if (strand.clump.weight > 0.0f) {
        Station onClump = at;
        if (fullPath)
            onClump = stationAt(along * strand.clump.parameterScale);
        vec4 clump = positionAt(strand.clump.start, onClump);
        Real weight = strand.clump.weight - strand.clumpDelay * (shape.clumpStrength - clump.w);
        Real pull = min(clump.w * weight * pullScale, 1.0f);
        axis += (vec3(clump) - axis) * pull;
        kept *= 1.0f - pull;
        frame = frameAt(strand.clump.start, onClump);
    } else {
        frame = blendedFrame(strand.starts, strand.record.weights, at);
    }
    if (weave != 0u) {
        frame = blendedFrame(strand.starts, strand.record.weights, at);
        Real toTip = max(1.0f - along, 0.0f) * (shape.guideLength * strand.stack.lengthRatio);
        axis += rotated(frame, weaveOffset(shape.weaves[weave - 1u], strand.braidSlot, toTip, max(-1.0f * blend.w, 0.0f))) * gathered;
        spread = max(spread, wovenSpread * gathered);
    }

    Truth isPastTie = metres > strand.record.waveStart;
    if (braided && anyOf(isPastTie)) {
        frame = pick(isPastTie, blendedFrame(strand.starts, strand.record.weights, at), frame);
        axis = pick(isPastTie, axis + rotated(frame, braidOffset(strand.braidSlot, metres - strand.record.waveStart)), axis);
        spread = pick(isPastTie, max(spread, minBraidSpread), spread);
    }

    vec4 phases = strand.stylePhases + metres * strand.styleRates;
    Real curlScale = 1.0f;
    Real handedness = strand.handedness;
    if (fullPath && shape.curlVariation + shape.switchbacks > 0.0f) {
        CurlDetail detail = curlDetail(strand.curlBits, strand.stack.subject, shape.curlVariation, shape.switchbacks,
                                       metres * strand.styleRates.x, min(t, 1.0f));
        phases = phases + vec4(detail.turns, detail.turns, 0.0f, 0.0f);
        curlScale = detail.radius;
        handedness *= detail.handedness;
    }
    vec4 style = sinTurns(phases);
    vec4 noise = sinTurns(strand.frizzPhases + metres * strand.frizzRates);
    // Curls and waves swell where the simulation compresses a guide, which raises w above 1. The first and last
    // segments are left out, because there a w above 1 holds the guide's length or marks it as sculpted.
    Real swell = pick(at.index > 0 && at.index < int(shape.guidePoints) - 2, max(blend.w, spread), spread);
    // Waves, frizz and curls grow from nothing at the root, so that the strand starts exactly there.
    Real wave = strand.wave * ramps.z * swell * min(waveOpeningRate * metres * shape.waveFrequency, 1.0f);
    Real frizz = strand.frizz * ramps.w * spread * min(t, 1.0f) * (2.0f - min(t, 1.0f));
    Real radius = strand.curlRadius * ramps.z * swell * min(metres * shape.curlFrequency, 1.0f) * curlScale;
    vec3 aside = vec3(wave * waveAcross * style.z + frizz * (noise.x + frizzFineAmplitude * noise.z),
                      wave * waveOutward * style.w + frizz * (noise.y + frizzFineAmplitude * noise.w), 0.0f);
    Real standsOut = 0.0f;
    if (fullPath && strand.stray.w > 0.0f) {
        vec4 bend = sinTurns(strand.frizzPhases + u * (minStrayBendTurns + strand.stray.w));
        vec3 tipOffset = vec3(strand.stray);
        aside += (tipOffset * u + vec3(bend.x, bend.y, 0.0f) * (strayBendAmplitude * length(tipOffset))) * (u * spread);
        standsOut = length(tipOffset) * (u * u * spread);
    }

    if (fullPath && (strand.record.lookScales & babyHairBit) != 0u)
        aside += babyHairOffset(strand.record.seed, metres, u);
    if (fullPath && shape.ringletCurves != absent && strand.clump.weight > 0.0f) {
        int curve = shape.ringletCurves + 2 * (rampSteps + 1) * int(strand.record.clump);
        Real place = min(along * (strand.clump.parameterScale / shape.ringletReach), 1.0f);
        aside += vec3(curveAt(curve, place), curveAt(curve + rampSteps + 1, place), 0.0f) *
                 (shape.curlRadius * float(strand.record.styleScales >> 8u & 255u) / float(scaleOfOne));
    }
    vec3 curl = vec3(radius * style.y, radius * handedness * style.x, 0.0f);
    Real stackMove = 0.0f;
    if (fullPath && shape.shapeEntriesEnd > shape.lengthEntriesEnd) {
        StackPoint modified = throughStack(stackPointAt(strand.stack, unclumped, frame, metres, along, spread, kept),
                                           strand.summary.pointEntries, u, t);
        aside += modified.moved;
        curl += modified.curl;
        radius = radius + modified.curlRadius;
        stackMove = length(modified.moved);
        standsOut = standsOut + length(modified.own);
    }

    UncollidedPoint point;
    point.axis = axis + rotated(frame, aside);
    if (fullPath)
        point.axis += vec3(strand.streaming) * standsOut;
    point.curl = vec3(0.0f);
    if (anyOf(radius > 0.0f))
        point.curl = pick(radius > 0.0f, rotated(frame, curl), point.curl);
    // The axis stays one curl radius clear of the skin, so a ringlet rests on the skin and stays round.
    point.gap = radius + min(shape.skinGap, skinGapSlope * metres);
    point.gridError = min(strand.record.rootDistance, 0.0f) * (1.0f - u);
    point.maxLift = point.gap + maxLiftSlope * metres + stackMove;
    return point;
}

SHARED UncollidedPoint pointBeforeCollision(Strand strand, Real u) {
    return pointOfStrand(strand, u, true);
}

// Pushes a point that is inside the skin out of it, by at most `most` at a time. From deep inside, one push along the
// distance grid's gradient does not reach the surface.
SHARED vec3 clearedPosition(vec3 position, Real gridError, Real most) {
    Truth isInside = most > 0.0f;
    int pushes = 0;
    do {
        vec4 obstacle = nearestObstacle(position);
        isInside = isInside && obstacle.w < gridError;
        position = pick(isInside, position + obstacleNormal(obstacle) * min(1.05f * (gridError - obstacle.w), most), position);
    } while (++pushes < 3 && anyOf(isInside));
    return position;
}

// The point's final position: its axis is lifted to at least `gap` above the skin. The lift fades to nothing at
// twice that height, so that layers of hair are squeezed together and not flattened into one shell. A root has no
// gap, and stays where it is.
SHARED vec3 collidedPosition(UncollidedPoint point) {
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
    position = pick(isNear, position + obstacleNormal(obstacle) * min(lift, point.maxLift), position);
    // The stack can move a point deep into the skin, or swing a curl into a fold of it.
    Truth needsClearing = isNear && (height < 0.0f || dot(point.curl, point.curl) > 0.0f);
    if (shape.shapeEntriesEnd > shape.lengthEntriesEnd && anyOf(needsClearing))
        position = clearedPosition(position, point.gridError, pick(needsClearing, point.maxLift, Real(0.0f)));
    return position;
}
