#include "core/io/disk/file_set.h"
#include "core/io/disk/files.h"
#include "core/io/disk/scratch_folder.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/registration.h"

#include <QTemporaryDir>

#include <filesystem>
#include <optional>
#include <random>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/wait.h>
#include <unistd.h>
#endif

using namespace coif;
using namespace coif::test;

class FileSetTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString path(const QString& name) const { return m_folder->filePath(name); }
    QStringList entries() const {
        return QDir(m_folder->path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }
    InputFiles skyAt(const QString& name) const {
        return InputFiles(std::vector<InputFile>{{path(name), InputFile::Use::Sky}});
    }
    /// The link holds `target` as it is written.
    void link(const char* target, const QString& name) const {
        std::filesystem::create_symlink(target, QFileInfo(path(name)).filesystemFilePath());
    }

private Q_SLOTS:
    void init() { m_folder.emplace(); }

    void aRefusalReplacesNoFileOfTheSet() {
        written(path("a"), "old a");
        written(path("sky"), "old sky");
        for (const FileSet::Mode mode : {FileSet::Mode::Write, FileSet::Mode::OnlyCount}) {
            FileSet files(skyAt("sky"), mode);
            files.add(path("a"), "new");
            files.add(path("b"), "new");
            COIF_REFUSED(files.add(path("sky"), "new"), "the sky");
        }
        QCOMPARE(entries(), QStringList({"a", "sky"}));
        QCOMPARE(readFile(path("a")), "old a");
        QCOMPARE(readFile(path("sky")), "old sky");
    }

    void aMissingInputMayBeMade() {
        writeFileAtomically(path("new/sky"), skyAt("new/sky"), "made");
        QCOMPARE(readFile(path("new/sky")), "made");
    }

    void aPathThroughAMissingFolderIsSeenThrough() {
        written(path("sky"), "old");
        COIF_REFUSED(writeFileAtomically(path("absent/../sky"), skyAt("sky"), "new"), "the sky");
        QCOMPARE(entries(), QStringList("sky"));
    }

    /// The system says which file a path leads to, by what is read through it.
    void randomPathsAreRefusedExactlyWhereTheyLeadToTheInput() {
#ifdef Q_OS_UNIX
        QVERIFY(QDir().mkpath(path("r/r/r/r/r/a/b")));
        const QString top = "r/r/r/r/r/";
        written(path(top + "a/file"), "input");
        written(path(top + "file"), "other");
        link("a/b", top + "deep");
        link("..", top + "a/b/up");
        link("../file", top + "a/b/file");
        link("a/file", top + "alias");
        std::filesystem::create_hard_link(path(top + "a/file").toStdString(),
                                          path(top + "a/alias").toStdString());
        const InputFiles inputs = skyAt(top + "deep/up/file");

        const QStringList steps{"a/", "b/", "deep/", "up/", "../", "./"};
        std::mt19937 random(1);
        int refused = 0, allowed = 0;
        for (int trial = 0; trial < 600; ++trial) {
            QString name = top;
            for (auto count = random() % 5; count > 0; --count)
                name += steps[qsizetype(random() % 6)];
            name += random() % 2 ? "file" : "alias";
            if (!QFileInfo::exists(path(name)))
                continue;
            const bool isInput = readFile(path(name)) == "input";
            const QString message = refusal([&] { writeFileAtomically(path(name), inputs, "other"); });
            QVERIFY2(message.contains("the sky") == isInput && message.isEmpty() != isInput,
                     qPrintable(name));
            ++(isInput ? refused : allowed);
        }
        QCOMPARE(readFile(path(top + "a/file")), "input");
        QVERIFY(refused > 20 && allowed > 20);
#else
        QSKIP("It needs links");
#endif
    }

    void aLinkIsWrittenThrough() {
#ifdef Q_OS_UNIX
        QVERIFY(QDir().mkpath(path("a/b")));
        written(path("a/file"), "old");
        written(path("file"), "bystander");
        link("a/b", "deep");
        link("../file", "a/b/out");
        writeFileAtomically(path("deep/out"), InputFiles::none(), "new");
        QVERIFY(QFileInfo(path("a/b/out")).isSymLink());
        QCOMPARE(readFile(path("a/file")), "new");
        QCOMPARE(readFile(path("file")), "bystander");
#else
        QSKIP("It needs links");
#endif
    }

    void aScratchFolderLastsAsLongAsItsOwner() {
        {
            const ScratchFolder scratch(m_folder->path());
            written(scratch.filePath("draft"), "half");
            writeFileAtomically(path("a"), InputFiles::none(), "a");
            QCOMPARE(readFile(scratch.filePath("draft")), "half");
        }
        QCOMPARE(entries(), QStringList("a"));
    }

    void aKilledProcessLeavesNothingAfterTheNextSave() {
#ifdef Q_OS_UNIX
        QVERIFY(QDir().mkpath(path(".coif-backup")));
        const pid_t child = fork();
        if (child == 0) {
            const ScratchFolder scratch(m_folder->path());
            written(scratch.filePath("draft"), "half");
            std::raise(SIGKILL);
        }
        QCOMPARE(waitpid(child, nullptr, 0), child);
        QCOMPARE_GT(entries().size(), 1);
        writeFileAtomically(path("a"), InputFiles::none(), "a");
        QCOMPARE(entries(), QStringList({".coif-backup", "a"}));
#else
        QSKIP("It needs fork");
#endif
    }
};

const Registration fileSetTest(runHeadless<FileSetTest>);
#include "file_set_test.moc"
