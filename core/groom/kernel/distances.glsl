// Signed distances to the obstacles. Also compiles as SIMD lanes: see maths.glsl.
// Reads: ObstacleLayout obstacles; gridAt() and gridSquare().

const float farAway = 1e9f;

// The grid's gradient (not of unit length) and, in w, its value.
SHARED vec4 sampleGrid(vec3 point) {
    vec3 cell = (point - obstacles.gridOrigin) * obstacles.cellsPerMetre;
    Truth isInside = cell.x >= 0.0f && cell.y >= 0.0f && cell.z >= 0.0f && cell.x < float(obstacles.gridSize.x - 1) &&
                     cell.y < float(obstacles.gridSize.y - 1) && cell.z < float(obstacles.gridSize.z - 1);
    vec4 outside = vec4(0.0f, 1.0f, 0.0f, farAway);
    if (!anyOf(isInside))
        return outside;

    ivec3 corner = ivec3(cell);
    vec3 f = cell - vec3(corner);
    int row = obstacles.gridSize.x;
    int slice = row * obstacles.gridSize.y;
    Whole i = pick(isInside, corner.x + corner.y * row + corner.z * slice, Whole(0));
    vec4 back = gridSquare(i, row);
    vec4 alongZ = gridSquare(i + slice, row) - back;
    vec4 square = back + f.z * alongZ;
    Real low = square.x + f.x * (square.y - square.x);
    Real high = square.z + f.x * (square.w - square.z);
    vec4 inside = vec4(mix(square.y - square.x, square.w - square.z, f.y), high - low,
                       mix(mix(alongZ.x, alongZ.y, f.x), mix(alongZ.z, alongZ.w, f.x), f.y), low + f.y * (high - low));
    return pick(isInside, inside, outside);
}

// True only if no obstacle is within `reach` of the point; false may mean either. It reads one grid node, and so
// spares most points the eight reads of sampleGrid().
SHARED Truth isSurelyClear(vec3 point, Real reach) {
    ivec3 cell = ivec3((point - obstacles.gridOrigin) * obstacles.cellsPerMetre + 0.5f);
    if (obstacles.proxyCount > 0)
        return Truth(false);
    Truth isInside = isIndexBelow(cell.x, obstacles.gridSize.x) && isIndexBelow(cell.y, obstacles.gridSize.y) &&
                     isIndexBelow(cell.z, obstacles.gridSize.z);
    if (!anyOf(isInside))
        return Truth(true);
    Real nearest = gridAt(pick(isInside, cell.x + obstacles.gridSize.x * (cell.y + obstacles.gridSize.y * cell.z), Whole(0)));
    return !isInside || (nearest - reach) * obstacles.cellsPerMetre > 1.0f;
}

SHARED vec4 sampleProxy(Proxy proxy, vec3 point) {
    vec3 relative = point - proxy.centre;
    Real u = dot(relative, proxy.halfU) / (dot(proxy.halfU, proxy.halfU) + 1e-20f);
    Real v = dot(relative, proxy.halfV) / (dot(proxy.halfV, proxy.halfV) + 1e-20f);
    vec3 away = relative - clamp(u, -1.0f, 1.0f) * proxy.halfU - clamp(v, -1.0f, 1.0f) * proxy.halfV;
    vec4 nearest = vec4(away, length(away) - proxy.radius);
    Truth isOver = abs(u) < 1.0f && abs(v) < 1.0f;
    if (proxy.depth > 0.0f && anyOf(isOver)) {
        vec3 face = normalize(cross(proxy.halfU, proxy.halfV));
        nearest = pick(isOver && dot(away, face) > -proxy.depth, vec4(face, dot(away, face)), nearest);
    }
    return nearest;
}

// The direction out of the nearest obstacle (not of unit length) and, in w, the signed distance to it.
SHARED vec4 nearestObstacle(vec3 point) {
    vec4 nearest = sampleGrid(point);
    for (int i = 0; i < obstacles.proxyCount; ++i) {
        vec4 candidate = sampleProxy(obstacles.proxies[i], point);
        nearest = pick(candidate.w < nearest.w, candidate, nearest);
    }
    return nearest;
}

// The unit direction out of an obstacle, from the result of nearestObstacle().
SHARED vec3 obstacleNormal(vec4 obstacle) {
    return vec3(obstacle) * (1.0f / sqrt(dot(vec3(obstacle), vec3(obstacle)) + 1e-30f));
}
