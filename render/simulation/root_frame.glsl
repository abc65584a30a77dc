// A rod is solved in the frame of its root, which moves with the skin. Reads: job.

// How the root's frame moves in one substep, in the frame's axes at the start of that substep.
struct FrameStep {
    vec3 shift;
    vec4 turn;
};

// The largest change of the root's motion per tick that acts on the hair: 15 g and 1,500 rad/s^2. Any excess, as from a
// position that was typed in, moves the hair rigidly.
const float hardestShift = 0.04;
const float hardestSpin = 0.2;

GuideRoot root;
Rod rod; // As the tick before left it.

void readRoot(uint guide) {
    root = roots[guide];
    rod = rods[guide];
    if (job.start != rootsMoved) {
        rod.root = root.position;
        rod.turn = root.turn;
    }
}

// The root's motion in one substep, with its acceleration limited. `velocity` is the limited velocity of the previous
// tick.
FrameStep limitedRootStep(vec3 velocity) {
    vec3 shift = velocity * tickSeconds;
    vec3 spin = job.start == rodsAreNew ? vec3(0.0) : rod.spin;
    if (job.start == rootsMoved) {
        vec4 toRoot = inverted(composed(job.fromPrevious.turn, rod.turn));
        vec4 turn = composed(toRoot, root.turn);
        shift += limited(rotated(toRoot, root.position - moved(job.fromPrevious, rod.root)) - shift, hardestShift);
        spin += limited(turn.xyz * (turn.w < 0.0 ? -1.0 : 1.0) / max(abs(turn.w), 0.5) - spin, hardestSpin);
    }
    // Half of the tick's turn, for each of its two substeps.
    return FrameStep(shift / float(substepsPerTick), normalize(vec4(spin, 1.0 + sqrt(1.0 + dot(spin, spin)))));
}

// The rotation of a whole tick, in the form of Rod::spin.
vec3 spinOf(FrameStep frame) {
    vec4 whole = composed(frame.turn, frame.turn);
    return whole.xyz / whole.w;
}

// From the root's frame to the groom's space: placeOf() at the end of the tick, pastPlaceOf() at its start.
vec3 placeOf(vec3 fromRoot) {
    return root.position + rotated(root.turn, fromRoot);
}

vec3 pastPlaceOf(vec3 fromRoot) {
    return rod.root + rotated(rod.turn, fromRoot);
}

vec3 toRootAxes(vec3 inGroom) {
    return rotated(inverted(root.turn), inGroom);
}

vec3 worldPlaceOf(vec3 fromRoot) {
    return (draw.toWorld * vec4(placeOf(fromRoot), 1.0)).xyz;
}

vec3 fromWorldAxes(vec3 inWorld) {
    return toRootAxes(inWorld * mat3(draw.toWorld));
}
