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

// Which of a groom's strands a frame draws, at what level of detail, and where their points lie in the frame's shared
// buffers.
struct GroomDraw {
    mat4 toWorld;
    uint firstPoint; uint strandPoints; uint strandsDrawn; uint strandCount; // strandCount is the section's.
    uint firstInOrder; uint clumpCount; uint sectionStart; float sourceWidths;
    // Factors on a strand's width. widthScale gives the total width of the hair that a drawn strand stands for;
    // broadScale and thickScale give its own cross-section, along the skin and away from it. Coarseness runs from 0 for
    // strands, through clusters, to 1 for cards.
    float widthScale; float broadScale; float thickScale; float coarseness;
    vec3 eye; float pixelSlope; // Zero unless the points depend on the camera.
    // Kept strands have last frame's points. Each segment of a file's strand is drawn as sourcePieces pieces.
    uint strandsKept; uint sourcePieces; uint hasMotion; uint unused;
};

// The sky is sampled as three pairs of opposite directions, which are the first light views. The direct lights follow:
// the sun, the bright spots of a sky picture and the lamps.
const int skyViews = 6;
const int mostSkySpots = 3;
const int mostLightViews = 18;

// One light's view, as a square of an atlas. Each plane gives one coordinate of a world point. In a parallel view
// x and y run from 0 to 1 across the square. In a lamp's they run from -z to z.
struct LightMap {
    vec4 planeX;
    vec4 planeY;
    vec4 planeDepth; // Metres, but from 0 to 1 in a parallel view of the meshes.
    vec2 corner; float side; float texelMetres; // Corner and side are in texels. For a lamp, texelMetres is at 1 m.
    // faces is 0 for a parallel view, 1 for a frustum whose sides have `slope`, and 6 for a cube map, stored as two
    // rows of squares of `side`.
    float faces; float slope; float near; float middle; // Depths of the nearest mesh and of the hair's centre.
};

struct LightView {
    vec3 towardLight; float layerMetres;
    vec3 light; float isLamp; // Radiance for the sky, else irradiance (for a lamp, at 1 m).
    vec3 position; float radius;
    vec3 spotAxis; float blur; // The light's radius (radians; metres for a lamp) left unsampled by this frame.
    vec2 spotCosines; vec2 unused; // Cosines at which a spot's cone fades in, and reaches full strength.
    LightMap hair;
    LightMap meshes;
};

struct LightData {
    vec3 skyRadiance; int viewCount;
    vec2 hairTexel; vec2 meshTexel; // One over each atlas's size.
    LightView views[mostLightViews];
};
