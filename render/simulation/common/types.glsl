// For shaders and for C++. Each row of members fills 16 bytes.

const int mostGuidePoints = 32;
const int tickRate = 60;
const int substepsPerTick = 2;
const int rodGroupSize = 256;

// A rotation about the origin, as a quaternion, then a translation.
struct Rigid {
    vec4 turn;
    vec3 shift; float unused;
};

// A point of a guide in its groomed place, and what keeps it there. Forces are for a unit mass, so in m/s^2.
struct RodPoint {
    vec3 position; float height; // Position relative to the root; height above the obstacles.
    vec3 preload; float support; // The weight carried by the rod's stiffness; and by the obstacle that it lies on.
    float tension;               // In the edge that leads here.
    float takeUp;                // What curls and waves add to the square of the fibre's length along that edge.
    float volume;                // Its share of the fullest self-collision node around it, at rest.
    float extraTension;          // Tension beyond the rest tension, after the latest substep.
    float openness;              // From 0 deep in the hair to 1 on its outside.
    float edgeHeight;            // The least height of the two edges that meet here: see thinObstacleNear().
    vec2 unused;
};

// What a guide keeps from tick to tick, besides its motion.
struct Rod {
    vec3 root; float metres; // The root's previous position; the rod's simulated length.
    vec4 turn;
    vec3 spin; uint grippedPoint; // The root's latest turn, as the axis times the tangent of half the angle.
    vec3 grip; float gripDepth;   // The gripped point's offset from the grab's centre; that centre's depth.
};

// At a coarse level of detail only some guides, the leaders, are simulated. Their links come first; every other guide
// follows three leaders.
struct RodLink {
    uvec3 leaders; uint guide;
    vec3 weights; float unused;
};

// The self-collision grid, which holds the hair's density and momentum. It wraps around, and so needs no origin.
struct CrowdLayout {
    ivec3 size; float cellsPerMetre;
    uint readFrom; uint writeTo; uint clearFrom; uint nodesToClear; // The buffer holds three grids, used in rotation.
};

// The nodes of a distance grid that follows a skin, and of the coarser one that it takes its far values from.
struct SkinLattice {
    vec3 origin; float cellsPerMetre;
    ivec3 fineSize; uint firstCoarse; // The buffer holds two coarse grids, which take turns.
    ivec3 coarseSize; float unused;
};

const int finePerCoarse = 3;

// The values of RodJob::start: how a tick continues from the one before.
const uint rootsMoved = 0u;
const uint rootsJumped = 1u; // The roots were teleported; the hair keeps their previous velocity.
const uint rodsAreNew = 2u;

struct RodJob {
    Rigid fromPrevious; // From the groom's space as it lay a tick ago, to where it lies now.
    Rigid toCrowd;
    Rigid previousToCrowd;
    vec3 windVelocity; float gustiness;
    vec3 gravity; float seconds; // In the groom's space; and the clock at the start of the tick.
    uint rodCount; uint rodPoints; uint start; uint hasLinks;
    float stiffness; float rootStiffness; float damping; float hold;
    float friction; float selfCollision; float wetness; float preloadShare;
    float collide; float gridError; uint skinMoves; uint splatStride;
    uint threads; uint unused0; uint unused1; uint unused2;
    vec3 eye; float volumeScale;
    vec3 pointer; uint isGrabbed;
    CrowdLayout crowd;
    SkinLattice skin;
    Rigid proxyPasts[maxProxies]; // From a place on each proxy to where that was a tick ago.
};

struct RestJob {
    vec3 gravity; uint rodPoints;
    float collide; float curls; vec2 unused;
    CrowdLayout crowd;
};

struct GripJob {
    vec3 eye; float slope;
    vec3 pointer; uint rodPoints;
    float leastRadius; float unused0; vec2 unused1;
};

struct FollowerJob {
    uint firstFollower; float share; vec2 unused;
};

// One thread's work in writing a triangle into a distance grid: part `part` of `parts`.
struct Facet {
    vec3 restA; uint triangle; // The corners are in the cells of the mesh's grid at rest.
    vec3 restB; uint part;
    vec3 restC; uint parts;
};

struct SkinGridJob {
    mat4 toGroom;
    SkinLattice lattice;
    ivec3 restSize; float restCellMetres;
    uint facetCount; uint coarseFacets; uint isTick; uint hasPast; // The coarse grid's facets come first.
    uint vertexFloats; uint staleCoarse; uint coarseRoom; float mirroring;
};

// In cells of the respective grid: the bands around a facet in which it writes distances, and how far a small facet is
// widened to cover the neighbours that were thinned out.
const float fineBand = 1.8f;
const float coarseBand = 2.8f;
const float facetSpread = 0.3f;
