// Uniform blocks, for shaders and for C++. Each row of members fills 16 bytes.

const int groupSize = 64;
const int groupsPerRow = 1024;
const int tileSize = 8;

// The values of View, in frame_types.h.
const uint shadedView = 0u;
const uint guidesView = 1u;
const uint rootsView = 2u;
const uint clumpsView = 3u;
const uint tangentsView = 4u;
const uint detailView = 5u;
const uint overdrawView = 6u;
const uint albedoView = 7u;
const uint normalView = 8u;
const uint depthView = 9u;
const uint maskView = 10u;

// Screen space: a pixel is centre + focal * view.xy / view.z, with y down and z the depth in metres.
struct FrameData {
    mat4 worldToView;
    vec3 eye; float focal;
    vec2 centre; ivec2 size;
    ivec2 tiles; float near; float clipYSign;
    vec2 jitter; vec2 pictureSize; // The frame may be one region of a larger picture.
    uint noiseIndex; float filterWidth; float skyBlur; float exposure;
    uint view; float hidesSky; float hairTravels; float unused;
};

// Which of a groom's strands a frame draws, as what, and where their points lie in its shared buffers.
struct GroomDraw {
    mat4 toWorld;
    uint firstPoint; uint strandPoints; uint strandsDrawn; uint strandCount; // The count is the section's.
    uint firstInOrder; uint clumpCount; uint sectionStart; float sourceWidths;
    // Factors on a strand's width: that of all the hair that it stands for, and those of its own cross-section,
    // across the skin and away from it. Coarseness runs from 0 for strands, through clusters, to 1 for cards.
    float widthScale; float broadScale; float thickScale; float coarseness;
    vec3 eye; float pixelSlope; // Zero unless the points depend on the camera.
    uint strandsKept; uint unused0; uint unused1; uint unused2; // So many are where the last frame left them.
};

// Three opposite pairs of directions stand for the sky. The direct lights follow: the sun, the bright spots of a
// sky picture and the lamps.
const int skyViews = 6;
const int mostSkySpots = 3;
const int mostLightViews = 18;

// One light's view, as a square of an atlas. Each plane gives one coordinate of a world point. In a parallel view
// x and y run from 0 to 1 across the square. In a lamp's they run from -z to z.
struct LightMap {
    vec4 planeX;
    vec4 planeY;
    vec4 planeDepth; // Metres, but from 0 to 1 in a parallel view of the meshes.
    vec2 corner; float side; float texelMetres; // Corner and side in texels. A lamp's texels are this at a metre.
    // 0 faces: parallel. 1: a frustum whose sides have this slope. 6: a cube, in two rows of squares of `side`.
    float faces; float slope; float near; float middle; // The nearest depth of a mesh, and that of the hair's middle.
};

struct LightView {
    vec3 towardLight; float layerMetres;
    vec3 light; float isLamp; // Of the sky, radiance. Else irradiance, which for a lamp is that at a metre.
    vec3 position; float radius;
    vec3 spotAxis; float blur; // The radius, in radians or a lamp's metres, that this frame does not sample.
    vec2 spotCosines; vec2 unused; // Where the light starts, and where it is full.
    LightMap hair;
    LightMap meshes;
};

struct LightData {
    vec3 skyRadiance; int viewCount;
    vec2 hairTexel; vec2 meshTexel; // One over each atlas's size.
    LightView views[mostLightViews];
};
