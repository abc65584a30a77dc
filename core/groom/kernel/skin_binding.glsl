// How a root keeps its place on a skin that moves. All is in the space that hair grows in.

struct SkinBinding {
    uvec3 corners; // The vertices of its triangle.
    float second;  // The weights of the second and the third.
    vec3 lift;     // From the skin to the root at rest. Only the roots of a file have any.
    float third;
    vec3 normal;   // Of the skin at rest.
    float unused;
};

struct SkinPlace {
    vec3 position;
    vec3 normal;
    vec4 turn; // Of the bones under it.
};

// By the cofactors, which a transform that flattens has too.
SHARED vec3 carriedNormal(mat3 transform, vec3 normal) {
    vec3 a = cross(transform[1], transform[2]);
    vec3 carried = a * normal.x + cross(transform[2], transform[0]) * normal.y + cross(transform[0], transform[1]) * normal.z;
    float size = length(carried) * (dot(a, transform[0]) < 0.0f ? -1.0f : 1.0f);
    return abs(size) > 1e-30f ? carried / size : vec3(0.0f, 1.0f, 0.0f);
}

// The corners are in the mesh's space. The bones give the turn, and the normal corrects it for what blend shapes
// and uneven scale have done.
SHARED GuideRoot rootOn(SkinBinding skinBinding, SkinPlace a, SkinPlace b, SkinPlace c, mat3 stretch) {
    float first = 1.0f - skinBinding.second - skinBinding.third;
    vec4 turn = first * a.turn + skinBinding.second * b.turn + skinBinding.third * c.turn;
    turn = dot(turn, turn) > 1e-8f ? normalize(turn) : noRotation();
    vec3 normal = carriedNormal(stretch, first * a.normal + skinBinding.second * b.normal + skinBinding.third * c.normal);
    GuideRoot root;
    root.turn = transported(turn, rotated(turn, skinBinding.normal), normal);
    root.position = stretch * (first * a.position + skinBinding.second * b.position + skinBinding.third * c.position) +
                    rotated(root.turn, skinBinding.lift);
    root.unused = 0.0f;
    return root;
}

// What StrandRecord::rootOffset must be for a strand to start at `root`, given where its guides do.
SHARED vec3 offsetFromGuides(vec3 root, vec3 weights, vec3 a, vec3 b, vec3 c) {
    return root - (abs(weights.x) * a + abs(weights.y) * b + abs(weights.z) * c);
}
