#include "widgets/controls/field_editor.h"

#include "widgets/controls/basics.h"
#include "widgets/controls/color_swatch.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/path_field.h"
#include "widgets/controls/ramp_field.h"
#include "widgets/controls/vector_field.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QMenu>
#include <QPushButton>

namespace coif {
namespace {

class BoolEditor : public FieldEditor {
public:
    explicit BoolEditor(const FieldInfo& field) : FieldEditor(field), m_box(add(new QCheckBox)) {
        connect(m_box, &QCheckBox::clicked, this, [this](bool on) { Q_EMIT edited(on); });
    }
    void setValue(const FieldValue& value, const FieldContext&) override {
        m_box->setChecked(std::get<bool>(value));
    }

private:
    QCheckBox* m_box;
};

template <class Number>
class NumberEditor : public FieldEditor {
public:
    explicit NumberEditor(const FieldInfo& field)
        : FieldEditor(field), m_number(add(new NumberField(numberFormat(field)))) {
        connect(m_number, &NumberField::gestured, this, &FieldEditor::gestured);
        connect(m_number, &NumberField::edited, this, [this](double value) { Q_EMIT edited(Number(value)); });
    }
    void setValue(const FieldValue& value, const FieldContext&) override {
        m_number->setValue(std::get<Number>(value));
    }

private:
    NumberField* m_number;
};

class VectorEditor : public FieldEditor {
public:
    explicit VectorEditor(const FieldInfo& field)
        : FieldEditor(field), m_vector(add(new VectorField(numberFormat(field)))),
          m_automatic(new QCheckBox(FieldEditor::tr("Automatic"))) {
        layout()->addWidget(m_automatic);
        connect(m_vector, &VectorField::gestured, this, &FieldEditor::gestured);
        connect(m_vector, &VectorField::edited, this, [this](vec3 value) { Q_EMIT edited(value); });
        connect(m_automatic, &QCheckBox::clicked, this, [this] { Q_EMIT edited(m_suggestion); });
    }
    void setValue(const FieldValue& value, const FieldContext& context) override {
        const vec3* vector = std::get_if<vec3>(&value);
        m_suggestion = context.suggestedPosition;
        m_automatic->setChecked(true);
        m_automatic->setVisible(!vector);
        m_vector->setVisible(vector != nullptr);
        if (vector)
            m_vector->setValue(*vector);
    }

private:
    VectorField* m_vector;
    QCheckBox* m_automatic;
    vec3 m_suggestion{0};
};

class ColorEditor : public FieldEditor {
public:
    explicit ColorEditor(const FieldInfo& field) : FieldEditor(field), m_swatch(add(new ColorSwatch)) {
        connect(m_swatch, &ColorSwatch::gestured, this, &FieldEditor::gestured);
        connect(m_swatch, &ColorSwatch::edited, this, [this](const Color& color) { Q_EMIT edited(color); });
    }
    void setValue(const FieldValue& value, const FieldContext&) override {
        m_swatch->setColor(std::get<Color>(value));
    }

private:
    ColorSwatch* m_swatch;
};

class RampEditor : public FieldEditor {
public:
    explicit RampEditor(const FieldInfo& field)
        : FieldEditor(field), m_curve(add(new RampField(field.range, field.slider))) {
        connect(m_curve, &RampField::gestured, this, &FieldEditor::gestured);
        connect(m_curve, &RampField::edited, this, [this](const Ramp& ramp) { Q_EMIT edited(ramp); });
    }

    void setValue(const FieldValue& value, const FieldContext&) override {
        m_curve->setValue(std::get<Ramp>(value));
    }

private:
    RampField* m_curve;
};

class ChoiceEditor : public FieldEditor {
public:
    explicit ChoiceEditor(const FieldInfo& field) : FieldEditor(field), m_box(add(new ChoiceBox)) {
        for (int i = 0; i < int(field.options.size()); ++i)
            m_box->addItem(field.optionLabel(i));
        connect(m_box, &QComboBox::activated, this, [this](int index) { Q_EMIT edited(index); });
    }
    void setValue(const FieldValue& value, const FieldContext&) override {
        m_box->setCurrentIndex(std::get<int>(value));
    }

private:
    ChoiceBox* m_box;
};

class EntityEditor : public FieldEditor {
public:
    explicit EntityEditor(const FieldInfo& field) : FieldEditor(field), m_box(add(new ChoiceBox)) {
        connect(m_box, &QComboBox::activated, this,
                [this](int index) { Q_EMIT edited(m_names.value(index - 1)); });
    }
    void setValue(const FieldValue& value, const FieldContext& context) override {
        const auto& name = std::get<QString>(value);
        m_names = context.entityNames;
        if (!name.isEmpty() && !m_names.contains(name))
            m_names.append(name);
        m_box->clear();
        m_box->addItem(FieldEditor::tr("Its own entity"));
        m_box->addItems(m_names);
        m_box->setCurrentIndex(int(m_names.indexOf(name)) + 1);
    }

private:
    ChoiceBox* m_box;
    QStringList m_names;
};

class EntityListEditor : public FieldEditor {
public:
    explicit EntityListEditor(const FieldInfo& field) : FieldEditor(field), m_button(add(new QPushButton)) {
        m_button->setProperty("picker", true);
        m_button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_button->setMenu(new QMenu(this));
        connect(m_button->menu(), &QMenu::aboutToShow, this, &EntityListEditor::fillMenu);
    }
    void setValue(const FieldValue& value, const FieldContext& context) override {
        m_chosen = std::get<QStringList>(value);
        m_names = context.entityNames + m_chosen;
        m_names.removeDuplicates();
        m_button->setText(m_chosen.isEmpty() ? FieldEditor::tr("None") : menuText(m_chosen.join(", ")));
    }

private:
    void fillMenu() {
        QMenu* menu = m_button->menu();
        menu->clear();
        for (const QString& name : std::as_const(m_names)) {
            QAction* action = menu->addAction(menuText(name), this, [this, name] { toggle(name); });
            action->setCheckable(true);
            action->setChecked(m_chosen.contains(name));
        }
        if (m_names.isEmpty())
            menu->addAction(FieldEditor::tr("The scene has no other mesh"))->setEnabled(false);
    }
    void toggle(const QString& name) {
        QStringList chosen = m_chosen;
        if (!chosen.removeOne(name))
            chosen.append(name);
        Q_EMIT edited(chosen);
    }

    QPushButton* m_button;
    QStringList m_names;
    QStringList m_chosen;
};

class PathEditor : public FieldEditor {
public:
    explicit PathEditor(const FieldInfo& field)
        : FieldEditor(field),
          m_path(add(new PathField({field.label(), field.name == "hdri" ? skyFilter() : strandFilter()}))) {
        connect(m_path, &PathField::edited, this, [this](const QString& path) { Q_EMIT edited(path); });
    }
    void setValue(const FieldValue& value, const FieldContext&) override {
        m_path->setPath(std::get<QString>(value));
    }

private:
    PathField* m_path;
};

} // namespace

FieldEditor::FieldEditor(const FieldInfo& field) : m_field(field) {
    (new QHBoxLayout(this))->setContentsMargins({});
}

void FieldEditor::addControl(QWidget* control) {
    control->setObjectName(m_field.name);
    control->setAccessibleName(m_field.label());
    control->setAccessibleDescription(m_field.help());
    layout()->addWidget(control);
}

FieldEditor* FieldEditor::create(const FieldInfo& field) {
    switch (field.type) {
    case FieldType::Bool:
        return new BoolEditor(field);
    case FieldType::Int:
        return new NumberEditor<int>(field);
    case FieldType::Float:
        return new NumberEditor<float>(field);
    case FieldType::Position:
    case FieldType::Direction:
        return new VectorEditor(field);
    case FieldType::Color:
        return new ColorEditor(field);
    case FieldType::Choice:
        return new ChoiceEditor(field);
    case FieldType::Entity:
        return new EntityEditor(field);
    case FieldType::EntityList:
        return new EntityListEditor(field);
    case FieldType::Ramp:
        return new RampEditor(field);
    case FieldType::Path:
        return new PathEditor(field);
    case FieldType::ColorRamp:
    case FieldType::Map:
    case FieldType::ClumpLevel:
        break;
    }
    Q_UNREACHABLE_RETURN(nullptr);
}

} // namespace coif
