#include "../../core/groom/shared/maths.glsl"
#include "../../core/groom/shared/types.glsl"
#include "slots.glsl"
#include "types.glsl"

const float pi = 3.14159265;
