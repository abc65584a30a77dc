// Each vec3 is followed by a scalar, so C++, std140 and std430 lay these out alike.
#ifndef COIF_TYPES_GLSL
#define COIF_TYPES_GLSL

// A point of a guide, or of the centre line of a clump.
struct CurvePoint {
    // w of a guide: the share of their spacing and detail that strands keep here; a tie gathers them.
    // w of a clump: how strongly it draws its strands here.
    vec4 position;
    // Turns +Z along the curve and +X across it, level with the skin.
    vec4 frame;
};

// A guide point's world-space offset from rest, and its velocity.
struct GuideMotion {
    vec4 offset;
    vec4 velocity;
};

const uint noClump = 0xffffffffu;

// All that is stored of a grown strand, or of a clump's centre line.
struct StrandRecord {
    vec3 rootOffset;    // From the blend of its guides' roots.
    float rootDistance; // What the distance grid reads at the root, which is the grid's error there.
    vec3 weights;       // A negative one marks a guide whose quaternions have the opposite sign.
    float waveStart;    // Metres along the wave at which the root lies.
    uint guides01;      // Two indices of 16 bits.
    uint guide2;
    uint clump;
    uint seed;
};

// The fields that shape strands, in metres.
struct StrandShape {
    float axisLength; // Of the line that the curls wind around, before variation.
    float reach;      // The share of a guide that this line covers.
    float lengthVariation;
    float clumpStrength;
    float clumpShape;
    float lockWander;
    float curlRadius;
    float curlFrequency;
    float wave;
    float waveFrequency;
    float frizz;
    float frizzFrequency;
    float skinGap;
    float widthRoot;
    float widthTip;
    uint guideCount;
    uint guidePoints;
    float unused0;
    float unused1;
    float unused2;
};

// All within `radius` of the rectangle centre +- halfU +- halfV: a sphere, a capsule or a plane.
struct Proxy {
    vec3 centre;
    float radius;
    vec3 halfU;
    float depth; // How far a plane is solid behind its face.
    vec3 halfV;
    float unused;
};

const int maxProxies = 8;

// What hair stays out of, besides the grid's values.
struct ObstacleLayout {
    vec3 gridOrigin;
    float cellsPerMetre;
    ivec3 gridSize;
    int proxyCount;
    Proxy proxies[maxProxies];
};

#endif
