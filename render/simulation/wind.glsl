// The air around a rod, and its drag. Reads: job; root_frame.glsl.

// The open air's velocity, in world space: gusts that travel downwind, and eddies that push neighbouring clumps differently.
vec3 windAt(vec3 position, float seconds) {
    float speed = length(job.windVelocity);
    if (speed <= 0.0)
        return vec3(0.0);
    // The frequencies are in cycles per second and per metre, at ratios that do not repeat. The offset of 512 keeps the
    // phases positive.
    float along = dot(position, job.windVelocity) / speed;
    vec4 gusts = sinTurns(abs(512.0 + seconds * vec4(0.19, 0.47, 0.83, 1.61) - along * vec4(0.1, 0.2, 0.5, 1.1)));
    vec4 eddies = sinTurns(abs(512.0 + seconds * vec4(1.13, 1.71, 0.87, 2.39) +
                               vec4(position.yzx * vec3(3.1, 4.7, 3.9) + position.zxy * vec3(5.3, 2.9, 6.1), dot(position, vec3(9.1, 3.7, 7.3)))));
    float gust = dot(gusts, vec4(0.4, 0.3, 0.2, 0.1)) + 0.3 * eddies.w;
    return job.windVelocity * (1.0 + job.gustiness * gust) + eddies.xyz * (speed * (0.06 + 0.4 * job.gustiness));
}

// The air at one point of a rod, for one tick.
struct Air {
    vec3 velocity;   // In the root's axes.
    float exposure;  // The share of that, and of the body's own speed, that reaches the point through the hair around it.
    float thickness; // Of the lock that the rod stands for, in metres.
};

// 1 in the open, and 0 where an obstacle stands upwind.
float leeAt(vec3 place, vec3 downwind) {
    float open = 1.0;
    float reach = 0.1 * max(rod.metres, 0.15);
    int taken = 0;
    do {
        open = min(open, smoothstep(-0.3, 0.1, nearestObstacle(place - reach * downwind).w / reach));
        reach *= 2.3;
    } while (++taken < 3);
    return open;
}

// `share` runs from 0 at the root to 1 at the tip.
Air airAt(RodPoint point, vec3 offset, float share, uint guide) {
    vec3 place = placeOf(point.position + offset);
    vec4 obstacle = nearestObstacle(place);
    // A lock that has lifted off the others has left their shelter.
    float lifted = 0.6 * smoothstep(0.0, 0.3 * rod.metres, min(obstacle.w, 1e3) - point.height);
    float openness = mix(point.openness, 1.0, lifted);
    float nearSkin = 1.0 - smoothstep(0.0, 0.15 * rod.metres, obstacle.w);

    // Locks differ in thickness from place to place on the scalp, and thin out toward their tips. Gel joins them, and so
    // does whatever makes a style stiff.
    vec3 locks = root.position * (7.5 / max(rod.metres, 0.02));
    vec4 phases = abs(512.0 + vec4(locks.yzx * vec3(0.61, 0.93, 0.77) + locks.zxy * vec3(0.83, 0.53, 0.67), dot(locks, vec3(0.71, 0.47, 1.13))));
    float size = 1.0 + 0.35 * sinTurns(phases).w + 0.4 * (unitFloat(hashBits(guide)) - 0.5);
    Air air = Air(vec3(0.0), mix(0.38, 1.0, openness) * (1.0 - 0.35 * nearSkin),
                  clamp(62.0 * shape.widthRoot, 0.001, 0.015) * size * (1.0 - 0.4 * share) * 
                      (1.0 + 3.0 * job.hold + pow(max(job.stiffness, 0.001), 4.0)));

    vec3 wind = windAt(worldPlaceOf(point.position + offset), job.seconds) * mat3(draw.toWorld);
    float speed = length(wind);
    if (speed <= 0.0)
        return air;
    wind *= mix(0.55, 1.0, leeAt(place, wind / speed));
    // Air goes round the skin and not into it.
    vec3 normal = obstacleNormal(obstacle);
    wind -= normal * (0.65 * nearSkin * min(dot(wind, normal), 0.0));
    // The eddies that a lock sheds run down it as a flutter, and near the skin they lift it.
    vec4 flutter = sinTurns(phases + job.seconds * vec4(3.1, 4.3, 3.7, 1.3) + (1.0 - share) * vec4(1.3, 1.7, 1.1, 0.6));
    // Hair that does not collide with its neighbours has nothing else to even that out.
    float strength = openness * (0.16 + 0.3 * job.gustiness) * (job.selfCollision > 0.0 ? 1.0 : 0.4);
    wind += (flutter.xyz + normal * (nearSkin * (0.5 + flutter.w))) * (speed * strength);
    air.velocity = toRootAxes(wind);
    return air;
}

// The deceleration of a lock for each metre a second of air across it. It is a cylinder, a fifth filled with keratin,
// whose drag coefficient is 1 + 10 / Re^(2/3) (White 1991). A lock of 5 mm meets 2.3 times its weight at 6 m/s.
float dragRate(float thickness, float speed) {
    const float airDensity = 1.2;
    const float lockDensity = 0.2 * 1300.0;
    const float viscosity = 1.5e-5;
    float coefficient = 1.0 + 10.0 * pow(max(speed * thickness / viscosity, 1.0), -2.0 / 3.0);
    return 0.5 * airDensity * coefficient * speed / (lockDensity * 0.25 * pi * thickness);
}

// See GuideMotion::draught. A fibre of 0.08 mm meets its own weight in drag at about 0.4 m/s. `velocity` is the point's.
vec3 draughtOf(Air air, vec3 velocity) {
    vec3 flow = air.velocity - velocity;
    float give = (1.0 - job.hold) * (1.0 - job.stiffness * job.stiffness) * (1.0 - 0.9 * job.wetness);
    return rotated(root.turn, flow) * (give / (length(flow) + 0.8));
}
