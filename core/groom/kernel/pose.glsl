// Reads: StrandShape shape; CurvePoint restGuides[]; GuideMotion motion[]. Writes: CurvePoint curves[].

// Puts a guide where its root and the simulation have it. Each frame is the rest frame under the turn that the
// root and the segments before it have made, so the twist that was groomed is kept.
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
        // At rest this adds exactly nothing.
        wanted += rotated(root.turn, wanted - restRoot) - (wanted - restRoot) + (vec3(root.position) - restRoot);
        vec3 edge = wanted - previous;
        // The motion may date from before the guide was regrown to another length.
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
