#include "core/commands/lookup.h"

#include "core/base/error.h"
#include "core/base/spelling.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace coif {

Argument entityArgument() {
    return {.name = "entity", .help = Text::tr("The entity's name."), .presence = Presence::Required};
}

Argument groomArgument() {
    return {.name = "groom",
            .help = Text::tr("The groom's name. It may be left out when the entity has just one.")};
}

const Entity& entityNamed(const Document& document, QStringView name) {
    const Entity* entity = document.find(name.toString());
    if (!entity)
        throw Error(Text::tr("There is no entity \"%1\". %2")
                        .arg(name, spellingHint(name.toString(), namesOf(document.entities))));
    return *entity;
}

Entity& entityNamed(Document& document, QStringView name) {
    return const_cast<Entity&>(entityNamed(std::as_const(document), name));
}

const Groom& groomNamed(const Entity& entity, QStringView name) {
    if (entity.grooms.empty())
        throw Error(Text::tr("\"%1\" has no groom.").arg(entity.name));
    if (name.isEmpty() && entity.grooms.size() == 1)
        return entity.grooms.front();
    if (name.isEmpty())
        throw Error(Text::tr("\"%1\" has several grooms, so \"groom\" must name one of: %2.")
                        .arg(entity.name, namesOf(entity.grooms).join(", ")));
    const auto found = std::ranges::find(entity.grooms, name, &Groom::name);
    if (found == entity.grooms.end())
        throw Error(Text::tr("\"%1\" has no groom \"%2\". %3")
                        .arg(entity.name, name, spellingHint(name.toString(), namesOf(entity.grooms))));
    return *found;
}

Groom& groomNamed(Entity& entity, QStringView name) {
    return const_cast<Groom&>(groomNamed(std::as_const(entity), name));
}

std::vector<GroomOnEntity> selectGrooms(const Document& document, const JsonValue& arguments) {
    const auto entityName = arguments.find("entity");
    const Entity* only = entityName ? &entityNamed(document, entityName->toText()) : nullptr;
    const QString groomName = arguments.textOrEmpty("groom");
    if (only && !groomName.isEmpty())
        return {{*only, groomNamed(*only, groomName)}};

    std::vector<GroomOnEntity> selected;
    QStringList groomNames;
    for (const Entity& entity : document.entities) {
        groomNames += namesOf(entity.grooms);
        for (const Groom& groom : entity.grooms)
            if ((!only || only == &entity) && (groomName.isEmpty() || groom.name == groomName))
                selected.push_back({entity, groom});
    }
    groomNames.removeDuplicates();
    if (selected.empty() && !groomName.isEmpty())
        throw Error(
            Text::tr("There is no groom \"%1\". %2").arg(groomName, spellingHint(groomName, groomNames)));
    return selected;
}

QString freeName(const QString& wanted, const QStringList& taken) {
    if (!taken.contains(wanted))
        return wanted;
    const QString stem = wanted + ' ';
    // Element i stands for the number i + 2. There are more elements than names, so one is free.
    std::vector<bool> isTaken(std::size_t(taken.size()) + 1);
    const auto isDigit = [](QChar letter) { return letter >= u'0' && letter <= u'9'; };
    for (const QStringView name : taken) {
        const QStringView digits = name.startsWith(stem) ? name.sliced(stem.size()) : QStringView();
        const std::size_t number =
            !digits.startsWith(u'0') && std::ranges::all_of(digits, isDigit) ? digits.toUInt() : 0;
        if (number >= 2 && number - 2 < isTaken.size())
            isTaken[number - 2] = true;
    }
    return stem + QString::number(2 + (std::find(isTaken.begin(), isTaken.end(), false) - isTaken.begin()));
}

} // namespace coif
