#include "core/groom/evaluate/strand_colors.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/kernel/material.h"
#include "tests/support/registration.h"
#include "tests/support/scenes.h"

using namespace coif;
using namespace coif::test;

namespace {

float brightness(Groomed& groomed) {
    float sum = 0;
    for (const vec3 color : pointColors(groomed.grown(), groomed.strands(), std::nullopt))
        sum += color.g;
    return sum;
}

} // namespace

class WetnessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void wetHairExportsClumpedDarkerAndGlossier() {
        Groomed groomed(ball, R"("strands": 500, "clumps": 20, "clumpStrength": 0.2, "frizz": 0.004,
                                 "lengthVariation": 0, "melanin": 0.2)");
        const GrownGroom dry = groomed.grown();
        const double drySpacing = tipSpacing(groomed.strands());
        const float dryBrightness = brightness(groomed);
        groomed.set(R"("wetness": 1)");
        QCOMPARE(groomed.grown().geometry->guides, dry.geometry->guides);
        QCOMPARE_LT(tipSpacing(groomed.strands()), 0.5 * drySpacing);
        QCOMPARE_LT(brightness(groomed), 0.6f * dryBrightness);
        QCOMPARE_LT(materialOf(groomed.grown().fields).roughness, 0.5f * dry.fields.roughness);
    }
};

const Registration wetnessTest(runHeadless<WetnessTest>);
#include "wetness_test.moc"
