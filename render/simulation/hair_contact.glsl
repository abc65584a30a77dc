// Hair against hair, through a grid (Petrovic et al. 2005). Each tick reads what the one before wrote, so a point
// stands in it where it is about to be: else two locks would be well inside each other before either knew.
// Reads: job; root_frame.glsl.
#include "crowd.glsl"

// Draws `velocity` toward that of the hair around it, and returns the push out of where hair is packed more
// tightly than it was groomed. In w is the pressure there, as the push that it gives toward an empty cell.
vec4 meetCrowd(vec3 fromRoot, vec3 offset, inout vec3 velocity) {
    CrowdCell cell = crowdCellAt(moved(job.previousToCrowd, pastPlaceOf(fromRoot + velocity * tickSeconds)));
    vec4 sum = vec4(0.0);
    float pressure = 0.0;
    vec3 push = vec3(0.0);
    for (int corner = 0; corner < 8; ++corner) {
        vec4 node = vec4(crowd[job.crowd.readFrom + crowdNode(cell, corner)]) / crowdUnit;
        vec3 weights = weightsOf(corner, cell.fraction);
        float excess = clamp(node.w - 1.0, 0.0, 1.5);
        sum += crowdWeight(cell, corner) * node;
        pressure += crowdWeight(cell, corner) * excess;
        push += excess * (1.0 - 2.0 * vec3(cornerOf(corner))) * weights.yzx * weights.zxy;
    }
    if (sum.w < 1e-3)
        return vec4(0.0);

    // Neighbours that shear drag a little. Those that collide, or are packed, move as one. Above a half they rebound
    // a little, which makes up for a shock that crosses only a cell a tick.
    vec4 toRoot = inverted(composed(job.previousToCrowd.turn, rod.turn));
    vec3 lag = rotated(toRoot, sum.xyz / sum.w) - velocity;
    float jam = max(smoothstep(2.0, 16.0, length(lag) * job.crowd.cellsPerMetre), min(8.0 * pressure, 1.0));
    float cling = 0.15 + 0.4 * max(job.wetness, job.hold);
    float share = job.selfCollision * (2.0 - job.selfCollision);
    velocity += lag * mix(share * cling, min(2.0 * job.selfCollision, 0.5 + job.selfCollision), jam);

    // As stiff as a tick allows. Hair in its groomed place feels none, though the grid shift under it.
    float strength = 0.4 * share * (1.0 - 0.6 * job.wetness) / (job.crowd.cellsPerMetre * tickSeconds * tickSeconds);
    return vec4(rotated(toRoot, push), pressure) * (strength * smoothstep(0.0, 0.5, length(offset) * job.crowd.cellsPerMetre));
}

void joinCrowd(vec3 fromRoot, vec3 velocity, float volume) {
    CrowdCell cell = crowdCellAt(moved(job.toCrowd, placeOf(fromRoot + velocity * tickSeconds)));
    vec3 inCrowd = rotated(job.toCrowd.turn, rotated(root.turn, velocity));
    for (int corner = 0; corner < 8; ++corner) {
        uint node = job.crowd.writeTo + crowdNode(cell, corner);
        float share = round(crowdUnit * min(volume * job.volumeScale, 0.7) * crowdWeight(cell, corner));
        ivec3 momentum = ivec3(round(share * inCrowd));
        atomicAdd(crowd[node].x, momentum.x);
        atomicAdd(crowd[node].y, momentum.y);
        atomicAdd(crowd[node].z, momentum.z);
        atomicAdd(crowd[node].w, int(share));
    }
}

void clearOldCrowd() {
    for (uint i = gl_GlobalInvocationID.x; i < job.crowd.nodesToClear; i += job.threads)
        crowd[job.crowd.clearFrom + i] = ivec4(0);
}
