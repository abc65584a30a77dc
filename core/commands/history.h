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
    /// Beyond this number, the oldest steps are dropped.
    static constexpr std::size_t mostSteps = 1000;

    /// The oldest steps are also dropped once the memory that is kept only for undo exceeds this size. The
    /// last step is always kept.
    static constexpr std::size_t mostBytes = std::size_t(256) << 20;

    /// The script lines of dropped steps are kept until they exceed this size.
    static constexpr qsizetype mostScriptBytes = qsizetype(32) << 20;

    explicit History(Document start = {}, std::size_t budgetBytes = mostBytes);

    const Snapshot& present() const { return m_steps[m_present].document; }

    /// Adds a step, or extends the last one if it has the same non-zero gesture. If `document` equals the
    /// present one, the redo steps are kept. Changing the timeline's time makes no step, and undo and redo
    /// leave the time alone. `line` is the script line of the command that made the change.
    void record(Document document, const QString& label, uint64_t gesture, const QByteArray& line = {});
    /// Removes the last step if it is that gesture's. It cannot be redone.
    void takeBack(uint64_t gesture);
    /// Adds to the script the line of a command that changed nothing. The line is undone and redone with the
    /// present step.
    void note(const QByteArray& line);
    /// The lines that lead to the present document.
    QByteArrayList script() const;
    /// Drops the undo history, so that the present document becomes the first. The script that leads to it is
    /// kept.
    void forgetSteps();

    /// Empty if there is no such step.
    QString undoLabel() const;
    QString redoLabel() const;
    bool undo();
    bool redo();

private:
    struct Step {
        Snapshot document;
        QString label; ///< The label of the edit that made this step.
        /// The memory held only by the previous step. It is measured once another step follows this one.
        std::size_t replacedBytes = 0;
        QByteArrayList lines; ///< The first step also has the lines of all dropped steps.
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
