// The serial parts of a step, which sweep along a rod. One thread does each for its whole rod, while the threads of the
// other points wait. A rod's points lie `stride` slots apart, so the sweeping threads are neighbours.

// Scratch memory: six rows per point, whose meaning each phase defines.
shared vec4 rows[6 * rodGroupSize];

#define ROW(row, at) rows[(row) * rodGroupSize + (at)]

const float inertia = 1.0 / (substepSeconds * substepSeconds);

mat3 along(vec3 axis) {
    return outerProduct(axis, axis);
}

mat3 across(vec3 axis) {
    return mat3(1.0) - along(axis);
}

// Writes one block row of the linear system: the point's diagonal block, its coupling to the previous point, and the
// axis of the joint there, which gives its coupling to the point before that.
void writeEquation(int at, mat3 own, mat3 coupling, vec3 jointAxis, vec3 force) {
    for (int k = 0; k < 3; ++k) {
        ROW(k, at) = vec4(own[k], force[k]);
        ROW(3 + k, at) = vec4(coupling[k], jointAxis[k]);
    }
}

// The inverse of the Cholesky factor. A rod is ten thousand times as stiff along itself as across, which an
// inverse by cofactors would not survive in floats.
mat3 inverseFactor(mat3 m) {
    const float leastPivot = 0.25 * inertia;
    float a = inversesqrt(max(m[0][0], leastPivot));
    float ba = m[0][1] * a;
    float ca = m[0][2] * a;
    float b = inversesqrt(max(m[1][1] - ba * ba, leastPivot));
    float cb = (m[1][2] - ba * ca) * b;
    float c = inversesqrt(max(m[2][2] - ca * ca - cb * cb, leastPivot));
    float below = -ba * a * b;
    return mat3(a, below, -(ca * a + cb * below) * c, 0.0, b, -cb * b * c, 0.0, 0.0, c);
}

// Solves the block-pentadiagonal system outright, so there is no iteration count for stiffness to depend on.
// Leaves each point's step in row 3.
void solveRod(int root, int stride, int firstFree, int last, float bendStiffness) {
    // What the points beyond add to this point's blocks, and to those of the point before.
    mat3 own = mat3(0.0);
    mat3 coupling = mat3(0.0);
    mat3 ownBefore = mat3(0.0);
    vec3 force = vec3(0.0);
    vec3 forceBefore = vec3(0.0);
    for (int i = last; i >= firstFree; --i) {
        int at = root + i * stride;
        mat3x4 first = mat3x4(ROW(0, at), ROW(1, at), ROW(2, at));
        mat3x4 second = mat3x4(ROW(3, at), ROW(4, at), ROW(5, at));
        mat3 factor = inverseFactor(own + mat3(first));
        mat3 near = factor * (coupling + mat3(second));
        vec3 axis = vec3(second[0].w, second[1].w, second[2].w);
        mat3 far = bendStiffness * (factor - outerProduct(factor * axis, axis));
        vec3 load = factor * (force + vec3(first[0].w, first[1].w, first[2].w));

        own = ownBefore - transpose(near) * near;
        coupling = -(transpose(near) * far);
        ownBefore = -(transpose(far) * far);
        force = forceBefore - load * near;
        forceBefore = -(load * far);

        near = transpose(factor) * near;
        far = transpose(factor) * far;
        load = load * factor;
        for (int k = 0; k < 3; ++k) {
            ROW(k, at) = vec4(near[k], load[k]);
            ROW(3 + k, at) = vec4(far[k], 0.0);
        }
    }
    vec3 before = vec3(0.0);
    vec3 twoBefore = vec3(0.0);
    for (int i = firstFree; i <= last; ++i) {
        int at = root + i * stride;
        mat3x4 first = mat3x4(ROW(0, at), ROW(1, at), ROW(2, at));
        vec3 result = vec3(first[0].w, first[1].w, first[2].w) - mat3(ROW(3, at).xyz, ROW(4, at).xyz, ROW(5, at).xyz) * twoBefore -
                      mat3(first) * before;
        ROW(3, at) = vec4(result, 0.0);
        twoBefore = before;
        before = result;
    }
}

// Follow the leader (Mueller et al. 2012) removes the stretch and the penetration that a linear step leaves. It
// corrects positions only: counted as momentum, a push from the skin would whip all the points after it.
//
// Row 0 has a point's offset. Row 1 has its groomed edge and the length that it must have, and row 2 a plane that
// its offset must stay above.
void conformRod(int root, int stride, int firstFree, int last) {
    vec3 before = vec3(0.0);
    for (int i = firstFree; i <= last; ++i) {
        int at = root + i * stride;
        vec4 rest = ROW(1, at);
        vec4 plane = ROW(2, at);
        vec3 edge = rest.w * unitOrZero(rest.xyz + (ROW(0, at).xyz - before));
        float rise = dot(plane.xyz, edge);
        float leastRise = min(plane.w - dot(plane.xyz, before - rest.xyz), 0.9 * rest.w);
        if (rise < leastRise) {
            vec3 aside = unitOrZero(edge - plane.xyz * rise + 1e-3 * rest.w * anyPerpendicular(plane.xyz));
            edge = plane.xyz * leastRise + aside * sqrt(max(rest.w * rest.w - leastRise * leastRise, 0.0));
        }
        before += edge - rest.xyz;
        ROW(0, at) = vec4(before, 0.0);
    }
}

// The rotation of each edge from its groomed pose, by parallel transport, which keeps the groomed twist: the product of
// the joints' present bends (row 1) times the inverse of the product of their groomed bends (row 2). The result
// replaces row 2.
void transportRod(int root, int stride, int firstFree, int last) {
    vec4 now = noRotation();
    vec4 groomed = noRotation();
    for (int i = firstFree; i <= last; ++i) {
        int at = root + i * stride;
        now = composed(ROW(1, at), now);
        groomed = composed(ROW(2, at), groomed);
        ROW(2, at) = composed(now, inverted(groomed));
    }
}
