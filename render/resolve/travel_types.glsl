struct TravelJob {
    mat4 toWorld;
    mat4 previousToWorld;
    uint vertexCount; uint vertexFloats; uint hasPast; uint unused;
};
