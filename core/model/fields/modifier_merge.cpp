#include "core/model/fields/modifier_merge.h"

#include "core/base/limits.h"
#include "core/base/spelling.h"

#include <QHash>

namespace coif {

QStringList appendModifiers(std::span<const Modifier> more, std::vector<Modifier>& stack) {
    const auto clumpsOf = [](const Modifier& each) {
        return each.type->makesClumps ? each.get<int>("count") : 0;
    };
    int clumps = 0;
    for (const Modifier& modifier : stack)
        clumps += clumpsOf(modifier);

    const std::size_t firstAdded = stack.size();
    QHash<QString, QString> newLevelNames;
    QStringList leftOut;
    for (const Modifier& modifier : more) {
        if (stack.size() >= mostModifiers || clumps + clumpsOf(modifier) > limits::stackClumps) {
            leftOut.append(modifier.name);
            continue;
        }
        clumps += clumpsOf(modifier);
        const QStringList taken = namesOf(stack);
        QString name = modifier.name;
        for (int number = 2; taken.contains(name); ++number)
            name = modifier.name + ' ' + QString::number(number);
        if (modifier.type->makesClumps)
            newLevelNames.insert(modifier.name, name);
        stack.emplace_back(modifier).name = name;
    }

    const QStringList levels = clumpLevelNames(stack);
    for (Modifier& modifier : std::span(stack).subspan(firstAdded)) {
        const QString per = newLevelNames.value(modifier.get<QString>("per"), modifier.get<QString>("per"));
        modifier.set("per", levels.contains(per) ? per : QString("clump"));
    }
    return leftOut;
}

} // namespace coif
