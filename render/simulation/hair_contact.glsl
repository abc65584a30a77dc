// Self-collision through a grid (Petrovic et al. 2005). Each tick reads what the previous tick wrote, so a point is
// written at its predicted position; otherwise two clumps would interpenetrate before either reacted. Reads: job;
// root_frame.glsl.
#include "crowd.glsl"

// Blends `velocity` toward that of the surrounding hair, and returns the force out of regions that are denser than they
// were groomed. In w is the pressure there, as the force that it gives toward an empty cell.
vec4 applySelfCollision(vec3 fromRoot, vec3 offset, inout vec3 velocity) {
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

    // Hair that slides past its neighbours gets a little friction. Hair that collides, or is packed, takes their
    // velocity. A blend above a half rebounds a little, which makes up for a shock that crosses only one cell per tick.
    vec4 toRoot = inverted(composed(job.previousToCrowd.turn, rod.turn));
    vec3 lag = rotated(toRoot, sum.xyz / sum.w) - velocity;
    float jam = max(smoothstep(2.0, 16.0, length(lag) * job.crowd.cellsPerMetre), min(8.0 * pressure, 1.0));
    float cling = 0.15 + 0.4 * max(job.wetness, job.hold);
    float share = job.selfCollision * (2.0 - job.selfCollision);
    velocity += lag * mix(share * cling, min(2.0 * job.selfCollision, 0.5 + job.selfCollision), jam);

    // The pressure is as stiff as the tick length allows. It fades to zero for hair in its groomed place, which must
    // stay still even if the grid shifts under it.
    float strength = 0.4 * share * (1.0 - 0.6 * job.wetness) / (job.crowd.cellsPerMetre * tickSeconds * tickSeconds);
    return vec4(rotated(toRoot, push), pressure) * (strength * smoothstep(0.0, 0.5, length(offset) * job.crowd.cellsPerMetre));
}

void splatIntoHairGrid(vec3 fromRoot, vec3 velocity, float volume) {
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
