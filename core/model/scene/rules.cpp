#include "core/model/scene/rules.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/spelling.h"

#include <QSet>

#include <algorithm>
#include <vector>

namespace coif {

namespace {

constexpr int deepestNesting = 256;
/// Squared lengths, areas and their products must stay within a float.
constexpr double largestWorldScale = 1e6;

/// What adds up along the chain from an entity to its topmost ancestor.
struct Lineage {
    int entities = 0;
    double largestScale = 1;
    double smallestScale = 1;

    void add(const Lineage& above) {
        entities += above.entities;
        largestScale *= above.largestScale;
        smallestScale *= above.smallestScale;
    }
};

/// Adds the value to the set. Returns false if it was there already.
template <class T>
bool isNewIn(QSet<T>& set, const T& value) {
    const qsizetype before = set.size();
    set.insert(value);
    return set.size() > before;
}

void checkIds(const Document& document) {
    QSet<uint32_t> seen;
    seen.reserve(std::ssize(document.entities));
    const auto check = [&](auto id, const QString& name) {
        if (uint32_t(id) >= document.nextId || !isNewIn(seen, uint32_t(id)))
            throw Error(Text::tr("The id of \"%1\" must be unique and below nextId.").arg(name));
    };
    for (const Entity& entity : document.entities) {
        check(entity.id, entity.name);
        for (const Groom& groom : entity.grooms)
            check(groom.id, groom.name);
    }
}

void checkNotBlank(QStringView name) {
    if (std::ranges::all_of(name, [](QChar letter) { return letter.isSpace(); }))
        throw Error(Text::tr("A name cannot be empty."));
}

/// `earlier` has the lineage of each entity that comes before this one in the document, which saves following
/// the same chain again for every descendant.
Lineage checkAncestry(const Document& document, const Entity& entity, const std::vector<Lineage>& earlier) {
    Lineage lineage;
    for (const Entity* link = &entity; lineage.entities <= 1 + deepestNesting;) {
        if (link < &entity) {
            lineage.add(earlier[std::size_t(link - document.entities.data())]);
            break;
        }
        const vec3 size = glm::abs(link->transform.scale);
        lineage.add({1, std::max({size.x, size.y, size.z}), std::min({size.x, size.y, size.z})});
        if (!link->parent)
            break;
        const Entity* parent = document.find(*link->parent);
        if (!parent)
            throw Error(Text::tr("The parent of \"%1\" does not exist.").arg(link->name));
        if (parent == &entity)
            throw Error(Text::tr("\"%1\" cannot be its own parent or ancestor: that makes a cycle.")
                            .arg(entity.name));
        link = parent;
    }
    if (lineage.entities > 1 + deepestNesting)
        throw Error(
            Text::tr("\"%2\" has more ancestors than the limit of %1.").arg(deepestNesting).arg(entity.name));
    if (float(lineage.largestScale) > float(largestWorldScale) ||
        float(lineage.smallestScale) < float(1 / largestWorldScale))
        throw Error(
            Text::tr("With those of its parents, the scale of \"%1\" passes the limit of a million times "
                     "larger or smaller.")
                .arg(entity.name));
    return lineage;
}

void checkTies(const std::vector<Tie>& ties) {
    // One place is kept for the tie of the `ponytail` and `braid` fields.
    if (ties.size() >= mostTies)
        throw Error(Text::tr("A groom can have at most %1 ties. To get more rows or boxes, divide one.")
                        .arg(mostTies - 1));
    QSet<QStringView> names;
    for (const Tie& tie : ties) {
        checkNotBlank(tie.name);
        if (!isNewIn(names, QStringView(tie.name)))
            throw Error(Text::tr("There is already a tie named \"%1\".").arg(tie.name));
    }
}

void checkFields(const GroomFields& fields) {
    checkStack(fields.modifiers);
    checkTies(fields.ties);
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

void checkGrooms(const Document& document, const Entity& entity, const QSet<QStringView>& entityNames) {
    const auto checkReference = [&](const QString& field, const QString& name) {
        if (!entityNames.contains(name))
            throw Error(Text::tr("%1 names \"%2\", and there is no such entity. %3")
                            .arg(field, name, spellingHint(name, namesOf(document.entities))));
    };
    QSet<QStringView> names;
    for (const Groom& groom : entity.grooms) {
        checkNotBlank(groom.name);
        if (!isNewIn(names, QStringView(groom.name)))
            throw Error(Text::tr("\"%1\" already has a groom named \"%2\".").arg(entity.name, groom.name));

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
    QSet<QStringView> names;
    names.reserve(std::ssize(document.entities));
    for (const Entity& entity : document.entities) {
        checkNotBlank(entity.name);
        if (!isNewIn(names, QStringView(entity.name)))
            throw Error(Text::tr("There is already an entity named \"%1\".").arg(entity.name));
    }
    std::vector<Lineage> lineages;
    lineages.reserve(document.entities.size());
    for (const Entity& entity : document.entities) {
        lineages.push_back(checkAncestry(document, entity, lineages));
        checkGrooms(document, entity, names);
    }
}

bool isWithin(const Document& document, const Entity& entity, EntityId ancestor) {
    return entity.id == ancestor ||
           (entity.parent && isWithin(document, *document.find(*entity.parent), ancestor));
}

} // namespace coif
