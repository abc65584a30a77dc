#include "core/model/fields/field_row.h"

namespace coif::field_row {

FieldInfo describe(std::string_view name, const char* label, const char* help, FieldType type, bool optional,
                   const Details& details) {
    return {.name = name,
            .type = details.type.value_or(type),
            .labelText = label,
            .helpText = help,
            .unit = details.unit,
            .range = details.range,
            .slider = details.slider.value_or(details.range),
            .isOptional = optional,
            .allowsZero = details.allowsZero,
            .options = details.options,
            .stages = details.stages};
}

} // namespace coif::field_row
