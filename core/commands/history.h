#pragma once

#include "core/model/scene/document.h"

#include <QByteArrayList>

#include <deque>
#include <memory>

namespace coif {

using Snapshot = std::shared_ptr<const Document>;

/// The documents that undo and redo move between, and the commands that made them.
class History {
public:
    /// Older steps are forgotten.
    static constexpr std::size_t mostSteps = 1000;

    /// So are they once paint and sculpting that only undo holds pass this. The last step is always kept.
    static constexpr std::size_t mostBytes = std::size_t(256) << 20;

    /// The commands of forgotten steps are kept until they pass this.
    static constexpr qsizetype mostScriptBytes = qsizetype(32) << 20;

    explicit History(Document start = {}, std::size_t budgetBytes = mostBytes);

    const Snapshot& present() const { return m_steps[m_present].document; }

    /// Adds a step, or extends the last one if it has the same non-zero gesture. What can be redone is
    /// kept if the document is the same as the present one. The timeline's time is no step, and stays
    /// through undo and redo. `line` is the command that made it.
    void record(Document document, const QString& label, uint64_t gesture, const QByteArray& line = {});
    /// Removes the last step if it is that gesture's. It cannot be redone.
    void takeBack(uint64_t gesture);
    /// Adds a line that changed nothing to the script. It goes and returns with the present step.
    void note(const QByteArray& line);
    /// The lines that lead to the present document.
    QByteArrayList script() const;
    /// Makes the present document the first. Its script stays.
    void forgetSteps();

    /// Empty if there is no such step.
    QString undoLabel() const;
    QString redoLabel() const;
    bool undo();
    bool redo();

private:
    struct Step {
        Snapshot document;
        QString label;                 ///< Of the edit that led to it.
        std::size_t replacedBytes = 0; ///< What only the step before holds. Known once another follows.
        QByteArrayList lines;          ///< The first step has those of all that were forgotten.
    };

    void forgetOldSteps();
    void moveTo(std::size_t step);
    void forgetFirstStep();

    std::deque<Step> m_steps;
    std::size_t m_budgetBytes;
    qsizetype m_forgottenScriptBytes = 0;
    std::size_t m_present = 0;
    uint64_t m_openGesture = 0;
};

} // namespace coif
