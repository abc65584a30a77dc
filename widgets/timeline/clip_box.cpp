#include "widgets/timeline/clip_box.h"

#include "widgets/model/requests/animation_requests.h"
#include "widgets/model/session/workspace.h"

#include <algorithm>

namespace coif {

ClipBox::ClipBox(Workspace& workspace) : m_workspace(workspace) {
    setObjectName("clip");
    setAccessibleName(tr("Clip"));
    setToolTip(plainToolTip(tr("What the selected mesh plays: a clip of its file, or a test move.")));
    // As wide as its longest choice, within reason, unless the window is too narrow for that.
    setSizeAdjustPolicy(AdjustToContents);
    setMinimumContentsLength(10);
    setMaximumWidth(32 * fontMetrics().horizontalAdvance('x'));
    connect(this, &QComboBox::activated, this,
            [this] { choose(ClipChoice(m_choices.at(std::size_t(currentIndex())))); });
    connect(&workspace, &Workspace::changed, this, &ClipBox::showClips);
    connect(&workspace, &Workspace::sceneGrown, this, &ClipBox::showClips);
}

void ClipBox::choose(const ClipChoice& clip) {
    // In the background, since a test move has to find the neck first.
    const Request request = requests::setClip(m_workspace.selectedName().entity, clip);
    m_workspace.queue().runSlow(request, [this, clip](const Reply&) {
        m_workspace.playback().seek(0);
        if (!std::holds_alternative<std::monostate>(clip))
            m_workspace.playback().setPlaying(true);
    });
}

void ClipBox::showClips() {
    const Entity* entity = m_workspace.selectedEntity();
    const ClipChoice chosen = entity ? entity->clip : ClipChoice();
    QStringList clips = entity ? m_workspace.clipsOf(entity->id) : QStringList();
    if (const auto* name = std::get_if<QString>(&chosen); name && !clips.contains(*name))
        clips.append(*name);

    std::vector<ClipChoice> choices(1);
    choices.insert(choices.end(), clips.begin(), clips.end());
    for (int move = 0; move < testMoveNames().size(); ++move)
        choices.emplace_back(TestMove(move));
    // Only when they change, since the list may be open.
    if (choices != m_choices) {
        m_choices = choices;
        clear();
        for (const ClipChoice& choice : choices) {
            const auto* move = std::get_if<TestMove>(&choice);
            const auto* name = std::get_if<QString>(&choice);
            addItem(move ? tr("Test: %1").arg(testMoveLabel(*move)) : name ? *name : tr("No clip"));
        }
    }
    setCurrentIndex(int(std::ranges::find(m_choices, chosen) - m_choices.begin()));
    setEnabled(entity && entity->mesh);
}

} // namespace coif
