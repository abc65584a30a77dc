// Collision and friction between one rod point and the obstacles. Reads: job; root_frame.glsl; sweeps.glsl.
#include "skin/keys.glsl"

layout(std430, binding = own6Slot) readonly buffer Coarse { uvec4 coarseKeys[]; };

// The forces on a point, as they change with the step that it takes: force - stiffness * step.
struct Load {
    vec3 force;
    mat3 stiffness;
};

void addSpring(inout Load load, mat3 stiffness, vec3 toward) {
    load.force += stiffness * toward;
    load.stiffness += stiffness;
}

const vec4 noPlane = vec4(0.0, 0.0, 0.0, -1e9);
const float contactStiffness = 8.0 * inertia;
// Stuck hair creeps no faster than this, in metres a second.
const float creep = 0.0005;
// Friction would keep a style tousled for good, so it lets hair slip back to its groomed place in about this time.
const float recoverySeconds = 0.7;

// How far the skin near `place` moves over the tick, in the groom's space.
vec3 skinShiftAt(vec3 place) {
    vec3 cells = (place - job.skin.origin) * job.skin.cellsPerMetre / float(finePerCoarse);
    ivec3 low = clamp(ivec3(cells), ivec3(0), job.skin.coarseSize - 2);
    vec4 sum = vec4(0.0, 0.0, 0.0, 1e-9);
    for (int corner = 0; corner < 8; ++corner) {
        uvec4 keys = coarseKeys[job.skin.firstCoarse + nodeOf(low + cornerOf(corner), job.skin.coarseSize)];
        vec3 weights = weightsOf(corner, cells - vec3(low));
        if (keys.x != noKey)
            sum += weights.x * weights.y * weights.z * vec4(shiftOfKeys(keys.yzw), 1.0);
    }
    return sum.xyz / sum.w;
}

// The nearest obstacle, in the root's frame.
struct Touch {
    vec3 normal;
    float height; // At the end of the tick.
    vec3 shift;   // In a substep.
};

Touch touchAt(vec3 fromRoot, float range) {
    vec3 place = placeOf(fromRoot);
    vec4 nearest = sampleGrid(place);
    int proxy = -1;
    for (int i = 0; i < obstacles.proxyCount; ++i) {
        vec4 candidate = sampleProxy(obstacles.proxies[i], place);
        if (candidate.w < nearest.w) {
            nearest = candidate;
            proxy = i;
        }
    }
    Touch touch = Touch(toRootAxes(obstacleNormal(nearest)), nearest.w, vec3(0.0));
    if (touch.height > range || job.start != rootsMoved || (proxy < 0 && job.skinMoves == 0u))
        return touch;
    vec3 foot = fromRoot - touch.normal * touch.height;
    vec3 shift = pastPlaceOf(foot) - (proxy >= 0 ? moved(job.proxyPasts[proxy], placeOf(foot)) : placeOf(foot) - skinShiftAt(place));
    touch.shift = limited(toRootAxes(shift), 0.25) / float(substepsPerTick);
    return touch;
}

// A thin obstacle may pass a point within one tick, and would then push it out on the wrong side. So the side is taken
// from where the obstacle was when the substep began. `later` counts the substeps after this one.
Touch sweptTouchAt(vec3 fromRoot, float range, int later) {
    Touch touch = touchAt(fromRoot, range);
    vec3 lead = touch.shift * float(later + 1);
    if (length(lead) < max(0.5 * touch.height, 0.002))
        return touch;
    vec4 before = nearestObstacle(placeOf(fromRoot + lead));
    vec3 normal = toRootAxes(obstacleNormal(before));
    return dot(normal, touch.normal) < 0.7 && before.w > 0.0 ? Touch(normal, before.w - dot(normal, lead), touch.shift) : touch;
}

// `drift` is the step that the point would take if nothing acted on it, and `squeeze` is the pressure of the
// surrounding hair. Returns the plane that the point's offset must end above.
vec4 addContact(inout Load load, RodPoint point, vec3 offset, vec3 drift, float squeeze, int later) {
    float range = 0.1 + 0.16 * rod.metres;
    Touch touch = sweptTouchAt(point.position + offset, range, later);
    if (touch.height > range || dot(touch.normal, touch.normal) < 0.5)
        return noPlane;
    float approach = dot(touch.normal, touch.shift);
    float height = touch.height + approach * float(later);
    float pastHeight = height + approach;

    // Hair that was groomed lying on the skin is held at its groomed height by a soft spring, of depth `cushion`.
    float cushion = 0.3 * abs(point.height) + 0.01 * rod.metres + 2.0 * job.gridError;
    float pressure = point.support * clamp(1.0 - (pastHeight - point.height) / cushion, 0.0, 3.0);
    load.force += pressure * touch.normal;
    if (pressure > 0.0)
        addSpring(load, point.support / cushion * along(touch.normal), touch.shift);

    // A point may sink only a little below its groomed height, so layers keep their order. From deeper, it is pushed
    // out by at most `pace` per substep.
    float lowest = min(point.height - 0.25 * abs(point.height) - job.gridError, 0.04 * rod.metres);
    float pace = clamp(0.01 * rod.metres, 0.0003, 0.004);
    // The self-collision grid sees an obstacle as empty space and would press dense hair into it, so push back.
    load.force += squeeze * clamp(2.0 - (height - lowest) * job.crowd.cellsPerMetre, 0.0, 1.0) * touch.normal;
    float ground = min(lowest, pastHeight + pace);
    float sinking = ground - height - dot(touch.normal, drift);
    if (sinking > 0.0) {
        addSpring(load, contactStiffness * along(touch.normal), (ground - height) * touch.normal);
        pressure += max(contactStiffness * (ground - pastHeight), inertia * sinking);
    }

    // Coulomb's friction, as the viscosity that gives its force at the present slip.
    vec3 stuck = touch.shift - offset * (substepSeconds / recoverySeconds);
    float slip = max(length(across(touch.normal) * (drift - stuck)), creep * substepSeconds);
    addSpring(load, min(job.friction * pressure / slip, 1e8) * across(touch.normal), stuck);

    return vec4(touch.normal, dot(touch.normal, offset) + min(lowest - 0.25 * pace, pastHeight + 4.0 * pace) - height);
}

// Keeps the point's two edges off an obstacle that fits between their ends.
void addEdgeContact(inout Load load, RodPoint point, vec3 offset, vec3 toBefore, vec3 toAfter, vec3 drift, int later) {
    vec3 place = point.position + offset;
    vec3 aside = toRootAxes(thinObstacleNear(placeOf(place), rotated(root.turn, toBefore), rotated(root.turn, toAfter)));
    if (aside == vec3(0.0))
        return;
    Touch touch = sweptTouchAt(place + aside, rod.metres, later);
    float approach = dot(touch.normal, touch.shift);
    float height = touch.height + approach * float(later);
    float lowest = min(point.edgeHeight - 0.25 * abs(point.edgeHeight) - job.gridError, 0.02 * rod.metres);
    float ground = min(lowest, height + approach + clamp(0.01 * rod.metres, 0.0003, 0.004));
    if (ground - height > dot(touch.normal, drift))
        addSpring(load, contactStiffness * along(touch.normal), (ground - height) * touch.normal);
}
