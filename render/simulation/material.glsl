// A rod's stiffness and damping, from the Motion fields. All are for a unit mass, so a stiffness is in 1/s^2. Reads:
// job.

struct RodMaterial {
    float shape;         // Of the spring from this point to its groomed place.
    float bending;
    float bendViscosity; // As a stiffness against the change in one substep.
    float stretching;
    float coil;          // Against stretching, where curls take up all of the fibre.
    float damping;       // 1/s.
    float drag;          // A factor.
};

// `share` is how far along the rod a point is from the last one that is pinned.
RodMaterial rodMaterial(float metres, float stiffnessScale, float share) {
    // A shorter fibre of the same material springs back faster, and a wet one has more to carry.
    float mass = 1.0 + 2.0 * job.wetness;
    float scale = 0.3 / (max(metres, 0.005) * mass);
    // Six orders of magnitude lie between limp and wiry hair, and the slider covers the useful ones evenly.
    float tip = 3000.0 * pow(clamp(job.stiffness * stiffnessScale, 0.001, 1.0), 7.0) * scale;
    float base = 4000.0 * pow(max(job.rootStiffness, 0.001), 4.0) * scale * exp(-share / 0.065);
    float set = 6000.0 * pow(max(job.hold, 0.001), 4.0) * max(scale, 1.0);
    float edges = float(job.rodPoints - 1u);
    float squared = edges * edges;

    RodMaterial made;
    made.shape = tip + base + set;
    // A cantilever's first mode has 12.4 = 1.875^4 times the stiffness of its bending over its length^4.
    made.bending = min(tip * squared * squared / 12.4, 2e8);
    // Friction between the fibres of a clump damps kinks quickly and hardly affects a swing.
    made.bendViscosity = (0.003 + 0.03 * job.damping) * squared * squared / substepSeconds;
    made.stretching = 16.0 * squared * inertia;
    // A spring's first mode has (pi / 2)^2 times the stiffness of an edge over their number squared. A ringlet of
    // 15 cm bounces about twice a second.
    made.coil = (90.0 * scale + set) * squared / 2.47;
    made.damping = 12.0 * job.damping + 3.0 * job.wetness + 0.6 * sqrt(set);
    made.drag = 1.0 / mass;
    return made;
}
