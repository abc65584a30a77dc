#version 450

layout(location = 0) flat in vec4 lineColor;
layout(location = 1) in vec4 placeSpanReach;
layout(location = 0) out vec4 outColor;

void main() {
    vec2 place = placeSpanReach.xy;
    float away = length(vec2(place.x - clamp(place.x, 0.0, placeSpanReach.z), place.y));
    outColor = vec4(lineColor.rgb, 1.0) * (lineColor.a * clamp(placeSpanReach.w - away, 0.0, 1.0));
}
