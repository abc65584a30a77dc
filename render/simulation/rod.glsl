// One guide as a position-based rod, in world axes with its root as the origin. The unknowns are offsets from
// the groomed pose, in which the rod is preloaded to carry its own weight: with no wind nothing sags.
//
// XPBD (Macklin et al. 2016) iterates toward the implicit Euler step of its compliant constraints. For a chain
// that step is one banded system, so it is solved outright and there is no iteration count for stiffness to
// depend on. All stiffnesses are for a unit mass, in 1/s^2.

const float gravity = 9.81;
const float substepSeconds = 1.0 / float(substepRate);
const float inertia = 1.0 / (substepSeconds * substepSeconds);

int pointCount;
int firstFree;
float rodLength;
float bendStiffness;
vec3 rest[mostGuidePoints];
vec3 offset[mostGuidePoints];
vec3 velocity[mostGuidePoints];
vec3 next[mostGuidePoints];    // The offsets being solved for.
vec3 factors[mostGuidePoints]; // L D L^T: one over the diagonal, then the two bands below it.

vec3 restEdge(int i) {
    return rest[i] - rest[i - 1];
}

// A shorter fibre of the same material springs back faster.
float lengthFactor() {
    return 0.3 / max(rodLength, 0.005);
}

// Six orders of magnitude lie between limp and lacquered hair, and the slider covers the useful ones evenly.
float tipStiffness() {
    return 3000.0 * pow(max(stiffness, 0.001), 7.0) * lengthFactor();
}

// Global shape: a spring from each point to its groomed place.
float shapeStiffness(int i) {
    float t = float(i - firstFree + 1) / float(pointCount - 1);
    return tipStiffness() + 4000.0 * pow(max(job.rootStiffness, 0.001), 4.0) * lengthFactor() * exp(-t / 0.065);
}

// Gravity: the weight below segment i pulls it taut, and so swings it back as it would a pendulum.
float tensionStiffness(int i) {
    if (i >= pointCount)
        return 0.0;
    vec3 edge = restEdge(i);
    return gravity * float(pointCount - i) * max(-edge.y, 0.0) / max(dot(edge, edge), 1e-12);
}

void factorise() {
    // A cantilever's first mode has 12.4 = 1.875^4 times the stiffness of its bending over its length^4.
    bendStiffness = tipStiffness() * pow(float(pointCount - 1), 4.0) / 12.4;
    vec3 above = vec3(0.0);
    vec3 twoAbove = vec3(0.0);
    float diagonalAbove = 0.0;
    float diagonalTwoAbove = 0.0;
    for (int i = firstFree; i < pointCount; ++i) {
        float oneBelow = float(i + 1 < pointCount);
        float twoBelow = float(i + 2 < pointCount);
        float diagonal = inertia + shapeStiffness(i) + tensionStiffness(i) + tensionStiffness(i + 1) +
                         bendStiffness * (1.0 + 4.0 * oneBelow + twoBelow) -
                         above.y * above.y * diagonalAbove - twoAbove.z * twoAbove.z * diagonalTwoAbove;
        float band = -tensionStiffness(i + 1) - 2.0 * bendStiffness * (oneBelow + twoBelow) - above.y * above.z * diagonalAbove;
        twoAbove = above;
        diagonalTwoAbove = diagonalAbove;
        above = vec3(1.0, band, bendStiffness * twoBelow) / diagonal;
        diagonalAbove = diagonal;
        factors[i] = above;
    }
}

// Local shape: each joint wants its groomed bend, as seen in the frame of the segment before it. The frames are
// carried down the rod by parallel transport, so the groomed twist is kept. Adds to the right-hand side.
void addLocalShape() {
    vec4 turn = noRotation();
    for (int i = firstFree; i + 1 < pointCount; ++i) {
        turn = transported(turn, rotated(turn, restEdge(i)), restEdge(i) + offset[i] - offset[i - 1]);
        vec3 bend = restEdge(i + 1) - restEdge(i);
        vec3 force = bendStiffness * (rotated(turn, bend) - bend);
        if (i > firstFree)
            next[i - 1] += force;
        next[i] -= 2.0 * force;
        next[i + 1] += force;
    }
}

// Turns the right-hand side in `next` into offsets.
void solveShape() {
    for (int i = firstFree; i + 1 < pointCount; ++i) {
        next[i + 1] -= factors[i].y * next[i];
        if (i + 2 < pointCount)
            next[i + 2] -= factors[i].z * next[i];
    }
    vec3 below = vec3(0.0);
    vec3 twoBelow = vec3(0.0);
    for (int i = pointCount - 1; i >= firstFree; --i) {
        next[i] = next[i] * factors[i].x - factors[i].y * below - factors[i].z * twoBelow;
        twoBelow = below;
        below = next[i];
    }
}

// Inextensibility: one Newton step on all the length constraints at once, by the Thomas algorithm (Han and
// Harada 2013).
void solveLengths() {
    vec2 sweep[mostGuidePoints];
    vec3 directions[mostGuidePoints];
    for (int i = firstFree; i < pointCount; ++i) {
        vec3 edge = restEdge(i) + next[i] - next[i - 1];
        float stretch = length(edge) - length(restEdge(i));
        directions[i] = edge / max(length(edge), 1e-12);
        float pivot = 1.0;
        if (i > firstFree) {
            float coupling = -dot(directions[i], directions[i - 1]);
            sweep[i - 1].x *= coupling;
            pivot = 2.0 - coupling * sweep[i - 1].x;
            stretch -= coupling * sweep[i - 1].y;
        }
        sweep[i] = vec2(1.0, stretch) / pivot;
    }
    float multiplier = 0.0;
    for (int i = pointCount - 1; i >= firstFree; --i) {
        multiplier = sweep[i].y - sweep[i].x * multiplier;
        next[i] -= multiplier * directions[i];
        if (i > firstFree)
            next[i - 1] += multiplier * directions[i];
    }
}

// Follow the leader (Mueller et al. 2012) removes what stretch is left.
void restoreLength(int i) {
    vec3 edge = restEdge(i) + next[i] - next[i - 1];
    next[i] += edge * (length(restEdge(i)) / max(length(edge), 1e-12) - 1.0);
}
