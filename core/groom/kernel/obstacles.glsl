// Reads: ObstacleLayout obstacles; float gridDistances[].

SHARED float gridAt(int i) {
    return gridDistances[i];
}

// The values of four grid nodes: node i, the next along x, and the same two in the next row.
SHARED vec4 gridSquare(int i, int row) {
    return vec4(gridDistances[i], gridDistances[i + 1], gridDistances[i + row], gridDistances[i + row + 1]);
}

#include "distances.glsl"
