// Each vec3 is followed by a scalar, so C++, std140 and std430 lay these out alike.
#ifndef COIF_TYPES_GLSL
#define COIF_TYPES_GLSL

#ifndef SHARED
#define SHARED
#endif

// A point of a guide, or of the centre line of a clump.
struct CurvePoint {
    // xyz is the position. What w holds depends on the curve and on the point:
    //   Guide, root:        1 + the guide's length ratio: see lengthRatioOfGuide().
    //   Guide, other point: the spread, which is the share of their root offset, curls, waves and frizz that strands
    //                       keep here. It is 1 in loose hair and falls toward 0 where a tie gathers the hair.
    //                       Below 0 where the hair is woven: minus the share of its full size that the weave has.
    //   Guide, inner point: once posed, the spread times the swell of the curls (see GuideMotion), so it may pass 1.
    //   Guide, tip:         sculptedTipMarker in place of the spread, if the guide is sculpted and not tied.
    //   Clump, root:        the clump's length ratio times clumpRatioUnit.
    //   Clump, other point: the pull, which is the share of the way to the centre line that strands move here.
    // So clamp(w, 0, 1) is the spread at any point of a guide at rest, and w is the pull at any point of a clump.
    vec4 position;
    // A quaternion that turns +Z along the curve and +X across it, level with the skin.
    vec4 frame;
};

// A guide's length divided by StrandShape::guideLength, from the position.w of its root.
SHARED float lengthRatioOfGuide(float w) {
    return w - 1.0f;
}

// 2^-20. Scales the length ratio at a clump's root so far down that, read as a pull, it is as good as 0.
const float clumpRatioUnit = 1.0f / 1048576.0f;

// The position.w at the tip of a sculpted guide. It turns on lengthCorrection() for the strands that follow the guide.
const float sculptedTipMarker = 2.0f;

// The posed root of a guide, in the groom's space.
struct GuideRoot {
    vec3 position;
    float unused;
    vec4 turn; // A quaternion: how the skin under the root has rotated from rest.
};

// The simulated state of one guide point. The vectors are in axes that rotate with the guide's root, so a guide
// with no motion moves rigidly with the skin.
struct GuideMotion {
    // From the rest position. w: the stretch of the segment that ends here, as a share of its rest length. Only
    // curly or wavy hair stretches.
    vec4 offset;
    // Relative to the world. w: the swell, which is the share by which curls and waves widen on this segment so
    // that their fibre keeps its length.
    vec4 velocity;
    // In the groom's axes: the way that the air blows a single loose fibre, of length 1 if it streams. w is unused.
    vec4 draught;
};

const uint noClump = 0xffffffffu;

// All that is stored of a grown strand, or of a clump's centre line.
struct StrandRecord {
    vec3 rootOffset;    // The root's offset from the blend of its guides' roots.
    float rootDistance; // What the distance grid reads at the root, which is the grid's error there.
    vec3 weights;       // Of its three guides. Negative if a guide's quaternions are opposite in sign to the first's.
    float waveStart;    // The wave's phase at the root, in metres. In a classic braid: the metres from the root to the tie.
    uint guides01;      // The indices of its first two guides, 16 bits each.
    uint guide2AndClumpSeed; // Low 16 bits: the index of its third guide. High 16: its clump's random seed.
    uint clump;
    uint seed;
    uint subClump;      // Low subClumpBits: the sub-clump's index among the clumps. High bits: its seed. Or noClump.
    // The values of the painted maps at the root, listed from the lowest bits up.
    uint sizeScales;  // 16 bits each: its length as a share of its guides' length, and the factor on its width.
    uint styleScales; // 8 bits each: clump, curl, wave, frizz.
    uint lookScales;  // 8 bits each: melanin, redness; finest and coarsest level of detail + 1, or 0 if unpainted.
};

// Set in StrandRecord::lookScales for a baby hair: one of the short, fine hairs at an edge, which goes its own way.
const uint babyHairBit = 1u << 31u;

// Six bits of StrandRecord::lookScales, from this one up, hold 1 + the index of a woven strand's Weave, or else 0.
const uint weaveShift = 18u;

SHARED uint weaveNumberOf(uint lookScales) {
    return (lookScales >> weaveShift) & 63u;
}

// How the strands of a tie wind about their guides.
struct Weave {
    float radius;  // Half the width of one bundle.
    float period;  // The length in which a bundle comes back to its place.
    float bundles; // 3 for a braid, 2 for a twist, 1 for a loc, and 0 for hair that is not woven.
    float unused;
};

const int mostWeaves = 32;

const uint subClumpBits = 18u;
const uint subClumpMask = (1u << subClumpBits) - 1u;

// The stored values that mean a factor of 1, in the 8-bit and the 16-bit map values.
const uint scaleOfOne = 60u;
const uint wideScaleOfOne = 4096u;

// Unpacks four 8-bit map values into factors.
SHARED vec4 scalesOf(uint bits) {
    return vec4(float(bits & 255u), float((bits >> 8u) & 255u), float((bits >> 16u) & 255u), float(bits >> 24u)) / float(scaleOfOne);
}

// The random seed that all the strands of a clump share.
SHARED uint clumpSeedOf(StrandRecord record) {
    return record.guide2AndClumpSeed >> 16u;
}

const int rampSteps = 32;

// An index into the stack's buffers, for something that a modifier does not have.
const int absent = -1;

// The values of StackEntry::per other than an index.
const int perStrand = -1;
const int perClump = -2;
const int perSubClump = -3;

// A strand's word in a level of the stack's clumps. Low lineBits: the index of its clump's centre line among the clumps,
// or all ones if it has none. High bits: that clump's random seed.
const uint lineBits = 19u;
const uint lineMask = (1u << lineBits) - 1u;

// The word of a mask where the modifier acts in full.
const uint fullMask = 65535u;

// A modifier, as the kernel reads it. Two buffers go with the stack. stackWords[] is made of columns, each with a word
// for every strand's slot. stackCurves[] is made of curves, each of rampSteps + 1 values from root to tip.
struct StackEntry {
    int type;
    uint salt;   // From the modifier's seed.
    float share;
    int per;     // One of the constants above, or the column of the level of clumps that it varies by.
    int mask;    // A column.
    int level;   // The column of the clumps that it makes.
    int ramp;    // A curve; absent if the ramp is 1 throughout.
    int colors;  // Three curves: red, green and blue.
    vec4 a;      // The type's own values.
    vec4 b;
    float takeUp; // See ModifierEffect.
    float unused0;
    float unused1;
    float unused2;
};

// A groom's own modifiers, and those that `messiness` adds.
const int mostStackEntries = 28;

// A strand's slot, and the random seeds of the strand and of the clumps that the Clump fields put it in. Where it has
// no sub-clump, that seed is its clump's, and where it has no clump, its own.
struct StackSubject {
    uint slot;
    uint seed;
    uint clumpSeed;
    uint subClumpSeed;
};

// What the modifiers that move points know of the whole strand.
struct StackStrand {
    StackSubject subject;
    float metres;      // The length of its axis.
    float lengthRatio; // The length of its guides, divided by StrandShape::guideLength.
    float end;         // The share of its guides' length at which it ends.
};

// How one modifier acts on one strand.
struct ModifierUse {
    float weight; // From 0 to 1.
    uint bits;    // Random, and the same for all the strands that the modifier treats alike.
};

// The fields that shape strands, in metres.
struct StrandShape {
    float axisLength; // The length of the axis, the line that curls wind around, before length variation.
    float reach;      // The share of a guide's length that the axis covers; curls and waves take up the rest.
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
    float guideLength;   // The length of a guide that no map or brush has changed.
    // The mean square slopes of curls and waves: a metre of axis holds sqrt(1 + curlTakeUp + waveTakeUp) of fibre.
    float curlTakeUp;
    float waveTakeUp;
    float subClumpStrength;
    float strays;
    float strayAmount;
    float braidRadius;   // The radius of one of a classic braid's three bundles; 0 if there is none.
    float braidLength;   // From the tie to the band at its end.
    uint hasRamps;
    float curlVariation;
    float switchbacks;
    uint segments;
    uint isSmooth;
    float rootCrowding;  // See shareOfLength().
    float babyHairStray; // How far baby hairs go their own way.
    // The entries of `stack` are sorted by their ModifierKind, and these are the ends of the four runs.
    int lengthEntriesEnd;
    int shapeEntriesEnd;
    int widthEntriesEnd;
    int colorEntriesEnd;
    uint fieldClumpCount; // The clumps of the Clump fields, whose centre lines come before those of the stack's.
    int sourceSizes;      // For a file's strands, a column. 16 bits each: the length over guideLength, and the segments.
    int ringletCurves;    // The start in stackCurves[] of RingletOffsets::curves, or absent.
    float ringletReach;
    vec4 ramps[rampSteps + 1]; // From root to tip: width, clump, curl, frizz.
    StackEntry stack[mostStackEntries];
    Weave weaves[mostWeaves];
};

// Where a strand's points lie along it: the share of its length at the point that is `even` of the way through its
// points. With a `crowding` above 0 they lie closer together near the root, where hair turns from the skin.
SHARED float shareOfLength(float even, float crowding) {
    float rest = 1.0f - even;
    return even - crowding * even * rest * rest * rest;
}

// An exact collider: all points within `radius` of the rectangle centre +- halfU +- halfV. That makes a sphere, a
// capsule or a plane.
struct Proxy {
    vec3 centre;
    float radius;
    vec3 halfU;
    float depth; // How far a plane is solid behind its face.
    vec3 halfV;
    float unused;
};

const int maxProxies = 8;

// The obstacles that hair stays out of: the placement of the distance grid, whose values are in a buffer of their
// own, and the exact colliders.
struct ObstacleLayout {
    vec3 gridOrigin;
    float cellsPerMetre;
    ivec3 gridSize;
    int proxyCount;
    Proxy proxies[maxProxies];
};

#endif
