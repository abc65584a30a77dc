// Calls visit(tile, segment, depth), which is defined first, for each tile where the segment may be seen.
// Returns whether there was one. Two shaders may round differently, and filling must never find more tiles than
// counting did, so counting passes a `slack` of 1.
bool walkTiles(uint i, float share, float slack) {
    ScreenSegment s;
    if (!projectSegment(points[i], points[i + 1u], s))
        return false;

    // In tiles from here on, and y is the segment's longer axis: the inner loop is then short for a whole wave.
    vec2 a = s.a / float(tileSize);
    vec2 along = s.b / float(tileSize) - a;
    vec2 last = vec2(frame.tiles - 1);
    vec2 strides = vec2(1.0, frame.tiles.x);
    if (abs(along.x) > abs(along.y)) {
        a = a.yx;
        along = along.yx;
        last = last.yx;
        strides = strides.yx;
    }
    // A tile's pixel centres stop half a pixel short of its edge.
    float margin = (reachOf(max(s.widths.x, s.widths.y) / share) - 0.25 + 0.02 * slack) / float(tileSize);
    vec2 low = max(floor(min(a, a + along) - margin), 0.0);
    vec2 high = min(floor(max(a, a + along) + margin), last);
    float squaredLength = dot(along, along);
    if (!isFiniteNumber(squaredLength + margin) || squaredLength <= 0.0 || low.x > high.x || low.y > high.y)
        return false;

    vec2 inverseDepths = 1.0 / s.depths;
    vec2 perTile = along / squaredLength;
    // From the tile's middle to its nearer side, as a fraction of the segment.
    float toNearerSide = 0.5 * sign(s.depths.x - s.depths.y) * (abs(perTile.x) + abs(perTile.y));
    float perRow = 1.0 / along.y;
    bool seen = false;
    for (float y = low.y; y <= high.y; ++y) {
        vec2 span = a.x + along.x * clamp((vec2(y - margin, y + 1.0 + margin) - a.y) * perRow, 0.0, 1.0);
        float right = min(floor(max(span.x, span.y) + margin), high.x);
        for (float x = max(floor(min(span.x, span.y) - margin), low.x); x <= right; ++x) {
            uint tile = uint(dot(vec2(x, y), strides));
            float t = dot(vec2(x, y) + 0.5 - a, perTile);
            float inverseNearest = mix(inverseDepths.x, inverseDepths.y, clamp(t + toNearerSide, 0.0, 1.0));
            if (inverseNearest * tileDepths[tile] > 1.0 - 1e-5 * slack) {
                visit(tile, i, sortingDepth(inverseDepths, t));
                seen = true;
            }
        }
    }
    return seen;
}
