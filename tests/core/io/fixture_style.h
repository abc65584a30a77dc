#pragma once

#include "core/model/scene/paint_and_sculpt.h"
#include "tests/support/checks.h"

#include <algorithm>

namespace coif::test {

/// What was done to the unit sphere of the version 2 fixtures: its top erased within 0.2, its length filled
/// with 0.5, a comb stroke and a hidden cut, some guides frozen, and a parting from +X upward.
inline void checkFixtureStyle(const PaintAndSculpt& work) {
    const PaintMap& density = work.map(MapKind::Density);
    int erased = 0;
    for (const uint32_t triangle : density.faces.indices()) {
        const auto& [a, b, c] = density.faces.find(triangle)->corners;
        const float distance = glm::distance((a + b + c) / 3.0f, vec3(0, 0.5f, 0));
        erased += distance < 0.14f;
        if (distance < 0.14f)
            COIF_NEAR(density.valueAt(triangle, vec2(1.0f / 3)), 0, 1e-3);
    }
    QCOMPARE_GT(erased, 10);
    QCOMPARE(work.map(MapKind::Length).valueAt(0, vec2(0)), 0.5f);

    QCOMPARE(work.layers.size(), 2);
    const SculptLayer& comb = work.layers[0];
    const SculptLayer& cut = work.layers[1];
    QVERIFY(comb.name == "Mèche" && comb.weight == 0.75f && comb.visible && cut.name == "Cut" &&
            !cut.visible);
    QVERIFY(std::ranges::any_of(comb.edits.indices(),
                                [&](uint32_t i) { return !comb.edits.find(i)->turns.empty(); }));
    QVERIFY(std::ranges::any_of(cut.edits.indices(),
                                [&](uint32_t i) { return cut.edits.find(i)->lengthScale < 1; }));
    QVERIFY(!work.frozen.edits.isEmpty());
    QCOMPARE(work.partings.size(), 1);
    COIF_NEAR(glm::distance(work.partings[0]->front().position, vec3(0.5f, 0, 0)), 0, 0.01);
}

} // namespace coif::test
