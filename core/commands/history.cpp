#include "core/commands/history.h"

#include "core/base/error.h"
#include "core/commands/script_log.h"

#include <nlohmann/json.hpp>

#include <map>

namespace coif {

namespace {

std::size_t bytesOf(const Tracks& tracks) {
    std::size_t bytes = 0;
    for (const Track& track : tracks)
        bytes += track.keys.size() * sizeof(Key);
    return bytes;
}

/// The memory that `document` does not share with `other`. Each snapshot has its own copy of every entity,
/// groom and key, while paint and sculpt data is shared until it is changed.
std::size_t bytesBeyond(const Document& document, const Document& other) {
    std::map<GroomId, const PaintAndSculpt*> others;
    for (const Entity& entity : other.entities)
        for (const Groom& groom : entity.grooms)
            others[groom.id] = &groom.paintAndSculpt;
    const PaintAndSculpt none;
    std::size_t bytes = bytesOf(document.tracks);
    for (const Entity& entity : document.entities) {
        bytes += sizeof(Entity) + bytesOf(entity.tracks);
        for (const Groom& groom : entity.grooms) {
            bytes += sizeof(Groom) + bytesOf(groom.tracks);
            const auto same = others.find(groom.id);
            bytes += groom.paintAndSculpt.bytesBeyond(same == others.end() ? none : *same->second);
        }
    }
    return bytes;
}

Snapshot withTime(Document document, double seconds) {
    document.timeline.seconds = seconds;
    return std::make_shared<const Document>(std::move(document));
}

} // namespace

History::History(Document start, std::size_t budgetBytes) : m_budgetBytes(budgetBytes) {
    m_steps.push_back({std::make_shared<const Document>(std::move(start)), {}});
}

void History::record(Document document, const QString& label, uint64_t gesture, const QByteArray& line) {
    if (document == *present())
        return;
    if (document.timeline.seconds != present()->timeline.seconds &&
        *withTime(*present(), document.timeline.seconds) == document) {
        m_steps[m_present].document = std::make_shared<const Document>(std::move(document));
        if (!line.isEmpty())
            extendStep(m_steps[m_present].lines, line);
        return;
    }
    // A step of several edits keeps the label of the first, since the others follow from that one.
    const bool extendsStep = gesture != 0 && gesture == m_openGesture;
    const QString stepLabel = extendsStep ? undoLabel() : label;
    QByteArrayList lines;
    if (extendsStep)
        lines = std::move(m_steps[m_present--].lines);
    if (!line.isEmpty())
        extendStep(lines, line);
    m_steps.resize(m_present + 1);

    // A drag that comes back to where it began leaves no step.
    const bool isBackAtStart = document == *present();
    m_openGesture = isBackAtStart ? 0 : gesture;
    if (!isBackAtStart)
        m_steps.push_back(
            {std::make_shared<const Document>(std::move(document)), stepLabel, 0, std::move(lines)});
    // A step's memory is measured only when the next step begins, so that the later dabs of a stroke spend no
    // time on the memory budget.
    if (!extendsStep)
        forgetOldSteps();
    m_present = m_steps.size() - 1;
}

void History::takeBack(uint64_t gesture) {
    if (gesture != 0 && gesture == m_openGesture && undo())
        m_steps.pop_back();
}

void History::forgetOldSteps() {
    if (const std::size_t count = m_steps.size(); count >= 3)
        m_steps[count - 2].replacedBytes =
            bytesBeyond(*m_steps[count - 3].document, *m_steps[count - 2].document);
    std::size_t bytes = 0;
    for (std::size_t i = 1; i + 1 < m_steps.size(); ++i)
        bytes += m_steps[i].replacedBytes;
    while (m_steps.size() > mostSteps + 1 || bytes > m_budgetBytes) {
        forgetFirstStep();
        bytes -= m_steps.front().replacedBytes;
    }
}

void History::forgetFirstStep() {
    QByteArrayList lines = std::move(m_steps.front().lines);
    m_steps.pop_front();
    for (const QByteArray& line : std::as_const(m_steps.front().lines))
        m_forgottenScriptBytes += line.size();
    lines += m_steps.front().lines;
    if (m_forgottenScriptBytes > mostScriptBytes) {
        lines = {scriptComment(Text::tr("The earlier commands were too many to keep."))};
        m_forgottenScriptBytes = 0;
    }
    m_steps.front().lines = std::move(lines);
}

void History::forgetSteps() {
    m_steps.resize(m_present + 1);
    for (; m_present > 0; --m_present)
        forgetFirstStep();
    m_openGesture = 0;
}

void History::note(const QByteArray& line) {
    m_steps[m_present].lines.append(line);
}

QByteArrayList History::script() const {
    QByteArrayList lines;
    for (std::size_t i = 0; i <= m_present; ++i)
        lines += m_steps[i].lines;
    return lines;
}

QString History::undoLabel() const {
    return m_present > 0 ? m_steps[m_present].label : QString();
}

QString History::redoLabel() const {
    return m_present + 1 < m_steps.size() ? m_steps[m_present + 1].label : QString();
}

void History::moveTo(std::size_t step) {
    const double seconds = present()->timeline.seconds;
    m_openGesture = 0;
    m_present = step;
    if (present()->timeline.seconds != seconds) {
        m_steps[step].document = withTime(*present(), seconds);
        extendStep(m_steps[step].lines, scriptLine("timeline_update", {{"time", seconds}}));
    }
}

bool History::undo() {
    if (m_present == 0)
        return false;
    moveTo(m_present - 1);
    return true;
}

bool History::redo() {
    if (m_present + 1 == m_steps.size())
        return false;
    moveTo(m_present + 1);
    return true;
}

} // namespace coif
