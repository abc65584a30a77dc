// Times the export and the import of 250,000 strands of 32 points, each in a process of its own.
// Usage: strand_benchmark [EXTENSION...]

#include "core/base/error.h"
#include "core/commands/session.h"
#include "tests/benchmarks/peak_memory.h"

#include <QElapsedTimer>
#include <QFile>
#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

#include <cstdio>
#include <ctime>

using namespace coif;

namespace {

/// An export evaluates a grown groom and writes it to disk. An import reads the file and binds its strands.
void measure(const QString& step, const QString& path) {
    Session session;
    const auto run = [&](const char* command, const Json& arguments) { session.run(command, arguments, {}); };
    if (step == "export") {
        run("entity_create", {{"name", "Ball"}, {"mesh", "sphere"}, {"scale", 0.2}});
        run("groom_create",
            {{"entity", "Ball"}, {"overrides", {{"strands", 250'000}, {"segments", 31}, {"frizz", 0.002}}}});
    } else {
        run("entity_create", {{"name", "Ball"}});
    }
    QElapsedTimer timer;
    timer.start();
    const std::clock_t start = std::clock();
    if (step == "export")
        run("groom_export", {{"entity", "Ball"}, {"path", toJson(path)}});
    else
        run("groom_create", {{"entity", "Ball"}, {"overrides", {{"source", toJson(path)}}}});
    const double megabytes = double(QFileInfo(path).size()) * 1e-6;
    std::printf("%-12s %-7s %7.0f %7.2f %7.2f %8.0f %7.2f\n", qPrintable(QFileInfo(path).completeSuffix()),
                qPrintable(step), megabytes, double(timer.elapsed()) * 1e-3,
                double(std::clock() - start) / CLOCKS_PER_SEC, test::peakMegabytes(),
                test::peakMegabytes() / megabytes);
}

} // namespace

int main(int count, char** arguments) try {
    const QCoreApplication application(count, arguments);
    QStringList words = QCoreApplication::arguments().mid(1);
    if (words.size() == 2 && (words[0] == "export" || words[0] == "import")) {
        measure(words[0], words[1]);
        return 0;
    }
    if (words.isEmpty())
        words = {"hair", "skygroom", "tfx", "data", "abc", "usdc", "usdz", "groom.json"};
    std::printf("format       step    file MB  wall s   CPU s  peak MB  / file\n");
    std::fflush(stdout);
    for (const QString& extension : words) {
        const QTemporaryDir folder;
        for (const char* step : {"export", "import"}) {
            if (QProcess::execute(QCoreApplication::applicationFilePath(),
                                  {step, folder.filePath("a." + extension)}) != 0)
                return 1;
        }
    }
} catch (const Error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
