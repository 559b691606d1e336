#pragma once

#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "content/level/level.hpp"
#include "gfx/alpha_mask.hpp"
#include "gfx/map_painter.hpp"
#include "render/box_index.hpp"
#include "render/canvas.hpp"
#include "render/draw_list.hpp"

namespace gg::render {

// A tile object, or a cell of a `ysort` layer, that is sorted by y among the actors.
struct UprightTile {
    const tiled::Layer* layer = nullptr;
    const tiled::Object* object = nullptr;  // null for a cell
    int column = 0;
    int row = 0;
    Box box{};                  // its bottom edge is the sort key
    float shadow_ratio = 0.0f;  // shadow length as a fraction of the height
};

// Draws the level's map in three parts: the ground under the actors, the upright tiles among them,
// and the layers above them.
class Scenery {
public:
    // The canvas and the level must outlive this object.
    Scenery(const Canvas& canvas, const Level& level, const Rules& rules);

    // Hides the objects whose `when` has not held yet. Call it before drawing each frame.
    void hide_pending(const Scene& scene);

    void draw_ground(const Scene& scene, const gfx::MapView& view) const;
    void draw_shadow(gfx::AlphaMask& mask, const UprightTile& upright, const gfx::MapView& view);
    void draw(const UprightTile& upright, const gfx::MapView& view) const;
    void draw_above(const gfx::MapView& view) const;

    // Returns the upright tiles that are in view or cast a shadow into it, sorted by their bottom
    // edges.
    std::vector<UprightTile> uprights_in(const gfx::MapView& view) const;
    void add_glows(std::vector<Glow>& glows, const RenderState& state) const;

private:
    struct Lamp {
        Glow glow;
        float flicker;
        const tiled::Object* object;
    };
    // A tile or image layer, which is drawn whole, or the flat objects of an object layer.
    struct GroundLayer {
        const tiled::Layer* layer;
        std::vector<const tiled::Object*> flat_objects{};
        BoxIndex flat_index{};
    };

    void add_objects(const tiled::Layer& layer, const Rules& rules);
    void add_lamp(const tiled::Object& object, const Box& box);
    bool is_hidden(const tiled::Object& object) const;
    void draw_grey_box(const Scene& scene, const Box& area) const;
    void draw_guide(const Outline& outline, Color color, const Box& area) const;
    void draw_untextured_walls(std::span<const Outline> walls, const Box& area) const;

    const Canvas* canvas_;
    const Level* level_;
    gfx::MapPainter painter_;
    bool grey_box_;
    std::vector<GroundLayer> ground_;
    std::vector<const tiled::Layer*> sorted_layers_;
    std::vector<const tiled::Layer*> above_;
    std::vector<UprightTile> uprights_;
    BoxIndex upright_index_;
    std::vector<Lamp> lamps_;
    BoxIndex lamp_index_;
    std::vector<std::int32_t> hidden_ids_;  // sorted
    // Keyed by tileset, tile, horizontal flip, width and height.
    std::map<std::tuple<int, int, bool, int, int>, gfx::AlphaMask> shadows_;
};

}  // namespace gg::render
