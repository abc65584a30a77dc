// The points of a strand from a file, which moves with its guides and takes the stack.
// Reads: strand.glsl; sourcePosition() and sourceShare(), which give a point of the file's strands and its share of its
// strand's length. restGuides[] holds the unsculpted guides, and then the centre lines of the clumps at rest.

SHARED vec4 blendedTurn(vec3 weights, vec4 a, vec4 b, vec4 c) {
    return abs(weights.x) * a + abs(weights.y) * b + abs(weights.z) * c;
}

SHARED vec3 guideDisplacement(int start, Station at) {
    int i = start + at.index;
    return vec3(positionAt(start, at) - mix(restGuides[i].position, restGuides[i + 1].position, at.fraction));
}

// Poses the point `rest` of an imported strand. The point moves as the strand's guides do, and its offset from
// them rotates with the skin. `turn` is the blend of the rotations of the guides' roots. With the guides at rest,
// the result is `rest`.
SHARED vec3 importedPoint(StrandRecord record, vec3 restRoot, vec3 rest, float u, vec4 turn) {
    Starts starts = guideStarts(record);
    Station at = stationAt(u);
    vec3 moved = abs(record.weights.x) * guideDisplacement(starts.x, at) +
                 abs(record.weights.y) * guideDisplacement(starts.y, at) +
                 abs(record.weights.z) * guideDisplacement(starts.z, at);
    vec3 aside = rest + moved - vec3(blendedPosition(starts, record.weights, at));
    vec3 rootAside = restRoot - abs(record.weights.x) * vec3(restGuides[starts.x].position) -
                     abs(record.weights.y) * vec3(restGuides[starts.y].position) -
                     abs(record.weights.z) * vec3(restGuides[starts.z].position);
    moved += (record.rootOffset - rootAside) + (rotated(turn, aside - rootAside) - (aside - rootAside));
    vec4 obstacle = nearestObstacle(rest + moved);
    float depth = min(record.rootDistance, 0.0f) * (1.0f - u) - obstacle.w;
    return rest + moved + obstacleNormal(obstacle) * clamp(depth, 0.0f, length(moved));
}

// Point `index` of centre line number `line`, which is one of the file's strands.
SHARED CurvePoint importedClumpPoint(StrandRecord record, uint line, uint index, vec4 turn) {
    uint first = (shape.guideCount + line) * shape.guidePoints;
    CurvePoint point = restGuides[first + index];
    point.position = vec4(importedPoint(record, vec3(restGuides[first].position), vec3(point.position),
                                        float(index) / float(shape.guidePoints - 1u), turn), point.position.w);
    return point;
}

// A place on one of the file's strands: the index of a point, and the fraction of the way to the next.
struct SourcePlace {
    int index;
    float fraction;
};

// Point `k` of a strand of `count` points from `first` on, when each of its segments is divided into `pieces`.
SHARED SourcePlace sourcePlaceOf(int first, int count, int k, int pieces) {
    int segment = min(k / pieces, count - 2);
    SourcePlace place;
    place.index = first + segment;
    place.fraction = float(k - segment * pieces) / float(pieces);
    return place;
}

SHARED float shareAtPlace(SourcePlace place) {
    return (1.0f - place.fraction) * sourceShare(place.index) + place.fraction * sourceShare(place.index + 1);
}

SHARED vec3 positionAtPlace(SourcePlace place) {
    return (1.0f - place.fraction) * sourcePosition(place.index) + place.fraction * sourcePosition(place.index + 1);
}

// The place at `share` of the length of the strand that starts at `first`. It must be no later than `latest`.
SHARED SourcePlace placeAtShare(int first, SourcePlace latest, float share) {
    int high = latest.index;
    while (first < high) {
        int middle = (first + high + 1) / 2;
        high = sourceShare(middle) > share ? middle - 1 : high;
        first = sourceShare(middle) > share ? first : middle;
    }
    SourcePlace place;
    place.index = first;
    place.fraction = (share - sourceShare(first)) / max(sourceShare(first + 1) - sourceShare(first), 1e-9f);
    return place;
}

// The point at `place` of the strand that starts at `first`, posed and with the stack applied. A strand that the stack
// or a cut shortens keeps its number of points, which slide toward its root. `turn` is as for importedPoint(), which is skipped
// unless `hasMoved`.
SHARED vec3 modifiedImportedPoint(StrandRecord record, StackSubject subject, StackSummary summary, int first,
                                  SourcePlace place, vec4 turn, bool hasMoved) {
    float u = shareAtPlace(place);
    float trimmed = min(float(record.sizeScales & 0xffffu) / float(wideScaleOfOne), 1.0f);
    float end = trimmed * summary.lengthFactor / sqrt(1.0f + summary.takeUp);
    if (end < 1.0f && u > 0.0f)
        place = placeAtShare(first, place, u * end);
    vec3 position = positionAtPlace(place);
    if (hasMoved)
        position = importedPoint(record, sourcePosition(first), position, u * end, turn);
    if (shape.shapeEntriesEnd == shape.lengthEntriesEnd)
        return position;

    float metres = shape.guideLength * float(stackWords[shape.sourceSizes + subject.slot] & 0xffffu) / float(wideScaleOfOne);
    StackStrand strand;
    strand.subject = subject;
    strand.metres = end * metres;
    strand.lengthRatio = metres / shape.guideLength;
    strand.end = end;
    vec4 frame = blendedFrame(guideStarts(record), record.weights, stationAt(u * end));
    StackPoint point = throughStack(stackPointAt(strand, position, frame, u * strand.metres, u * end, 1.0f, 1.0f),
                                    summary.pointEntries, u, u * end);
    // The skin only undoes what the stack did, so a strand that the stack leaves alone stays as its file has it.
    vec3 moved = rotated(frame, point.moved + point.curl);
    return clearedPosition(position + moved, min(record.rootDistance, 0.0f) * (1.0f - u), length(moved));
}
