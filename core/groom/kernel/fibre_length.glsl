// Keeps the length of a simulated strand. Guides keep their length as they move, but a strand does not where its
// guides diverge, where it is pulled toward its clump or where it is lifted over the skin. So its segments are
// stretched or shrunk, most toward the tip, where hair is free and a change shows least.
// Reads: pointAt() and movePoint(), in the groom's space; obstacles.glsl.

// The strand has `count` points from `first` on. It may differ from its rest length by the share `tolerance`.
SHARED void keepLength(uint first, uint count, float restMetres, float tolerance) {
    // Pushing points out of the skin changes the length again, so the last rounds do without.
    for (int round = 0; round < 4; ++round) {
        float metres = 0.0f;
        float weighted = 0.0f;
        vec3 before = pointAt(first);
        for (uint k = 1u; k < count; ++k) {
            vec3 point = pointAt(first + k);
            float edge = length(point - before);
            metres += edge;
            weighted += edge * metres * metres * metres;
            before = point;
        }
        float missing = clamp(metres, restMetres * (1.0f - tolerance), restMetres * (1.0f + tolerance)) - metres;
        if (abs(missing) <= 5e-5f * restMetres || !(weighted > 0.0f))
            return;

        // A large change would ruin the tip, so it is spread evenly.
        float even = clamp(10.0f * abs(missing) / metres - 1.0f, 0.0f, 1.0f);
        float evenChange = even * missing / metres;
        float tipChange = (1.0f - even) * missing / weighted;
        vec3 shift = vec3(0.0f);
        metres = 0.0f;
        before = pointAt(first);
        for (uint k = 1u; k < count; ++k) {
            vec3 point = pointAt(first + k);
            metres += length(point - before);
            shift += (point - before) * (evenChange + tipChange * metres * metres * metres);
            before = point;
            point += shift;
            if (round < 2 && !isSurelyClear(point, 0.0f)) {
                vec4 obstacle = nearestObstacle(point);
                point += obstacleNormal(obstacle) * clamp(-obstacle.w, 0.0f, length(shift));
            }
            movePoint(first + k, point);
        }
    }
}
