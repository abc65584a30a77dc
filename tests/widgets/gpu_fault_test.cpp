#include "core/io/disk/files.h"
#include "tests/support/faulty_gpu.h"
#include "tests/support/registration.h"
#include "tests/widgets/ball_test.h"

#include <QLibrary>
#include <QPushButton>

using namespace coif;
using namespace coif::test;

class GpuFaultTest : public BallTest {
    Q_OBJECT

    void (*m_setFault)(GpuFault) = nullptr;

    Banner* shownBanner() const {
        for (Banner* banner : m_editor->window.findChildren<Banner*>()) {
            if (banner->message().contains("cannot draw"))
                return banner;
        }
        return nullptr;
    }

private Q_SLOTS:
    void initTestCase() {
        QLibrary layer(QCoreApplication::applicationDirPath() + "/libfaulty_gpu.so");
        if (!QFile::exists(layer.fileName()))
            QSKIP("This platform has no failing Vulkan layer: it is built only on Linux.");
        m_setFault = reinterpret_cast<decltype(m_setFault)>(layer.resolve("setGpuFault"));
        QVERIFY(m_setFault);
        const Json manifest{{"file_format_version", "1.1.0"},
                            {"layer",
                             {{"name", "VK_LAYER_COIF_faulty"},
                              {"type", "GLOBAL"},
                              {"library_path", toJson(layer.fileName())},
                              {"api_version", "1.3.0"},
                              {"implementation_version", "1"},
                              {"description", "Fails on request"}}}};
        writeJsonFile(m_folder.filePath("layers/faulty.json"), manifest);
        qputenv("VK_LAYER_PATH", m_folder.filePath("layers").toLocal8Bit());
        qputenv("VK_INSTANCE_LAYERS", "VK_LAYER_COIF_faulty");
        // Validation would object to the failures themselves.
        qunsetenv("COIF_VALIDATE");
        setUp();
    }
    void cleanup() {
        m_setFault(GpuFault::None);
        closeEditor();
    }
    void cleanupTestCase() { m_gpu.reset(); }

    void theWorkOutlivesAFault_data() {
        QTest::addColumn<int>("fault");
        QTest::addColumn<QString>("cause");
        QTest::newRow("lost") << int(GpuFault::Lost) << "The GPU was lost";
        QTest::newRow("out of memory") << int(GpuFault::OutOfMemory) << "The GPU cannot allocate";
        QTest::newRow("no staging") << int(GpuFault::OutOfStagingMemory) << "for an upload";
    }

    void theWorkOutlivesAFault() {
        QFETCH(int, fault);
        QFETCH(QString, cause);
        openBall();
        EVENTUALLY(!picture().isNull());
        m_setFault(GpuFault(fault));
        // More than the memory that the device holds already.
        enter(find<NumberField>("strands"), "400k");
        const Document edited = workspace().document();
        EVENTUALLY(shownBanner());
        QVERIFY2(complaint().contains(cause), qPrintable(complaint()));

        const QSignalSpy failures(&viewport(), &Viewport::failed);
        click(shownBanner()->findChild<QPushButton*>());
        EVENTUALLY(!failures.isEmpty());
        QVERIFY(workspace().document() == edited);
        press(Qt::Key_S, Qt::ControlModifier);
        EVENTUALLY(!m_editor->window.isWindowModified());
        Session saved;
        saved.open(projectFile());
        QCOMPARE(saved.document().find("Ball")->grooms.at(0).fields.strands, 400'000);

        const QString hair = m_folder.filePath("lost.hair");
        const Json current{{"entity", "Ball"}, {"path", toJson(hair)}, {"pose", "current"}};
        COIF_REFUSED(m_editor->session.run("groom_export", current, Progress()), "current pose was lost");
        QVERIFY(!QFile::exists(hair));

        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(fields().strands, 300);
        EVENTUALLY(failures.size() > 1);
        QVERIFY(picture().isNull());
        m_setFault(GpuFault::None);
        click(shownBanner()->findChild<QPushButton*>());
        EVENTUALLY(!shownBanner());
        EVENTUALLY(showsMeshAt({0, -0.05f}));
        m_editor->session.run("groom_export", current, Progress());
        QVERIFY(QFile::remove(hair));
    }

    void aCaptureNamesTheFault_data() { theWorkOutlivesAFault_data(); }

    void aCaptureNamesTheFault() {
        QFETCH(int, fault);
        QFETCH(QString, cause);
        Session session;
        addEditorGpuCommands(session, *m_gpu);
        run(session, "entity_create", R"({"mesh": "sphere"})");
        const Document before = session.document();
        const QString path = m_folder.filePath("never.png");
        m_setFault(GpuFault(fault));
        COIF_REFUSED(session.run("viewport_capture", {{"path", toJson(path)}, {"width", 64}, {"height", 64}},
                                 Progress()),
                     cause);
        QVERIFY(!QFile::exists(path));
        QVERIFY(session.document() == before);
    }
};

const Registration gpuFaultTest(runWithWindows<GpuFaultTest>);
#include "gpu_fault_test.moc"
