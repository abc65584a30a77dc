// Keeps the length of simulated strands. Guides keep their length as they move, but a strand does not where its
// guides diverge, where it is pulled toward its clump or where it is lifted over the skin. So the strand's tip is
// moved back or forward along the same curve until the strand has its rest length.
// Reads: strand.glsl.

// A strand may differ from its rest length by this share, which spares most strands the search in fitFibre(). With
// what that search leaves over, the difference stays under 0.5%.
const float fibreLengthTolerance = 0.0049f;

SHARED float lengthUpTo(Strand strand, float end) {
    int segments = int(shape.segments);
    vec3 before = rootOfStrand(strand);
    float metres = 0.0f;
    for (int k = 1; k <= segments; ++k) {
        vec3 point = collidedPosition(pointBeforeCollision(strand, end * shareOfLength(float(k) / float(segments), shape.rootCrowding)));
        metres += length(point - before);
        before = point;
    }
    return metres;
}

SHARED float lengthError(float metres, float restMetres) {
    return metres - clamp(metres, restMetres * (1.0f - fibreLengthTolerance), restMetres * (1.0f + fibreLengthTolerance));
}

// The correction that gives a strand its rest length.
struct FibreFit {
    float end; // The u at which the strand ends.
    // The share by which the strand is then scaled up about its root. It is needed only where the length jumps as
    // `end` changes, because collision pushes a point out of the other side of an obstacle.
    float growth;
};

SHARED vec3 fittedPoint(Strand strand, FibreFit fit, float u) {
    vec3 point = collidedPosition(pointBeforeCollision(strand, fit.end * u));
    return point + (point - rootOfStrand(strand)) * fit.growth;
}

// Searches for FibreFit::end by the secant method, and bisects when a step would leave the bracket. `metres` is the
// strand's length up to u = 1.
SHARED FibreFit fitFibre(Strand strand, float metres, float restMetres) {
    float wanted = metres - lengthError(metres, restMetres);
    float end = 1.0f;
    float slope = metres;
    float tooShort = 0.0f;
    float tooLong = 3.0f;
    for (int tries = 0; tries < 10 && abs(wanted - metres) > 5e-5f * restMetres; ++tries) {
        tooShort = metres < wanted ? end : tooShort;
        tooLong = metres < wanted ? tooLong : end;
        float next = end + (wanted - metres) / slope;
        if (!(next > tooShort && next < tooLong))
            next = 0.5f * (tooShort + tooLong);
        float reached = lengthUpTo(strand, next);
        slope = max(abs(reached - metres) / max(abs(next - end), 1e-6f), 0.3f * restMetres);
        metres = reached;
        end = next;
    }
    FibreFit fit;
    fit.end = end;
    fit.growth = (wanted - metres) / max(metres, 1e-20f);
    return fit;
}
