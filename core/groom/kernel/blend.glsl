// Interpolation along guides and between them. Also compiles as SIMD lanes: see maths.glsl.
// Reads: StrandShape shape; curvePosition(), curveFrame() and rampKey().

// A position along a curve: the index of a point, and the fraction of the way to the next point.
struct Station {
    Whole index; // Signed, which lets a C++ compiler fold the additions into its addresses.
    Real fraction;
};

// t runs from 0 at a curve's root to 1 at its tip.
SHARED Station stationAt(Real t) {
    Real place = t * float(int(shape.guidePoints) - 1);
    Whole index = min(Whole(place), int(shape.guidePoints) - 2);
    Station station;
    station.index = index;
    station.fraction = place - Real(index);
    return station;
}

// The factors on width, clump, curl and frizz.
SHARED vec4 rampsAt(Real u) {
    Real place = u * float(rampSteps);
    Whole index = min(Whole(place), rampSteps - 1);
    vec4 first = rampKey(index);
    return first + (place - Real(index)) * (rampKey(index + 1) - first);
}

SHARED vec4 positionAt(int start, Station at) {
    vec4 first = curvePosition(start, at.index, 0);
    vec4 chord = curvePosition(start, at.index, 1) - first;
    vec4 straight = first + at.fraction * chord;
    if (shape.isSmooth == 0u || !anyOf(at.fraction > 0.0f && at.fraction < 1.0f))
        return straight;
    // A Catmull-Rom spline, written as the chord plus a bulge from the bends at its two ends. A curve has no bend at
    // its root or its tip, and runs straight on past the tip. The w is not smoothed.
    int lastSegment = int(shape.guidePoints) - 2;
    vec3 bendBefore = vec3(chord - (first - curvePosition(start, max(at.index + (-1), Whole(0)), 0)));
    vec3 bendAfter = vec3(curvePosition(start, min(at.index + 1, Whole(lastSegment)), 1) - first - chord - chord);
    Real f = min(at.fraction, 1.0f);
    Real bulge = 0.5f * f * (f - 1.0f);
    return straight + vec4(pick(at.index > 0, bulge * (1.0f - f), Real(0.0f)) * bendBefore +
                               pick(at.index < lastSegment, bulge * f, Real(0.0f)) * bendAfter, 0.0f);
}

SHARED vec4 frameAt(int start, Station at) {
    vec4 first = curveFrame(start, at.index, 0);
    return first + at.fraction * (curveFrame(start, at.index, 1) - first);
}

SHARED vec4 blendedPosition(Starts starts, vec3 weights, Station at) {
    return abs(weights.x) * positionAt(starts.x, at) + abs(weights.y) * positionAt(starts.y, at) +
           abs(weights.z) * positionAt(starts.z, at);
}

SHARED vec4 blendedFrame(Starts starts, vec3 weights, Station at) {
    return weights.x * frameAt(starts.x, at) + weights.y * frameAt(starts.y, at) + weights.z * frameAt(starts.z, at);
}
