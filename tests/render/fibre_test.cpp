#include "render/fibre/fibre.h"
#include "tests/support/checks.h"
#include "tests/support/registration.h"

#include <QRandomGenerator>

using namespace coif;
using namespace coif::glsl;

/// The shaders' own source, compiled as C++, against the values that the papers' formulas give.
class FibreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void parametersMatchThePapers() {
        QCOMPARE_LT(glm::distance(pigmentAbsorption(0.5f, 0.5f), vec3(0.29424f, 0.54551f, 1.23969f)), 2e-5f);
        COIF_NEAR(longitudinalVariance(0.3f), 0.0846112, 1e-6);
        COIF_NEAR(azimuthalScale(0.3f), 0.1171598, 1e-6);
        COIF_NEAR(albedoExponent(0.3f), 5.888415, 1e-5);
        const FibrePaths paths = fibrePaths({0, 1}, 0, vec3(0));
        QCOMPARE_LT(glm::distance(vec4(paths.r, paths.tt.x, paths.trt.x, paths.remainder.x),
                                  vec4(0.046521f, 0.909123f, 0.042293f, 0.002063f)),
                    2e-6f);
    }

    void aWhiteFibreLosesNoLight() {
        QRandomGenerator random(3);
        for (int i = 0; i < 25; ++i) {
            const int roughnessStep = i / 5;
            const float variance = longitudinalVariance(0.1f + 0.2f * float(roughnessStep));
            const float scale = azimuthalScale(0.1f + 0.2f * float(i % 5));
            const auto sine = float(random.bounded(1.8) - 0.9);
            const vec2 thetaOut(sine, std::sqrt(1 - sine * sine));
            const FibrePaths paths = fibrePaths(thetaOut, float(random.bounded(1.98) - 0.99), vec3(0));
            constexpr int steps = 300;
            double sum = 0;
            for (int row = 0; row < steps; ++row) {
                const float sinIn = 2 * (float(row) + 0.5f) / steps - 1;
                const vec4 lobes =
                    longitudinalLobes({sinIn, std::sqrt(1 - sinIn * sinIn)}, thetaOut, variance, 0.05f);
                for (int column = 0; column < steps; ++column)
                    sum += fibreScattering(paths, lobes, 2 * pi * (float(column) + 0.5f) / steps, scale).x;
            }
            COIF_NEAR(sum * 4 * pi / (steps * steps), 1, 0.01);
        }
    }

    void theStreamsSolveTheirEquations() {
        const FibreAlbedo albedo{vec3(0.9f, 0.6f, 0), vec3(0.1f, 0.05f, 0)};
        const HairMedium medium = hairMedium(albedo);
        const auto at = [&](float depth) { return streamsAt(medium, {depth, 6}); };
        QCOMPARE_LT(glm::distance(at(0).onward, vec3(1)), 1e-3f);
        QCOMPARE_LT(glm::length(at(6).returning), 1e-3f);
        // Each fibre takes a stream's light, and gives back its own forward share and the other's backward
        // one.
        const vec3 slope = (at(2.1f).onward - at(1.9f).onward) / 0.2f;
        QCOMPARE_LT(
            glm::distance(slope, (albedo.forward - 1.0f) * at(2).onward + albedo.backward * at(2).returning),
            2e-3f);
        COIF_NEAR(at(0).returning.x + at(6).onward.x, 1, 2e-3);
        COIF_NEAR(at(2).onward.z, std::exp(-2), 1e-4);
    }
};

const coif::test::Registration fibreTest(coif::test::runHeadless<FibreTest>);
#include "fibre_test.moc"
