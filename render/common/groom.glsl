layout(std140, binding = groomSlot) uniform Groom {
    StrandShape shape;
    ObstacleLayout obstacles;
    GroomDraw draw;
    HairMaterial material;
};
