// The GLSL types for the kernel files that compile as SIMD lanes (see kernel/maths.glsl). Each lane holds one
// point of the same strand.
//
// avx2.cpp and avx512.cpp each include this file in a namespace of their own, after every other header and
// with their instruction set turned on, so that no function shared with the rest of the program is compiled
// for that set. They first define `laneCount`, Floats, Ints, Truth and the operations that need intrinsics.
//
// Each function does the same operations in the same order as its namesake in simd.h or glm, so the results
// round identically.

struct Whole;

struct Real {
    Floats lanes;

    Real() = default;
    SHARED explicit Real(Floats all) : lanes(all) {}
    SHARED Real(float all) : lanes(broadcast(all)) {}
    SHARED explicit Real(Whole whole);
};

struct Whole {
    Ints lanes;

    Whole() = default;
    SHARED explicit Whole(Ints all) : lanes(all) {}
    SHARED Whole(int all) : lanes(Ints{} + all) {}
    SHARED explicit Whole(Real real) : lanes(__builtin_convertvector(real.lanes, Ints)) {}
};

SHARED Real::Real(Whole whole) : lanes(__builtin_convertvector(whole.lanes, Floats)) {}

// clang-format off
SHARED Real operator+(Real a, Real b) { return Real(a.lanes + b.lanes); }
SHARED Real operator-(Real a, Real b) { return Real(a.lanes - b.lanes); }
SHARED Real operator*(Real a, Real b) { return Real(a.lanes * b.lanes); }
SHARED Real operator/(Real a, Real b) { return Real(a.lanes / b.lanes); }
SHARED void operator*=(Real& a, Real b) { a = a * b; }
SHARED Truth operator<(Real a, Real b) { return isLess(a.lanes, b.lanes); }
SHARED Truth operator>(Real a, Real b) { return b < a; }
SHARED Truth operator>=(Real a, Real b) { return isAtLeast(a.lanes, b.lanes); }

using glsl::abs;
using glsl::clamp;
using glsl::max;
using glsl::min;
SHARED Real pick(Truth truth, Real yes, Real no) { return Real(blended(truth, yes.lanes, no.lanes)); }
SHARED Real min(Real a, Real b) { return Real(lesser(b.lanes, a.lanes)); }
SHARED Real max(Real a, Real b) { return Real(greater(b.lanes, a.lanes)); }
SHARED Real clamp(Real value, Real low, Real high) { return min(max(value, low), high); }
SHARED Real mix(Real a, Real b, Real share) { return a * (1.0f - share) + b * share; }
SHARED Real abs(Real value) { return Real(Floats(Ints(value.lanes) & 0x7fffffff)); }
SHARED Real sqrt(Real value) { return Real(squareRoot(value.lanes)); }

SHARED Whole operator+(Whole a, Whole b) { return Whole(a.lanes + b.lanes); }
// Unsigned, since lanes that are outside a grid may overflow before they are dropped.
SHARED Whole operator*(Whole a, Whole b) { return Whole(Ints(Words(a.lanes) * Words(b.lanes))); }
SHARED Truth operator<(Whole a, Whole b) { return isLess(a.lanes, b.lanes); }
SHARED Truth operator>(Whole a, Whole b) { return b < a; }
SHARED Truth isIndexBelow(Whole index, int count) { return index > -1 && index < count; }
SHARED Whole pick(Truth truth, Whole yes, Whole no) { return Whole(Ints(blended(truth, Floats(yes.lanes), Floats(no.lanes)))); }
SHARED Whole max(Whole a, Whole b) { return Whole(a.lanes < b.lanes ? b.lanes : a.lanes); }
SHARED Whole min(Whole a, Whole b) { return Whole(b.lanes < a.lanes ? b.lanes : a.lanes); }

struct ivec3;
struct ivec4;
struct vec4;

struct vec3 {
    Real x, y, z;

    vec3() = default;
    SHARED vec3(Real a, Real b, Real c) : x(a), y(b), z(c) {}
    SHARED vec3(const glm::vec3& v) : x(v.x), y(v.y), z(v.z) {}
    SHARED vec3(const simd::vec3& v) : x(v.x), y(v.y), z(v.z) {}
    SHARED explicit vec3(float all) : x(all), y(all), z(all) {}
    SHARED explicit vec3(const simd::vec4& v) : x(v.x), y(v.y), z(v.z) {}
    SHARED explicit vec3(const vec4& v);
    SHARED explicit vec3(const ivec3& v);
};

struct vec4 {
    Real x, y, z, w;

    vec4() = default;
    SHARED vec4(Real a, Real b, Real c, Real d) : x(a), y(b), z(c), w(d) {}
    SHARED vec4(const vec3& v, Real d) : x(v.x), y(v.y), z(v.z), w(d) {}
    SHARED vec4(const simd::vec4& v) : x(v.x), y(v.y), z(v.z), w(v.w) {}
    SHARED explicit vec4(const glm::vec4& v) : x(v.x), y(v.y), z(v.z), w(v.w) {}
    SHARED explicit vec4(float all) : x(all), y(all), z(all), w(all) {}
    SHARED explicit vec4(const ivec4& v);
};

struct ivec3 {
    Whole x, y, z;
    SHARED explicit ivec3(const vec3& v) : x(v.x), y(v.y), z(v.z) {}
};

struct ivec4 {
    Whole x, y, z, w;
    SHARED explicit ivec4(const vec4& v) : x(v.x), y(v.y), z(v.z), w(v.w) {}
};

SHARED vec3::vec3(const vec4& v) : x(v.x), y(v.y), z(v.z) {}
SHARED vec3::vec3(const ivec3& v) : x(v.x), y(v.y), z(v.z) {}
SHARED vec4::vec4(const ivec4& v) : x(v.x), y(v.y), z(v.z), w(v.w) {}

SHARED vec3 operator+(const vec3& a, const vec3& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
SHARED vec3 operator-(const vec3& a, const vec3& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
SHARED vec3 operator+(const vec3& a, Real b) { return {a.x + b, a.y + b, a.z + b}; }
SHARED vec3 operator*(const vec3& a, Real b) { return {a.x * b, a.y * b, a.z * b}; }
SHARED vec3 operator*(Real a, const vec3& b) { return b * a; }
SHARED void operator+=(vec3& a, const vec3& b) { a = a + b; }
SHARED Real dot(const vec3& a, const vec3& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
SHARED Real length(const vec3& v) { return sqrt(dot(v, v)); }
SHARED vec3 cross(const vec3& a, const vec3& b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
SHARED vec3 pick(Truth truth, const vec3& yes, const vec3& no) { return {pick(truth, yes.x, no.x), pick(truth, yes.y, no.y), pick(truth, yes.z, no.z)}; }

SHARED vec4 operator+(const vec4& a, const vec4& b) { return {a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w}; }
SHARED vec4 operator-(const vec4& a, const vec4& b) { return {a.x - b.x, a.y - b.y, a.z - b.z, a.w - b.w}; }
SHARED vec4 operator*(const vec4& a, const vec4& b) { return {a.x * b.x, a.y * b.y, a.z * b.z, a.w * b.w}; }
SHARED vec4 operator+(Real a, const vec4& b) { return vec4(a, a, a, a) + b; }
SHARED vec4 operator-(Real a, const vec4& b) { return vec4(a, a, a, a) - b; }
SHARED vec4 operator*(Real a, const vec4& b) { return vec4(a, a, a, a) * b; }
SHARED vec4 operator+(const vec4& a, Real b) { return b + a; }
SHARED Real dot(const vec4& a, const vec4& b) { return (a.x * b.x + a.y * b.y) + (a.z * b.z + a.w * b.w); }
SHARED vec4 pick(Truth truth, const vec4& yes, const vec4& no) { return {pick(truth, vec3(yes), vec3(no)), pick(truth, yes.w, no.w)}; }
// clang-format on
