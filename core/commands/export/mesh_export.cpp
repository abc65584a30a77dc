#include "core/commands/export/mesh_export.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/commands/export/bound_groom.h"
#include "core/commands/project_inputs.h"
#include "core/export/cards/cards.h"
#include "core/export/cards/engine_textures.h"
#include "core/export/hair/ribbons.h"
#include "core/export/hair/scalp_mask.h"
#include "core/export/meshes/hair_model.h"
#include "core/export/meshes/rig_json.h"
#include "core/groom/animation/moment.h"
#include "core/groom/kernel/material.h"
#include "core/io/meshes/rig_description.h"
#include "core/io/pictures/dds.h"
#include "core/io/pictures/picture_encoding.h"

#include <QFileInfo>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace coif {
namespace {

const QStringList rigMeshNames{"cards", "ribbons"};

constexpr int usualRibbonTriangles = 2'000'000;
/// The limit on frames times joints. That many keys take 220 MB in a file.
constexpr std::size_t mostClipKeys = 8'000'000;
/// Stronger compression takes three times as long, for files that are a tenth smaller.
constexpr PictureEncoding texturePng{.compression = 30};

struct Options {
    bool isCards = false;
    int triangles = 0;
    CardSettings cards;
    TexturePacking packing = TexturePacking::None;
    std::optional<RigSettings> rig;
};

void checkPath(const MeshExport& request) {
    const QStringList extensions = meshExtensionsFor(request.form);
    if (!extensions.contains(QFileInfo(request.path).suffix().toLower())) {
        throw Error(Text::tr("Cannot write %1: to export as “%2”, give a name that ends in one of .%3.")
                        .arg(request.path, meshFormNames()[int(request.form)], extensions.join(", .")));
    }
}

Options optionsOf(const MeshExport& request, const JsonValue& arguments) {
    const bool isRig = request.form == MeshForm::Rig;
    const auto mesh = arguments.find("mesh");
    Options options{.isCards =
                        isRig ? !mesh || mesh->toChoice(rigMeshNames) == 0 : request.form == MeshForm::Cards};
    const auto onlyFor = [&](bool applies, const QString& form, std::initializer_list<const char*> names) {
        for (const char* name : names) {
            if (!applies && arguments.find(name))
                throw Error(Text::tr("%1 only applies to %2.").arg(name, form));
        }
    };
    onlyFor(isRig, Text::tr("a rig"), {"mesh", "chains", "chainJoints"});
    onlyFor(options.isCards, Text::tr("cards"), {"atlasSize", "levels", "cap", "packing"});
    if (request.strands && options.isCards)
        throw Error(Text::tr("strands does not apply to cards, whose number follows from triangles."));
    if (request.clip && !isRig)
        throw Error(Text::tr("Only a rig can hold the simulation. Set as to “rig”, or leave seconds out."));
    if (request.pose && isRig && !request.clip)
        throw Error(Text::tr("A rig is bound at rest. Leave pose out, and set seconds to bake its motion."));

    const auto number = [&](const char* name, int usual) {
        const auto given = arguments.find(name);
        return given ? given->toInt() : usual;
    };
    options.triangles =
        number("triangles", options.isCards ? CardSettings().triangles : usualRibbonTriangles);
    if (options.isCards && options.triangles > CardSettings::mostTriangles)
        arguments["triangles"].refuse(Text::tr("at most %L1 for cards").arg(CardSettings::mostTriangles));
    options.cards = {options.triangles, number("levels", CardSettings().levels),
                     number("atlasSize", CardSettings().atlasSide)};
    if (const auto cap = arguments.find("cap"))
        options.cards.hasCap = cap->toBool();
    if (const auto packing = arguments.find("packing"))
        options.packing = TexturePacking(packing->toChoice(texturePackingNames()));
    if (isRig) {
        options.rig = RigSettings{.chainJoints = number("chainJoints", RigSettings().chainJoints)};
        if (const auto chains = arguments.find("chains"))
            options.rig->chains = chains->toInt();
    }
    return options;
}

/// How many of each groom's strands become ribbons. Throws an Error, before any strand is evaluated, if they
/// would exceed the triangle budget.
std::vector<std::size_t> ribbonCounts(const MeshExport& request, int budget) {
    double strands = 0;
    double triangles = 0;
    for (const GrownGroom& groom : request.grooms) {
        strands += double(groom.strandCount());
        triangles += double(groom.triangleCount());
    }
    const double wanted = request.strands ? std::min(double(*request.strands), strands) : strands;
    if (wanted * triangles > budget * strands) {
        throw Error(
            Text::tr("As ribbons these strands are %L1 triangles, and the budget is %L2. Set strands to "
                     "%3 or fewer, raise triangles, or export cards.")
                .arg(qint64(wanted * triangles / strands))
                .arg(budget)
                .arg(qint64(budget * strands / triangles)));
    }
    std::vector<std::size_t> counts;
    double before = 0;
    for (const GrownGroom& groom : request.grooms) {
        const auto taken = [&] { return std::size_t(before * wanted / std::max(strands, 1.0)); };
        const std::size_t first = taken();
        before += double(groom.strandCount());
        counts.push_back(taken() - first);
    }
    return counts;
}

/// The steps of one mesh export, and the intermediate results that they share.
class Exporter {
public:
    Exporter(const MeshExport& request, Call& call)
        : m_request(request), m_call(call), m_options(optionsOf(request, call.arguments)),
          m_document(call.session.document()),
          m_files(projectInputs(call.session, call.progress),
                  request.isDryRun ? FileSet::Mode::OnlyCount : FileSet::Mode::Write) {}

    Json run() {
        checkPath(m_request);
        sample();
        if (m_options.rig)
            makeRig();
        if (m_options.isCards)
            makeCards();
        else
            makeRibbons();
        if (m_request.clip)
            bakeClip(*m_request.clip);
        write();
        return reply();
    }

private:
    const GrownScene& scene() {
        if (!m_scene)
            m_scene = m_call.session.grower().scene(m_document, m_call.progress);
        for (const GrownGroom& groom : m_request.grooms) {
            if (std::ranges::count(m_scene->grooms, groom.id, &GrownGroom::id) == 0)
                throw Error(Text::tr("The groom was removed while it was being exported."));
        }
        return *m_scene;
    }

    /// A test move's joints are made by Coif and are not in the character's file, so they are only exported
    /// with a clip of that move.
    bool bakesTestMove(EntityId character) const {
        return m_request.clip && std::holds_alternative<TestMove>(m_document.find(character)->clip);
    }

    void sample() {
        const ScenePose* pose = m_request.pose && !m_options.rig ? &*m_request.pose : nullptr;
        const std::vector<std::size_t> counts =
            m_options.isCards ? std::vector(m_request.grooms.size(), m_options.cards.strandsToSample())
                              : ribbonCounts(m_request, m_options.triangles);
        for (std::size_t g = 0; g < counts.size(); ++g) {
            const GrownGroom& groom = m_request.grooms[g];
            const std::optional<GrownGroom> carried = m_request.sitsOnBindPose && !bakesTestMove(groom.ground)
                                                          ? carriedToBindPose(groom, m_document, m_call)
                                                          : std::nullopt;
            const ScenePose still;
            Hair hair = sampleHair(m_document, carried.value_or(groom), carried ? &still : pose, counts[g],
                                   m_call.progress, m_request.scale);
            if (hair.strands.count() > 0) {
                // The hair's skeleton takes its scale from `toEntity`.
                m_grooms.emplace_back(groom).toEntity = mat4(mat3(m_request.scale)) * groom.toEntity;
                GrownGroom& sampled = m_sampled.emplace_back(carried.value_or(groom));
                sampled.toWorld = sampled.toEntity = m_grooms.back().toEntity;
                m_hair.push_back(std::move(hair));
            }
        }
        if (m_hair.empty())
            throw Error(
                Text::tr("There are no strands to export. %1").arg(m_call.warnings.join(' ')).trimmed());
    }

    void makeRig() {
        Character character{.entity = m_grooms[0].ground};
        const auto body = std::ranges::find(scene().meshes, character.entity, &PlacedMesh::entity);
        if (body != scene().meshes.end()) {
            character.rig =
                bakesTestMove(character.entity)
                    ? body->rig
                    : m_call.session.grower().mesh(inBindPose(body->component.source), m_call.progress)->rig;
            character.toHair = m_grooms[0].toEntity * glm::inverse(m_grooms[0].toWorld) * body->toWorld;
        }
        if (const Clip* shot = shotOf(scene()); m_request.clip && shot && shot->cache)
            throw Error(Text::tr(
                "A cache has no skeleton for a rig to follow. Export strands to Alembic or USD instead."));
        m_rig = rigOf(character, m_sampled, m_hair, *m_options.rig, m_call.progress);
        m_springs = springBonesOf(*m_rig, m_sampled, m_hair);
        if (m_request.clip && std::size_t(m_request.clip->frames) * m_rig->joints.size() > mostClipKeys) {
            throw Error(Text::tr("The clip would pass the limit of %L1 keys. Lower seconds, fps or chains.")
                            .arg(mostClipKeys));
        }
    }

    /// A surface stands for many fibres, whose highlights add up to a wider one.
    float roughness() const { return glm::mix(materialOf(m_grooms[0].fields).roughness, 1.0f, 0.15f); }

    void makeRibbons() {
        m_call.progress.report(Text::tr("Making ribbons"), 0);
        m_levels.resize(1);
        for (std::size_t g = 0; g < m_hair.size(); ++g)
            m_levels[0].emplace_back(ribbonsOf(m_hair[g], m_call.progress)).groom = g;
        // Strands from a file may differ in their numbers of points, so the earlier count for a subset was
        // only an estimate.
        if (const std::size_t triangles = total(0, &HairMesh::triangleCount);
            triangles > std::size_t(m_options.triangles)) {
            throw Error(
                Text::tr("As ribbons these strands are %L1 triangles, and the budget is %L2. Lower strands, "
                         "or raise triangles.")
                    .arg(triangles)
                    .arg(m_options.triangles));
        }
    }

    void makeCards() {
        Cards cards = cardsOf(m_hair, m_options.cards, m_call.progress);
        m_levels = std::move(cards.levels);
        std::vector<std::pair<QString, QImage>> pictures;
        pictures.reserve(atlasMapNames.size());
        for (std::size_t map = 0; map < atlasMapNames.size(); ++map)
            pictures.emplace_back(atlasMapNames[map], cards.atlas.maps[map]);
        std::ranges::move(packedTextures(cards.atlas, m_options.packing, roughness()),
                          std::back_inserter(pictures));
        for (const auto& [tile, mask] :
             scalpMasks(m_hair, m_options.cards.atlasSide / 2, m_call.warnings, m_call.progress))
            pictures.emplace_back(tile ? tilePath("scalp.<UDIM>", *tile) : "scalp", mask);

        m_call.progress.report(Text::tr("Packing the textures"), 0);
        m_textures.resize(pictures.size());
        parallelFor(pictures.size(), [&](std::size_t i) {
            m_call.progress.throwIfCancelled();
            m_textures[i] = {
                QFileInfo(siblingPath(m_request.path, '_' + pictures[i].first + ".png")).fileName(),
                encodePicture(pictures[i].second, texturePng)};
        });
        m_textures.push_back({QFileInfo(siblingPath(m_request.path, "_color.dds")).fileName(),
                              encodeDds(coverageMipmaps(cards.atlas))});
    }

    void bakeClip(const PoseStream& stream) {
        m_clip = {.fps = stream.fps};
        for (int frame = 0; frame < stream.frames; ++frame) {
            m_call.progress.report(Text::tr("Baking the clip"), float(frame) / float(stream.frames));
            if (m_request.isDryRun) {
                m_clip->frames.push_back(m_rig->restPose());
                continue;
            }
            const ScenePose pose = stream.next();
            m_clip->frames.push_back(poseOf(*m_rig, sceneAt(scene(), pose.playhead), m_grooms, pose));
        }
    }

    QString pathOf(std::size_t level) const {
        const QString extension = QFileInfo(m_request.path).suffix();
        return level == 0 ? m_request.path
                          : siblingPath(m_request.path, "_LOD" + QString::number(level) + '.' + extension);
    }

    void writeLevel(std::size_t level) {
        const auto texture = [&](AtlasMap map) {
            return m_options.isCards ? m_textures[std::size_t(map)] : TextureFile();
        };
        const CardTextures textures{texture(AtlasMap::Color), texture(AtlasMap::Alpha),
                                    texture(AtlasMap::Normal), texture(AtlasMap::Occlusion),
                                    texture(AtlasMap::Anisotropy)};
        HairModel model{.meshes = m_levels[level],
                        .textures = m_options.isCards ? &textures : nullptr,
                        .roughness = roughness(),
                        .rig = m_rig ? &*m_rig : nullptr,
                        .springs = m_rig ? &m_springs : nullptr,
                        .clip = m_clip ? &*m_clip : nullptr};
        for (const HairMesh& mesh : m_rig ? model.meshes : std::span<const HairMesh>())
            model.weights.push_back(skinWeightsOf(mesh, m_hair[mesh.groom], *m_rig, m_call.progress));
        if (m_request.path.endsWith(".obj", Qt::CaseInsensitive)) {
            const mat3 turn = m_request.zUp ? mat3(1, 0, 0, 0, 0, 1, 0, -1, 0) : mat3(1);
            addObj(m_files, pathOf(level), model, turn / m_request.metresPerUnit, m_call.progress);
        } else {
            addGltf(m_files, pathOf(level), model);
        }
    }

    void write() {
        QStringList paths;
        for (std::size_t level = 0; level < m_levels.size(); ++level) {
            m_call.progress.report(Text::tr("Writing the meshes"), float(level) / float(m_levels.size()));
            writeLevel(level);
            paths << pathOf(level);
        }
        for (const TextureFile& texture : m_textures)
            m_files.add(BaseFolder::ofFile(m_request.path).resolve("./" + texture.name), texture.bytes);
        if (m_rig) {
            m_files.add(rigDescriptionPath(m_request.path),
                        printJson(describeRig(*m_rig, m_grooms, m_levels, paths), JsonLayout::Indented) +
                            '\n');
        }
        m_call.progress.throwIfCancelled();
        m_files.commit();
        for (const QString& left :
             {pathOf(m_levels.size()), m_rig ? QString() : findRigDescription(m_request.path)}) {
            if (QFileInfo::exists(left))
                m_call.warnings
                    << Text::tr("%1 is left from an earlier export, and does not fit this one.").arg(left);
        }
    }

    std::size_t total(std::size_t level, std::size_t (HairMesh::*count)() const) const {
        std::size_t sum = 0;
        for (const HairMesh& mesh : m_levels[level])
            sum += (mesh.*count)();
        return sum;
    }

    Json countsOf(std::size_t level) const {
        return {{"path", toJson(pathOf(level))},
                {"cards", m_options.isCards ? total(level, &HairMesh::stripCount) : 0},
                {"vertices", total(level, &HairMesh::vertexCount)},
                {"triangles", total(level, &HairMesh::triangleCount)}};
    }

    Json reply() const {
        std::size_t strands = 0;
        for (const GrownGroom& groom : m_grooms)
            strands += groom.strandCount();
        Json result = countsOf(0);
        result["strands"] = m_options.isCards ? strands : total(0, &HairMesh::stripCount);
        for (std::size_t level = 0; level < m_levels.size(); ++level)
            result["levels"].push_back(countsOf(level));
        result["chains"] = m_rig ? m_rig->chains.size() : 0;
        result["joints"] = m_rig ? m_rig->skinJointCount() : 0;
        result["frames"] = m_clip ? m_clip->frames.size() : 1;
        result["files"] = toJson(m_files.paths());
        result["bytes"] = m_files.bytes();
        return result;
    }

    const MeshExport& m_request;
    Call& m_call;
    Options m_options;
    Document m_document;
    FileSet m_files;
    std::shared_ptr<const GrownScene> m_scene;
    std::vector<GrownGroom> m_grooms;  ///< The grooms that have strands, indexed as m_hair is.
    std::vector<GrownGroom> m_sampled; ///< The same grooms in the pose of m_hair, for a rig's chains.
    std::vector<Hair> m_hair;
    std::vector<std::vector<HairMesh>> m_levels;
    std::vector<TextureFile> m_textures; ///< The atlas's textures in their order, and then the others.
    std::optional<HairRig> m_rig;
    SpringBones m_springs;
    std::optional<HairClip> m_clip;
};

} // namespace

const QStringList& meshFormNames() {
    static const QStringList names{"ribbons", "cards", "rig"};
    return names;
}

QStringList meshExtensionsFor(MeshForm form) {
    return form == MeshForm::Rig ? QStringList{"glb", "gltf"} : QStringList{"glb", "gltf", "obj"};
}

std::vector<Argument> meshExportArguments() {
    return {
        {.name = "triangles",
         .type = ArgumentType::Int,
         .help =
             Text::tr("The budget. Cards fill it, and ribbons are refused past it. Left out: %L1 for cards, "
                      "%L2 for ribbons.")
                 .arg(CardSettings().triangles)
                 .arg(usualRibbonTriangles),
         .range = {CardSettings::fewestTriangles, double(limits::meshTriangles)}},
        {.name = "levels",
         .type = ArgumentType::Int,
         .help = Text::tr("The cards' levels of detail, each with half the triangles of the one before. The "
                          "fourth is a solid helmet. Left out, %1.")
                     .arg(CardSettings().levels),
         .range = {1, CardSettings::mostLevels}},
        {.name = "atlasSize",
         .type = ArgumentType::Int,
         .help = Text::tr("The side of the cards' textures. Left out, %1.").arg(CardSettings().atlasSide),
         .range = {256, 4096},
         .unit = Unit::Pixels},
        {.name = "cap",
         .type = ArgumentType::Bool,
         .help = Text::tr("Puts a scalp cap under the cards. true unless given.")},
        {.name = "packing",
         .type = ArgumentType::Choice,
         .help = Text::tr(
             "Also writes the cards' maps packed in channels, as this engine's materials take them."),
         .options = texturePackingNames()},
        {.name = "mesh",
         .type = ArgumentType::Choice,
         .help = Text::tr("What a rig moves. Left out, cards."),
         .options = rigMeshNames},
        {.name = "chains",
         .type = ArgumentType::Int,
         .help = Text::tr("A rig's bone chains. Left out: %1, or as many as fit in %L2 joints.")
                     .arg(RigSettings::usualChains)
                     .arg(RigSettings::mostJoints),
         .range = {1, RigSettings::mostJoints}},
        {.name = "chainJoints",
         .type = ArgumentType::Int,
         .help = Text::tr("The joints of a chain, with the one at its tip. Left out, %1.")
                     .arg(RigSettings().chainJoints),
         .range = {2, 16}}};
}

QStringList meshExportReplyKeys() {
    return {"path",   "cards",  "vertices", "triangles", "strands", "levels",
            "chains", "joints", "frames",   "files",     "bytes"};
}

Json exportMesh(const MeshExport& request, Call& call) {
    return Exporter(request, call).run();
}

} // namespace coif
