const int mostGuidePoints = 32;
const int substepRate = 120;

struct SimulationJob {
    vec3 windVelocity; float gustiness;
    vec3 carrierVelocity; float seconds; // The entity's velocity, and the clock at the first substep.
    float stiffness; float rootStiffness; float damping; float collide;
    uint substeps; float unused0; float unused1; float unused2;
};
