#include "widgets/controls/field_editor.h"

#include "core/base/spelling.h"
#include "core/model/fields/modifier.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/color_ramp_field.h"
#include "widgets/controls/color_swatch.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/path_field.h"
#include "widgets/controls/ramp_field.h"
#include "widgets/controls/vector_field.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QMenu>
#include <QPushButton>

#include <algorithm>
#include <array>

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

/// A position needs more digits than a third of a row holds, so its numbers stand in a column.
class VectorEditor : public FieldEditor {
public:
    explicit VectorEditor(const FieldInfo& field)
        : FieldEditor(field),
          m_vector(add(new VectorField(numberFormat(field),
                                       field.type == FieldType::Position ? Qt::Vertical : Qt::Horizontal))),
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

/// The gradient, over the colour of its current key.
class ColorRampEditor : public FieldEditor {
public:
    explicit ColorRampEditor(const FieldInfo& field)
        : FieldEditor(field), m_gradient(add(new ColorRampField)), m_swatch(new ColorSwatch) {
        auto* column = static_cast<QBoxLayout*>(layout());
        column->setDirection(QBoxLayout::TopToBottom);
        column->setSpacing(3);
        column->addWidget(m_swatch);
        m_swatch->setAccessibleName(FieldEditor::tr("Colour of the key"));
        connect(m_gradient, &ColorRampField::gestured, this, &FieldEditor::gestured);
        connect(m_gradient, &ColorRampField::edited, this,
                [this](const ColorRamp& ramp) { Q_EMIT edited(ramp); });
        connect(m_gradient, &ColorRampField::currentChanged, this,
                [this] { m_swatch->setColor(m_gradient->currentColor()); });
        connect(m_gradient, &ColorRampField::colorWanted, m_swatch, &ColorSwatch::click);
        connect(m_swatch, &ColorSwatch::gestured, this, &FieldEditor::gestured);
        connect(m_swatch, &ColorSwatch::edited, m_gradient, &ColorRampField::changeCurrentColor);
    }
    void setValue(const FieldValue& value, const FieldContext&) override {
        m_gradient->setValue(std::get<ColorRamp>(value));
    }

private:
    ColorRampField* m_gradient;
    ColorSwatch* m_swatch;
};

/// A tick that sets and unsets the field, before the editor of its value.
class OptionalEditor : public FieldEditor {
public:
    /// `fallback` is the value to start from if the context suggests none.
    OptionalEditor(const FieldInfo& field, FieldEditor* inner, FieldValue fallback)
        : FieldEditor(field), m_name(field.name), m_isSet(add(new QCheckBox)), m_inner(inner),
          m_fallback(std::move(fallback)) {
        m_isSet->setObjectName("set " + toQString(field.name));
        m_isSet->setAccessibleName(FieldEditor::tr("Set %1").arg(field.label()));
        auto* row = static_cast<QBoxLayout*>(layout());
        row->setSpacing(0);
        row->setAlignment(m_isSet, Qt::AlignTop);
        row->addWidget(inner, 1);
        connect(inner, &FieldEditor::gestured, this, &FieldEditor::gestured);
        connect(inner, &FieldEditor::edited, this, &FieldEditor::edited);
        connect(m_isSet, &QCheckBox::clicked, this,
                [this](bool on) { Q_EMIT edited(on ? FieldValue(m_suggestion) : FieldValue()); });
    }
    void setValue(const FieldValue& value, const FieldContext& context) override {
        const auto suggested = context.suggestedValues.find(m_name);
        m_suggestion = suggested == context.suggestedValues.end() ? m_fallback : suggested->second;
        const bool isSet = !std::holds_alternative<std::monostate>(value);
        m_isSet->setChecked(isSet);
        m_inner->setEnabled(isSet);
        m_inner->setValue(isSet ? value : m_suggestion, context);
    }

private:
    std::string_view m_name;
    QCheckBox* m_isSet;
    FieldEditor* m_inner;
    FieldValue m_fallback;
    FieldValue m_suggestion;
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

/// Chooses one of some names that depend on the document.
class NameEditor : public FieldEditor {
public:
    void setValue(const FieldValue& value, const FieldContext& context) override {
        m_name = std::get<QString>(value);
        std::vector<Choice> choices = choicesIn(context);
        if (std::ranges::none_of(choices, [&](const Choice& choice) { return choice.name == m_name; }))
            choices.insert(choices.begin() + 1, {m_name, m_name});
        // Only when they change, since the list may be open.
        if (choices != m_choices) {
            m_choices = std::move(choices);
            m_box->clear();
            for (const Choice& choice : m_choices)
                m_box->addItem(choice.label);
        }
        showName();
    }

protected:
    struct Choice {
        std::optional<QString> name; ///< Nothing for the choice that asks for a new map.
        QString label;

        bool operator==(const Choice&) const = default;
    };

    explicit NameEditor(const FieldInfo& field) : FieldEditor(field), m_box(add(new ChoiceBox)) {
        connect(m_box, &QComboBox::activated, this, [this](int index) {
            if (const std::optional<QString> name = m_choices.at(std::size_t(index)).name) {
                Q_EMIT edited(*name);
            } else {
                showName();
                Q_EMIT newMapWanted();
            }
        });
    }

    /// At least one.
    virtual std::vector<Choice> choicesIn(const FieldContext& context) const = 0;

    static std::vector<Choice> followedBy(std::vector<Choice> choices, const QStringList& names) {
        for (const QString& name : names)
            choices.push_back({name, name});
        return choices;
    }

private:
    void showName() {
        const auto isChosen = [&](const Choice& choice) { return choice.name == m_name; };
        m_box->setCurrentIndex(int(std::ranges::find_if(m_choices, isChosen) - m_choices.begin()));
    }

    ChoiceBox* m_box;
    QString m_name;
    std::vector<Choice> m_choices;
};

class EntityEditor : public NameEditor {
public:
    explicit EntityEditor(const FieldInfo& field) : NameEditor(field) {}

protected:
    std::vector<Choice> choicesIn(const FieldContext& context) const override {
        return followedBy({Choice{QString(), FieldEditor::tr("Its own entity")}}, context.entityNames);
    }
};

class MapEditor : public NameEditor {
public:
    explicit MapEditor(const FieldInfo& field) : NameEditor(field) {}

protected:
    std::vector<Choice> choicesIn(const FieldContext& context) const override {
        std::vector<Choice> choices =
            followedBy({Choice{QString(), FieldEditor::tr("None")}}, context.mapNames);
        choices.push_back({std::nullopt, FieldEditor::tr("New map…")});
        return choices;
    }
};

class ClumpLevelEditor : public NameEditor {
public:
    explicit ClumpLevelEditor(const FieldInfo& field) : NameEditor(field) {}

protected:
    std::vector<Choice> choicesIn(const FieldContext& context) const override {
        const std::array labels{FieldEditor::tr("Strand"), FieldEditor::tr("Clumps above"),
                                FieldEditor::tr("Base clumps"), FieldEditor::tr("Base sub-clumps")};
        static_assert(std::tuple_size_v<decltype(labels)> == fixedClumpLevels.size());
        std::vector<Choice> choices;
        for (std::size_t i = 0; i < labels.size(); ++i) {
            // A modifier that has a fixed level's name takes its place.
            if (!context.clumpModifierNames.contains(fixedClumpLevels[i]))
                choices.push_back({QString(fixedClumpLevels[i]), labels[i]});
        }
        return followedBy(std::move(choices), context.clumpModifierNames);
    }
};

class NameListEditor : public FieldEditor {
public:
    explicit NameListEditor(const FieldInfo& field)
        : FieldEditor(field), m_isOfParts(field.type == FieldType::PartList), m_button(add(new QPushButton)) {
        m_button->setProperty("picker", true);
        m_button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_button->setMenu(new QMenu(this));
        connect(m_button->menu(), &QMenu::aboutToShow, this, &NameListEditor::fillMenu);
    }
    void setValue(const FieldValue& value, const FieldContext& context) override {
        m_chosen = std::get<QStringList>(value);
        m_names = (m_isOfParts ? context.partNames : context.entityNames) + m_chosen;
        m_names.removeDuplicates();
        m_button->setText(!m_chosen.isEmpty() ? menuText(m_chosen.join(", "))
                          : m_isOfParts       ? FieldEditor::tr("Automatic")
                                              : FieldEditor::tr("None"));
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

    bool m_isOfParts;
    QPushButton* m_button;
    QStringList m_names;
    QStringList m_chosen;
};

QString filterFor(const FieldInfo& field) {
    return field.group == FieldGroup::Light       ? skyFilter()
           : field.group == FieldGroup::Reference ? referenceFilter()
                                                  : sourceFilter();
}

class PathEditor : public FieldEditor {
public:
    explicit PathEditor(const FieldInfo& field)
        : FieldEditor(field), m_path(add(new PathField({field.label(), filterFor(field)}))) {
        connect(m_path, &PathField::edited, this, [this](const QString& path) { Q_EMIT edited(path); });
    }
    void setValue(const FieldValue& value, const FieldContext&) override {
        m_path->setPath(std::get<QString>(value));
    }

private:
    PathField* m_path;
};

FieldEditor* withTickIfOptional(const FieldInfo& field, FieldEditor* editor, const FieldValue& fallback) {
    return field.isOptional ? new OptionalEditor(field, editor, fallback) : editor;
}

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
        return withTickIfOptional(field, new NumberEditor<int>(field), int(field.slider.min));
    case FieldType::Float:
        return withTickIfOptional(field, new NumberEditor<float>(field), float(field.slider.min));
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
    case FieldType::PartList:
        return new NameListEditor(field);
    case FieldType::Ramp:
        return new RampEditor(field);
    case FieldType::Path:
        return new PathEditor(field);
    case FieldType::ColorRamp:
        return withTickIfOptional(field, new ColorRampEditor(field), ColorRamp());
    case FieldType::Map:
        return new MapEditor(field);
    case FieldType::ClumpLevel:
        return new ClumpLevelEditor(field);
    }
    Q_UNREACHABLE_RETURN(nullptr);
}

} // namespace coif
