// Uniform blocks, for shaders and for C++. Each row of members fills 16 bytes.

const int groupSize = 64;
const int groupsPerRow = 1024;
const int tileSize = 8;

// Screen space: a pixel is centre + focal * view.xy / view.z, with y down and z the depth in metres.
struct FrameData {
    mat4 worldToView;
    vec3 eye; float focal;
    vec2 centre; ivec2 size;
    ivec2 tiles; float near; float clipYSign;
    vec2 jitter; vec2 pictureSize; // The frame may be one region of a larger picture.
    uint noiseIndex; float filterWidth; float skyBlur; float unused;
};

// Where a groom's points lie in the frame's shared buffers.
struct GroomDraw {
    mat4 toWorld;
    uint firstPoint; uint strandPoints; uint strandsDrawn; uint strandCount;
    uint firstInOrder; uint clumpCount; float widthScale; float sourceWidths;
};

struct HairMaterial {
    vec3 dyeAbsorption; float melanin;
    vec3 rootAbsorption; float redness;
    vec3 tipAbsorption; float tipBleach;
    float colorVariation; float roughness; float radialRoughness; float tilt;
    float specular; float scatter; float toning; float unused;
};

// The sun, then three opposite pairs of directions that stand for the sky.
const int skyViews = 6;
const int lightViews = 7;

// One light's orthographic view, as a square of an atlas. Each plane gives one coordinate of a world point: x
// and y from 0 to 1 across the square.
struct LightMap {
    vec4 planeX;
    vec4 planeY;
    vec4 planeDepth; // Hair: metres from the middle of the hair. Meshes: from 0 to 1.
    vec2 corner; float side; float texelMetres; // Corner and side in texels.
};

struct LightView {
    vec3 towardLight; float layerMetres;
    LightMap hair;
    LightMap meshes;
};

struct LightData {
    vec3 sunIrradiance; float unused0;
    vec3 skyRadiance; float unused1;
    vec2 hairTexel; vec2 meshTexel; // One over each atlas's size.
    LightView views[lightViews];
};
