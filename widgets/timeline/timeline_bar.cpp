#include "widgets/timeline/timeline_bar.h"

#include "widgets/controls/basics.h"
#include "widgets/controls/number_field.h"
#include "widgets/model/requests/animation_requests.h"
#include "widgets/model/session/workspace.h"
#include "widgets/timeline/animation_actions.h"
#include "widgets/timeline/clip_box.h"
#include "widgets/timeline/time_ruler.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace coif {
namespace {

NumberField* secondsField(const char* name, const QString& caption, const QString& help) {
    auto* field = new NumberField({.range = {0, latestSeconds}, .slider = {0, 16}, .drag = Drag::Steps});
    field->setObjectName(name);
    field->setCaption(caption);
    field->setAccessibleName(caption);
    field->setToolTip(plainToolTip(help));
    field->setMaximumWidth(field->fontMetrics().horizontalAdvance(caption + "00.00") + 20);
    return field;
}

} // namespace

TimelineBar::TimelineBar(Workspace& workspace, const AnimationActions& actions) : m_workspace(workspace) {
    setObjectName("timelineBar");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 4, 6, 0);
    row->setSpacing(0);
    for (QAction* action : {actions.rewind, actions.previousKey, actions.play, actions.nextKey})
        row->addWidget(actionButton(action));

    // Stretch factors: the ruler gets most of the spare width.
    const std::pair<QWidget*, int> parts[] = {{createTimeField(), 1},
                                              {new TimeRuler(workspace), 3},
                                              {createLengthField(), 1},
                                              {actionButton(actions.loop), 0},
                                              {new ClipBox(workspace), 0}};
    for (const auto& [widget, stretch] : parts) {
        row->addSpacing(4);
        row->addWidget(widget, stretch);
    }
}

QWidget* TimelineBar::createTimeField() {
    Playback& playback = m_workspace.playback();
    NumberField* time = secondsField("playhead", tr("Time"), tr("Where the playhead is, in seconds."));
    connect(time, &NumberField::edited, &playback, &Playback::scrubTo);
    connect(time, &NumberField::gestured, this, [time, &playback](Gesture gesture) {
        if (gesture == Gesture::Abandoned)
            playback.scrubTo(time->value());
    });
    connect(&playback, &Playback::moved, time,
            [time, &playback] { time->setValue(roundedTime(playback.seconds())); });
    return time;
}

QWidget* TimelineBar::createLengthField() {
    NumberField* length =
        secondsField("timelineLength", tr("End"),
                     tr("Where the timeline ends, in seconds. Enter 0 to end with the longest clip or the "
                        "last key."));
    connect(length, &NumberField::gestured, &m_workspace.queue(), &EditQueue::track);
    connect(length, &NumberField::edited, this, [this](double typed) {
        const double seconds = roundedTime(typed);
        m_workspace.queue().edit(
            requests::setTimelineLength(seconds > 0 ? std::optional(seconds) : std::nullopt));
    });
    const auto show = [this, length] {
        length->setValue(
            roundedTime(m_workspace.document().timeline.length.value_or(m_workspace.playback().length())));
    };
    connect(&m_workspace, &Workspace::changed, length, show);
    connect(&m_workspace, &Workspace::sceneGrown, length, show);
    return length;
}

} // namespace coif
