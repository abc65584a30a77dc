#include "core/model/fields/modifier.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/spelling.h"

#include <algorithm>

namespace coif {
namespace {

std::size_t fieldIndex(const ModifierType& type, std::string_view name) {
    return std::size_t(std::ranges::find(type.fields, name, &ModifierField::name) - type.fields.begin());
}

} // namespace

QString ModifierType::label() const {
    return QCoreApplication::translate(fieldTextContext, labelText);
}

QString ModifierType::help() const {
    return QCoreApplication::translate(fieldTextContext, helpText);
}

Modifier::Modifier(const ModifierType& ownType, QString ownName) : type(&ownType), name(std::move(ownName)) {
    for (const ModifierField& field : type->fields)
        values.push_back(field.defaultValue);
}

const FieldValue& Modifier::value(std::string_view field) const {
    return values.at(fieldIndex(*type, field));
}

Modifier& Modifier::set(std::string_view field, FieldValue newValue) {
    values.at(fieldIndex(*type, field)) = std::move(newValue);
    return *this;
}

ClumpLevel clumpLevelOf(std::span<const Modifier> stack, std::size_t index) {
    const QString& per = stack[index].get<QString>("per");
    const auto named = std::ranges::find_if(
        stack, [&](const Modifier& each) { return each.type->makesClumps && each.name == per; });
    if (named != stack.end())
        index = std::size_t(named - stack.begin());
    else if (per == u"strand")
        return {};
    else if (per != u"clump")
        return {per == u"clumps" ? ClumpLevel::Clumps : ClumpLevel::SubClumps};
    for (std::size_t i = index + 1; i-- > 0;) {
        if (stack[i].type->makesClumps && stack[i].enabled)
            return {ClumpLevel::Stack, i};
    }
    return {ClumpLevel::SubClumps};
}

QStringList clumpLevelNames(std::span<const Modifier> stack) {
    QStringList names(fixedClumpLevels.begin(), fixedClumpLevels.end());
    for (const Modifier& modifier : stack) {
        if (modifier.type->makesClumps && !names.contains(modifier.name))
            names.append(modifier.name);
    }
    return names;
}

void checkStack(std::span<const Modifier> stack) {
    if (stack.empty())
        return;
    if (stack.size() > mostModifiers)
        throw Error(Text::tr("A groom holds at most %1 modifiers.").arg(mostModifiers));
    const QStringList names = namesOf(stack);
    const QStringList levels = clumpLevelNames(stack);
    int clumps = 0;
    for (const Modifier& modifier : stack) {
        if (modifier.name.trimmed().isEmpty())
            throw Error(Text::tr("A name cannot be empty."));
        if (names.count(modifier.name) > 1)
            throw Error(Text::tr("The groom already has a modifier named \"%1\".").arg(modifier.name));
        if (modifier.type->makesClumps && modifier.name == u"strand")
            throw Error(Text::tr("A clump modifier cannot be named \"strand\", which per already uses."));
        if (const QString& per = modifier.get<QString>("per"); !levels.contains(per)) {
            throw Error(Text::tr("per of \"%1\" names \"%2\", which is no level of clumps. %3")
                            .arg(modifier.name, per, spellingHint(per, levels)));
        }
        clumps += modifier.type->makesClumps ? modifier.get<int>("count") : 0;
    }
    if (clumps > limits::stackClumps)
        throw Error(Text::tr("The clump modifiers of a groom may have at most %L1 clumps in all.")
                        .arg(limits::stackClumps));
}

} // namespace coif
