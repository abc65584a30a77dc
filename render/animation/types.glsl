// A vertex in the bind pose.
struct BoundVertex {
    vec3 position;
    uint firstOffset; // Its blend shapes' offsets follow one another.
    vec3 normal;
    uint offsetCount;
    vec4 weights[2];
    uvec4 bones; // Eight of 16 bits.
};

struct ShapeOffset {
    vec3 position;
    uint shape;
    vec3 normal;
    float unused;
};

// The pose buffer is an array of vec4s: for each bone, three rows of its matrix and its rotation as a quaternion; then
// the blend shapes' weights, four per vec4.
struct SkinJob {
    uint vertexCount;
    uint firstWeight;
    uint unused0;
    uint unused1;
};

struct SkinBindingJob {
    mat4 stretch;
    mat4 turn; // From the space of the entity, in which the vertices' rotations are, to the groom's.
    uint count;
    uint hasTurns;
    uint unused0;
    uint unused1;
};

const uint meshVertexFloats = 9u;
