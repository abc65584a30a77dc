#include "widgets/bars/view_actions.h"

#include "widgets/controls/basics.h"
#include "widgets/controls/prompts.h"
#include "widgets/model/session/workspace.h"
#include "widgets/viewport/raster_labels.h"
#include "widgets/viewport/viewport.h"

#include <QActionGroup>
#include <QMenu>

namespace coif {

ViewActions::ViewActions(QWidget& window, Workspace& workspace, Viewport& viewport, QMenu& menu)
    : QObject(&menu) {
    const auto add = [&](const char* name, const QString& text, const QKeySequence& key, auto slot) {
        QAction* action = named(name, menu.addAction(text, key, &viewport, slot));
        explainAction(*action);
        action->setIconVisibleInMenu(false);
        return action;
    };
    const auto addSide = [&](const char* name, const QString& text, Qt::Key key, vec3 towardEye) {
        return add(name, text, key, [&viewport, towardEye] { viewport.lookFrom(towardEye); });
    };

    frame = add("frameSelection", tr("&Frame Selection"), Qt::Key_F, &Viewport::frameSelection);
    frame->setIcon(theme::icon("frame"));
    add("frameAll", tr("Frame &All"), Qt::Key_A, &Viewport::frameAll);
    menu.addSeparator();
    sides = {addSide("lookFront", tr("Fr&ont"), Qt::Key_1, {0, 0, 1}),
             addSide("lookSide", tr("&Side"), Qt::Key_2, {1, 0, 0}),
             addSide("lookBack", tr("&Back"), Qt::Key_3, {0, 0, -1})};
    addSide("lookThreeQuarter", tr("&Three-Quarter"), Qt::Key_4, defaultViewDirection);
    addSide("lookTop", tr("To&p"), Qt::Key_5, {0, 1, 0});
    addSide("lookLeft", tr("&Left"), Qt::Key_6, {-1, 0, 0});
    orthographic = add("orthographic", tr("Ortho&graphic"), Qt::Key_7, &Viewport::setOrthographic);
    orthographic->setIcon(theme::icon("orthographic"));
    orthographic->setCheckable(true);
    connect(&viewport, &Viewport::cameraMoved, orthographic,
            [this, &viewport] { orthographic->setChecked(viewport.shot().isOrthographic()); });
    menu.addSeparator();
    addReferenceActions(window, workspace, viewport, *menu.addMenu(tr("&Reference Picture")));

    display = menu.addMenu(tr("&Display"));
    addDisplayChoices(viewport);
    addCardChoices(viewport.cards(), *display->addMenu(tr("Hair &Cards")));
    addRasterChoice(viewport, *menu.addMenu(tr("Strand Rasteris&er")));
}

void ViewActions::addReferenceActions(QWidget& window, Workspace& workspace, Viewport& viewport,
                                      QMenu& menu) {
    const auto place = [&workspace, &viewport](const QString& path) {
        placeReference(workspace, path, viewport.shot());
    };
    named("chooseReference", menu.addAction(tr("&Choose Reference Picture…"), this, [&window, place] {
        askForFile(&window, {tr("Reference Picture"), referenceFilter()}, {}, place);
    }));
    QAction* fit =
        named("fitReference", menu.addAction(tr("&Fit Reference to the View"), this, [&workspace, place] {
            place(workspace.document().environment.reference);
        }));
    QAction* remove = named("removeReference", menu.addAction(tr("&Remove Reference"), this, [&workspace] {
        workspace.editEnvironment([](Environment& e) { e.reference.clear(); });
    }));
    connect(&workspace, &Workspace::changed, this, [&workspace, fit, remove] {
        for (QAction* action : {fit, remove})
            action->setEnabled(!workspace.document().environment.reference.isEmpty());
    });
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
        connect(&viewport, &Viewport::viewChanged, action,
                [action, view](View shown) { action->setChecked(shown == view); });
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

void ViewActions::addCardChoices(CardsDisplay& cards, QMenu& menu) {
    const auto addGroup = [&](const char* name, const QStringList& labels, auto current, auto choose) {
        auto* group = new QActionGroup(this);
        for (int i = 0; i < labels.size(); ++i) {
            QAction* action = group->addAction(menu.addAction(labels[i], &cards, [choose, i] { choose(i); }));
            action->setObjectName(QString("%1 %2").arg(name).arg(i));
            action->setCheckable(true);
            action->setChecked(i == current());
            connect(&cards, &CardsDisplay::choiceChanged, action,
                    [action, current, i] { action->setChecked(i == current()); });
        }
    };
    addGroup(
        "cards", {tr("&Off"), tr("&Beside the Strands"), tr("&Instead of the Strands")},
        [&cards] { return cards.place() ? 1 + int(*cards.place()) : 0; },
        [&cards](int i) { cards.setPlace(i > 0 ? std::optional(CardsPlace(i - 1)) : std::nullopt); });
    menu.addSeparator();
    addGroup(
        "cardLevel", {tr("&Finest Level"), tr("&Middle Level"), tr("&Coarsest Level"), tr("&Helmet")},
        [&cards] { return cards.level(); }, [&cards](int i) { cards.setLevel(i); });
    menu.addSeparator();
    QAction* wireframe = menu.addAction(tr("&Wireframe"), &cards, &CardsDisplay::setWireframe);
    wireframe->setObjectName("cardWireframe");
    wireframe->setCheckable(true);
}

void ViewActions::addRasterChoice(Viewport& viewport, QMenu& menu) {
    auto* group = new QActionGroup(this);
    for (const Raster raster : allRasters) {
        QAction* action = menu.addAction(rasterLabel(raster), &viewport,
                                         [&viewport, raster] { viewport.setRaster(raster); });
        action->setObjectName(QString("raster %1").arg(int(raster)));
        action->setCheckable(true);
        action->setChecked(raster == viewport.raster());
        group->addAction(action);
    }
}

} // namespace coif
