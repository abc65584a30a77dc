#include "render/common/shader_types.h"
#include "render/device/recorder.h"
#include "render/grooms/upload_runs.h"
#include "tests/render/gpu_test.h"
#include "tests/support/registration.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <random>
#include <ranges>

using namespace coif;
using namespace coif::test;

class RecorderTest : public QObject {
    Q_OBJECT

public:
    explicit RecorderTest(const Gpu& gpu) : m_device(gpu) {}

private Q_SLOTS:
    void aShaderThatWasCompiledAheadRuns() {
        m_device.expect({"common/fill.comp"});
        const Owned<QRhiBuffer> buffer = m_device.buffer(64);
        QRhiReadbackResult result;
        Recorder recorder(m_device);
        recorder.fill(*buffer, 16, 0x61616161);
        recorder.updates().readBackBuffer(buffer.get(), 0, 64, &result);
        recorder.finish();
        QCOMPARE(result.data, QByteArray(64, 'a'));
    }

    /// Validation fails the test if a barrier is missing.
    void itemsSideBySideKeepTheirOwnOrder() {
        constexpr uint32_t items = 5;
        constexpr std::size_t part = 64;
        QRhiReadbackResult result;
        Recorder recorder(m_device);
        const Owned<QRhiBuffer> buffer = recorder.bufferOf(std::vector<uint32_t>(items * part, 99));
        recorder.sideBySide(std::views::iota(0u, items), [&](uint32_t item) {
            // Item n takes n steps, of which each writes over all but the last word of the one before.
            for (uint32_t step = 0; step < item; ++step) {
                const Uniforms job = recorder.uniforms(uvec4(item - step, 10 * item + step, 0, 0));
                recorder.dispatchThreads("common/fill.comp",
                                         {bind::uniforms(glsl::jobSlot, job),
                                          bind::write(glsl::own0Slot, *buffer, 4 * part * item, 4 * part)},
                                         part);
            }
        });
        recorder.updates().readBackBuffer(buffer.get(), 0, buffer->size(), &result);
        recorder.finish();

        std::vector<uint32_t> words(items * part);
        std::memcpy(words.data(), result.data.constData(), result.data.size());
        for (uint32_t item = 0; item < items; ++item) {
            for (uint32_t k = 0; k < part; ++k)
                QCOMPARE(words[item * part + k], k < item ? 10 * item + item - 1 - k : 99u);
        }
    }

    void runsReachTheirPlacesAndNoOthers() {
        constexpr std::size_t rows = 300;
        std::vector<uvec4> fresh(rows);
        for (uint32_t i = 0; i < rows; ++i)
            fresh[i] = uvec4(0, 1, 2, 3) + 4 * i;
        std::mt19937 random(7);
        // From none of the rows to all, which are one stretch and need no shader.
        for (uint32_t sixths = 0; sixths <= 6; ++sixths) {
            std::vector<uvec4> expected(rows, uvec4(9999));
            Recorder recorder(m_device);
            const Owned<QRhiBuffer> buffer = recorder.bufferOf(expected);
            std::vector<Run<uvec4>> runs;
            for (std::size_t first = 0, count = 0; first < rows; first += count) {
                count = std::min<std::size_t>(random() % 20, rows - first);
                if (random() % 6 < sixths) {
                    runs.push_back({first, std::span(fresh).subspan(first, count)});
                    std::ranges::copy(runs.back().values, &expected[first]);
                }
            }
            if (sixths == 3)
                std::ranges::shuffle(runs, random);
            uploadRuns(recorder, *buffer, runs);
            QRhiReadbackResult result;
            recorder.updates().readBackBuffer(buffer.get(), 0, buffer->size(), &result);
            recorder.finish();
            QCOMPARE(result.data,
                     QByteArray(reinterpret_cast<const char*>(expected.data()), rows * sizeof(uvec4)));
        }
    }

    /// Each part sees what the ones before it wrote, and uniforms that were made before the first.
    void aFrameRunsInParts() {
        constexpr uint32_t parts = 4;
        Recorder recorder(m_device);
        QVERIFY(recorder.canRunInParts());
        const Owned<QRhiBuffer> buffer = recorder.bufferOf(std::vector<uint32_t>(16, 99));
        std::vector<Uniforms> jobs;
        jobs.reserve(parts);
        for (uint32_t part = 0; part < parts; ++part)
            jobs.push_back(recorder.uniforms(uvec4(parts - part, part, 0, 0)));
        for (const Uniforms& job : jobs) {
            recorder.dispatchThreads(
                "common/fill.comp",
                {bind::uniforms(glsl::jobSlot, job), bind::write(glsl::own0Slot, *buffer)}, parts);
            recorder.runSoFar();
        }
        QRhiReadbackResult result;
        recorder.updates().readBackBuffer(buffer.get(), 0, (parts + 1) * sizeof(uint32_t), &result);
        QCOMPARE_GT(recorder.finish(), 0);
        const std::array<uint32_t, parts + 1> expected{3, 2, 1, 0, 99};
        QCOMPARE(result.data, QByteArray(reinterpret_cast<const char*>(expected.data()), sizeof expected));
    }

private:
    Device m_device;
};

const Registration recorderTest(runOnGpu<RecorderTest>);
#include "recorder_test.moc"
