#pragma once

#include "core/io/strands/alembic/layout.h"
#include "core/io/strands/alembic/ogawa.h"

#include <glm/vec3.hpp>

#include <cmath>
#include <limits>
#include <unordered_map>

namespace coif::formats::alembic {

/// "key=value;key=value"
struct Metadata {
    QByteArray text;

    /// Empty if the key is absent.
    QByteArray operator[](QByteArrayView key) const;
};

struct Property {
    QByteArray name;
    Metadata metadata;
    Kind kind = Kind::Compound;
    Pod pod = Pod::Bool;
    std::uint32_t samples = 0;
    /// The samples before the first of these are as sample 0, and those after the last as that. Both are 0 if
    /// it never changes.
    std::uint32_t firstChanged = 0;
    std::uint32_t lastChanged = 0;
    std::uint32_t timeSampling = 0;
    ogawa::Node group;

    bool changes() const { return lastChanged > 0; }
};

struct Properties {
    std::vector<Property> all;

    /// Null if there is none.
    const Property* find(QByteArrayView name) const;
};

struct Object {
    QByteArray name;
    Metadata metadata;
    ogawa::Node group;
};

/// The times of a property's samples: these, and then these again after each cycle.
struct TimeSampling {
    double cycleSeconds = 1;
    std::vector<double> seconds{0};

    double at(std::uint32_t sample) const {
        const std::size_t cycles = sample / seconds.size();
        return seconds[sample % seconds.size()] + cycleSeconds * double(cycles);
    }
};

/// Objects, their properties and their samples. Every member throws an Error for a damaged file.
class ArchiveReader {
public:
    explicit ArchiveReader(Input& input);

    const Object& top() const { return m_top; }
    std::vector<Object> children(const Object& object);
    Properties properties(const Object& object);
    /// Lets the structure of one more object be read than the file's size accounts for, as an instance's is.
    void allowForCopy() { m_ogawa.raiseAllowance(4096); }
    /// None for a null pointer.
    Properties members(const Property* compound);

    const TimeSampling& timesOf(const Property& property) const;
    /// A sample's size in bytes, and a hash of them.
    std::pair<std::uint64_t, QByteArray> summary(const Property& property, std::uint32_t sample);

    /// The first of its strings. Empty if it has none.
    QByteArray text(const Property* property);

    /// Converts from whatever type of number is stored. Empty for a null pointer.
    template <class Vector>
    Vector numbers(const Property* property, std::uint32_t sample = 0) {
        using Element = typename Vector::value_type;
        using Number = decltype(numberIn(Element()));
        constexpr std::size_t numberBytes = sizeof(Number), extent = sizeof(Element) / numberBytes;
        const std::size_t count = property ? openNumbers(*property, sample, extent) : 0;
        Vector values(count / extent);
        const std::span flat(reinterpret_cast<Number*>(values.data()), count);
        constexpr Pod own = std::is_integral_v<Number> ? Pod::I32 : sizeof(Number) == 4 ? Pod::F32 : Pod::F64;
        if (count > 0 && property->pod == own) {
            m_input.readBytes(std::as_writable_bytes(flat));
            return values;
        }
        for (std::size_t done = 0; done < count;) {
            for (const double value : convert(property->pod, count - done)) {
                if (std::is_integral_v<Number> && !(std::abs(value) <= std::numeric_limits<Number>::max()))
                    throw outOfRange(*property);
                flat[done++] = Number(value);
            }
        }
        return values;
    }

private:
    template <class T>
    static T numberIn(T);
    template <glm::length_t N, class T>
    static T numberIn(glm::vec<N, T>);

    /// Returns the sample's size, and leaves the input at its values.
    std::uint64_t openSample(const Property& property, std::uint32_t sample, QByteArray* digest = nullptr);
    /// The same, but returns how many numbers there are.
    std::size_t openNumbers(const Property& property, std::uint32_t sample, std::size_t extent);
    /// Some of the next `count` numbers.
    std::vector<double> convert(Pod pod, std::size_t count);
    static Error outOfRange(const Property& property);
    Properties membersOf(ogawa::Node group);

    Input& m_input;
    ogawa::Reader m_ogawa;
    std::vector<Metadata> m_metadata{{}};
    std::vector<TimeSampling> m_timeSamplings;
    /// By the offset of their property. Each list is read once, however often a cache plays.
    std::unordered_map<std::uint64_t, std::vector<ogawa::Node>> m_samples;
    Object m_top;
};

} // namespace coif::formats::alembic
