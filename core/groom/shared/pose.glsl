// Reads: StrandShape shape; CurvePoint restGuides[]; GuideMotion motion[]. Writes: CurvePoint curves[].

// Puts a guide where the simulation has it. Each frame is the rest frame under the turn that the segments
// before it have made, so the twist that was groomed is kept.
SHARED void poseGuide(uint guide, mat3 worldToGroom) {
    uint first = guide * shape.guidePoints;
    vec4 turn = noRotation();
    vec3 previous = vec3(restGuides[first].position);
    curves[first] = restGuides[first];
    for (uint i = first + 1u; i < first + shape.guidePoints; ++i) {
        CurvePoint point = restGuides[i];
        vec3 restEdge = vec3(point.position - restGuides[i - 1u].position);
        vec3 edge = vec3(point.position) + worldToGroom * vec3(motion[i].offset) - previous;
        // The motion may date from before the guide was regrown to another length.
        vec3 position = previous + edge * (length(restEdge) / max(length(edge), 1e-20f));
        turn = transported(turn, rotated(turn, restEdge), edge);
        point.position = vec4(position, point.position.w);
        point.frame = composed(turn, point.frame);
        curves[i] = point;
        previous = position;
    }
}
