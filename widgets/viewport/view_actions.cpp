#include "widgets/viewport/view_actions.h"

#include "widgets/theme.h"
#include "widgets/viewport/raster_labels.h"
#include "widgets/viewport/viewport.h"

#include <QActionGroup>
#include <QMenu>

namespace coif {

ViewActions::ViewActions(Viewport& viewport, QMenu& menu) : QObject(&menu) {
    const auto add = [&](const QString& text, const QKeySequence& key, auto slot) {
        QAction* action = menu.addAction(text, key, &viewport, slot);
        action->setToolTip(tr("%1 (%2)").arg(action->iconText(), key.toString(QKeySequence::NativeText)));
        action->setIconVisibleInMenu(false);
        return action;
    };
    const auto addSide = [&](const QString& text, Qt::Key key, vec3 towardEye) {
        return add(text, key, [&viewport, towardEye] { viewport.lookFrom(towardEye); });
    };

    frame = add(tr("&Frame Selection"), Qt::Key_F, &Viewport::frameSelection);
    frame->setIcon(theme::icon("frame"));
    add(tr("Frame &All"), Qt::Key_A, &Viewport::frameAll);
    menu.addSeparator();
    sides = {addSide(tr("Fr&ont"), Qt::Key_1, {0, 0, 1}), addSide(tr("&Side"), Qt::Key_2, {1, 0, 0}),
             addSide(tr("&Back"), Qt::Key_3, {0, 0, -1})};
    addSide(tr("&Three-Quarter"), Qt::Key_4, defaultViewDirection);
    menu.addSeparator();

    play =
        add(tr("&Play or Pause"), Qt::Key_Space, [&viewport] { viewport.setPlaying(!viewport.isPlaying()); });
    const auto showPlaying = [this](bool playing) { play->setIcon(theme::icon(playing ? "pause" : "play")); };
    connect(&viewport, &Viewport::playingChanged, this, showPlaying);
    showPlaying(viewport.isPlaying());
    reset = add(tr("&Reset Simulation"), Qt::SHIFT | Qt::Key_Space, &Viewport::resetSimulation);
    reset->setIcon(theme::icon("rewind"));
    menu.addSeparator();

    display = menu.addMenu(tr("&Display"));
    addDisplayChoices(viewport);
    addRasterChoice(viewport, *menu.addMenu(tr("Strand Rasteris&er")));
}

void ViewActions::addDisplayChoices(Viewport& viewport) {
    auto* group = new QActionGroup(this);
    for (int i = 0; i < firstPassView; ++i) {
        const auto view = View(i);
        QAction* action = display->addAction(viewLabel(view), Qt::ALT | Qt::Key(Qt::Key_1 + i), &viewport,
                                             [&viewport, view] { viewport.setView(view); });
        action->setObjectName(QString("view ") + viewNames[std::size_t(i)]);
        action->setCheckable(true);
        action->setChecked(view == viewport.view());
        if (view == View::Detail)
            action->setToolTip(tr("Strands are green, clusters amber and cards magenta."));
        group->addAction(action);
    }
    display->setToolTipsVisible(true);
    display->addSeparator();

    LampChoice& choice = viewport.lampChoice();
    QAction* lamps = display->addAction(tr("&Lamps"), &choice, &LampChoice::setShowsLamps);
    lamps->setObjectName("showLamps");
    lamps->setCheckable(true);
    lamps->setChecked(choice.showsLamps());
    connect(&choice, &LampChoice::changed, lamps,
            [lamps, &choice] { lamps->setChecked(choice.showsLamps()); });
}

void ViewActions::addRasterChoice(Viewport& viewport, QMenu& menu) {
    auto* group = new QActionGroup(this);
    for (const Raster raster : allRasters) {
        QAction* action = menu.addAction(rasterLabel(raster), &viewport,
                                         [&viewport, raster] { viewport.setRaster(raster); });
        action->setCheckable(true);
        action->setChecked(raster == viewport.raster());
        group->addAction(action);
    }
}

} // namespace coif
