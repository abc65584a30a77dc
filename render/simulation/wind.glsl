// The air's velocity: gusts that travel downwind, and eddies that push neighbouring clumps differently.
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
