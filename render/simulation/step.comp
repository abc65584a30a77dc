#version 450
#extension GL_GOOGLE_include_directive : require
// One tick of a groom's guides, with a thread for each point. Each substep is one linearly implicit Euler step of
// all the forces together: stretching, bending, shape, air, contact, friction and the hand. The unknowns are
// offsets from the groomed pose in the frame of the root, where rest.comp has made all forces cancel.
#include "rods.glsl"

layout(local_size_x = rodGroupSize) in;
layout(std140, binding = jobSlot) uniform Job {
    RodJob job;
};
layout(std430, binding = own5Slot) readonly buffer Links { RodLink links[]; };

#include "sweeps.glsl"
#include "root_frame.glsl"
#include "contact.glsl"
#include "hair_contact.glsl"
#include "material.glsl"
#include "wind.glsl"

const float fastestPoint = 40.0; // Metres a second, in the root's frame.

int slot;
int stride;
int index; // Of this thread's point along its rod.
int firstFree;
int last;
bool isFree;
uint guide;
uint own;
vec3 offset;
vec3 velocity; // Against the world, in the root's axes.
float stretch; // Of the edge, as a share of its length.
float extraTension;
vec4 plane;
Air air;

// These variables are reloaded for each use. Kept live across a sweep, they would take so many registers that a GPU
// multiprocessor could hold only one work group at a time.
RodMaterial fibre;
RodPoint point;
vec3 restEdge;
vec2 limits; // Of the stretch.

void readPoint() {
    point = rodPoints[own];
    restEdge = index > 0 ? point.position - rodPoints[own - 1u].position : rodPoints[own + 1u].position;
    limits = stretchLimitsOf(point.takeUp);
}

int slotBefore() {
    return max(slot - stride, 0);
}

int slotAfter() {
    return min(slot + stride, rodGroupSize - 1);
}

float coilStiffness() {
    return min(fibre.coil * (1.0 + point.takeUp) / max(point.takeUp, 1e-6), fibre.stretching);
}

// Restores edge lengths and removes penetration; see conformRod(). Leaves every point's offset in row 0.
void conform() {
    ROW(0, slot) = vec4(offset, 0.0);
    ROW(1, slot) = vec4(restEdge, length(restEdge) * (1.0 + stretch));
    ROW(2, slot) = plane;
    barrier();
    if (index == 0)
        conformRod(slot, stride, firstFree, last);
    barrier();
    offset = ROW(0, slot).xyz;
    readPoint();
}

vec3 presentEdge() {
    return restEdge + (isFree ? offset - ROW(0, slotBefore()).xyz : vec3(0.0));
}

// Parallel transport; see transportRod(). Leaves every free point's rotation in row 2.
void transport() {
    ROW(4, slot) = vec4(presentEdge(), 0.0);
    ROW(5, slot) = vec4(restEdge, 0.0);
    barrier();
    ROW(1, slot) = transported(noRotation(), ROW(4, slotBefore()).xyz, presentEdge());
    ROW(2, slot) = transported(noRotation(), ROW(5, slotBefore()).xyz, restEdge);
    barrier();
    if (index == 0)
        transportRod(slot, stride, firstFree, last);
    barrier();
}

// The edge that leads to a point.
struct Edge {
    vec3 axis;
    float tension;
    float alongStiffness;
    float acrossStiffness;
};

mat3 stiffnessOf(Edge edge) {
    return mat3(edge.acrossStiffness) + (edge.alongStiffness - edge.acrossStiffness) * along(edge.axis);
}

// `jerk` is the acceleration of the root.
Edge edgeOf(vec3 vector, float jerk) {
    float spring = coilStiffness() * length(restEdge) * stretch;
    bool isTaut = (stretch >= limits.y && extraTension >= spring) || (stretch <= limits.x && extraTension <= spring);
    // Geometric stiffness: tension resists turning the edge (Tournier et al. 2015). The tension is a substep old, so it
    // is raised to what the root's acceleration could cause. Otherwise a taut rod would zigzag.
    float expected = max(abs(point.tension + extraTension), jerk * float(last + 1 - index));
    return Edge(unitOrZero(vector), point.tension + spring, isTaut ? fibre.stretching : coilStiffness(),
                min(expected / max(length(vector), 1e-6), fibre.stretching));
}

// Drag acts across a lock and hardly along it.
void addAir(inout Load load, vec3 axis, vec3 carried, vec3 drift) {
    vec3 flow = air.exposure * (air.velocity * substepSeconds - carried);
    mat3 broadside = mat3(1.0) - 0.85 * along(axis);
    float rate = fibre.drag * (0.5 + dragRate(air.thickness, length(broadside * (flow - drift)) / substepSeconds));
    addSpring(load, rate / substepSeconds * broadside, flow);
}

void addHand(inout Load load) {
    vec3 held = job.eye + job.pointer * rod.gripDepth + rod.grip;
    vec3 wanted = fromWorldAxes(held - worldPlaceOf(vec3(0.0)));
    // A target beyond the rod's length is pulled in to that length, so the rod points toward it without stretching.
    float reach = rod.metres * float(index) / float(last) * (1.0 + limits.y);
    addSpring(load, mat3(2.0 * inertia), limited(limited(wanted, reach) - point.position - offset, 0.03));
}

// Writes this point's equation. Every thread of the group must call it, just after transport().
void assemble(Load load, Edge edge, vec3 vector) {
    // Bending pulls a joint toward its groomed bend, in the frame of the edge before it. The joint at the last pinned
    // point acts as a clamp.
    vec3 after = ROW(0, slotAfter()).xyz;
    vec4 turn = isFree ? ROW(2, slot) : noRotation();
    vec3 nextRestEdge = index < last ? rodPoints[own + 1u].position - point.position : restEdge;
    vec3 bend = nextRestEdge - restEdge;
    vec3 strain = (after - offset) - (isFree ? offset - ROW(0, slotBefore()).xyz : vec3(0.0)) - (rotated(turn, bend) - bend);
    vec3 axis = unitOrZero(unitOrZero(vector) + unitOrZero(nextRestEdge + after - offset));
    float isJoint = float(index + 1 >= firstFree && index < last);
    vec3 moment = isJoint * fibre.bending * (across(axis) * strain);
    ROW(1, slot) = vec4(moment, isJoint);
    ROW(3, slot) = vec4(axis, edge.tension);
    ROW(4, slot) = vec4(edge.axis, edge.alongStiffness);
    ROW(5, slot) = vec4(edge.acrossStiffness);
    barrier();

    float bendStiffness = fibre.bending + fibre.bendViscosity;
    vec3 axisBefore = ROW(3, slotBefore()).xyz;
    mat3 jointBefore = bendStiffness * across(axisBefore);
    mat3 joint = isJoint * bendStiffness * across(axis);
    mat3 own = load.stiffness + stiffnessOf(edge) + jointBefore + 4.0 * joint;
    vec3 force = load.force - edge.tension * edge.axis - ROW(1, slotBefore()).xyz + 2.0 * moment;
    if (index < last) {
        int next = slotAfter();
        Edge below = Edge(ROW(4, next).xyz, ROW(3, next).w, ROW(4, next).w, ROW(5, next).x);
        own += stiffnessOf(below) + ROW(1, next).w * bendStiffness * across(ROW(3, next).xyz);
        force += below.tension * below.axis - ROW(1, next).xyz;
    }
    barrier();
    writeEquation(slot, own, -stiffnessOf(edge) - 2.0 * (jointBefore + joint), axisBefore, force);
}

// `push` is the self-collision force and pressure, from applySelfCollision().
void substep(FrameStep frame, vec4 push, float jerk, int number) {
    readRoot(guide);
    fibre = rodMaterial(rod.metres, holds[guide].y, float(max(index + 1 - firstFree, 0)) / float(last));
    vec3 place = point.position + offset;
    vec3 carried = place - rotated(inverted(frame.turn), place - frame.shift);
    vec3 drift = rotated(inverted(frame.turn), velocity) * substepSeconds - carried;
    vec3 vector = presentEdge();
    Edge edge = edgeOf(vector, jerk);

    Load load = Load(toRootAxes(job.gravity) + job.preloadShare * point.preload + push.xyz, mat3(fibre.damping / substepSeconds));
    if (isFree) {
        addSpring(load, mat3(inertia), drift);
        addSpring(load, mat3(fibre.shape), -offset);
        addAir(load, edge.axis, carried, drift);
        if (job.collide > 0.0) {
            vec3 toAfter = index < last ? rodPoints[own + 1u].position + ROW(0, slotAfter()).xyz - place : vec3(0.0);
            plane = addContact(load, point, offset, drift, push.w, substepsPerTick - 1 - number);
            addEdgeContact(load, point, offset, -vector, toAfter, drift, substepsPerTick - 1 - number);
        }
        if (job.isGrabbed != 0u && rod.grippedPoint == uint(index))
            addHand(load);
    }
    assemble(load, edge, vector);
    barrier();
    if (index == 0)
        solveRod(slot, stride, firstFree, last, fibre.bending + fibre.bendViscosity);
    barrier();

    readPoint();
    vec3 taken = vec3(0.0);
    if (isFree) {
        taken = ROW(3, slot).xyz;
        float lengthened = dot(edge.axis, taken - (index > firstFree ? ROW(3, slotBefore()).xyz : vec3(0.0)));
        float squaredStep = dot(taken, taken);
        if (!isFiniteNumber(squaredStep + lengthened) || squaredStep >= 1e6 || abs(lengthened) >= 1e3) {
            taken = vec3(0.0);
            lengthened = 0.0;
        }
        extraTension = edge.tension - point.tension + edge.alongStiffness * lengthened;
        stretch = clamp(stretch + lengthened / max(length(restEdge), 1e-9), limits.x, limits.y);
        taken = limited(taken, fastestPoint * substepSeconds);
    }
    offset += taken;
    velocity = (taken + carried) / substepSeconds;
}

void finishTick(uint nth, vec3 spin) {
    // The points that no strand reaches move rigidly with the last simulated point.
    if (index > last && firstFree <= last) {
        int end = slot - (index - last) * stride;
        vec3 beyond = point.position - rodPoints[own - uint(index - last)].position;
        offset = ROW(0, end).xyz + rotated(ROW(2, end), beyond) - beyond;
    }
    readRoot(guide);
    motion[own] = GuideMotion(vec4(offset, stretch), vec4(velocity, swellOf(stretch, point.takeUp) - 1.0),
                              vec4(draughtOf(air, velocity), 0.0));
    rodPoints[own].extraTension = extraTension;
    if (index == 0) {
        rods[guide].root = root.position;
        rods[guide].turn = root.turn;
        rods[guide].spin = spin;
    } else if (job.selfCollision > 0.0 && index <= last && nth % job.splatStride == 0u) {
        splatIntoHairGrid(point.position + offset, velocity, point.volume);
    }
}

void main() {
    stride = rodGroupSize / int(shape.guidePoints);
    slot = int(gl_LocalInvocationIndex);
    index = slot / stride;
    uint nth = gl_WorkGroupID.x * uint(stride) + uint(slot % stride);
    // Threads that are left over must still reach the barriers. They repeat another's work and keep none of it.
    guide = min(nth, job.rodCount - 1u);
    if (job.hasLinks != 0u)
        guide = links[guide].guide;
    own = guide * shape.guidePoints + min(uint(index), shape.guidePoints - 1u);
    firstFree = int(holds[guide].x);
    last = int(job.rodPoints) - 1;
    isFree = index >= firstFree && index <= last;

    vec3 rootVelocity = motion[guide * shape.guidePoints].velocity.xyz;
    readRoot(guide);
    readPoint();
    FrameStep frame = limitedRootStep(rootVelocity);
    float jerk = distance(frame.shift / substepSeconds, rootVelocity) / substepSeconds;
    offset = isFree ? motion[own].offset.xyz : vec3(0.0);
    velocity = motion[own].velocity.xyz;
    stretch = isFree ? clamp(motion[own].offset.w, limits.x, limits.y) : 0.0;
    extraTension = point.extraTension;
    plane = noPlane;
    air = airAt(point, offset, min(float(index) / float(last), 1.0), guide);
    vec4 push = vec4(0.0);
    if (job.selfCollision > 0.0 && isFree)
        push = applySelfCollision(point.position + offset, offset, velocity);
    clearOldCrowd();

    // The first conform() changes nothing, unless the guide was regrown while moving or has been a follower.
    for (int number = 0; ; ++number) {
        conform();
        if (number < substepsPerTick || job.rodPoints < shape.guidePoints)
            transport();
        if (number == substepsPerTick)
            break;
        substep(frame, push, number == 0 ? jerk : 0.0, number);
        frame.shift = rotated(inverted(frame.turn), frame.shift);
    }
    if (nth < job.rodCount && index < int(shape.guidePoints))
        finishTick(nth, spinOf(frame));
}
