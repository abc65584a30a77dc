#include "core/model/fields/field.h"

#include "core/base/error.h"

namespace coif {

QString FieldInfo::label() const {
    return QCoreApplication::translate(fieldTextContext, labelText);
}

QString FieldInfo::help() const {
    return QCoreApplication::translate(fieldTextContext, helpText);
}

QString FieldInfo::optionLabel(int index) const {
    return QCoreApplication::translate(fieldTextContext, options.at(std::size_t(index)).label);
}

QString groupLabel(FieldGroup group) {
    switch (group) {
    case FieldGroup::Count:
        return Text::tr("Count");
    case FieldGroup::Size:
        return Text::tr("Size");
    case FieldGroup::Flow:
        return Text::tr("Flow");
    case FieldGroup::Cut:
        return Text::tr("Haircut");
    case FieldGroup::Curl:
        return Text::tr("Curl");
    case FieldGroup::Clump:
        return Text::tr("Clump");
    case FieldGroup::Mask:
        return Text::tr("Mask");
    case FieldGroup::File:
        return Text::tr("File");
    case FieldGroup::Colour:
        return Text::tr("Colour");
    case FieldGroup::Fibre:
        return Text::tr("Fibre");
    case FieldGroup::Motion:
        return Text::tr("Motion");
    case FieldGroup::Draw:
        return Text::tr("Draw");
    case FieldGroup::Wind:
        return Text::tr("Wind");
    case FieldGroup::Light:
        return Text::tr("Light");
    case FieldGroup::Stage:
        return Text::tr("Stage");
    case FieldGroup::Reference:
        return Text::tr("Reference");
    }
    return {};
}

QString unitSymbol(Unit unit) {
    switch (unit) {
    case Unit::None:
        return {};
    case Unit::Metres:
        return Text::tr("m", "metres");
    case Unit::Millimetres:
        return Text::tr("mm", "millimetres");
    case Unit::Degrees:
        return Text::tr("°", "degrees");
    case Unit::PerMetre:
        return Text::tr("/m", "per metre");
    case Unit::MetresPerSecond:
        return Text::tr("m/s", "metres per second");
    case Unit::Pixels:
        return Text::tr("px", "pixels");
    case Unit::Stops:
        return Text::tr("EV", "stops of exposure");
    }
    return {};
}

} // namespace coif
