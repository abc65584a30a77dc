struct MeshJob {
    mat4 toWorld;
    mat4 normalToWorld;
    vec3 encodedColor; float wetness; // sRGB, as the texture that it multiplies is.
    vec4 uvToImageU; // The rows of the affine map from the mesh's UVs to its texture's. w is unused.
    vec4 uvToImageV;
    vec3 uvToNormalMapU; float hasNormalMap;
    vec3 uvToNormalMapV; float unused;
    float isBlended; float isWireframe; vec2 spare; // As in CardMesh.
};

struct StageJob {
    vec3 hairExtinction; float hasFloor;
    vec3 hairReflectance; float hasBackdrop;
    vec3 sceneCentre; float sceneRadius;
    float skyRows; float skyTurns; vec2 unused; // skyRows is 0 if there is no sky picture.
    // For hair cards, as in HairMaterial.
    float roughness; float radialRoughness; float tilt; float specular;
    vec3 spare; float scatter;
};
