// Reads: ObstacleLayout obstacles; float gridDistances[].

const float farAway = 1e9f;

// The grid's gradient (not of unit length) and, in w, its value.
SHARED vec4 sampleGrid(vec3 point) {
    vec3 cell = (point - obstacles.gridOrigin) * obstacles.cellsPerMetre;
    if (!(cell.x >= 0.0f && cell.y >= 0.0f && cell.z >= 0.0f && cell.x < float(obstacles.gridSize.x - 1) &&
          cell.y < float(obstacles.gridSize.y - 1) && cell.z < float(obstacles.gridSize.z - 1)))
        return vec4(0.0f, 1.0f, 0.0f, farAway);

    ivec3 corner = ivec3(cell);
    vec3 f = cell - vec3(corner);
    int row = obstacles.gridSize.x;
    int slice = row * obstacles.gridSize.y;
    int i = corner.x + corner.y * row + corner.z * slice;
    int k = i + slice;
    vec4 back = vec4(gridDistances[i], gridDistances[i + 1], gridDistances[i + row], gridDistances[i + row + 1]);
    vec4 front = vec4(gridDistances[k], gridDistances[k + 1], gridDistances[k + row], gridDistances[k + row + 1]);
    vec4 alongZ = front - back;
    vec4 square = back + f.z * alongZ;
    float low = square.x + f.x * (square.y - square.x);
    float high = square.z + f.x * (square.w - square.z);
    return vec4(mix(square.y - square.x, square.w - square.z, f.y), high - low,
                mix(mix(alongZ.x, alongZ.y, f.x), mix(alongZ.z, alongZ.w, f.x), f.y), low + f.y * (high - low));
}

// True only if nothing is within `reach`. It reads one cell, and so spares most points the full sample.
SHARED bool isSurelyClear(vec3 point, float reach) {
    ivec3 cell = ivec3((point - obstacles.gridOrigin) * obstacles.cellsPerMetre + 0.5f);
    if (obstacles.proxyCount > 0)
        return false;
    if (uint(cell.x) >= uint(obstacles.gridSize.x) || uint(cell.y) >= uint(obstacles.gridSize.y) || uint(cell.z) >= uint(obstacles.gridSize.z))
        return true;
    return (gridDistances[cell.x + obstacles.gridSize.x * (cell.y + obstacles.gridSize.y * cell.z)] - reach) * obstacles.cellsPerMetre > 1.0f;
}

SHARED vec4 sampleProxy(Proxy proxy, vec3 point) {
    vec3 relative = point - proxy.centre;
    float u = dot(relative, proxy.halfU) / (dot(proxy.halfU, proxy.halfU) + 1e-20f);
    float v = dot(relative, proxy.halfV) / (dot(proxy.halfV, proxy.halfV) + 1e-20f);
    vec3 away = relative - clamp(u, -1.0f, 1.0f) * proxy.halfU - clamp(v, -1.0f, 1.0f) * proxy.halfV;
    if (proxy.depth > 0.0f && abs(u) < 1.0f && abs(v) < 1.0f) {
        vec3 face = normalize(cross(proxy.halfU, proxy.halfV));
        if (dot(away, face) > -proxy.depth)
            return vec4(face, dot(away, face));
    }
    return vec4(away, length(away) - proxy.radius);
}

// The way out of the nearest obstacle (not of unit length) and, in w, the signed distance to it.
SHARED vec4 nearestObstacle(vec3 point) {
    vec4 nearest = sampleGrid(point);
    for (int i = 0; i < obstacles.proxyCount; ++i) {
        vec4 candidate = sampleProxy(obstacles.proxies[i], point);
        if (candidate.w < nearest.w)
            nearest = candidate;
    }
    return nearest;
}

SHARED vec3 wayOut(vec4 obstacle) {
    return vec3(obstacle) * (1.0f / sqrt(dot(vec3(obstacle), vec3(obstacle)) + 1e-30f));
}
