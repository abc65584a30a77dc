#include "widgets/budget/run_store.h"

#include "core/base/error.h"
#include "render/timing/report.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace coif {

RunStore::RunStore() : m_folder(qEnvironmentVariable("COIF_RUNS_DIR")) {
    if (m_folder.isEmpty())
        m_folder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/benchmarks";
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        try {
            m_runs.push_back({file.filePath(), readReport(file.filePath())});
        } catch (const Error& error) {
            qWarning().noquote() << error.message();
        }
    }
}

QString RunStore::freshName() const {
    int highest = 0;
    for (const Kept& kept : m_runs) {
        const int number = kept.run.name.section(' ', -1).toShort();
        if (kept.run.name == Text::tr("Run %1").arg(number))
            highest = std::max(highest, number);
    }
    return Text::tr("Run %1").arg(highest + 1);
}

void RunStore::add(BenchmarkRun run) {
    // Names sort by when they were kept, and two editors never pick the same.
    const QString name = QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmsszzz-") +
                         QUuid::createUuid().toString(QUuid::Id128).first(8) + ".json";
    const Kept& kept = m_runs.emplace_back(Kept{QDir(m_folder).filePath(name), std::move(run)});
    writeReport(kept.path, InputFiles::none(), kept.run);
}

void RunStore::rename(std::size_t index, const QString& name) {
    Kept& kept = m_runs.at(index);
    BenchmarkRun renamed = kept.run;
    renamed.name = name;
    writeReport(kept.path, InputFiles::none(), renamed);
    kept.run = std::move(renamed);
}

void RunStore::remove(std::size_t index) {
    if (QFile file(m_runs.at(index).path); file.exists() && !file.remove())
        throw Error(Text::tr("Cannot delete %1: %2.").arg(file.fileName(), file.errorString()));
    m_runs.erase(m_runs.begin() + std::ptrdiff_t(index));
}

} // namespace coif
