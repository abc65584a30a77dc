#include "core/model/scene/document.h"
#include "tests/support/checks.h"
#include "tests/support/registration.h"

#include <glm/ext/matrix_transform.hpp>

#include <array>
#include <bit>
#include <random>

using namespace coif;

namespace {

using Bits = std::array<uint32_t, 9>;

/// Each entity is the child of the one before.
Document chainOf(const std::vector<Transform>& transforms) {
    Document document;
    for (const Transform& transform : transforms) {
        Entity entity{.id = EntityId(document.nextId++), .transform = transform};
        if (!document.entities.empty())
            entity.parent = document.entities.back().id;
        document.entities.push_back(entity);
    }
    return document;
}

Placement placementOfLast(const std::vector<Transform>& transforms) {
    const Document document = chainOf(transforms);
    return document.placement(document.entities.back());
}

vec3 randomVector(std::mt19937& random, float size) {
    std::uniform_real_distribution<float> any(-size, size);
    return {any(random), any(random), any(random)};
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void placementIsTheProductOfTheTransforms() {
        std::mt19937 random(1);
        for (int round = 0; round < 100; ++round) {
            std::vector<Transform> chain(1 + round % 4);
            mat4 expected(1);
            for (Transform& link : chain) {
                link = {randomVector(random, 2), randomVector(random, 400), randomVector(random, 2)};
                expected = glm::translate(expected, link.position);
                for (const int axis : {2, 1, 0})
                    expected = glm::rotate(expected, glm::radians(link.rotation[axis]), mat3(1)[axis]);
                expected = glm::scale(expected, link.scale);
            }
            const Placement placement = placementOfLast(chain);
            const mat3 rotation(placement.rigid);
            COIF_NEAR(glm::length(glm::cross(rotation[0], rotation[1]) - rotation[2]), 0, 1e-5);
            for (int column = 0; column < 4; ++column)
                COIF_NEAR(glm::length(placement.toWorld()[column] - expected[column]), 0, 1e-4);
        }
    }

    void movingAndTurningKeepTheStretchBits() {
        std::mt19937 random(2);
        const mat3 expected(0.1f * 0.36f, 0, 0, 0, 0.1f * -0.64f, 0, 0, 0, 0.1f * 0.34f);
        for (int round = 0; round < 50; ++round) {
            const mat3 stretch =
                placementOfLast(
                    {{randomVector(random, 2), randomVector(random, 400), vec3(0.1f)},
                     {randomVector(random, 2), randomVector(random, 400), {0.36f, -0.64f, 0.34f}}})
                    .stretch;
            QCOMPARE(std::bit_cast<Bits>(stretch), std::bit_cast<Bits>(expected));
        }
    }

    void quarterTurnsAreExact() {
        const Placement placement = placementOfLast({{.rotation = {0, 0, 450}}});
        QVERIFY(transformPoint(placement.rigid, {0, 1, 0}) == vec3(-1, 0, 0));
    }
};

const coif::test::Registration documentTest(coif::test::runHeadless<DocumentTest>);
#include "document_test.moc"
