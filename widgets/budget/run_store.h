#pragma once

#include "render/timing/run.h"

namespace coif {

/// The stored benchmark runs, one report file each in one folder. A failed write throws an Error.
class RunStore {
public:
    /// COIF_RUNS_DIR overrides the default folder. Files that are not reports are ignored.
    RunStore();

    /// Runs are indexed from the oldest.
    std::size_t count() const { return m_runs.size(); }
    const BenchmarkRun& at(std::size_t index) const { return m_runs.at(index).run; }
    /// A name such as "Run 7", numbered one above the highest stored run.
    QString freshName() const;

    /// Appends the run. Even if its file cannot be written, the run stays listed until the editor closes.
    void add(BenchmarkRun run);
    void rename(std::size_t index, const QString& name);
    void remove(std::size_t index);

private:
    struct Kept {
        QString path;
        BenchmarkRun run;
    };

    QString m_folder;
    std::vector<Kept> m_runs;
};

} // namespace coif
