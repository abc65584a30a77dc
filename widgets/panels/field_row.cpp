#include "widgets/panels/field_row.h"

#include "core/base/spelling.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/number_format.h"
#include "widgets/timeline/key_button.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

#include <utility>

namespace coif {
namespace {

constexpr int labelWidthInLetters = 19;

/// The field's name in scripts, and what else there is to know of its type.
QStringList factsOf(const FieldInfo& field, const FieldValue& defaultValue) {
    QStringList facts{field.unit == Unit::Metres ? FieldRow::tr("%1, in metres").arg(toQString(field.name))
                                                 : toQString(field.name)};
    if (field.type == FieldType::Int || field.type == FieldType::Float) {
        const auto shown = [&](double value) { return formatNumber(value, numberFormat(field)); };
        const auto* whole = std::get_if<int>(&defaultValue);
        const auto* real = std::get_if<float>(&defaultValue);
        const QString least = shown(field.range.min);
        const QString most = shown(field.range.max);
        facts << (whole || real ? FieldRow::tr("%1 to %2, default %3")
                                      .arg(least, most, shown(whole ? double(*whole) : double(*real)))
                                : FieldRow::tr("%1 to %2").arg(least, most));
    } else if (field.type == FieldType::Ramp || field.type == FieldType::ColorRamp) {
        facts << FieldRow::tr("Click to add a key, drag to move it, right-click to remove it.");
    }
    return facts;
}

} // namespace

FieldRow::FieldRow(const FieldInfo& field, FieldValue defaultValue, const QString& namePrefix)
    : m_field(field), m_defaultValue(std::move(defaultValue)), m_label(new FittedLabel(field.label())),
      m_editor(FieldEditor::create(field)), m_reset(resetButton(tr("Reset to default"))) {
    m_label->setFixedSize(labelWidthInLetters * fontMetrics().horizontalAdvance('x'), theme::controlHeight);
    m_editor->setValue(m_defaultValue, {});
    m_reset->setFocusPolicy(Qt::NoFocus);
    m_reset->setObjectName("reset " + toQString(field.name));
    showToolTip();

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addWidget(m_editor, 1);
    layout->addWidget(m_reset, 0, Qt::AlignTop);
    for (QWidget* control : findChildren<QWidget*>()) {
        if (control->objectName().endsWith(toQString(field.name)))
            control->setObjectName(namePrefix + control->objectName());
    }

    // Tab goes from value to value, past the small buttons beside them.
    QAction* buttons = addAction({}, this, &FieldRow::offerButtons);
    buttons->setShortcuts({Qt::ALT | Qt::Key_Return, Qt::ALT | Qt::Key_Enter});
    buttons->setShortcutContext(Qt::WidgetWithChildrenShortcut);

    connect(m_editor, &FieldEditor::gestured, this, &FieldRow::gestured);
    connect(m_editor, &FieldEditor::edited, this,
            [this](const FieldValue& value) { Q_EMIT edited(m_field, value); });
    connect(m_reset, &QToolButton::clicked, this, [this] { Q_EMIT edited(m_field, {}); });
}

void FieldRow::showToolTip() {
    QString help = m_field.help().toHtmlEscaped();
    if (!m_reasonForNoEffect.isEmpty())
        help += "<br><i>" + m_reasonForNoEffect.toHtmlEscaped() + "</i>";
    m_label->setToolTip(QString("<b>%1</b><br>%2<br><font color='%3'>%4</font>")
                            .arg(m_field.label().toHtmlEscaped(), help, theme::muted.name(),
                                 factsOf(m_field, m_defaultValue).join(" · ").toHtmlEscaped()));
    m_editor->setToolTip(m_label->toolTip());
}

void FieldRow::setValue(const FieldValue& value, const FieldContext& context) {
    m_editor->setValue(value, context);
    m_isDefault = value == m_defaultValue;
    m_reset->setVisible(!m_isDefault || m_isMarked);
}

bool FieldRow::setReasonForNoEffect(const QString& reason) {
    m_label->setEnabled(reason.isEmpty());
    m_editor->setEnabled(reason.isEmpty());
    if (std::exchange(m_reasonForNoEffect, reason) == reason)
        return false;
    showToolTip();
    return true;
}

void FieldRow::setMarked(bool marked) {
    if (std::exchange(m_isMarked, marked) == marked)
        return;
    m_reset->setIcon(theme::icon(marked ? "reset" : "reset-faint"));
    setTextColor(*m_label, marked ? theme::text : theme::muted);
    m_reset->setVisible(!m_isDefault || marked);
}

void FieldRow::addLabelButton(QToolButton* button) {
    button->setParent(m_label);
    button->setFixedWidth(theme::slimButtonWidth);
    button->move(m_label->width() - button->width(), 0);
    m_label->setContentsMargins(0, 0, button->width(), 0);
}

void FieldRow::addKeyButton(QToolButton* button) {
    auto* row = static_cast<QHBoxLayout*>(layout());
    if (button) {
        button->setFocusPolicy(Qt::NoFocus);
        row->insertWidget(1, button, 0, Qt::AlignTop);
    } else {
        row->insertSpacing(1, KeyButton::slimWidth + row->spacing());
    }
}

void FieldRow::focusEditor() {
    for (QWidget* control : m_editor->findChildren<QWidget*>()) {
        if (control->isVisible() && control->isEnabled() && (control->focusPolicy() & Qt::TabFocus) != 0) {
            control->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

void FieldRow::offerButtons() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (QToolButton* button :
         findChildren<QToolButton*>(Qt::FindDirectChildrenOnly) + m_label->findChildren<QToolButton*>())
        menu->addAction(menuText(button->accessibleName()), button, &QToolButton::click)
            ->setEnabled(button->isVisible() && button->isEnabled());
    menu->popup(m_editor->mapToGlobal(m_editor->rect().bottomLeft()));
}

} // namespace coif
