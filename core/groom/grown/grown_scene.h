#pragma once

#include "core/groom/grown/grown_groom.h"
#include "core/model/mesh/mesh.h"
#include "core/model/scene/document.h"

#include <memory>
#include <vector>

namespace coif {

struct CardMesh;
struct Rig;
struct SkyImage;

/// The colour of skin that lies under fur.
struct FurColor {
    Color color;
    QStringList parts; ///< Those that the fur grows on. Empty for all.
};

struct PlacedMesh {
    EntityId entity{};
    std::shared_ptr<const Mesh> mesh;
    mat4 toWorld{1};
    MeshComponent component;
    /// The mesh file's skeleton, or the one made for a test move. May be null.
    std::shared_ptr<const Rig> rig;
    std::shared_ptr<const Deformation> deformation; ///< Null while it is at rest.
    std::optional<FurColor> fur;                    ///< Set if a groom covers its skin.
    std::shared_ptr<const CardMesh> cards;          ///< Set if it is the mesh of those.

    /// In world space.
    Bounds bounds() const;
};

/// A document with its meshes loaded and its grooms grown: all that the renderer needs.
struct GrownScene {
    std::vector<PlacedMesh> meshes;
    std::vector<GrownGroom> grooms;
    Environment environment;
    std::shared_ptr<const SkyImage> sky; ///< The environment's `hdri`, or null.
    QStringList problems; ///< Why a mesh or a groom of the document is absent, such as a missing file.
    QString unreadFrame;  ///< Why a frame of a cache could not be read, so that its mesh is in its first.
    Document document;
    /// Hair cards to show, and how far along +X. See addCardMeshes().
    std::vector<std::shared_ptr<const CardMesh>> cards;
    float cardsAside = 0;

    /// Encloses the visible meshes, grooms and cards, in world space.
    Bounds bounds() const;
};

} // namespace coif
