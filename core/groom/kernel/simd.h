#pragma once

#include "core/groom/kernel/glsl.h"

/// Vectors that each fit one SSE or NEON register, with as much of GLSL as the strand function uses. They
/// convert to and from glm's vectors, which remain the storage types. Compilers without vector extensions use
/// glm's throughout.
namespace coif::glsl::simd {

#if defined(__GNUC__)

using Floats = float __attribute__((vector_size(16)));
using Ints = int __attribute__((vector_size(16)));

/// In a vector of three, the value of the fourth lane is unspecified.
template <int N>
struct IntVector {
    union {
        Ints lanes;
        struct {
            int x, y, z, w;
        };
    };

    IntVector(int a, int b, int c, int d) : lanes{a, b, c, d} {}
    template <class FloatVector>
    explicit IntVector(FloatVector v) : lanes(__builtin_convertvector(v.lanes, Ints)) {}
};

template <int N>
struct Vector {
    union {
        Floats lanes;
        struct {
            float x, y, z, w;
        };
    };

    Vector() = default;
    explicit Vector(Floats all) : lanes(all) {}
    explicit Vector(Vector<7 - N> other) : lanes(other.lanes) {}
    explicit Vector(IntVector<N> ints) : lanes(__builtin_convertvector(ints.lanes, Floats)) {}
    explicit Vector(const glm::vec4& v)
        requires(N == 3)
        : lanes{v.x, v.y, v.z, v.w} {}
    Vector(float a, float b, float c, float d = 0) : lanes{a, b, c, d} {}
    Vector(Vector<3> v, float d) : lanes{v.x, v.y, v.z, d} {}

    Vector(float all) : lanes{all, all, all, all} {}
    Vector(const glm::vec3& v)
        requires(N == 3)
        : lanes{v.x, v.y, v.z, 0} {}
    Vector(const glm::vec4& v)
        requires(N == 4)
        : lanes{v.x, v.y, v.z, v.w} {}
    operator glm::vec3() const
        requires(N == 3)
    {
        return {x, y, z};
    }
    operator glm::vec4() const
        requires(N == 4)
    {
        return {x, y, z, w};
    }

    friend Vector operator+(Vector a, Vector b) { return Vector(a.lanes + b.lanes); }
    friend Vector operator-(Vector a, Vector b) { return Vector(a.lanes - b.lanes); }
    friend Vector operator*(Vector a, Vector b) { return Vector(a.lanes * b.lanes); }
    friend Vector operator*(const std::same_as<mat3> auto& m, Vector v) {
        return m * glm::vec3(v.x, v.y, v.z);
    }
    void operator+=(Vector other) { lanes += other.lanes; }

    friend Vector min(Vector a, Vector b) { return Vector(b.lanes < a.lanes ? b.lanes : a.lanes); }
    friend float dot(Vector a, Vector b) {
        const Vector p = a * b;
        return N == 3 ? p.x + p.y + p.z : (p.x + p.y) + (p.z + p.w);
    }
    friend float length(Vector v) { return std::sqrt(dot(v, v)); }
    friend Vector normalize(Vector v) { return v * (1 / length(v)); }
    friend Vector cross(Vector a, Vector b) {
        const auto rolled = [](Vector v) {
            return Vector(__builtin_shufflevector(v.lanes, v.lanes, 1, 2, 0, 3));
        };
        return rolled(a * rolled(b) - rolled(a) * b);
    }
};

using vec3 = Vector<3>;
using vec4 = Vector<4>;
using ivec3 = IntVector<3>;
using ivec4 = IntVector<4>;

#else

using glm::ivec3;
using glm::ivec4;
using glm::vec3;
using glm::vec4;

#endif

SHARED vec4 loadFour(const float* values) {
    return {values[0], values[1], values[2], values[3]};
}

SHARED float leastOf(vec4 v) {
    return std::min(std::min(v.x, v.z), std::min(v.y, v.w));
}

} // namespace coif::glsl::simd
