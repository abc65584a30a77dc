#include "widgets/bars/viewport_bar.h"

#include "core/model/fields/field_table.h"
#include "widgets/bars/map_legend.h"
#include "widgets/bars/view_actions.h"
#include "widgets/budget/heat_legend.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/compass_dial.h"
#include "widgets/controls/number_field.h"
#include "widgets/model/session/workspace.h"
#include "widgets/timeline/key_button.h"
#include "widgets/tools/bearing.h"
#include "widgets/viewport/viewport.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QToolButton>

#include <algorithm>

namespace coif {
namespace {

constexpr int barFieldWidth = 104;

CompassDial* directionDial(Workspace& workspace, Viewport& viewport, vec3 Environment::* direction,
                           CompassDial::Marker marker, const QString& name) {
    auto* dial = new CompassDial(marker);
    dial->setAccessibleName(name);
    dial->setToolTip(ViewportBar::tr("%1, seen from above with you at the bottom").arg(name));
    QObject::connect(dial, &CompassDial::gestured, &workspace.queue(), &EditQueue::track);
    QObject::connect(dial, &CompassDial::edited, &workspace, [&workspace, direction](float azimuth) {
        workspace.editEnvironment([direction, azimuth](Environment& e) {
            e.*direction = Bearing{azimuth, Bearing::of(e.*direction).elevation}.roundedDirection();
        });
    });
    const auto show = [&workspace, &viewport, dial, direction] {
        dial->setAzimuth(Bearing::of(workspace.shown().environment.*direction).azimuth);
        dial->setViewerAzimuth(Bearing::of(viewport.camera().eye - viewport.camera().target).azimuth);
    };
    workspace.onShown(dial, show);
    QObject::connect(&viewport, &Viewport::cameraMoved, dial, show);
    return dial;
}

NumberField* barField(Workspace& workspace, const NumberFormat& format, const QString& caption,
                      const QString& name) {
    auto* field = new NumberField(format);
    field->setCaption(caption);
    field->setAccessibleName(name);
    field->setToolTip(name);
    field->setMaximumWidth(barFieldWidth + field->fontMetrics().horizontalAdvance(caption));
    QObject::connect(field, &NumberField::gestured, &workspace.queue(), &EditQueue::track);
    return field;
}

QToolButton* cardsButton(CardsDisplay& cards) {
    QToolButton* button = iconButton("cards", ViewportBar::tr("Show hair cards beside the strands"));
    button->setObjectName("showCards");
    button->setCheckable(true);
    QObject::connect(button, &QToolButton::clicked, &cards, [&cards](bool on) {
        cards.setPlace(on ? std::optional(CardsPlace::Beside) : std::nullopt);
    });
    QObject::connect(&cards, &CardsDisplay::choiceChanged, button,
                     [&cards, button] { button->setChecked(cards.place().has_value()); });
    return button;
}

} // namespace

ViewportBar::ViewportBar(Workspace& workspace, Viewport& viewport, const ViewActions& actions,
                         QAction* resetHair)
    : m_workspace(workspace), m_viewport(viewport), m_layout(new QHBoxLayout(this)) {
    m_layout->setContentsMargins(6, 4, 6, 4);
    m_layout->setSpacing(4);
    m_layout->addWidget(actionButton(resetHair));
    addWind();
    addSun();
    m_layout->addStretch();
    auto* legend = new HeatLegend;
    legend->hide();
    m_layout->addWidget(legend);
    connect(&viewport, &Viewport::drawn, legend,
            [&viewport, legend] { legend->setVisible(viewport.view() == View::Overdraw); });
    for (QAction* side : actions.sides) {
        QToolButton* button = actionButton(side);
        button->setProperty("chip", true);
        button->setMinimumWidth(0);
        m_layout->addWidget(button);
    }
    m_layout->addWidget(actionButton(actions.orthographic));
    m_layout->addWidget(actionButton(actions.frame));
    m_layout->addWidget(cardsButton(viewport.cards()));
    QToolButton* display = iconButton("eye", tr("Display"));
    display->setMenu(actions.display);
    display->setPopupMode(QToolButton::InstantPopup);
    m_layout->addWidget(display);
}

QLabel* ViewportBar::heading(const char* icon, const QString& toolTip) const {
    auto* label = new QLabel;
    label->setPixmap(theme::icon(icon).pixmap(QSize(16, 16), devicePixelRatio()));
    label->setToolTip(toolTip);
    return label;
}

void ViewportBar::addWind() {
    const auto fields = environmentFields();
    const FieldInfo& info = *std::ranges::find(fields, "windSpeed", &FieldInfo::name);
    NumberField* speed = barField(m_workspace, numberFormat(info), tr("Wind"), info.label());
    speed->setObjectName("barWindSpeed");
    connect(speed, &NumberField::edited, this, [this](double value) {
        m_workspace.editEnvironment([value](Environment& e) { e.windSpeed = float(value); });
    });
    m_workspace.onShown(speed, [this, speed] { speed->setValue(m_workspace.shown().environment.windSpeed); });

    auto* key = new KeyButton(m_workspace, {KeyOwner::Environment, &info});
    key->setObjectName("barWindKey");
    auto* wind = new QWidget;
    auto* row = new QHBoxLayout(wind);
    row->setContentsMargins({});
    row->setSpacing(m_layout->spacing());
    row->addWidget(heading("wind", info.help()));
    row->addWidget(speed, 1);
    row->addWidget(key);
    row->addWidget(directionDial(m_workspace, m_viewport, &Environment::windDirection,
                                 CompassDial::Marker::Arrow, tr("Wind direction")));

    // A stack is as wide as its widest page, so the change of mode moves nothing.
    auto* stack = new QStackedWidget;
    stack->addWidget(wind);
    stack->addWidget(new MapLegend(m_workspace, m_viewport.tools()));
    stack->setMaximumWidth(row->maximumSize().width());
    stack->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&m_workspace.toolbox(), &Toolbox::modeChanged, stack,
            [stack](ToolMode mode) { stack->setCurrentIndex(mode == ToolMode::Paint ? 1 : 0); });
    m_layout->addSpacing(theme::margin);
    m_layout->addWidget(stack, 2);
}

void ViewportBar::addSun() {
    const NumberFormat degrees{
        .range = {-89, 89}, .slider = {-30, 89}, .unit = Unit::Degrees, .isInteger = true};
    NumberField* elevation = barField(m_workspace, degrees, tr("Sun"), tr("The sun's height"));
    connect(elevation, &NumberField::edited, this, [this](double value) {
        m_workspace.editEnvironment([value](Environment& e) {
            e.sunDirection = Bearing{Bearing::of(e.sunDirection).azimuth, float(value)}.roundedDirection();
        });
    });
    m_workspace.onShown(elevation, [this, elevation] {
        elevation->setValue(std::round(Bearing::of(m_workspace.shown().environment.sunDirection).elevation));
    });

    m_layout->addSpacing(theme::margin);
    m_layout->addWidget(heading("sun", tr("Ctrl-drag in the viewport also moves the sun.")));
    m_layout->addWidget(elevation, 1);
    m_layout->addWidget(directionDial(m_workspace, m_viewport, &Environment::sunDirection,
                                      CompassDial::Marker::Dot, tr("Sun direction")));
}

} // namespace coif
