// Each vec3 is followed by a scalar, so C++, std140 and std430 lay these out alike.
#ifndef COIF_TYPES_GLSL
#define COIF_TYPES_GLSL

#ifndef SHARED
#define SHARED
#endif

// A point of a guide, or of the centre line of a clump.
struct CurvePoint {
    // w of a guide: the share of their spacing and detail that strands keep here; a tie gathers them.
    // w of a clump: how strongly it draws its strands here.
    // At the root those are always 1 and 0, so there w also carries the curve's length: see below. At the tip of
    // a guide that is sculpted and not tied, w is 2.
    vec4 position;
    // Turns +Z along the curve and +X across it, level with the skin.
    vec4 frame;
};

// The curve's length over StrandShape::guideLength, from the w of its root.
SHARED float lengthRatioOfGuide(float w) {
    return w - 1.0f;
}

const float clumpRatioUnit = 1.0f / 1048576.0f;

// Where a guide's root is now, in the groom's space, and how the skin under it has turned from rest.
struct GuideRoot {
    vec3 position;
    float unused;
    vec4 turn;
};

// In the axes of the guide's root, so that no motion at all rides the skin.
struct GuideMotion {
    vec4 offset;   // From rest. w: how far the segment that leads here is stretched, as a share. Only curls give.
    vec4 velocity; // Against the world. w: how far its curls have swollen, as a share, to keep their fibre's length.
};

const uint noClump = 0xffffffffu;

// All that is stored of a grown strand, or of a clump's centre line.
struct StrandRecord {
    vec3 rootOffset;    // From the blend of its guides' roots.
    float rootDistance; // What the distance grid reads at the root, which is the grid's error there.
    vec3 weights;       // A negative one marks a guide whose quaternions have the opposite sign.
    float waveStart;    // Metres along the wave at which the root lies; in a braid, from the root to the tie.
    uint guides01;      // Two indices of 16 bits.
    uint guide2AndClumpSeed; // The third index, under a number that seeds its clump.
    uint clump;
    uint seed;
    uint subClump;      // Its index among the clumps, under a number that seeds it; or noClump.
    // The maps at the root, from the lowest bits up.
    uint sizeScales;  // 16 bits each: its share of its guides' length, and its width.
    uint styleScales; // 8 bits each: clump, curl, wave, frizz.
    uint lookScales;  // 8 bits each: melanin, redness; finest and coarsest level of detail + 1, or 0 if unpainted.
};

const uint subClumpBits = 18u;
const uint subClumpMask = (1u << subClumpBits) - 1u;

// What stands for a factor of 1 in 8 bits and in 16.
const uint scaleOfOne = 60u;
const uint wideScaleOfOne = 4096u;

// Four factors of 8 bits.
SHARED vec4 scalesOf(uint bits) {
    return vec4(float(bits & 255u), float((bits >> 8u) & 255u), float((bits >> 16u) & 255u), float(bits >> 24u)) / float(scaleOfOne);
}

// The same for all the strands of a clump.
SHARED uint clumpSeedOf(StrandRecord record) {
    return record.guide2AndClumpSeed >> 16u;
}

const int rampSteps = 32;

// The fields that shape strands, in metres.
struct StrandShape {
    float axisLength; // Of the line that the curls wind around, before variation.
    float reach;      // The share of a guide that this line covers.
    float lengthVariation;
    float clumpStrength;
    float clumpShape;
    float clumpWander;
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
    float guideLength;   // Of a guide that no map or brush has changed.
    float curlTakeUp;    // What the curls, and the waves, add to the square of the fibre's length along a unit of axis.
    float waveTakeUp;
    float subClumpStrength;
    float strays;
    float strayAmount;
    float braidRadius;   // Of one of its three strands; 0 if there is no braid.
    float braidLength;   // From the tie to the band at its end.
    uint hasRamps;
    float unused0;
    float unused1;
    vec4 ramps[rampSteps + 1]; // From root to tip: width, clump, curl, frizz.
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
