// Calls visit(tile, segment, depth), which is defined first, for each tile where the segment may be seen.
// Returns whether there was one. Two shaders may round differently, and filling must never find more tiles than
// counting did, so counting passes a `slack` of 1.
bool walkTiles(uint i, float share, float slack) {
    uint strand = (i - draw.firstPoint) / draw.strandPoints;
    ScreenSegment s;
    if (float(strand) >= share * float(draw.strandsDrawn) || !projectSegment(points[i], points[i + 1u], s))
        return false;

    // In tiles, from here on. A tile's pixel centres stop half a pixel short of its edge.
    float margin = (reachOf(max(s.widths.x, s.widths.y) / share) - 0.25 + 0.02 * slack) / float(tileSize);
    vec2 a = s.a / float(tileSize);
    vec2 along = s.b / float(tileSize) - a;
    vec2 last = vec2(frame.tiles - 1);
    vec2 low = max(floor(min(a, a + along) - margin), 0.0);
    vec2 high = min(floor(max(a, a + along) + margin), last);
    float squaredLength = dot(along, along);
    if (!(low.x <= high.x && low.y <= high.y && squaredLength > 0.0))
        return false;

    // From the tile's middle to its nearer side, as a fraction of the segment.
    float toNearerSide = 0.5 * sign(s.depths.x - s.depths.y) * (abs(along.x) + abs(along.y)) / squaredLength;
    float perRow = 1.0 / (abs(along.y) > 1e-6 ? along.y : 1e-6);
    bool seen = false;
    for (float y = low.y; y <= high.y; ++y) {
        vec2 span = a.x + along.x * clamp((vec2(y - margin, y + 1.0 + margin) - a.y) * perRow, 0.0, 1.0);
        float right = min(floor(max(span.x, span.y) + margin), high.x);
        for (float x = max(floor(min(span.x, span.y) - margin), low.x); x <= right; ++x) {
            uint tile = uint(y) * uint(frame.tiles.x) + uint(x);
            float t = clamp(dot(vec2(x, y) + 0.5 - a, along) / squaredLength + toNearerSide, 0.0, 1.0);
            float nearest = s.depths.x * s.depths.y / mix(s.depths.y, s.depths.x, t);
            if (nearest * (1.0 - 1e-5 * slack) < tileDepths[tile]) {
                visit(tile, i, nearest);
                seen = true;
            }
        }
    }
    return seen;
}
