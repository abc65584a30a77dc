#pragma once

#include "render/timing/run.h"

namespace coif {

/// The runs that the user has kept, as a report each in one folder. What cannot be written throws an Error.
class RunStore {
public:
    /// COIF_RUNS_DIR names another folder than the user's own. A file that is no report is left alone.
    RunStore();

    /// Oldest first.
    std::size_t count() const { return m_runs.size(); }
    const BenchmarkRun& at(std::size_t index) const { return m_runs.at(index).run; }
    /// "Run 7", after the highest that is kept.
    QString freshName() const;

    /// It is the last in the list, until the editor closes, even if it cannot be written.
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
