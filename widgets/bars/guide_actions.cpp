#include "widgets/bars/guide_actions.h"

#include "core/base/spelling.h"
#include "core/groom/grown/geometry.h"
#include "widgets/controls/basics.h"
#include "widgets/model/edits/guide_edits.h"

#include <QMenu>

namespace coif {

GuideActions::GuideActions(Workspace& workspace, QMenu& menu) : QObject(&menu), m_workspace(workspace) {
    const auto add = [&](const char* name, const QString& text, const QKeySequence& key,
                         void (*act)(Workspace&)) {
        return named(name, menu.addAction(text, key, this, [&workspace, act] { act(workspace); }));
    };
    m_needGuides = {add("selectAllGuides", tr("Select All Guides"), Qt::CTRL | Qt::Key_A, selectAllGuides)};
    selectNone = add("selectNoGuides", tr("Select No Guides"), Qt::CTRL | Qt::SHIFT | Qt::Key_A,
                     [](Workspace& in) { selectGuides(in, {}, Selecting::Replace); });
    m_needGuides << add("invertGuides", tr("Invert Selection"), Qt::Key_I, invertGuideSelection);
    m_sectionMenu = menu.addMenu(tr("Select Section"));
    menu.addSeparator();
    hide = add("hideGuides", tr("Hide Selected Guides"), Qt::SHIFT | Qt::Key_H, hideSelectedGuides);
    isolate =
        add("isolateGuides", tr("Isolate Selected Guides"), Qt::SHIFT | Qt::Key_S, isolateSelectedGuides);
    showAll = add("unhideGuides", tr("Unhide All Guides"), Qt::CTRL | Qt::SHIFT | Qt::Key_H, showAllGuides);
    menu.addSeparator();
    lock = add("lockGuides", tr("Lock Selected Guides"), Qt::SHIFT | Qt::Key_L,
               [](Workspace& in) { lockSelectedGuides(in, true); });
    m_needSelection = {
        selectNone,
        hide,
        isolate,
        lock,
        add("unlockGuides", tr("Unlock Selected Guides"), Qt::CTRL | Qt::SHIFT | Qt::Key_L,
            [](Workspace& in) { lockSelectedGuides(in, false); }),
        add("deleteGuides", tr("Delete Selected Guides"), Qt::SHIFT | Qt::Key_Delete, deleteSelectedGuides)};
    all = menu.actions();
    describeAction(*selectNone, "select-none", tr("Brushes reach all the hair again."));
    describeAction(*hide, "guide-hide",
                   tr("Puts them and their strands out of sight, and out of the brushes' reach."));
    describeAction(*isolate, "guide-isolate", tr("Hides all the others."));
    describeAction(*showAll, "guide-unhide");
    describeAction(*lock, "lock", tr("Protects them as the Freeze brush does."));

    connect(&workspace, &Workspace::changed, this, &GuideActions::showState);
    connect(&workspace, &Workspace::sceneGrown, this, &GuideActions::showState);
    connect(&workspace.toolbox(), &Toolbox::changed, this, &GuideActions::showState);
    showState();
}

void GuideActions::showSections(const QStringList& names) {
    m_sectionMenu->setEnabled(!names.isEmpty());
    if (std::exchange(m_sections, names) == names)
        return;
    m_sectionMenu->clear();
    for (const QString& name : names)
        named("selectSection " + name, m_sectionMenu->addAction(menuText(name), this, [this, name] {
            selectSection(m_workspace, name);
        }));
}

void GuideActions::showState() {
    const GroomGeometry* geometry =
        m_workspace.toolbox().settings().editsGuides() ? selectedGeometry(m_workspace) : nullptr;
    const std::vector<GuideState> states = geometry && !guideSelection(m_workspace).isEmpty()
                                               ? guideStates(m_workspace)
                                               : std::vector<GuideState>();
    const auto selected = std::ranges::count(states, GuideState::Selected);
    const auto hidden = std::ranges::count(states, GuideState::Hidden);
    for (QAction* action : std::as_const(m_needGuides))
        action->setEnabled(geometry != nullptr);
    for (QAction* action : std::as_const(m_needSelection))
        action->setEnabled(selected > 0);
    showAll->setEnabled(hidden > 0);
    showSections(geometry && geometry->mask ? namesOf(geometry->paintAndSculpt.namedMaps) : QStringList());

    QStringList parts;
    if (selected > 0)
        parts << tr("%L1 selected").arg(selected);
    if (hidden > 0)
        parts << tr("%L1 hidden").arg(hidden);
    if (const QString text = parts.join(" · "); std::exchange(m_summary, text) != text)
        Q_EMIT summaryChanged();
}

} // namespace coif
