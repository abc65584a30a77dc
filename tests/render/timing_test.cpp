#include "core/io/disk/files.h"
#include "render/device/pass_clock.h"
#include "render/timing/report.h"
#include "tests/render/drawing.h"
#include "tests/support/registration.h"

#include <QScopeGuard>

#include <numeric>

using namespace coif;
using namespace coif::test;

namespace {

double sumOf(const PassTimes& passes) {
    return std::accumulate(passes.begin(), passes.end(), 0.0);
}

BenchmarkRun sampleRun() {
    BenchmarkResult close{.frameMs = {3.5, 3.75, 4}, .stageMs = 1, .hairMs = 2.5, .drawn = {100, 2500}};
    close.passMs[std::size_t(Pass::Raster)] = 1.25;
    close.grooms = {{.entity = "Tête", .name = "a,b", .gpuMs = 2.5, .drawn = {100, 2500}}};
    BenchmarkResult distant = close;
    distant.hairMs = 0.3;
    return {.name = "=SUM(A1)",
            .date = QDateTime::fromString("2026-01-02T03:04:05Z", Qt::ISODate),
            .device = "The \"best\"",
            .backend = "vulkan",
            .size = {64, 32},
            .frames = 9,
            .budget = Budget{2},
            .shots = {{Shot::Far, front, distant}, {Shot::Close, front, close}}};
}

} // namespace

class TimingTest : public QObject, Drawing {
    Q_OBJECT

public:
    explicit TimingTest(const Gpu& gpu) : Drawing(gpu) {}

private:
    BenchmarkResult measure(Groomed& groomed) {
        m_renderer->setScene(groomed.scene());
        return runBenchmark(m_device, *m_renderer,
                            {.camera = front, .size = {96, 96}, .frames = 5, .warmUpMs = 0}, Progress());
    }

private Q_SLOTS:
    void init() { m_renderer = std::make_unique<Renderer>(m_device); }
    void cleanup() { qunsetenv("COIF_TIMESTAMPS"); }

    void summarisesFrames() {
        std::vector<double> values(101);
        std::iota(values.rbegin(), values.rend(), 0.0);
        const Spread spread = spreadOf(values);
        QCOMPARE(vec3(spread.median, spread.p95, spread.max), vec3(50, 95, 100));
        QCOMPARE(spreadOf({1, 2}).median, 1.5);

        // Each pass's own median is 1, and those would add up to 3.
        const PassTimes passes = typicalPasses({{12, {10, 1, 1}}, {22, {1, 20, 1}}, {32, {1, 1, 30}}});
        QCOMPARE(sumOf(passes), 22.0);
    }

    void passesAddUpToTheFrame() {
        Groomed groomed(ball, furBall);
        // A run's passes are those of its median frame alone, and on a busy machine a software GPU may be
        // descheduled in that frame before its first pass. So this takes the median of several runs.
        BenchmarkResult result;
        std::vector<double> shares(7);
        for (double& share : shares) {
            result = measure(groomed);
            share = sumOf(result.passMs) / result.frameMs.median;
        }
        QVERIFY(result.timestamps == Timestamps::Passes);
        COIF_NEAR(spreadOf(shares).median, 1, 0.1);
        for (const Pass pass : {Pass::Simulation, Pass::Follow, Pass::Shadow, Pass::Stage, Pass::Raster})
            QCOMPARE_GT(result.passMs[std::size_t(pass)], 0);
        QCOMPARE(result.drawn.points, 5 * result.drawn.strands);
    }

    void otherDevicesTimeEachPassAsAFrame() {
        qputenv("COIF_TIMESTAMPS", "frames");
        Groomed groomed(ball, furBall);
        const BenchmarkResult result = measure(groomed);
        QVERIFY(result.timestamps == Timestamps::Frames);
        for (const Pass pass : {Pass::Simulation, Pass::Follow, Pass::Shadow, Pass::Stage, Pass::Raster})
            QCOMPARE_GT(result.passMs[std::size_t(pass)], 0);

        qputenv("COIF_TIMESTAMPS", "none");
        COIF_REFUSED(measure(groomed), "no GPU timestamps");
    }

    void aFrameGivesItsTimesOnce() {
        PassClock clock(m_device.rhi());
        for (int frame = 0; frame < 5; ++frame) {
            Recorder recorder(m_device, &clock);
            // More than the clock has room for.
            for (int tick = 0; tick < 100; ++tick) {
                recorder.beginPass(Pass::Follow);
                recorder.beginPass(Pass::Simulation);
            }
            if (frame == 3)
                clock.skipFrame();
            recorder.finish();
            const std::optional<FrameTimes> times = clock.take();
            QCOMPARE(times.has_value(), frame != 3);
            QCOMPARE(times.value_or(FrameTimes()).passMs[std::size_t(Pass::Raster)], 0.0);
            QVERIFY(!clock.take());
        }
    }

    void overdrawCountsTheStrandsOverAPixel() {
        // Three across the picture, one over another, and one down it.
        const auto groomed = lines({{-1, 0, 0},
                                    {1, 0, 0},
                                    {-1, 0, 0.1f},
                                    {1, 0, 0.1f},
                                    {-1, 0, -0.1f},
                                    {1, 0, -0.1f},
                                    {0, -1, 0},
                                    {0, 1, 0}},
                                   R"("widthRoot": 0.1, "widthTip": 0.1, "lod": "strands")");
        draw(*groomed, {.camera = front, .pictureSize = {33, 33}, .view = View::Overdraw});
        const std::vector<uint32_t> counts = m_renderer->overdraw();
        for (uint32_t i = 0; i < 33 * 33; ++i)
            QCOMPARE(counts.at(i), (i / 33 == 16 ? 3u : 0u) + (i % 33 == 16 ? 1u : 0u));
        // Four is the legend's second colour.
        const QColor color = m_renderer->picture().pixelColor(16, 16);
        COIF_NEAR(glm::distance(vec3(color.redF(), color.greenF(), color.blueF()), vec3(0.42, 0.15, 0.62)), 0,
                  0.02);
    }

    void shotsFrameTheHair() {
        Groomed groomed(ball + R"(, "position": [1, 2, 3])", R"("strands": 3000, "length": 0.001)");
        const auto scene = groomed.scene();
        for (const auto& [shot, heights] :
             {std::pair(Shot::Close, 2.0), {Shot::Medium, 0.6}, {Shot::Far, 0.1}}) {
            const Camera camera = cameraFor(shot, front, *scene);
            COIF_NEAR(glm::distance(camera.target, vec3(1, 2, 3)), 0, 0.005);
            const double height = 2 * (camera.eye.z - 3) * std::tan(glm::radians(15.0));
            COIF_NEAR(2 * ballRadius / height, heights, 0.05 * heights);
        }
        QVERIFY(cameraFor(Shot::View, front, *scene) == front);
    }

    void aReportReadsBack() {
        const QString path = m_folder.filePath("new folder/é.JSON");
        writeReport(path, InputFiles::none(), sampleRun());
        const Json json = readJsonFile(path);
        QCOMPARE(text(json["shot"]), "close");
        QCOMPARE(text(json["withinBudget"]), "false");
        QCOMPARE(text(json["shots"][0]["withinBudget"]), "true");
        QCOMPARE(text(toJson(readReport(path))), text(json));

        writeFileAtomically(path, "{\"name\": 3}");
        COIF_REFUSED(readReport(path), "é.JSON is not a benchmark's report");
    }

    void aTableKeepsTextAsText() {
        const QLocale before;
        const auto restore = qScopeGuard([&] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale(QLocale::German));
        const QStringList lines = QString::fromUtf8(toCsv(sampleRun())).split("\r\n");
        QCOMPARE(lines.size(), 4);
        QVERIFY2(lines[0].startsWith("name,date,device,") && lines[0].endsWith(",\"gpuMs.Tête/a,b\""),
                 qPrintable(lines[0]));
        QVERIFY2(lines[2].startsWith("'=SUM(A1),2026-01-02T03:04:05Z,\"The \"\"best\"\"\",vulkan,") &&
                     lines[2].contains(",close,3.5,3.75,4,1,2.5,"),
                 qPrintable(lines[2]));
        QCOMPARE(lines[0].count(',') - 1, lines[2].count(','));
    }
};

const Registration timingTest(runOnGpu<TimingTest>);
#include "timing_test.moc"
