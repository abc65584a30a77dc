#pragma once

#include "core/groom/evaluate/evaluate.h"
#include "core/groom/surface/nearest_points.h"
#include "tests/support/commands.h"

namespace coif::test {

/// Also keeps an odd number of quotes out of raw strings, at which moc stops reading.
inline QString inQuotes(const QString& text) {
    return '"' + text + '"';
}

/// An entity called A that carries one groom, made through the commands.
class Groomed {
public:
    /// `entity` and `overrides` are JSON members, without their braces.
    Groomed(const QString& entity, const QString& overrides, const QString& preset = {}) {
        edit(session, "entity_create", R"({"name": "A", )" + entity + "}");
        const QString presetMember = preset.isEmpty() ? QString() : R"("preset": ")" + preset + R"(", )";
        edit(session, "groom_create",
             R"({"entity": "A", )" + presetMember + R"("overrides": {)" + overrides + "}}");
    }

    void set(const QString& fields) {
        edit(session, "groom_update", R"({"entity": "A", "fields": {)" + fields + "}}");
    }

    GrownGroom grown() {
        const Document document = session.document();
        const Entity& entity = *document.find("A");
        return session.grower().groom(document, entity, entity.grooms[0], Progress());
    }
    std::shared_ptr<const GrownScene> scene() {
        return session.grower().scene(session.document(), Progress());
    }
    Strands strands() { return evaluateAtRest(grown(), Progress()); }

    Session session;
};

/// A ball of this radius, which is about that of a head.
inline constexpr float ballRadius = 0.1f;
inline const QString ball = R"("mesh": "sphere", "scale": 0.2)";

inline float lengthOf(std::span<const vec3> strand) {
    float length = 0;
    for (std::size_t i = 1; i < strand.size(); ++i)
        length += glm::distance(strand[i - 1], strand[i]);
    return length;
}

/// The mean of measure(strand).
template <class Measure>
double meanOver(const Strands& strands, const Measure& measure) {
    double sum = 0;
    for (std::size_t i = 0; i < strands.count(); ++i)
        sum += measure(strands.strand(i));
    return sum / double(strands.count());
}

/// The mean distance from a tip to the nearest other.
inline double tipSpacing(const Strands& strands) {
    std::vector<vec3> tips;
    tips.reserve(strands.count());
    for (std::size_t i = 0; i < strands.count(); ++i)
        tips.push_back(strands.strand(i).back());
    const NearestPoints search(tips);
    return meanOver(strands, [&](auto strand) {
        std::array<uint32_t, 2> found{};
        return glm::distance(strand.back(), tips[search.nearest(strand.back(), found).back()]);
    });
}

} // namespace coif::test
