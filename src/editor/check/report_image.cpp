#include "editor/check/report_image.hpp"

#include "content/level/linked_levels.hpp"
#include "editor/check/reachability.hpp"
#include "editor/check/wiring/object_shapes.hpp"
#include "gfx/images.hpp"
#include "gfx/render_map.hpp"
#include "render/canvas.hpp"

namespace gg::check {
namespace {

using render::pixel;

// These are in legend pixels, which are scaled up for a wide map.
constexpr float kLegendMargin = 6.0f;
constexpr float kLegendLine = 11.0f;
constexpr float kLegendIndent = 26.0f;
constexpr std::size_t kKeyLines = 2;
constexpr float kRingRadius = 11.0f;

constexpr Color kBarrierColor = render::kAmber;
constexpr Color kSignalColor{64, 240, 190};  // no floor has this hue

struct LegendLine {
    std::string number{};  // the fault's number, on its first line only
    std::string text{};
};

// The positions of the parts of the picture.
struct ReportLayout {
    Vec2 map_size{};
    Vec2 offset{};  // from map coordinates to picture coordinates
    int scale = 1;
    int width = 0;
    std::vector<LegendLine> legend{};

    float to_pixels(float length) const { return length * static_cast<float>(scale); }
    // The first lines are the colour key.
    float top_of_line(std::size_t line) const {
        return map_size.y + to_pixels(kLegendMargin + kLegendLine * static_cast<float>(line));
    }
};

std::vector<LegendLine> build_legend(const LevelReport& report, const render::Font& font,
                                     int width) {
    constexpr std::size_t kMaxListed = 99;

    if (report.faults.empty()) return {{.text = "No faults."}};
    std::vector<LegendLine> legend;
    for (std::size_t index = 0; index < std::min(report.faults.size(), kMaxListed); ++index) {
        const Fault& fault = report.faults[index];
        const bool in_map = fault.where.file == report.context->level.map.where.file;
        const std::string file = std::filesystem::path(fault.where.file).filename();
        const std::string text = fmt::format("{} {}: {}", in_map ? "line" : file + ", line",
                                             fault.where.line, fault.problem);
        std::string number = std::to_string(index + 1);
        for (std::string& line : font.wrap(text, width))
            legend.push_back({std::exchange(number, {}), std::move(line)});
    }
    if (report.faults.size() > kMaxListed) {
        legend.push_back({.text = fmt::format("And {} more.", report.faults.size() - kMaxListed)});
    }
    return legend;
}

ReportLayout lay_out_report(const LevelReport& report, const render::Font& font) {
    constexpr int kWidthPerScale = 640;
    constexpr int kMaxLegendScale = 8;

    const Box& bounds = report.context->level.bounds;
    ReportLayout layout{.map_size = size_of(bounds)};
    layout.width = std::max(pixel(layout.map_size.x), render::kFrameWidth);
    layout.scale = std::clamp(layout.width / kWidthPerScale, 1, kMaxLegendScale);
    const float spare = static_cast<float>(layout.width) - layout.map_size.x;
    layout.offset = Vec2{std::floor(spare / 2), 0.0f} - bounds.min;
    layout.legend = build_legend(
        report, font, layout.width / layout.scale - pixel(kLegendIndent + kLegendMargin));
    return layout;
}

// Walls are drawn over the tiles, because an invisible wall is often the cause of a fault.
void draw_walls_and_pits(const render::Canvas& canvas, const LevelContext& context, Vec2 offset) {
    for (const Box& pit : context.terrain.pits)
        canvas.fill(translated(pit, offset), render::kNight);
    for (const Outline& wall : context.level.walls)
        canvas.fill(wall, offset, render::with_opacity(render::kInk, 0.5f),
                    translated(context.level.bounds, offset));
    for (const Segment& edge : context.terrain.walls.edges_near(context.level.bounds))
        canvas.line(edge.from + offset, edge.to + offset,
                    render::with_opacity(render::kMoonlit, 0.6f));
}

void shade_unreachable(const render::Canvas& canvas, const LevelReport& report, Vec2 offset) {
    if (!report.access) return;
    const physics::Lattice& lattice = report.context->terrain.walls.grid().lattice();
    for (int node = 0; node < lattice.size(); ++node) {
        const Access access = report.access->at(node).value_or(Access::Foot);
        if (access == Access::Foot) continue;
        const Vec2 centre = lattice.position(node) + offset;
        const Box square = inflated({centre, centre}, physics::Lattice::kSpacing / 2);
        const Color color = access == Access::Never ? render::kRed : render::kSpectre;
        canvas.fill(square, render::with_opacity(color, 0.3f));
        // The hatching distinguishes the shading from the colour of the ground.
        canvas.line(square.min, square.max - Vec2{1.0f, 1.0f}, color);
    }
}

void draw_pin(const render::Canvas& canvas, Vec2 centre, Color color, const ReportLayout& layout) {
    const Box pin = inflated({centre, centre}, layout.to_pixels(2.0f));
    canvas.fill(inflated(pin, layout.to_pixels(1.0f)), render::kInk);
    canvas.fill(pin, color);
}

void draw_pins(const render::Canvas& canvas, const LevelReport& report,
               const ReportLayout& layout) {
    for (const InferredObject& object : report.objects) {
        const bool is_start = std::holds_alternative<StartDef>(object.def);
        if (!is_start && !is_goal(object.def)) continue;
        draw_pin(canvas, object.position + layout.offset, is_start ? render::kRot : render::kGold,
                 layout);
    }
}

using NamedPositions = std::multimap<std::string, Vec2>;

NamedPositions signal_positions(const LevelContext& context) {
    NamedPositions positions;
    for (const LevelObject& object : context.level.objects) {
        if (!has_signal(object.def)) continue;
        positions.emplace(signal_key(object.name), object.position);
        positions.emplace(reference_key(object.id), object.position);
        const Dialogue* const dialogue = find_dialogue(object.def, context.rules);
        if (!dialogue) continue;
        for (const DialogueLine& line : dialogue->lines)
            positions.emplace(signal_key(line.sets), object.position);
    }
    return positions;
}

// Joins each object to those of this map that its `when` reads. A shared name gets only one line,
// or two waves of enemies would hide the room.
void draw_wires(const render::Canvas& canvas, const LevelContext& context, Vec2 offset) {
    const NamedPositions positions = signal_positions(context);
    for (const LevelObject& object : context.level.objects) {
        for (const ConditionTerm& term : object.when.terms) {
            if (term.op != ConditionOp::Signal || !term.map.empty()) continue;
            const auto [first, last] = positions.equal_range(term.signal);
            const auto nearest = std::min_element(first, last, [&](const auto& a, const auto& b) {
                return distance(a.second, object.position) < distance(b.second, object.position);
            });
            if (nearest != last)
                canvas.line(nearest->second + offset, object.position + offset, kSignalColor);
        }
    }
}

void draw_wired_object(const render::Canvas& canvas, const LevelObject& object, const Rules& rules,
                       const ReportLayout& layout) {
    const auto draw_shapes = [&](const std::vector<Outline>& shapes, Color color, float opacity) {
        for (const Outline& shape : shapes) {
            canvas.fill(shape, layout.offset, render::with_opacity(color, opacity),
                        translated(bounds_of(shape.points), layout.offset));
            for (const Segment& edge : edges_of(shape))
                canvas.line(edge.from + layout.offset, edge.to + layout.offset, color);
        }
    };
    draw_shapes(barrier_shapes(object), kBarrierColor, 0.7f);
    draw_shapes(sensor_shapes(object), kSignalColor, 0.12f);
    if (!object.when.empty()) draw_shapes(pit_shapes(object, rules), kBarrierColor, 0.2f);
    if (is_one_of<SwitchDef, NpcDef>(object.def))
        draw_pin(canvas, object.position + layout.offset, kSignalColor, layout);
}

// Returns the key that a door needs or that loot is, or the map that an exit leads to.
std::string caption_of(const LevelObject& object, const Rules& rules) {
    if (const auto* const exit = std::get_if<ExitDef>(&object.def)) return exit->to;
    const auto* const door = std::get_if<DoorDef>(&object.def);
    if (door && door->key) return rules.items.name(*door->key);
    const auto* const loot = std::get_if<LootDef>(&object.def);
    return loot && rules.items[loot->item].is_key ? rules.items.name(loot->item) : "";
}

void draw_wiring(const render::Canvas& canvas, const LevelContext& context,
                 const ReportLayout& layout) {
    draw_wires(canvas, context, layout.offset);
    for (const LevelObject& object : context.level.objects)
        draw_wired_object(canvas, object, context.rules, layout);
    for (const LevelObject& object : context.level.objects) {
        const std::string caption = caption_of(object, context.rules);
        if (caption.empty()) continue;
        const Vec2 size{layout.to_pixels(canvas.text_width(caption)),
                        layout.to_pixels(kLegendLine)};
        const Box& bounds = context.level.bounds;
        const Vec2 corner = object.position + Vec2{-size.x / 2, layout.to_pixels(kRingRadius + 1)};
        canvas.draw_text(caption, clamped(corner, {bounds.min, bounds.max - size}) + layout.offset,
                         {.color = render::kWhite, .scale = layout.scale});
    }
}

void draw_ring(const render::Canvas& canvas, Vec2 centre, float outer, float inner, Color color) {
    const auto half_chord = [](float radius, float y) {
        return std::sqrt(std::max(0.0f, radius * radius - y * y));
    };
    for (int row = -pixel(outer); row < pixel(outer); ++row) {
        const auto top = static_cast<float>(row);
        const float outer_x = half_chord(outer, top + 0.5f);
        const float inner_x = half_chord(inner, top + 0.5f);
        canvas.fill(translated({{-outer_x, top}, {-inner_x, top + 1}}, centre), color);
        canvas.fill(translated({{inner_x, top}, {outer_x, top + 1}}, centre), color);
    }
}

// Faults at the same position share a ring. A fault off the map is circled at the nearest edge.
void draw_rings(const render::Canvas& canvas, const LevelReport& report,
                const ReportLayout& layout) {
    const float radius = layout.to_pixels(kRingRadius);
    const Box visible = inflated(report.context->level.bounds, -radius);
    std::map<std::pair<float, float>, std::string> numbers;
    for (std::size_t index = 0; index < report.faults.size(); ++index) {
        const std::optional<Vec2> position = report.faults[index].position;
        if (!position) continue;
        const Vec2 centre = render::snapped(clamped(*position, visible) + layout.offset);
        std::string& text = numbers[{centre.x, centre.y}];
        text += fmt::format("{}{}", text.empty() ? "" : ", ", index + 1);
    }

    const float stroke = layout.to_pixels(1.0f);
    for (const auto& [position, text] : numbers) {
        const Vec2 centre{position.first, position.second};
        draw_ring(canvas, centre, radius, radius - 4 * stroke, render::kInk);
        draw_ring(canvas, centre, radius - stroke, radius - 3 * stroke, render::kWhite);
    }
    for (const auto& [position, text] : numbers) {
        // The numbers go beside the ring, on the side that has more room.
        const bool on_left = position.first > static_cast<float>(layout.width) / 2;
        const float gap = radius + 2 * stroke;
        canvas.draw_text(text,
                         {position.first + (on_left ? -gap : gap), position.second - 4 * stroke},
                         {.color = render::kWhite,
                          .face = render::FontFace::Bold,
                          .align = on_left ? render::Align::Right : render::Align::Left,
                          .scale = layout.scale});
    }
}

void draw_legend(const render::Canvas& canvas, const ReportLayout& layout) {
    constexpr std::array<std::pair<Color, std::string_view>, 7> kKey{{
        {render::kRot, "start"},
        {render::kGold, "chest, loot, crate or exit"},
        {render::kRed, "cannot be reached"},
        {render::kSpectre, "jetpack only"},
        {render::kNight, "pit"},
        {kBarrierColor, "door, or obstacle that comes or goes"},
        {kSignalColor, "switch, plate, trigger or character, and what reads it"},
    }};
    const render::TextStyle plain{.outlined = false, .scale = layout.scale};
    render::TextStyle faint = plain;
    faint.color = render::kMoonlit;
    render::TextStyle number = plain;
    number.color = render::kGold;
    number.align = render::Align::Right;

    Vec2 cursor{layout.to_pixels(kLegendMargin), layout.top_of_line(0)};
    for (const auto& [color, label] : kKey) {
        if (color == kBarrierColor)
            cursor = {layout.to_pixels(kLegendMargin), layout.top_of_line(1)};
        const float swatch = layout.to_pixels(kLegendMargin);
        const Box square{cursor, cursor + Vec2{swatch, swatch}};
        canvas.fill(inflated(square, 1.0f), render::kSlate);
        canvas.fill(square, color);
        cursor.x += 2 * swatch;
        cursor.x += canvas.draw_text(label, cursor, faint) + 2 * swatch;
    }
    for (std::size_t line = 0; line < layout.legend.size(); ++line) {
        const float top = layout.top_of_line(line + kKeyLines);
        canvas.draw_text(layout.legend[line].number,
                         {layout.to_pixels(kLegendIndent - kLegendMargin), top}, number);
        canvas.draw_text(layout.legend[line].text, {layout.to_pixels(kLegendIndent), top}, plain);
    }
}

// Draws a heat map of the deaths, in which the densest spot is white.
void draw_deaths(const render::Canvas& canvas, std::span<const Vec2> deaths,
                 const ReportLayout& layout) {
    constexpr float kCell = 4.0f;
    constexpr int kSpreadCells = 10;
    std::map<std::pair<int, int>, float> heat;
    float max_heat = 0.0f;
    for (const Vec2 death : deaths) {
        const Vec2 centre = (death + layout.offset) / kCell;
        for (int dy = -kSpreadCells; dy <= kSpreadCells; ++dy) {
            for (int dx = -kSpreadCells; dx <= kSpreadCells; ++dx) {
                const float cells_away = length({static_cast<float>(dx), static_cast<float>(dy)});
                if (cells_away >= kSpreadCells) continue;
                float& cell = heat[{pixel(centre.x) + dx, pixel(centre.y) + dy}];
                cell += 1.0f - cells_away / kSpreadCells;
                max_heat = std::max(max_heat, cell);
            }
        }
    }
    for (const auto& [cell, cell_heat] : heat) {
        const float intensity = cell_heat / max_heat;
        const Color color = intensity < 0.5f
                                ? render::mixed(render::kHex, render::kAmber, 2 * intensity)
                                : render::mixed(render::kAmber, render::kWhite, 2 * intensity - 1);
        const Vec2 centre =
            Vec2{static_cast<float>(cell.first), static_cast<float>(cell.second)} * kCell;
        canvas.fill(box_around(centre, Vec2{kCell, kCell} / 2),
                    render::with_opacity(color, 0.85f * std::sqrt(intensity)));
    }
    for (const Vec2 death : deaths)
        canvas.fill(box_around(death + layout.offset, {1.0f, 1.0f}), render::kInk);
}

}  // namespace

gfx::Surface draw_report(const LevelReport& report, const AssetPaths& assets,
                         std::span<const Vec2> deaths) {
    constexpr int kMaxSizeToDouble = 800;
    const AssetRoots roots = asset_roots(assets);
    const Level& level = report.context->level;
    const gfx::Surface map = gfx::render_map(*assets.files, level.map);
    ReportLayout layout = lay_out_report(report, render::load_font(roots, "small"));
    if (!deaths.empty()) {
        layout.legend.push_back({.text = fmt::format("Black dots are the bot's deaths ({}). The "
                                                     "glow is whitest where they are densest.",
                                                     deaths.size())});
    }

    const float height = layout.top_of_line(layout.legend.size() + kKeyLines);
    const gfx::Surface image = gfx::new_surface(layout.width, pixel(height));
    const auto renderer = gfx::take_ownership(SDL_CreateSoftwareRenderer(image.get()));
    const render::Canvas canvas(*renderer, roots);
    canvas.fill({{}, {static_cast<float>(layout.width), height}}, render::kInk);

    // The background colour shows wherever the map has no tiles.
    const Box floor = translated(level.bounds, layout.offset);
    SDL_Rect map_area{pixel(floor.min.x), pixel(floor.min.y), map->w, map->h};
    canvas.fill(floor, level.map.background.value_or(render::kSlate));
    SDL_RenderSetClipRect(renderer.get(), &map_area);
    SDL_RenderFlush(renderer.get());
    SDL_SetSurfaceBlendMode(map.get(), SDL_BLENDMODE_BLEND);
    SDL_BlitSurface(map.get(), nullptr, image.get(), &map_area);

    shade_unreachable(canvas, report, layout.offset);
    draw_walls_and_pits(canvas, *report.context, layout.offset);
    draw_deaths(canvas, deaths, layout);
    draw_wiring(canvas, *report.context, layout);
    draw_pins(canvas, report, layout);
    SDL_RenderSetClipRect(renderer.get(), nullptr);
    draw_rings(canvas, report, layout);
    draw_legend(canvas, layout);
    SDL_RenderFlush(renderer.get());
    return gfx::upscale_opaque(*image, std::max(image->w, image->h) <= kMaxSizeToDouble ? 2 : 1);
}

}  // namespace gg::check
