// The GLSL types for the kernel files that compile as SIMD lanes (see kernel/maths.glsl). Each lane holds one
// point of the same strand.
//
// avx2.cpp, avx512.cpp and neon.cpp each include this file in a namespace of their own, after every other
// header and with their instruction set turned on, so that no function shared with the rest of the program is
// compiled for that set. They first define these with intrinsics, which every compiler has:
//
//   laneCount, Floats, Ints, Truth  Arithmetic on Ints wraps, as lanes outside a grid may overflow before
//   they
//                                   are dropped. MSVC on Arm has one type for both, so no name is overloaded.
//   gathered, gatheredPairs         values[index]; and that with values[index + 1], in half as many loads.
//   RowReader                       Reads rows of StrandJob::curveRows at an index for each lane.
//   storePoints                     Writes the first `count` lanes as x y z x y z...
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
    SHARED Whole(int all) : lanes(broadcastInt(all)) {}
    SHARED explicit Whole(Real real) : lanes(truncated(real.lanes)) {}
};

SHARED Real::Real(Whole whole) : lanes(floatsOf(whole.lanes)) {}

// clang-format off
SHARED Real operator+(Real a, Real b) { return Real(sum(a.lanes, b.lanes)); }
SHARED Real operator-(Real a, Real b) { return Real(difference(a.lanes, b.lanes)); }
SHARED Real operator*(Real a, Real b) { return Real(product(a.lanes, b.lanes)); }
SHARED Real operator/(Real a, Real b) { return Real(quotient(a.lanes, b.lanes)); }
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
SHARED Real abs(Real value) { return Real(magnitude(value.lanes)); }
SHARED Real sqrt(Real value) { return Real(squareRoot(value.lanes)); }

SHARED Whole operator+(Whole a, Whole b) { return Whole(intSum(a.lanes, b.lanes)); }
SHARED Whole operator*(Whole a, Whole b) { return Whole(intProduct(a.lanes, b.lanes)); }
SHARED Truth operator<(Whole a, Whole b) { return isLessInt(a.lanes, b.lanes); }
SHARED Truth operator>(Whole a, Whole b) { return b < a; }
SHARED Truth isIndexBelow(Whole index, int count) { return index > -1 && index < count; }
SHARED Whole pick(Truth truth, Whole yes, Whole no) { return Whole(blendedInts(truth, yes.lanes, no.lanes)); }
SHARED Whole max(Whole a, Whole b) { return Whole(greaterInt(a.lanes, b.lanes)); }
SHARED Whole min(Whole a, Whole b) { return Whole(lesserInt(a.lanes, b.lanes)); }

/// A vector that all the lanes share. With MSVC, simd.h's types are glm's.
template <class Vector>
concept OneVec3 = std::same_as<Vector, glm::vec3> || std::same_as<Vector, simd::vec3>;

struct ivec3;
struct ivec4;
struct vec4;

struct vec3 {
    Real x, y, z;

    vec3() = default;
    SHARED vec3(Real a, Real b, Real c) : x(a), y(b), z(c) {}
    template <OneVec3 Vector>
    SHARED vec3(const Vector& v) : x(v.x), y(v.y), z(v.z) {}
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
    template <std::same_as<glm::vec4> Vector>
    SHARED explicit vec4(const Vector& v) : x(v.x), y(v.y), z(v.z), w(v.w) {}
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
