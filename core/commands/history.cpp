#include "core/commands/history.h"

namespace coif {

History::History(Document start) {
    m_steps.push_back({std::make_shared<const Document>(std::move(start)), {}});
}

bool History::record(Document document, const QString& label, uint64_t gesture) {
    if (document == *present())
        return false;
    // A step of several edits goes by the first, which the others follow from.
    const bool extendsStep = gesture != 0 && gesture == m_openGesture;
    const QString stepLabel = extendsStep ? undoLabel() : label;
    if (extendsStep)
        --m_present;
    m_steps.resize(m_present + 1);

    // A drag that comes back to where it began leaves no step.
    const bool isBackAtStart = document == *present();
    m_openGesture = isBackAtStart ? 0 : gesture;
    if (!isBackAtStart)
        m_steps.push_back({std::make_shared<const Document>(std::move(document)), stepLabel});
    if (m_steps.size() > mostSteps + 1)
        m_steps.pop_front();
    m_present = m_steps.size() - 1;
    return true;
}

QString History::undoLabel() const {
    return m_present > 0 ? m_steps[m_present].label : QString();
}

QString History::redoLabel() const {
    return m_present + 1 < m_steps.size() ? m_steps[m_present + 1].label : QString();
}

bool History::undo() {
    if (m_present == 0)
        return false;
    m_openGesture = 0;
    --m_present;
    return true;
}

bool History::redo() {
    if (m_present + 1 == m_steps.size())
        return false;
    m_openGesture = 0;
    ++m_present;
    return true;
}

} // namespace coif
