// An instance is a segment: a strip that faces the eye, with a pixel to spare for its smooth edges.
layout(location = 0) in vec4 startAndWidth;
layout(location = 1) in vec3 end;
layout(location = 2) in vec4 color;

layout(location = 0) flat out vec4 lineColor;
layout(location = 1) out vec3 offsetReachDepth;

void placeCorner() {
    vec3 a = grownToView(startAndWidth.xyz);
    vec3 b = grownToView(end);
    vec3 view = gl_VertexIndex >= 2 ? b : a;
    vec2 along = toPixel(b) - toPixel(a);
    along /= max(length(along), 1e-9);
    float reach = 0.5 * (startAndWidth.w * job.pixelRatio + 1.0);
    float offset = (gl_VertexIndex & 1) == 0 ? -reach : reach;
    view.xy += vec2(-along.y, along.x) * (offset * view.z / frame.focal);

    lineColor = color;
    offsetReachDepth = vec3(offset, reach, view.z);
    gl_Position = min(a.z, b.z) > frame.near ? toClip(view) : vec4(2.0, 2.0, 0.0, 1.0);
}
