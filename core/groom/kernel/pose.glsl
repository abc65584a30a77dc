// Reads: StrandShape shape; CurvePoint restGuides[]; GuideMotion motion[]. Writes: CurvePoint curves[].

// Poses a guide from its posed root and its simulated motion. Each frame is the rest frame, rotated by the root's
// rotation and by the bends of the segments before it, which keeps the twist that the guide was groomed with.
SHARED void poseGuide(uint guide, GuideRoot root) {
    uint first = guide * shape.guidePoints;
    uint last = first + shape.guidePoints - 1u;
    vec4 turn = root.turn;
    vec3 restRoot = vec3(restGuides[first].position);
    vec3 previous = root.position;
    curves[first].position = vec4(previous, restGuides[first].position.w);
    curves[first].frame = composed(turn, restGuides[first].frame);
    for (uint i = first + 1u; i <= last; ++i) {
        CurvePoint point = restGuides[i];
        vec3 restEdge = vec3(point.position - restGuides[i - 1u].position);
        vec3 wanted = vec3(point.position) + vec3(motion[i].offset);
        // Written as a sum of differences, so that at rest it adds exactly 0, with no rounding error.
        wanted += rotated(root.turn, wanted - restRoot) - (wanted - restRoot) + (vec3(root.position) - restRoot);
        vec3 edge = wanted - previous;
        // The segment's length comes from the rest guide, because the motion may have been simulated before the guide
        // was regrown to another length.
        vec3 position = previous + edge * (length(restEdge) * (1.0f + motion[i].offset.w) / max(length(edge), 1e-20f));
        turn = transported(turn, rotated(turn, restEdge), edge);
        // Strands scale their curls and waves by w.
        float swell = i < last ? 1.0f + 0.5f * (motion[i].velocity.w + motion[i + 1u].velocity.w) : 1.0f;
        point.position = vec4(position, point.position.w * swell);
        point.frame = composed(turn, point.frame);
        curves[i] = point;
        previous = position;
    }
}
