struct MeshJob {
    mat4 toWorld;
    mat4 normalToWorld;
    vec3 encodedColor; float textured; // sRGB, as a texture is.
};

struct StageJob {
    vec3 hairExtinction; float hasFloor;
    vec3 hairReflectance; float hasBackdrop;
    vec3 sceneCentre; float sceneRadius;
    float skyRows; float skyTurns; vec2 unused; // skyRows is 0 if there is no sky picture.
};
