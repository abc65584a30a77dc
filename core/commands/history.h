#pragma once

#include "core/scene/document.h"

#include <deque>
#include <memory>

namespace coif {

using Snapshot = std::shared_ptr<const Document>;

/// The documents that undo and redo move between.
class History {
public:
    /// Older steps are forgotten.
    static constexpr std::size_t mostSteps = 1000;

    /// So are they once paint and sculpting that only undo holds pass this. The last step is always kept.
    static constexpr std::size_t mostBytes = std::size_t(256) << 20;

    explicit History(Document start = {}, std::size_t budgetBytes = mostBytes);

    const Snapshot& present() const { return m_steps[m_present].document; }

    /// Adds a step, or extends the last one if it has the same non-zero gesture. Returns false, and keeps
    /// what can be redone, if the document is the same as the present one. The timeline's time is no step,
    /// and stays through undo and redo.
    bool record(Document document, const QString& label, uint64_t gesture);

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
    };

    void forgetOldSteps();
    void moveTo(std::size_t step);

    std::deque<Step> m_steps;
    std::size_t m_budgetBytes;
    std::size_t m_present = 0;
    uint64_t m_openGesture = 0;
};

} // namespace coif
