#include "widgets/controls/basics.h"

#include "widgets/controls/fitted_text.h"

#include <QAbstractItemView>
#include <QAction>
#include <QBoxLayout>
#include <QFormLayout>
#include <QLineEdit>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyle>
#include <QStylePainter>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QToolTip>
#include <QWheelEvent>

#include <algorithm>

namespace coif {
namespace {

/// Gives a label that is cut short its whole text as a tooltip, unless it has another.
class ElisionTip : public QObject {
public:
    explicit ElisionTip(QLabel& label) : QObject(&label) { label.installEventFilter(this); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::ToolTip)
            return false;
        auto* label = static_cast<QLabel*>(watched);
        if (!label->toolTip().isEmpty() || label->sizeHint().width() <= label->width())
            return false;
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(label->text()), label);
        return true;
    }
};

/// Japanese marks a menu's key as "(&F)" after the word, and Qt would show the "(F)" on a button.
void tidyIconText(QAction& action) {
    static const QRegularExpression mark(R"(\(&[^&]\))");
    const QString shown = mark.match(action.text()).captured().remove('&');
    if (!shown.isEmpty())
        action.setIconText(action.iconText().remove(shown));
}

} // namespace

ElidedLabel::ElidedLabel(const QString& text, const QColor& color) : QLabel(text) {
    setTextFormat(Qt::PlainText);
    setTextColor(*this, color);
    new ElisionTip(*this);
}

QSize ElidedLabel::minimumSizeHint() const {
    return {0, fontMetrics().height()};
}

void ElidedLabel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const QRect area = contentsRect();
    painter.drawText(area, int(alignment()) | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), Qt::ElideRight, area.width() + 1));
}

void FittedLabel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    drawFittedText(painter, contentsRect(), alignment(), text());
}

ChoiceBox::ChoiceBox() {
    setFocusPolicy(Qt::TabFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(4);
    setMaxVisibleItems(20);
    // The default delegate ignores the style sheet.
    setItemDelegate(new QStyledItemDelegate(this));
}

QRect ChoiceBox::textRect() const {
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const QRect field =
        style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
    return {field.left(), 0, field.width(), height()};
}

void ChoiceBox::showPopup() {
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 2 * theme::margin);
    QComboBox::showPopup();
}

void ChoiceBox::paintEvent(QPaintEvent* event) {
    if (isEditable() || !itemIcon(currentIndex()).isNull() ||
        fontMetrics().horizontalAdvance(currentText()) <= textRect().width()) {
        QComboBox::paintEvent(event);
        return;
    }
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.setPen(isEnabled() ? theme::text : theme::faint);
    drawFittedText(painter, textRect(), Qt::AlignLeft | Qt::AlignVCenter, currentText());
}

void ChoiceBox::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

QLabel* plainLabel(const QString& text, const QColor& color) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    setTextColor(*label, color);
    return label;
}

QLabel* wrappedLabel(const QString& text, const QColor& color) {
    QLabel* label = plainLabel(text, color);
    label->setWordWrap(true);
    // A long path must not widen the window.
    label->setMinimumWidth(1);
    return label;
}

void setTextColor(QLabel& label, const QColor& color) {
    QPalette palette = label.palette();
    palette.setColor(QPalette::Active, QPalette::WindowText, color);
    palette.setColor(QPalette::Inactive, QPalette::WindowText, color);
    label.setPalette(palette);
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString menuText(QString text) {
    return text.replace('&', "&&");
}

QToolButton* iconButton(const char* icon, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(theme::icon(icon));
    button->setToolTip(name);
    button->setAccessibleName(name);
    button->setFixedSize(theme::controlHeight, theme::controlHeight);
    return button;
}

QToolButton* resetButton(const QString& name) {
    QToolButton* button = iconButton("reset-faint", name);
    QSizePolicy policy = button->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    button->setSizePolicy(policy);
    button->setFixedWidth(theme::slimButtonWidth);
    button->hide();
    return button;
}

QToolButton* actionButton(QAction* action) {
    auto* button = new QToolButton;
    tidyIconText(*action);
    button->setDefaultAction(action);
    button->setMinimumSize(theme::controlHeight + 2, theme::controlHeight + 2);
    return button;
}

QAction* named(const QString& name, QAction* action) {
    action->setObjectName(name);
    return action;
}

/// Japanese marks a mnemonic as "(&F)" after the word.
QString withoutMnemonic(QString text) {
    static const QRegularExpression mnemonic(R"(\(&[^&]\)|&(.))");
    return text.replace(mnemonic, "\\1");
}

QString keyText(const QList<QKeySequence>& keys) {
    QStringList texts;
    for (const QKeySequence& key : keys)
        texts.append(key.toString(QKeySequence::NativeText));
    return texts.join(", ");
}

void describeAction(QAction& action, const char* icon, const QString& help) {
    action.setIcon(theme::icon(icon));
    action.setIconVisibleInMenu(false);
    action.setObjectName(QString("tool ") + icon);
    explainAction(action, help);
}

void explainAction(QAction& action, const QString& help) {
    // For buttons, Qt drops only the ampersand of a Japanese "(&F)".
    if (action.text().contains("(&") && action.iconText().contains('('))
        action.setIconText(withoutMnemonic(action.text()).remove(u'…'));
    const auto showKey = [&action, help] {
        action.setToolTip(QString("<b>%1</b>&nbsp;&nbsp;<font color='%2'>%3</font>%4")
                              .arg(action.iconText().toHtmlEscaped(), theme::muted.name(),
                                   keyText({action.shortcut()}).toHtmlEscaped(),
                                   help.isEmpty() ? help : "<br>" + help.toHtmlEscaped()));
    };
    tidyIconText(action);
    action.setStatusTip(help);
    showKey();
    QObject::connect(&action, &QAction::changed, &action, showKey);
}

QLineEdit* searchField(const QString& purpose) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(purpose);
    field->setAccessibleName(purpose);
    field->setClearButtonEnabled(true);
    field->setAcceptDrops(false);
    field->addAction(theme::icon("search"), QLineEdit::LeadingPosition);
    return field;
}

bool hasEveryWord(const QString& text, const QStringList& words) {
    return std::ranges::all_of(words,
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

QFormLayout* formLayout(QWidget* parent) {
    auto* form = new QFormLayout(parent);
    form->setContentsMargins(theme::margin, 2, theme::margin, theme::margin);
    form->setHorizontalSpacing(theme::margin);
    form->setVerticalSpacing(4);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    return form;
}

void addFormRow(QFormLayout& form, const QString& label, QWidget* field) {
    QLabel* caption = plainLabel(label);
    caption->setFixedHeight(theme::controlHeight);
    field->setAccessibleName(label);
    for (QWidget* part : field->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (part->accessibleName().isEmpty() &&
            (qobject_cast<QComboBox*>(part) || qobject_cast<QLineEdit*>(part)))
            part->setAccessibleName(label);
    }
    form.addRow(caption, field);
}

void alignFormLabels(QWidget& panel) {
    QList<QWidget*> labels;
    int widest = 0;
    for (const QFormLayout* form : panel.findChildren<QFormLayout*>()) {
        for (int row = 0; row < form->rowCount(); ++row) {
            if (const QLayoutItem* item = form->itemAt(row, QFormLayout::LabelRole)) {
                labels.append(item->widget());
                widest = std::max(widest, item->widget()->sizeHint().width());
            }
        }
    }
    for (QWidget* label : std::as_const(labels))
        label->setMinimumWidth(widest);
}

QWidget* sideBySide(std::initializer_list<QWidget*> widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    for (QWidget* widget : widgets)
        layout->addWidget(widget, 1);
    return row;
}

QScrollArea* verticalScroller(QWidget* content) {
    /// A scroll area that is never narrower than its content, since it does not scroll sideways.
    struct Scroller : QScrollArea {
        QSize minimumSizeHint() const override {
            return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width(),
                    QScrollArea::minimumSizeHint().height()};
        }
    };
    auto* area = new Scroller;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

void setStyleFlag(QWidget& widget, const char* name, bool on) {
    if (widget.property(name).toBool() == on)
        return;
    widget.setProperty(name, on);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
}

} // namespace coif
