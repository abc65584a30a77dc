#pragma once

#include "core/model/fields/groom_fields.h"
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

/// The groom that the project and the preset of version 4 both hold.
inline void checkVersion4Groom(const GroomFields& fields, const PaintAndSculpt& work) {
    QVERIFY(fields.smooth && fields.messiness == 0.625f && fields.curlVariation == 0.25f);

    const std::vector<Modifier>& stack = fields.modifiers;
    QStringList types;
    for (const Modifier& modifier : stack)
        types.append(QString::fromUtf8(modifier.type->name));
    QCOMPARE(types.join(' '), "clump noise cut curl bend width color noise");
    QVERIFY(stack[0].name == "Mèches" && stack[0].get<int>("count") == 40 && stack[0].get("twist") == 90);
    QVERIFY(stack[1].get<QString>("per") == "Mèches" && stack[1].get("amount") == 0.004f);
    QVERIFY(stack[2].get<QString>("mask") == "Patch" && stack[2].get("amount") == 0.6f);
    QVERIFY(stack[3].get("switchbacks") == 0.5f && stack[3].get("share") == 0.5f);
    QVERIFY(stack[4].get("angle") == -30 && stack[4].get<Ramp>("ramp") == (Ramp{{{0, 0}, {1, 1}}}));
    QVERIFY(stack[5].get("factor") == 1.5f && stack[5].get<int>("seed") == 7);
    QCOMPARE(stack[6].get("maskNoise"), 0.5f);
    QVERIFY(stack[6].enabled && !stack[6].solo && !stack[7].enabled && stack[7].solo);

    QVERIFY(work.namedMaps.size() == 1 && work.namedMap("Patch"));
    QCOMPARE(std::ranges::count_if(work.mapIds(), [&](const MapId& id) { return work.isPainted(id); }), 2);
    QVERIFY(std::ranges::none_of(work.dye, &PaintMap::isClear));
    QVERIFY(work.flow.strokes.size() == 1 && work.flow.whorls.size() == 1);
    QVERIFY(work.flow.strokes[0].points->size() >= 2 && work.flow.strokes[0].radius > 0);
    QCOMPARE(work.flow.whorls[0].turn, -0.5f);
}

/// The groom that the project and the preset of version 5 both hold.
inline void checkVersion5Groom(const GroomFields& fields, const PaintAndSculpt& work) {
    QCOMPARE(fields.ties.size(), 2);
    const Tie& bun = fields.ties[0];
    QVERIFY(bun.name == "Chignon" && bun.style == TieStyle::Bun && bun.section == "Dessus" && bun.halfUp);
    QVERIFY(bun.size == 1.5f && bun.slack == 0.25f && bun.wisps == 0.75f && !bun.band);
    QVERIFY(bun.points.size() == 1 && bun.claim.size() == 1 && bun.points != bun.claim);
    const Tie& rows = fields.ties[1];
    QVERIFY(rows.style == TieStyle::Cornrow && rows.divide == 3 && rows.section.isEmpty() &&
            rows.points.empty());
    QVERIFY(rows.band && rows.bandColor == (Color{{1, 0, 0}}));
    QVERIFY(fields.classicTie && fields.importMirror);

    QVERIFY(work.namedMaps.size() == 2 && work.namedMap("Dessus")->isSection &&
            !work.namedMap("Mask")->isSection);
    QCOMPARE(work.map(MapKind::Density).valueAt(0, vec2(0)), 2.5f);
    QVERIFY(work.layers.size() == 1 && work.layers[0].divides);
    const std::vector<StrandTrim>& trims = *work.layers[0].trims;
    QVERIFY(std::ranges::any_of(trims, [](StrandTrim trim) { return trim.factor < StrandTrim::one / 2; }));
}

} // namespace coif::test
