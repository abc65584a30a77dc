// Skin binding: how a root stays attached to a deforming mesh. Unless noted, everything is in the groom's space.

struct SkinBinding {
    uvec3 corners; // The vertices of its triangle.
    float second;  // With `third`, the barycentric weights of the second and third vertices.
    vec3 lift;     // The offset from the skin to the root at rest. It is zero except for imported strands.
    float third;
    vec3 normal;   // The skin's normal at rest.
    float unused;
};

// A posed vertex of the skin.
struct SkinPlace {
    vec3 position;
    vec3 normal;
    vec4 turn; // A quaternion: the blended rotation of the bones that move the vertex.
};

// Transforms a normal by the cofactor matrix, which, unlike the inverse transpose, exists for a singular transform
// too.
SHARED vec3 transformedNormal(mat3 transform, vec3 normal) {
    vec3 a = cross(transform[1], transform[2]);
    vec3 carried = a * normal.x + cross(transform[2], transform[0]) * normal.y + cross(transform[0], transform[1]) * normal.z;
    float size = length(carried) * (dot(a, transform[0]) < 0.0f ? -1.0f : 1.0f);
    return abs(size) > 1e-30f ? carried / size : vec3(0.0f, 1.0f, 0.0f);
}

// The posed root on the triangle a, b, c. These vertices are in the mesh's space, and `stretch` takes them to the
// groom's. The root's rotation is that of the bones, corrected by the posed normal for blend shapes and non-uniform
// scale.
SHARED GuideRoot rootOn(SkinBinding skinBinding, SkinPlace a, SkinPlace b, SkinPlace c, mat3 stretch) {
    float first = 1.0f - skinBinding.second - skinBinding.third;
    vec4 turn = first * a.turn + skinBinding.second * b.turn + skinBinding.third * c.turn;
    turn = dot(turn, turn) > 1e-8f ? normalize(turn) : noRotation();
    vec3 normal = transformedNormal(stretch, first * a.normal + skinBinding.second * b.normal + skinBinding.third * c.normal);
    GuideRoot root;
    root.turn = transported(turn, rotated(turn, skinBinding.normal), normal);
    root.position = stretch * (first * a.position + skinBinding.second * b.position + skinBinding.third * c.position) +
                    rotated(root.turn, skinBinding.lift);
    root.unused = 0.0f;
    return root;
}

// What StrandRecord::rootOffset must be for a strand to start at `root`, when its guides start at a, b and c.
SHARED vec3 offsetFromGuides(vec3 root, vec3 weights, vec3 a, vec3 b, vec3 c) {
    return root - (abs(weights.x) * a + abs(weights.y) * b + abs(weights.z) * c);
}
