#pragma once

#include "core/model/fields/field.h"
#include "widgets/common/gesture.h"

#include <QWidget>

#include <map>

namespace coif {

/// Information that a FieldEditor needs besides the field's value.
struct FieldContext {
    QStringList entityNames;
    QStringList partNames;
    QStringList mapNames;
    QStringList clumpModifierNames;
    vec3 suggestedPosition{0}; ///< Where a position that was unset starts.
    /// By the field's name: what an optional number or colour ramp shows while unset, and starts as when set.
    std::map<std::string_view, FieldValue> suggestedValues;
};

/// The control for one row of the field table.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    /// The editor that suits the field's type. Its control has the field's name as its object name.
    static FieldEditor* create(const FieldInfo& field);

    /// Emits nothing.
    virtual void setValue(const FieldValue& value, const FieldContext& context) = 0;

Q_SIGNALS:
    void edited(const coif::FieldValue& value);
    void gestured(coif::Gesture gesture);
    /// The editor of a Map offers to make one, which is for its owner to do.
    void newMapWanted();

protected:
    explicit FieldEditor(const FieldInfo& field);

    template <class Control>
    Control* add(Control* control) {
        addControl(control);
        return control;
    }

private:
    void addControl(QWidget* control);

    const FieldInfo& m_field;
};

} // namespace coif
