#include "render/world/scenery.hpp"

#include "content/level/level_classes.hpp"
#include "content/limits.hpp"
#include "gfx/images.hpp"
#include "tiled/placement.hpp"

namespace gg::render {
namespace {

float number_property(const tiled::Properties& properties, std::string_view name, float fallback,
                      float max) {
    const std::optional<Value> value = find_value(properties, name);
    return value ? value->as_float(0.0f, max) : fallback;
}

bool has_ground(const tiled::Layer& layer) {
    const auto filled = [](tiled::Cell cell) { return !cell.empty(); };
    return layer.image || std::any_of(layer.cells.begin(), layer.cells.end(), filled);
}

// An object on a parallax layer can appear anywhere, so it cannot be culled by its box.
void add_to_index(BoxIndex& index, const tiled::Layer& layer, const Box& box) {
    if (layer.parallax == Vec2{1.0f, 1.0f}) {
        index.add(box);
    } else {
        index.add_unbounded();
    }
}

// Returns the image's silhouette, flipped vertically, scaled to `height`, sheared to the right and
// stretched to `width`.
gfx::AlphaMask make_shadow_shape(SDL_Surface& image, int width, int height) {
    constexpr Uint32 kOpaqueWhite = 0xFFFFFFFF;
    constexpr Uint32 kHalfOpaque = 0x80000000;
    gfx::Surface shadow = gfx::new_surface(image.w + height, height);
    for (int y = 0; y < height; ++y) {
        const std::span<Uint32> from = gfx::pixel_row(image, image.h - 1 - y * image.h / height);
        const std::span<Uint32> to = gfx::pixel_row(*shadow, y);
        for (int x = 0; x < image.w; ++x) {
            if (from[x] >= kHalfOpaque) to[x + y] = kOpaqueWhite;
        }
    }
    const gfx::Surface stretched = gfx::new_surface(width, height);
    SDL_SetSurfaceBlendMode(shadow.get(), SDL_BLENDMODE_NONE);
    SDL_BlitScaled(shadow.get(), nullptr, stretched.get(), nullptr);
    return gfx::AlphaMask(*stretched);
}

}  // namespace

Scenery::Scenery(const Canvas& canvas, const Level& level, const Rules& rules)
    : canvas_(&canvas),
      level_(&level),
      painter_(canvas.renderer(), canvas.files(), level.map),
      grey_box_(std::none_of(level.map.layers.begin(), level.map.layers.end(), has_ground)) {
    for (const tiled::Layer& layer : level.map.layers) {
        if (!layer.visible) continue;
        if (is_flag_set(layer.properties, "above")) {
            above_.push_back(&layer);
        } else if (layer.kind == tiled::LayerKind::Objects) {
            add_objects(layer, rules);
        } else if (layer.kind == tiled::LayerKind::Tiles &&
                   is_flag_set(layer.properties, "ysort")) {
            sorted_layers_.push_back(&layer);
        } else {
            ground_.push_back({&layer});
        }
    }
    for (const Lamp& lamp : lamps_)
        lamp_index_.add(box_around(lamp.glow.centre, {lamp.glow.radius, lamp.glow.radius}));
}

void Scenery::add_objects(const tiled::Layer& layer, const Rules& rules) {
    const std::vector<LevelClass> classes = level_classes(rules);
    GroundLayer flat{&layer};
    for (const tiled::Object& object : layer.objects) {
        if (object.shape != tiled::Shape::Tile || !object.visible) continue;
        const LevelClass* const level_class = find_class(classes, object.class_name);
        if (level_class && !level_class->draws_tile) continue;

        const Box box = bounds_of(tiled::outline_of(level_->map, layer, object).points);
        add_lamp(object, box);
        if (is_flag_set(object.properties, "flat") || is_flag_set(layer.properties, "flat")) {
            flat.flat_objects.push_back(&object);
            add_to_index(flat.flat_index, layer, box);
        } else {
            uprights_.push_back(
                {.layer = &layer,
                 .object = &object,
                 .box = box,
                 .shadow_ratio = number_property(object.properties, "shadow", 0.0f, 1.0f)});
            add_to_index(upright_index_, layer,
                         inflated(box, size_of(box).y * uprights_.back().shadow_ratio));
        }
    }
    ground_.push_back(std::move(flat));
}

void Scenery::add_lamp(const tiled::Object& object, const Box& box) {
    constexpr float kHaloRadius = 13.0f;
    constexpr float kAboveFoot = 2.0f;
    const tiled::Properties& properties = object.properties;
    const float radius = number_property(properties, "light_radius", 0.0f, kMaxLightRadius);
    if (radius == 0.0f) return;

    const std::optional<Value> color = find_value(properties, "light_color");
    const Vec2 foot{centre_of(box).x, box.max.y};
    Lamp lamp{{foot - Vec2{0.0f, kAboveFoot}, radius, color ? color->as_color() : kLampLight,
               number_property(properties, "light_power", 1.0f, kMaxLightPower)},
              number_property(properties, "flicker", 0.0f, 1.0f),
              &object};
    lamps_.push_back(lamp);

    const float height = number_property(properties, "light_height", 0.0f, kDistanceLimit);
    if (height == 0.0f) return;
    lamp.glow = {foot - Vec2{0.0f, height}, kHaloRadius, lamp.glow.color, 1.0f, true};
    lamps_.push_back(lamp);
}

void Scenery::hide_pending(const Scene& scene) {
    hidden_ids_.clear();
    for (const PendingObject& pending : scene.pending_objects) {
        if (pending.object.id != 0) hidden_ids_.push_back(pending.object.id);
    }
    std::sort(hidden_ids_.begin(), hidden_ids_.end());
}

bool Scenery::is_hidden(const tiled::Object& object) const {
    return std::binary_search(hidden_ids_.begin(), hidden_ids_.end(), object.id);
}

void Scenery::draw_guide(const Outline& outline, Color color, const Box& area) const {
    constexpr float kOpacity = 0.45f;
    if (!overlap(bounds_of(outline.points), area)) return;
    for (const Segment& edge : edges_of(outline))
        canvas_->line(edge.from - area.min, edge.to - area.min, with_opacity(color, kOpacity));
}

void Scenery::draw_untextured_walls(std::span<const Outline> walls, const Box& area) const {
    for (const Outline& wall : walls) {
        if (!overlap(bounds_of(wall.points), area)) continue;
        canvas_->fill(wall, -area.min, kSlateDark);
        for (const Segment& edge : edges_of(wall)) {
            canvas_->line(edge.from - area.min, edge.to - area.min, kMoonlit);
        }
    }
}

// A map with no tiles or images is drawn as a grey box, chequered so that movement is visible.
// Such a map is a draft, so its triggers and patrol routes are shown too.
void Scenery::draw_grey_box(const Scene& scene, const Box& area) const {
    constexpr int kSquare = 32;
    constexpr Color kPaleSquare{98, 106, 134};
    const Box map_box = translated(level_->bounds, -area.min);
    canvas_->fill(map_box, kSlate);

    const SDL_Point first{pixel(std::floor(area.min.x / kSquare)),
                          pixel(std::floor(area.min.y / kSquare))};
    for (int row = first.y; row <= first.y + kFrameHeight / kSquare + 1; ++row) {
        for (int column = first.x; column <= first.x + kFrameWidth / kSquare + 1; ++column) {
            if ((row + column) % 2 == 0) continue;
            const Vec2 corner =
                Vec2{static_cast<float>(column), static_cast<float>(row)} * kSquare - area.min;
            canvas_->fill(
                {clamped(corner, map_box), clamped(corner + Vec2{kSquare, kSquare}, map_box)},
                kPaleSquare);
        }
    }
    draw_untextured_walls(level_->walls, area);
    draw_untextured_walls(scene.scenery_walls, area);
    for (const TriggerArea& trigger : scene.trigger_areas)
        draw_guide(trigger.outline, trigger.on ? kRot : kSpectre, area);
    for (const Patrol& patrol : scene.patrols) draw_guide(patrol.route, kAmber, area);
}

void Scenery::draw_ground(const Scene& scene, const gfx::MapView& view) const {
    canvas_->fill({{}, kFrameSize}, level_->map.background.value_or(kNight));
    if (grey_box_) draw_grey_box(scene, view.area);

    for (const GroundLayer& ground : ground_) {
        if (ground.layer->kind != tiled::LayerKind::Objects)
            painter_.draw_layer(*ground.layer, view);
        for (const std::size_t index : ground.flat_index.query(view.area)) {
            const tiled::Object& object = *ground.flat_objects[index];
            if (!is_hidden(object)) painter_.draw_object(*ground.layer, object, view);
        }
    }
    draw_untextured_walls(scene.placed_walls, view.area);
}

void Scenery::draw_shadow(gfx::AlphaMask& mask, const UprightTile& upright,
                          const gfx::MapView& view) {
    constexpr Vec2 kFromFoot{1.0f, -3.0f};
    constexpr int kMaxWidth = 4096;  // bounds the memory that a stretched object can take
    const Vec2 size = size_of(upright.box);
    const int height = std::min(pixel(size.y * upright.shadow_ratio), kFrameHeight);
    if (height == 0) return;

    const tiled::Cell cell = upright.object->cell;
    const int width = std::min(pixel(size.x) + height, kMaxWidth);
    const auto [shadow, is_new] =
        shadows_.try_emplace({cell.tileset, cell.tile, bool{cell.flip_horizontal}, width, height});
    if (is_new) shadow->second = make_shadow_shape(*painter_.copy_tile_pixels(cell), width, height);

    const Vec2 corner = Vec2{upright.box.min.x, upright.box.max.y} + kFromFoot - view.area.min;
    mask.draw(shadow->second, {pixel(corner.x), pixel(corner.y)});
}

void Scenery::draw(const UprightTile& upright, const gfx::MapView& view) const {
    if (upright.object) {
        painter_.draw_object(*upright.layer, *upright.object, view);
    } else {
        painter_.draw_cell(*upright.layer, upright.column, upright.row, view);
    }
}

void Scenery::draw_above(const gfx::MapView& view) const {
    for (const tiled::Layer* layer : above_) {
        if (layer->kind != tiled::LayerKind::Objects) painter_.draw_layer(*layer, view);
        for (const tiled::Object& object : layer->objects) {
            if (!is_hidden(object)) painter_.draw_object(*layer, object, view);
        }
    }
}

std::vector<UprightTile> Scenery::uprights_in(const gfx::MapView& view) const {
    std::vector<UprightTile> found;
    for (const tiled::Layer* layer : sorted_layers_) {
        const tiled::PixelRect cells = painter_.cells_in_view(*layer, view);
        for (int row = cells.y; row < cells.y + cells.height; ++row) {
            for (int column = cells.x; column < cells.x + cells.width; ++column) {
                if (tiled::cell_at(level_->map, *layer, column, row).empty()) continue;
                found.push_back({layer, nullptr, column, row,
                                 tiled::cell_box(level_->map, *layer, column, row)});
            }
        }
    }
    for (const std::size_t index : upright_index_.query(view.area)) {
        const UprightTile& upright = uprights_[index];
        if (is_hidden(*upright.object)) continue;
        const bool has_parallax = upright.layer->parallax != Vec2{1.0f, 1.0f};
        const float shadow_length = size_of(upright.box).y * upright.shadow_ratio;
        if (has_parallax || overlap(inflated(upright.box, shadow_length), view.area))
            found.push_back(upright);
    }
    std::stable_sort(found.begin(), found.end(), [](const UprightTile& a, const UprightTile& b) {
        return a.box.max.y < b.box.max.y;
    });
    return found;
}

void Scenery::add_glows(std::vector<Glow>& glows, const RenderState& state) const {
    for (const std::size_t index : lamp_index_.query(state.visible_area())) {
        const Lamp& lamp = lamps_[index];
        if (is_hidden(*lamp.object)) continue;
        glows.push_back(lamp.glow);
        glows.back().power *= flicker_factor(state.time_ms(), lamp.flicker, lamp.glow.centre);
    }
}

}  // namespace gg::render
