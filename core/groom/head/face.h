#pragma once

#include "core/groom/head/eyelids.h"
#include "core/groom/head/head.h"
#include "core/model/mesh/adjacency.h"

#include <array>
#include <vector>

namespace coif::head {

/// A head's face, measured so that what is drawn on an average face fits it.
class Face {
public:
    Face(const Mesh& mesh, const Head& head, const TriangleTree& tree, const Adjacency& adjacency);

    /// The matching point of an average face, in millimetres: x from the middle, y up from the eyes, and z
    /// forward from the front of the ears. The mouth is at (0, -63, 90), the nose ends at y = -44 and the
    /// chin at y = -112.
    vec3 toAverage(vec3 position) const;

    /// For each vertex, 1 if it is of the skin of the face or the neck and lies open to the air. It is 0 for
    /// the ears, the eyeballs, the teeth, the inside of the mouth and the clothes.
    const std::vector<float>& openSkin() const { return m_openSkin; }
    const std::vector<Eyelid>& eyelids() const { return m_eyelids; }
    /// A millimetre of the average face, in the mesh's unit.
    float millimetre() const;

private:
    vec3 fromAverage(vec3 place) const;
    void findOpenSkin(const Mesh& mesh, const Head& head, const TriangleTree& tree,
                      const Adjacency& adjacency);

    /// The heights of the chin, the mouth, the base of the nose, the eyes and the crown.
    std::array<float, 5> m_levels{};
    float m_noseX = 0;
    float m_centreX = 0;
    float m_halfWidth = 1;
    float m_mouthScale = 1; ///< The mouth's width over an average one's, on a head of this width.
    float m_earZ = 0;
    float m_mouthZ = 1;
    std::vector<float> m_openSkin;
    std::vector<Eyelid> m_eyelids;
};

} // namespace coif::head
