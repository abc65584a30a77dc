// A vertex as it was bound.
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

// A pose is vec4s: for each bone, three rows of its matrix and its turn; then the shapes' weights, four in each.
struct SkinJob {
    uint vertexCount;
    uint firstWeight;
    uint unused0;
    uint unused1;
};

struct SkinBindingJob {
    mat4 stretch;
    uint count;
    uint hasTurns;
    uint unused0;
    uint unused1;
};

const uint meshVertexFloats = 8u;
