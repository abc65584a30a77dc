// Guides keep their length as they move, but a blend of guides that part ways does not, nor a strand that leans
// toward its clump or is lifted over the skin. So a moving strand ends sooner or later along the same curve.
// Reads: strand.glsl.

// A strand may be longer or shorter than at rest by this share, which spares most of them the search.
const float lengthPlay = 0.005f;

SHARED float lengthUpTo(Strand strand, float end, int segments) {
    vec3 before = rootOfStrand(strand);
    float metres = 0.0f;
    for (int k = 1; k <= segments; ++k) {
        vec3 point = keptOutside(loosePoint(strand, end * (float(k) / float(segments))));
        metres += length(point - before);
        before = point;
    }
    return metres;
}

SHARED float lengthError(float metres, float restMetres) {
    return metres - clamp(metres, restMetres * (1.0f - lengthPlay), restMetres * (1.0f + lengthPlay));
}

// What gives a strand its length of rest.
struct FibreFit {
    float end;    // The u of its tip.
    float growth; // From its root, as a share. Only one whose lift jumps from one side of a skin to the other needs any.
};

SHARED vec3 fittedPoint(Strand strand, FibreFit fit, float u) {
    vec3 point = keptOutside(loosePoint(strand, fit.end * u));
    return point + (point - rootOfStrand(strand)) * fit.growth;
}

// By the secant method, or by halves where that strays. `metres` is its length up to a u of 1.
SHARED FibreFit fitFibre(Strand strand, float metres, float restMetres, int segments) {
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
        float reached = lengthUpTo(strand, next, segments);
        slope = max(abs(reached - metres) / max(abs(next - end), 1e-6f), 0.3f * restMetres);
        metres = reached;
        end = next;
    }
    FibreFit fit;
    fit.end = end;
    fit.growth = (wanted - metres) / max(metres, 1e-20f);
    return fit;
}
