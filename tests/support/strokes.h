#pragma once

#include "core/groom/grown/geometry.h"
#include "tests/support/files.h"
#include "tests/support/scenes.h"

namespace coif::test {

inline QString pointsJson(const std::vector<vec3>& points) {
    Json list = Json::array();
    for (const vec3 point : points)
        list.push_back(toJson(point));
    return text(list);
}

/// Runs a command on the groom. `members` are further JSON members, without their braces.
inline Json stroke(Groomed& groomed, const QString& command, const std::vector<vec3>& points,
                   const QString& members = {}) {
    return run(groomed.session, command,
               R"({"entity": "A", "points": )" + pointsJson(points) + (members.isEmpty() ? "" : ", ") +
                   members + "}");
}

inline Json onGroom(Groomed& groomed, const QString& command, const QString& members = {}) {
    return run(groomed.session, command,
               R"({"entity": "A")" + QString(members.isEmpty() ? "" : ", ") + members + "}");
}

inline bool isSame(const Strands& a, const Strands& b) {
    return a.offsets == b.offsets && a.points == b.points && a.widthsMm == b.widthsMm;
}

/// The groom as a grower with no earlier results makes it.
inline Strands grownAfresh(Groomed& groomed) {
    const Document document = groomed.session.document();
    const Entity& entity = *document.find("A");
    return evaluateAtRest(Grower().groom(document, entity, entity.grooms[0], Progress()), Progress());
}

/// Those strands whose root passes a test.
template <class Test>
Strands rootedWhere(const Strands& strands, const Test& test) {
    Strands kept;
    for (std::size_t i = 0; i < strands.count(); ++i) {
        if (!test(strands.strand(i)[0]))
            continue;
        kept.points.insert(kept.points.end(), strands.points.begin() + strands.offsets[i],
                           strands.points.begin() + strands.offsets[i + 1]);
        kept.widthsMm.insert(kept.widthsMm.end(), strands.widthsMm.begin() + strands.offsets[i],
                             strands.widthsMm.begin() + strands.offsets[i + 1]);
        kept.offsets.push_back(uint32_t(kept.points.size()));
    }
    return kept;
}

inline Strands rootedNear(const Strands& strands, vec3 centre, float radius) {
    return rootedWhere(strands, [=](vec3 root) { return glm::distance(root, centre) <= radius; });
}

inline Strands rootedBeyond(const Strands& strands, vec3 centre, float radius) {
    return rootedWhere(strands, [=](vec3 root) { return glm::distance(root, centre) > radius; });
}

/// The mean way from root to tip.
inline vec3 meanChord(const Strands& strands) {
    vec3 sum(0);
    for (std::size_t i = 0; i < strands.count(); ++i)
        sum += strands.strand(i).back() - strands.strand(i).front();
    return sum / float(strands.count());
}

inline QString meshMember(const QString& path, const QByteArray& obj) {
    return R"("mesh": )" + inQuotes(written(path, obj));
}

/// Straight hair of one length that stands on the skin.
inline const QString standing =
    R"("length": 0.05, "lengthVariation": 0, "gravity": 0, "directionBlend": 0, "segments": 8, "strands": 8000)";
inline const QString flatGround = R"("mesh": "plane")";

} // namespace coif::test
