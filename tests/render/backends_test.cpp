#include "render/offscreen.h"
#include "tests/render/drawing.h"
#include "tests/support/registration.h"

#include <private/qrhi_p.h>

using namespace coif;
using namespace coif::test;

/// What Metal and D3D12 need of the renderer, as far as another back end can show it.
class BackendsTest : public QObject, Drawing {
    Q_OBJECT

public:
    explicit BackendsTest(const Gpu& gpu) : Drawing(gpu) {}

private Q_SLOTS:
    void init() { m_renderer = std::make_unique<Renderer>(m_device); }

    /// Metal lists none either.
    void aBackEndThatListsNoAdaptersOpens() {
        QRhiNullInitParams parameters;
        QVERIFY(QRhi::enumerateAdapters(QRhi::Null, &parameters).isEmpty());

        const Gpu gpu({.backend = Backend::Null});
        QCOMPARE(gpu.deviceName(), "Null");
        QVERIFY(gpu.fallbackNotice().isEmpty());
        QCOMPARE(Device(gpu).rhi().backend(), QRhi::Null);

        // A whole frame, with none of Vulkan's handles to be had.
        Groomed groomed(ball, furBall);
        Offscreen offscreen(gpu);
        offscreen.setScene(groomed.scene());
        offscreen.simulate(0.02, 60, Progress());
        for (const Raster raster : {Raster::Compute, Raster::Ribbons}) {
            const CaptureSettings settings{.camera = front, .size = {48, 32}, .raster = raster};
            QCOMPARE(offscreen.capture(settings, Progress()).size(), settings.size);
        }
    }

    void itsOneDeviceIsChosenByName() {
        QCOMPARE(Gpu({Backend::Null, "nul"}).deviceName(), "Null");
        COIF_REFUSED(Gpu({Backend::Null, "Radeon"}), "There are: Null.");
    }

    /// D3D12 takes them by their order, whatever their slots.
    void bindingsReachQRhiInTheOrderOfTheirSlots() {
        const Owned<QRhiBuffer> buffer = m_device.buffer(64);
        const Resources resources =
            m_device.resources({bind::read(7, *buffer), bind::read(3, *buffer), bind::read(5, *buffer)});
        QList<int> order;
        for (qsizetype i = 0; i < resources->bindingCount(); ++i)
            order << QRhiImplementation::shaderResourceBindingData(*resources->bindingAt(i))->binding;
        QCOMPARE(order, QList<int>({3, 5, 7}));
    }

    void ribbonsInPartsGiveTheSamePicture() {
        Groomed groomed(ball,
                        R"("strands": 300, "segments": 4, "length": 0.06, "widthRoot": 4, "widthTip": 2)");
        const FrameSettings settings{.camera = front, .pictureSize = {64, 64}, .raster = Raster::Ribbons};
        const vec4 whole = draw(groomed, settings);
        QCOMPARE_GT(whole.a, 0.02f);
        const QImage expected = m_renderer->picture();
        // Limits that fall within a strand, and below a single one.
        for (const std::size_t points : {503, 3}) {
            m_renderer->ribbons().limitParts(points);
            QCOMPARE(draw(groomed, settings), whole);
            QCOMPARE(m_renderer->picture(), expected);
        }
    }
};

const Registration backendsTest(runOnGpu<BackendsTest>);
#include "backends_test.moc"
