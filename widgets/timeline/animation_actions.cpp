#include "widgets/timeline/animation_actions.h"

#include "widgets/controls/basics.h"
#include "widgets/model/requests/animation_requests.h"
#include "widgets/model/session/key_edits.h"
#include "widgets/model/session/workspace.h"
#include "widgets/viewport/viewport.h"

#include <QMenu>

namespace coif {

AnimationActions::AnimationActions(Workspace& workspace, Viewport& viewport, QMenu& menu)
    : QObject(&menu), m_workspace(workspace), m_viewport(viewport) {
    addTransport(menu);
    menu.addSeparator();
    keyTransform = menu.addAction(tr("&Key Position and Rotation"), Qt::Key_K, this, [&workspace] {
        keyAsShown(workspace, {keyedMember(&Transform::position), keyedMember(&Transform::rotation)});
    });
    keyTransform->setIconText(tr("Key"));
    describeAction(*keyTransform, "key-hollow",
                   tr("Keys the selected entity at the playhead. From then on, moving it sets keys."));
    menu.addSeparator();
    addHairActions(menu);

    connect(&workspace, &Workspace::changed, this, &AnimationActions::showState);
    connect(&workspace.playback(), &Playback::playingChanged, this, &AnimationActions::showState);
    showState();
}

void AnimationActions::addTransport(QMenu& menu) {
    Playback& playback = m_workspace.playback();
    play = menu.addAction(tr("&Play or Pause"), Qt::Key_Space, this,
                          [&playback] { playback.setPlaying(!playback.isPlaying()); });
    describeAction(*play, "play", tr("Runs the timeline, the wind and the hair."));
    rewind = menu.addAction(tr("Go to the &Start"), Qt::ALT | Qt::Key_Home, &m_viewport, &Viewport::rewind);
    describeAction(*rewind, "rewind", tr("With the hair at rest."));

    const auto addJump = [&](const QString& text, Qt::Key key, const char* icon, int direction) {
        QAction* action = menu.addAction(text, Qt::ALT | key, this, [this, &playback, direction] {
            if (const std::optional<double> seconds = neighbouringKey(direction))
                playback.scrubTo(*seconds);
        });
        describeAction(*action, icon, tr("Goes to a key of the selection or of the environment."));
        return action;
    };
    previousKey = addJump(tr("Pre&vious Key"), Qt::Key_Left, "key-previous", -1);
    nextKey = addJump(tr("&Next Key"), Qt::Key_Right, "key-next", 1);

    loop = menu.addAction(tr("&Loop"), this,
                          [this](bool on) { m_workspace.queue().edit(requests::setLoop(on)); });
    loop->setCheckable(true);
    describeAction(*loop, "loop", tr("Starts over at the end of the timeline."));
}

void AnimationActions::addHairActions(QMenu& menu) {
    resetHair = menu.addAction(tr("&Reset Simulation"), Qt::SHIFT | Qt::Key_Space, &m_viewport,
                               &Viewport::resetSimulation);
    describeAction(*resetHair, "reset", tr("Puts the hair back at rest."));
    settle = menu.addAction(tr("S&ettle"), this, [this] { bake(SettlePose::Drape); });
    describeAction(*settle, "settle",
                   tr("Lets the selected groom fall under its own weight, and keeps that as a new layer."));
    keepPose = menu.addAction(tr("Keep P&ose"), this, [this] { bake(SettlePose::Current); });
    describeAction(*keepPose, "pin",
                   tr("Keeps the selected groom as it is blown or swung now, as a new layer."));
}

std::optional<double> AnimationActions::neighbouringKey(int direction) const {
    std::optional<double> found;
    for (const KeyMark& mark : keyMarks(m_workspace)) {
        const double ahead = direction * (mark.seconds - m_workspace.playback().seconds());
        if (ahead >= keySpacingSeconds && (direction < 0 || !found))
            found = mark.seconds;
    }
    return found;
}

void AnimationActions::bake(SettlePose pose) {
    if (pose == SettlePose::Current)
        m_workspace.playback().setPlaying(false);
    m_workspace.queue().runSlow(
        requests::settle(m_workspace.selectedName(), pose), [this](const Reply& reply) {
            if (reply.layer().isEmpty())
                return;
            // The layer now holds what the simulation had added.
            m_viewport.resetSimulation();
            m_workspace.announce(Severity::Done, tr("The shape is in a new layer, whose weight fades it."));
        });
}

void AnimationActions::showState() {
    play->setIcon(theme::icon(m_workspace.playback().isPlaying() ? "pause" : "play"));
    loop->setChecked(m_workspace.document().timeline.loop);
    const bool hasKeys = !keyMarks(m_workspace).empty();
    previousKey->setEnabled(hasKeys);
    nextKey->setEnabled(hasKeys);
    keyTransform->setEnabled(m_workspace.selectedEntity() != nullptr);
    const Groom* groom = m_workspace.selectedGroom();
    settle->setEnabled(groom != nullptr);
    keepPose->setEnabled(groom && groom->fields.simulate);
}

} // namespace coif
