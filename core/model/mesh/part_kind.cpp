#include "core/model/mesh/part_kind.h"

#include <QRegularExpression>

#include <array>

namespace coif {
namespace {

std::optional<PartKind> kindNamed(QString name) {
    using enum PartKind;
    const auto words = [](const char* pattern) {
        return QRegularExpression(QString("(?<![a-z])(%1)(?![a-z])").arg(QLatin1StringView(pattern)));
    };
    static const std::array<std::pair<PartKind, QRegularExpression>, 8> patterns{
        {{Iris, words("iris|irises|pupils?")},
         {Eye, words("eyes?(?! (brow|lid))|eyeballs?|corneas?|scleras?")},
         {Teeth, words("[a-z]*teeth|tooth|fangs?|tusks?")},
         {Tongue, words("tongue|gums?")},
         {Nose, words("nose")},
         {Horn, words("claws?|[a-z]*nails?|hoofs?|hooves|horns?|antlers?|beak")},
         {Clothes, words("cloth|clothes|clothing|jacket|t?shirt|pants|trousers|dress|skirt|shoes?|boots?|hat|"
                         "gloves?|belt|collar|saddle|harness|armou?r")},
         {Skin, words("skin|fur|body|head")}}};
    static const QRegularExpression hump("([a-z])([A-Z])");
    static const QRegularExpression wholeCreature(R"(\b(with|without|no|and)\b)");
    name = name.replace(hump, "\\1 \\2").replace('_', ' ').toLower();
    // "Head without eyes" is a head.
    name.truncate(name.contains(wholeCreature) ? name.indexOf(wholeCreature) : name.size());
    // Names run from the whole to the part, as in "body_eye_left", so the last word that says anything
    // counts.
    std::optional<PartKind> kind;
    qsizetype last = -1;
    for (const auto& [each, pattern] : patterns) {
        if (const qsizetype place = name.lastIndexOf(pattern); place > last) {
            kind = each;
            last = place;
        }
    }
    return kind;
}

} // namespace

PartKind kindOfPart(const QString& name, const QString& material) {
    // Eyes and teeth often share the skin's material.
    const PartKind ofMaterial = kindNamed(material).value_or(PartKind::Skin);
    return ofMaterial != PartKind::Skin ? ofMaterial : kindNamed(name).value_or(PartKind::Skin);
}

std::optional<Color> usualColorOf(PartKind kind, bool hasIris) {
    switch (kind) {
    case PartKind::Eye:
        return hasIris ? Color{{0.62f, 0.58f, 0.54f}} : Color{{0.018f, 0.008f, 0.003f}};
    case PartKind::Iris:
        return Color{{0.06f, 0.028f, 0.012f}};
    case PartKind::Teeth:
        return Color{{0.68f, 0.62f, 0.48f}};
    case PartKind::Tongue:
        return Color{{0.38f, 0.1f, 0.1f}};
    case PartKind::Nose:
        return Color{{0.02f, 0.016f, 0.015f}};
    case PartKind::Horn:
        return Color{{0.1f, 0.08f, 0.06f}};
    case PartKind::Clothes:
        return Color{{0.12f, 0.13f, 0.15f}};
    case PartKind::Skin:
        break;
    }
    return std::nullopt;
}

} // namespace coif
