#include "core/io/disk/files.h"
#include "core/io/meshes/mesh_import.h"
#include "tests/support/checks.h"
#include "tests/support/registration.h"

#include <QDirIterator>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace coif;
using namespace coif::test;

class AssimpModelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Debian's assimp-testmodels, many of which are broken on purpose.
    void eachLoadsOrIsRefusedWithItsCause() {
        const QString folder = qEnvironmentVariable("COIF_ASSIMP_MODELS", "/usr/share/assimp/models");
        if (!QFileInfo(folder).isDir())
            QSKIP("Install assimp-testmodels, or set COIF_ASSIMP_MODELS to Assimp's test/models.");
        int loaded = 0;
        for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            Mesh mesh;
            const QString message = refusal([&] { mesh = importMesh({path}, Progress()).mesh; });
            if (message.isEmpty())
                QVERIFY2(!mesh.triangles.empty() && std::isfinite(mesh.bounds.longestSide()),
                         qPrintable(path));
            else
                QVERIFY2(message.section(path, 1).size() > 10, qPrintable(message));
            loaded += message.isEmpty();
        }
        QVERIFY(loaded > 300);
    }

    void anUnknownFormatIsNotBlamedOnAnother() {
        const QTemporaryDir folder;
        writeFileAtomically(folder.filePath("a.m3d"), "3DMO\nv 1\nf 7 8 9\n");
        COIF_REFUSED(importMesh({folder.filePath("a.m3d")}, Progress()), "not one that Coif reads");
    }

    void textInUtf16IsRead() {
        const QTemporaryDir folder;
        const QString text =
            "AC3Db\nOBJECT world\nkids 1\nOBJECT poly\nnumvert 3\n0 0 0\n1 0 0\n0 2 0\nnumsurf 1\n"
            "SURF 0x10\nmat 0\nrefs 3\n0 0 0\n1 0 0\n2 0 0\nkids 0\n";
        QStringEncoder encode(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        writeFileAtomically(folder.filePath("a.ac"), QByteArray(encode(text)));
        QCOMPARE(importMesh({folder.filePath("a.ac")}, Progress()).mesh.bounds.max.y, 2.0f);
    }
};

const Registration assimpModelsTest(runHeadless<AssimpModelsTest>);
#include "assimp_models_test.moc"
