#pragma once

#include "core/model/fields/modifier.h"

#include <QDir>

#include <random>

namespace coif::test {

/// Any value that the field accepts. The entities and the files that it names do not exist.
inline FieldValue randomValue(const FieldInfo& field, std::mt19937& random) {
    const auto within = [&](Range range) {
        return std::uniform_real_distribution(range.min, range.max)(random);
    };
    const auto triple = [&](Range range) { return vec3(within(range), within(range), within(range)); };
    switch (field.type) {
    case FieldType::Bool:
        return random() % 2 == 0;
    case FieldType::Int:
        return int(within(field.range));
    case FieldType::Float:
        return float(within(random() % 2 ? field.range : field.slider));
    case FieldType::Position:
    case FieldType::Direction:
        return triple({-2, 2});
    case FieldType::Color:
        return Color{triple(field.range)};
    case FieldType::Choice:
        return int(random() % field.options.size());
    case FieldType::Entity:
        return QString("Tête %1").arg(random());
    case FieldType::EntityList:
    case FieldType::PartList:
        return QStringList{"Neck, upper", QString::number(random())};
    case FieldType::Ramp:
        return Ramp{{{within({0, 0.4}), within(field.range)}, {within({0.6, 1}), within(field.range)}}};
    case FieldType::ColorRamp:
        return ColorRamp{
            {{float(within({0, 0.4})), {triple({0, 1})}}, {float(within({0.6, 1})), {triple({0, 1})}}}};
    case FieldType::Map:
        return QString(random() % 2 ? "" : "length");
    case FieldType::ClumpLevel:
        return QString(fixedClumpLevels[random() % fixedClumpLevels.size()]);
    case FieldType::Path:
        return QDir::root().filePath(QString("grooms/%1.hair").arg(random()));
    }
    return {};
}

} // namespace coif::test
