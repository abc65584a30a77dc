#pragma once

#include "widgets/controls/field_editor.h"

class QLabel;
class QToolButton;

namespace coif {

/// One field in a form: its editor, the button that resets it, and a label. The label and the editor share a
/// tooltip.
class FieldRow : public QWidget {
    Q_OBJECT

public:
    /// `namePrefix` starts the controls' object names, to tell them from those of other fields of that name.
    FieldRow(const FieldInfo& field, FieldValue defaultValue, const QString& namePrefix = {});

    const FieldInfo& field() const { return m_field; }
    /// The form must adopt it.
    QLabel* label() const { return m_label; }
    FieldEditor* editor() const { return m_editor; }

    void setValue(const FieldValue& value, const FieldContext& context);
    /// Greys the row out and gives the reason in its tooltip, unless that is empty. Returns whether the
    /// reason changed.
    bool setReasonForNoEffect(const QString& reason);
    /// Brightens the label, and offers a reset even of the default value.
    void setMarked(bool marked);
    /// Puts a small button at the end of the label.
    void addLabelButton(QToolButton* button);
    /// Puts a slim button after the editor, or with null leaves its place empty.
    void addKeyButton(QToolButton* button);
    void focusEditor();

Q_SIGNALS:
    /// An unset value asks for the default.
    void edited(const coif::FieldInfo& field, const coif::FieldValue& value);
    void gestured(coif::Gesture gesture);

private:
    void showToolTip();
    void offerButtons();

    const FieldInfo& m_field;
    FieldValue m_defaultValue;
    QLabel* m_label;
    FieldEditor* m_editor;
    QToolButton* m_reset;
    bool m_isDefault = true;
    bool m_isMarked = false;
    QString m_reasonForNoEffect; ///< Empty while the field applies.
};

} // namespace coif
