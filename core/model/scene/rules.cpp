#include "core/model/scene/rules.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/spelling.h"

#include <QSet>

#include <unordered_map>
#include <unordered_set>

namespace coif {

namespace {

constexpr int deepestNesting = 256;
/// Squared lengths, areas and their products must stay within a float.
constexpr double largestWorldScale = 1e6;

using EntitiesById = std::unordered_map<EntityId, const Entity*>;

void checkIds(const Document& document) {
    std::unordered_set<uint32_t> seen;
    const auto check = [&](auto id, const QString& name) {
        if (uint32_t(id) >= document.nextId || !seen.insert(uint32_t(id)).second)
            throw Error(Text::tr("The id of \"%1\" must be unique and below nextId.").arg(name));
    };
    for (const Entity& entity : document.entities) {
        check(entity.id, entity.name);
        for (const Groom& groom : entity.grooms)
            check(groom.id, groom.name);
    }
}

void checkNotBlank(const QString& name) {
    if (name.trimmed().isEmpty())
        throw Error(Text::tr("A name cannot be empty."));
}

void checkAncestry(const Entity& entity, const EntitiesById& entities) {
    double largest = 1;
    double smallest = 1;
    const Entity* link = &entity;
    for (int depth = 0;; ++depth) {
        const vec3 size = glm::abs(link->transform.scale);
        largest *= std::max({size.x, size.y, size.z});
        smallest *= std::min({size.x, size.y, size.z});
        if (!link->parent)
            break;
        const auto parent = entities.find(*link->parent);
        if (parent == entities.end())
            throw Error(Text::tr("The parent of \"%1\" does not exist.").arg(link->name));
        link = parent->second;
        if (link == &entity)
            throw Error(Text::tr("\"%1\" cannot be its own parent or ancestor: that makes a cycle.")
                            .arg(entity.name));
        if (depth == deepestNesting)
            throw Error(Text::tr("\"%2\" has more ancestors than the limit of %1.")
                            .arg(deepestNesting)
                            .arg(entity.name));
    }
    if (float(largest) > float(largestWorldScale) || float(smallest) < float(1 / largestWorldScale))
        throw Error(
            Text::tr("With those of its parents, the scale of \"%1\" passes the limit of a million times "
                     "larger or smaller.")
                .arg(entity.name));
}

void checkFields(const GroomFields& fields) {
    checkStack(fields.modifiers);
    if (fields.regionMin > fields.regionMax)
        throw Error(Text::tr("regionMin (%1) cannot be above regionMax (%2).")
                        .arg(fields.regionMin)
                        .arg(fields.regionMax));
    const qint64 points = qint64(fields.strands) * (fields.segments + 1);
    if (!fields.showsSource() && points > limits::groomPoints)
        throw Error(
            Text::tr(
                "With strands at %1 and segments at %2 there would be %3 points; the limit is %4 a groom.")
                .arg(fields.strands)
                .arg(fields.segments)
                .arg(points)
                .arg(qint64(limits::groomPoints)));
}

void checkGrooms(const Document& document, const Entity& entity, const QSet<QString>& entityNames) {
    const auto checkReference = [&](const QString& field, const QString& name) {
        if (!entityNames.contains(name))
            throw Error(Text::tr("%1 names \"%2\", and there is no such entity. %3")
                            .arg(field, name, spellingHint(name, namesOf(document.entities))));
    };
    QSet<QString> names;
    for (const Groom& groom : entity.grooms) {
        checkNotBlank(groom.name);
        if (names.contains(groom.name))
            throw Error(Text::tr("\"%1\" already has a groom named \"%2\".").arg(entity.name, groom.name));
        names.insert(groom.name);

        checkFields(groom.fields);
        if (!groom.fields.target.isEmpty())
            checkReference("target", groom.fields.target);
        for (const QString& collider : groom.fields.colliders)
            checkReference("colliders", collider);
    }
}

} // namespace

void checkRules(const Document& document) {
    checkIds(document);
    EntitiesById entities;
    QSet<QString> names;
    for (const Entity& entity : document.entities) {
        checkNotBlank(entity.name);
        if (names.contains(entity.name))
            throw Error(Text::tr("There is already an entity named \"%1\".").arg(entity.name));
        names.insert(entity.name);
        entities.emplace(entity.id, &entity);
    }
    for (const Entity& entity : document.entities) {
        checkAncestry(entity, entities);
        checkGrooms(document, entity, names);
    }
}

bool isWithin(const Document& document, const Entity& entity, EntityId ancestor) {
    return entity.id == ancestor ||
           (entity.parent && isWithin(document, *document.find(*entity.parent), ancestor));
}

} // namespace coif
