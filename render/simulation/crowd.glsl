// Reads: job.crowd. A node holds the hair's momentum and, in w, its volume, as fixed-point numbers. Sums of those
// do not depend on their order, so every run gives the same result.
layout(std430, binding = own7Slot) buffer Crowd { ivec4 crowd[]; };

const float crowdUnit = 262144.0;

struct CrowdCell {
    ivec3 low; // The offsets of its nodes along each axis.
    ivec3 high;
    vec3 fraction;
};

CrowdCell crowdCellAt(vec3 place) {
    vec3 cells = place * job.crowd.cellsPerMetre;
    ivec3 size = job.crowd.size;
    ivec3 low = clamp(ivec3(mod(floor(cells) + 0.5, vec3(size))), ivec3(0), size - 1);
    ivec3 strides = ivec3(1, size.x, size.x * size.y);
    return CrowdCell(low * strides, (low + 1) * ivec3(lessThan(low + 1, size)) * strides, fract(cells));
}

uint crowdNode(CrowdCell cell, int corner) {
    ivec3 offsets = cell.low + cornerOf(corner) * (cell.high - cell.low);
    return uint(offsets.x + offsets.y + offsets.z);
}

float crowdWeight(CrowdCell cell, int corner) {
    vec3 weights = weightsOf(corner, cell.fraction);
    return weights.x * weights.y * weights.z;
}
