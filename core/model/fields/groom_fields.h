#pragma once

#include "core/base/color.h"
#include "core/model/fields/modifier.h"
#include "core/model/fields/ramp.h"
#include "core/model/fields/tie.h"

#include <QStringList>

#include <optional>
#include <set>
#include <string_view>

namespace coif {

struct MeshPart;

enum class LengthMode { Metres, Relative };
enum class MaskChannel { None, R, G, B, A };
enum class Facing { Auto, PlusZ, PlusX, MinusZ, MinusX };
enum class HeadRegion { Scalp, Brows, Beard, Moustache, Fuzz, Lashes };
enum class SoftEdges { Auto, On, Off };
enum class ShadingModel { Physical, Stylised };
enum class DetailLevel { Strands, Clusters, Cards };
enum class DetailChoice { Auto, Strands, Clusters, Cards };

/// Everything that an artist sets on a groom. The field table describes each member.
struct GroomFields {
    int strands = 20000;
    int guides = 0;
    int segments = 14;
    bool smooth = true;
    int seed = 0;

    float length = 0.25f;
    float lengthVariation = 0.2f;
    float fade = 0;
    float widthRoot = 0.08f;
    float widthTip = 0.03f;
    Ramp widthRamp;
    LengthMode lengthMode = LengthMode::Metres;

    vec3 direction{0, -1, 0};
    float directionBlend = 0.5f;
    float gravity = 0.5f;
    float volume = 0.3f;
    float parting = 0;
    bool ponytail = false;
    std::optional<vec3> ponytailPosition;
    bool braid = false;
    float tieSlack = 0.5f;
    bool classicTie = false;
    float naturalFlow = 1;
    float partingOffset = 0;
    float partingSoftness = 0.6f;
    float faceFraming = 0.5f;
    float topSweep = 0;
    float topSweepAngle = 0;

    float fringe = 0;
    float fringeLength = 0.9f;
    bool hemline = false;
    float hemlineHeight = 0;
    float layers = 0;
    float taper = 0;
    float roundness = 0;

    float curlRadius = 0;
    float curlFrequency = 0;
    Ramp curlRamp;
    float curlVariation = 0;
    float switchbacks = 0;
    float ringletSpacing = 0;
    float wave = 0;
    float waveFrequency = 8;

    float messiness = 0.5f;
    int clumps = 0;
    float clumpStrength = 0.5f;
    float clumpShape = 1;
    Ramp clumpRamp;
    int subClumps = 0;
    float subClumpStrength = 0.5f;
    float frizz = 0;
    float frizzScale = 30;
    Ramp frizzRamp;
    float strays = 0;
    float strayAmount = 0.2f;

    QString target;
    QStringList parts;
    bool skinOnly = true;
    bool smoothSkin = false;
    MaskChannel maskChannel = MaskChannel::None;
    vec3 maskDirection{0, 1, 0};
    float maskAngle = 180;
    float maskSoftness = 12;
    float regionMin = 0;
    float regionMax = 1;
    bool autoScalp = false;
    HeadRegion headRegion = HeadRegion::Scalp;
    float hairlineHeight = 0;
    float hairlineRecession = 0;
    float hairlinePeak = 0.25f;
    float sideburns = 0;
    float napeHeight = 0;
    float thinning = 0;
    SoftEdges softEdges = SoftEdges::Auto;
    float hairlineSoftness = 0.009f;
    float hairlineIrregularity = 1;
    float babyHairs = 0.75f;
    Facing facing = Facing::Auto;
    float facingOffset = 0;
    bool ignoreLooseParts = true;

    QString source; ///< The absolute path of a strand file.
    float importScale = 1;
    bool importZUp = false;
    bool importMirror = false;
    bool sourceAsGuides = false;

    float melanin = 0.5f;
    float redness = 0.15f;
    Color dye;
    Color rootColor;
    Color tipColor;
    float tipBleach = 0;
    float colorVariation = 0.15f;
    float grey = 0;
    bool colorFromSurface = false;
    bool colorFromFile = true;

    float roughness = 0.35f;
    float radialRoughness = 0.7f;
    float specular = 1;
    float scatter = 1;
    float cuticleTilt = 3;
    float density = 2;
    ShadingModel shading = ShadingModel::Physical;
    float highlight = 0.5f;
    float shift = 0.15f;
    float gloss = 0.6f;

    bool simulate = true;
    float stiffness = 0.45f;
    float rootStiffness = 0.9f;
    float damping = 0.2f;
    float wind = 1;
    bool collide = true;
    QStringList colliders;
    float friction = 0.3f;
    float selfCollision = 0.5f;
    float hold = 0;
    float wetness = 0;

    bool visible = true;
    bool castShadows = true;
    bool colorsSkin = false;
    DetailChoice lod = DetailChoice::Auto;
    float cardsBelow = 90;
    DetailLevel lodFinest = DetailLevel::Strands;
    DetailLevel lodCoarsest = DetailLevel::Cards;

    /// Applied in order, after the Curl and Clump fields.
    std::vector<Modifier> modifiers;
    /// Besides the one that `ponytail` or `braid` makes.
    std::vector<Tie> ties;

    /// The names of the fields that the user set, as opposed to a preset or the default. The views point into
    /// the field table.
    std::set<std::string_view> setByHand;

    /// Whether the mask's cone was set by hand. Such a cone applies even when autoScalp finds a head.
    bool hasOwnCone() const {
        return setByHand.contains("maskDirection") || setByHand.contains("maskAngle") ||
               setByHand.contains("maskSoftness");
    }
    /// Whether the clumps are curled, and few enough to be ringlets that can be kept apart.
    bool hasRinglets() const {
        return !showsSource() && curlRadius > 0 && curlFrequency > 0 && clumps > 0 && clumps <= 2000;
    }
    bool growsOn(const MeshPart& part) const;
    bool growsOnScalp() const { return autoScalp && headRegion == HeadRegion::Scalp; }
    bool growsOnFace() const { return autoScalp && headRegion != HeadRegion::Scalp; }
    bool hasSoftEdges() const {
        return softEdges == SoftEdges::Auto ? growsOnScalp() : softEdges == SoftEdges::On;
    }
    /// Whether the quick fields tie all the hair back.
    bool isTied() const { return ponytail || braid; }
    /// Whether the pigment fields affect the colour. With stylised shading they do only if the root or the
    /// tip has no tint.
    bool showsPigment() const {
        return shading == ShadingModel::Physical || rootColor == Color() || tipColor == Color();
    }
    /// The strands are the file's, and none are grown.
    bool showsSource() const { return !source.isEmpty() && !sourceAsGuides; }
    bool capsSourceStrands() const { return setByHand.contains("strands"); }
    bool overridesSourceWidths() const {
        return setByHand.contains("widthRoot") || setByHand.contains("widthTip");
    }

    bool operator==(const GroomFields&) const = default;
};

} // namespace coif
