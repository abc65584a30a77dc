#pragma once

#include "core/base/color.h"
#include "core/model/fields/ramp.h"

#include <QCoreApplication>
#include <QStringList>

#include <span>
#include <string_view>
#include <variant>
#include <vector>

namespace coif {

enum class FieldType {
    Bool,
    Int,
    Float,
    Position,
    Direction,
    Color,
    Choice,
    Entity,
    EntityList,
    PartList, ///< Names of the parts or the materials of the groom's mesh.
    Path,
    Ramp,
    ColorRamp,
    Map,        ///< The name of one of the groom's maps, or empty for none.
    ClumpLevel, ///< The name of a level of clumps: see clumpLevelOf().
};

/// A Choice is the index of its option; std::monostate is an optional field left unset.
using FieldValue =
    std::variant<std::monostate, bool, int, float, vec3, Color, QString, QStringList, Ramp, ColorRamp>;

enum class FieldGroup {
    Count,
    Size,
    Flow,
    Cut,
    Curl,
    Clump,
    Mask,
    File,
    Colour,
    Fibre,
    Motion,
    Draw,
    Wind,
    Light,
    Stage,
    Reference
};

enum class Unit { None, Metres, Millimetres, Degrees, PerMetre, MetresPerSecond, Stops, Pixels };

/// The cached stages that depend on fields, as bit flags. Each field lists the stages that read it, and
/// growthKey() builds a stage's cache key from those lists. A field that lists no stage only changes a shader
/// uniform.
enum class GrowthStages : unsigned {
    None = 0,
    Source = 1,     ///< The strands of a file, placed on their entity.
    Mask = 2,       ///< Where roots may grow.
    Roots = 4,      ///< The strands' roots, or which of a file's strands are kept.
    GuideRoots = 8, ///< The guides' roots, or which of a file's strands are guides.
    Guides = 16,    ///< The guides' shapes.
    Binding = 32,   ///< The clumps' centres, and each strand's guides and clumps.
    RodRest = 64,   ///< The rest state that the simulation solves for the guides. It regrows no hair.
    Ties = 128,     ///< The shapes of tied guides. Strands stay bound as they were.
};

constexpr GrowthStages operator|(GrowthStages a, GrowthStages b) {
    return GrowthStages(unsigned(a) | unsigned(b));
}

struct Range {
    double min = 0;
    double max = 0;
};

struct FieldOption {
    std::string_view name;
    const char* label = nullptr; ///< Untranslated.
};

/// The translation context of labels and help.
inline constexpr const char* fieldTextContext = "coif::FieldTable";

/// The description of a field, apart from the struct that holds its value.
struct FieldInfo {
    std::string_view name;
    FieldType type = FieldType::Float;
    FieldGroup group = FieldGroup::Count;
    const char* labelText = nullptr; ///< Untranslated.
    const char* helpText = nullptr;  ///< Untranslated.
    Unit unit = Unit::None;
    Range range;  ///< Numbers and linear colour components outside it are refused.
    Range slider; ///< The part of the range that dragging covers.
    bool isOptional = false;
    bool allowsZero = false; ///< For a Direction: the zero vector is accepted, and means no direction.
    std::vector<FieldOption> options;
    GrowthStages stages = GrowthStages::None;

    bool regrowsHair() const { return stages != GrowthStages::None && stages != GrowthStages::RodRest; }
    QString label() const;
    QString help() const;
    QString optionLabel(int index) const;
};

/// Something that must hold for a field to have any effect.
template <class Owner>
struct FieldCondition {
    bool (*holds)(const Owner&);
    const char* reasonText; ///< Untranslated. It tells the user why the field has no effect.

    QString reason() const { return QCoreApplication::translate(fieldTextContext, reasonText); }
};

template <class Owner>
struct Field : FieldInfo {
    FieldValue (*get)(const Owner&) = nullptr;
    void (*set)(Owner&, const FieldValue&) = nullptr;
    std::vector<FieldCondition<Owner>> conditions;

    FieldValue defaultValue() const { return get(Owner{}); }

    /// The first condition that fails, or null if the field has an effect.
    const FieldCondition<Owner>* unmetCondition(const Owner& owner) const {
        for (const FieldCondition<Owner>& condition : conditions) {
            if (!condition.holds(owner))
                return &condition;
        }
        return nullptr;
    }
    bool appliesTo(const Owner& owner) const { return !unmetCondition(owner); }
};

QString groupLabel(FieldGroup group);
QString unitSymbol(Unit unit);

} // namespace coif
