#include "app/workshop/check_picture.hpp"

#include "check/places.hpp"
#include "media/images.hpp"
#include "media/render_map.hpp"
#include "view/canvas.hpp"

namespace gg::app {
namespace {

using check::Access;
using check::Report;
using view::pixel;

// In pixels of the legend, which are larger than the map's when the map is wide.
constexpr float kLegendMargin = 6.0f;
constexpr float kLegendLine = 11.0f;
constexpr float kLegendIndent = 26.0f;
constexpr float kRingRadius = 11.0f;

struct LegendLine {
    std::string number{};  // of the fault that starts on this line
    std::string text{};
};

// Where the parts of the picture go.
struct ReportLayout {
    Vec2 map_size{};
    Vec2 shift{};  // from the map's pixels to the picture's
    int scale = 1;
    int width = 0;
    std::vector<LegendLine> legend{};

    float scaled(float length) const { return length * static_cast<float>(scale); }
    // Line 0 is the key to the colours.
    float top_of_line(std::size_t line) const {
        return map_size.y + scaled(kLegendMargin + kLegendLine * static_cast<float>(line));
    }
};

std::vector<LegendLine> legend_of(const Report& report, const view::Font& font, int width) {
    constexpr std::size_t kMostListed = 99;

    if (report.faults.empty()) return {{.text = "No faults."}};
    std::vector<LegendLine> legend;
    for (std::size_t index = 0; index < std::min(report.faults.size(), kMostListed); ++index) {
        const Fault& fault = report.faults[index];
        const bool in_map = fault.where.file == report.stage->level.map.where.file;
        const std::string file = std::filesystem::path(fault.where.file).filename();
        const std::string text = fmt::format("{} {}: {}", in_map ? "line" : file + ", line",
                                             fault.where.line, fault.problem);
        std::string number = std::to_string(index + 1);
        for (std::string& line : font.wrap(text, width))
            legend.push_back({std::exchange(number, {}), std::move(line)});
    }
    if (report.faults.size() > kMostListed) {
        legend.push_back({.text = fmt::format("And {} more.", report.faults.size() - kMostListed)});
    }
    return legend;
}

ReportLayout lay_out_report(const Report& report, const view::Font& font) {
    constexpr int kWidthPerScale = 640;
    constexpr int kLargestScale = 8;

    const Box& bounds = report.stage->level.bounds;
    ReportLayout layout{.map_size = size_of(bounds)};
    layout.width = std::max(pixel(layout.map_size.x), view::kFrameWidth);
    layout.scale = std::clamp(layout.width / kWidthPerScale, 1, kLargestScale);
    const float spare = static_cast<float>(layout.width) - layout.map_size.x;
    layout.shift = Vec2{std::floor(spare / 2), 0.0f} - bounds.min;
    layout.legend =
        legend_of(report, font, layout.width / layout.scale - pixel(kLegendIndent + kLegendMargin));
    return layout;
}

// Walls are drawn over tiles too, since one that cannot be seen is often the fault.
void draw_walls_and_pits(const view::Canvas& canvas, const Stage& stage, Vec2 shift) {
    for (const Box& pit : stage.terrain.pits) canvas.fill(moved(pit, shift), view::kNight);
    for (const Outline& wall : stage.level.walls)
        canvas.fill(wall, shift, view::with_opacity(view::kInk, 0.5f),
                    moved(stage.level.bounds, shift));
    for (const Segment& edge : stage.terrain.walls.edges_near(stage.level.bounds))
        canvas.line(edge.from + shift, edge.to + shift, view::with_opacity(view::kMoonlit, 0.6f));
}

void shade_out_of_reach(const view::Canvas& canvas, const Report& report, Vec2 shift) {
    if (!report.access) return;
    const physics::Lattice& lattice = report.stage->terrain.walls.grid().lattice();
    for (int node = 0; node < lattice.size(); ++node) {
        const Access access = report.access->at(node).value_or(Access::Foot);
        if (access == Access::Foot) continue;
        const Vec2 centre = lattice.position(node) + shift;
        const Box square = grown({centre, centre}, physics::Lattice::kSpacing / 2);
        const Color color = access == Access::Never ? view::kRed : view::kSpectre;
        canvas.fill(square, view::with_opacity(color, 0.3f));
        // Hatched, so that it cannot pass for the colour of the ground.
        canvas.line(square.min, square.max - Vec2{1.0f, 1.0f}, color);
    }
}

void draw_pin(const view::Canvas& canvas, Vec2 centre, Color color, const ReportLayout& layout) {
    const Box pin = grown({centre, centre}, layout.scaled(2.0f));
    canvas.fill(grown(pin, layout.scaled(1.0f)), view::kInk);
    canvas.fill(pin, color);
}

void draw_pins(const view::Canvas& canvas, const Report& report, const ReportLayout& layout) {
    for (const MeantObject& object : report.objects) {
        const bool is_start = std::holds_alternative<StartPlan>(object.plan);
        if (!is_start && !check::is_goal(object.plan)) continue;
        draw_pin(canvas, object.position + layout.shift, is_start ? view::kRot : view::kGold,
                 layout);
    }
}

void draw_ring(const view::Canvas& canvas, Vec2 centre, float outer, float inner, Color color) {
    const auto half_chord = [](float radius, float y) {
        return std::sqrt(std::max(0.0f, radius * radius - y * y));
    };
    for (int row = -pixel(outer); row < pixel(outer); ++row) {
        const auto top = static_cast<float>(row);
        const float far = half_chord(outer, top + 0.5f);
        const float near = half_chord(inner, top + 0.5f);
        canvas.fill(moved({{-far, top}, {-near, top + 1}}, centre), color);
        canvas.fill(moved({{near, top}, {far, top + 1}}, centre), color);
    }
}

// Faults in one place share a ring. One that is off the map is ringed at the nearest edge.
void draw_rings(const view::Canvas& canvas, const Report& report, const ReportLayout& layout) {
    const float radius = layout.scaled(kRingRadius);
    const Box visible = grown(report.stage->level.bounds, -radius);
    std::map<std::pair<float, float>, std::string> numbers;
    for (std::size_t index = 0; index < report.faults.size(); ++index) {
        const std::optional<Vec2> position = report.faults[index].position;
        if (!position) continue;
        const Vec2 centre = view::snapped(clamped(*position, visible) + layout.shift);
        std::string& text = numbers[{centre.x, centre.y}];
        text += fmt::format("{}{}", text.empty() ? "" : ", ", index + 1);
    }

    const float stroke = layout.scaled(1.0f);
    for (const auto& [place, text] : numbers) {
        const Vec2 centre{place.first, place.second};
        draw_ring(canvas, centre, radius, radius - 4 * stroke, view::kInk);
        draw_ring(canvas, centre, radius - stroke, radius - 3 * stroke, view::kWhite);
    }
    for (const auto& [place, text] : numbers) {
        // Beside the ring, on the side that has more room.
        const bool on_left = place.first > static_cast<float>(layout.width) / 2;
        const float aside = radius + 2 * stroke;
        canvas.write(text, {place.first + (on_left ? -aside : aside), place.second - 4 * stroke},
                     {.color = view::kWhite,
                      .face = view::Face::Bold,
                      .align = on_left ? view::Align::Right : view::Align::Left,
                      .scale = layout.scale});
    }
}

void draw_legend(const view::Canvas& canvas, const ReportLayout& layout) {
    constexpr std::array<std::pair<Color, std::string_view>, 5> kKey{{
        {view::kRot, "start"},
        {view::kGold, "chest, loot, crate or exit"},
        {view::kRed, "cannot be reached"},
        {view::kSpectre, "jetpack only"},
        {view::kNight, "pit"},
    }};
    const view::TextStyle plain{.outlined = false, .scale = layout.scale};
    view::TextStyle faint = plain;
    faint.color = view::kMoonlit;
    view::TextStyle number = plain;
    number.color = view::kGold;
    number.align = view::Align::Right;

    Vec2 at{layout.scaled(kLegendMargin), layout.top_of_line(0)};
    for (const auto& [color, meaning] : kKey) {
        const float swatch = layout.scaled(kLegendMargin);
        const Box square{at, at + Vec2{swatch, swatch}};
        canvas.fill(grown(square, 1.0f), view::kSlate);
        canvas.fill(square, color);
        at.x += 2 * swatch;
        at.x += canvas.write(meaning, at, faint) + 2 * swatch;
    }
    for (std::size_t line = 0; line < layout.legend.size(); ++line) {
        const float top = layout.top_of_line(line + 1);
        canvas.write(layout.legend[line].number,
                     {layout.scaled(kLegendIndent - kLegendMargin), top}, number);
        canvas.write(layout.legend[line].text, {layout.scaled(kLegendIndent), top}, plain);
    }
}

// Each death warms the ground round it, and the hottest place is white.
void draw_deaths(const view::Canvas& canvas, std::span<const Vec2> deaths,
                 const ReportLayout& layout) {
    constexpr float kCell = 4.0f;
    constexpr int kSpreadCells = 10;
    std::map<std::pair<int, int>, float> heat;
    float hottest = 0.0f;
    for (const Vec2 death : deaths) {
        const Vec2 centre = (death + layout.shift) / kCell;
        for (int down = -kSpreadCells; down <= kSpreadCells; ++down) {
            for (int across = -kSpreadCells; across <= kSpreadCells; ++across) {
                const float away = length({static_cast<float>(across), static_cast<float>(down)});
                if (away >= kSpreadCells) continue;
                float& cell = heat[{pixel(centre.x) + across, pixel(centre.y) + down}];
                cell += 1.0f - away / kSpreadCells;
                hottest = std::max(hottest, cell);
            }
        }
    }
    for (const auto& [cell, warmth] : heat) {
        const float share = warmth / hottest;
        const Color color = share < 0.5f ? view::mixed(view::kHex, view::kAmber, 2 * share)
                                         : view::mixed(view::kAmber, view::kWhite, 2 * share - 1);
        const Vec2 centre =
            Vec2{static_cast<float>(cell.first), static_cast<float>(cell.second)} * kCell;
        canvas.fill(box_around(centre, Vec2{kCell, kCell} / 2),
                    view::with_opacity(color, 0.85f * std::sqrt(share)));
    }
    for (const Vec2 death : deaths)
        canvas.fill(box_around(death + layout.shift, {1.0f, 1.0f}), view::kInk);
}

}  // namespace

media::Surface draw_report(const Report& report, const Library& library,
                           std::span<const Vec2> deaths) {
    constexpr int kLargestToDouble = 800;
    const std::vector<std::filesystem::path> roots = asset_roots(library);
    const Level& level = report.stage->level;
    const media::Surface map = media::render_map(level.map);
    ReportLayout layout = lay_out_report(report, view::load_font(roots, "small"));
    if (!deaths.empty()) {
        layout.legend.push_back({.text = fmt::format("Black dots are the bot's deaths ({}). The "
                                                     "glow is whitest where they are thickest.",
                                                     deaths.size())});
    }

    const float height = layout.top_of_line(layout.legend.size() + 1);
    const media::Surface picture = media::new_surface(layout.width, pixel(height));
    const auto renderer = media::own(SDL_CreateSoftwareRenderer(picture.get()));
    const view::Canvas canvas(*renderer, roots);
    canvas.fill({{}, {static_cast<float>(layout.width), height}}, view::kInk);

    // The grey shows wherever the map has no tiles.
    const Box floor = moved(level.bounds, layout.shift);
    SDL_Rect map_area{pixel(floor.min.x), pixel(floor.min.y), map->w, map->h};
    canvas.fill(floor, level.map.background.value_or(view::kSlate));
    SDL_RenderSetClipRect(renderer.get(), &map_area);
    SDL_RenderFlush(renderer.get());
    SDL_SetSurfaceBlendMode(map.get(), SDL_BLENDMODE_BLEND);
    SDL_BlitSurface(map.get(), nullptr, picture.get(), &map_area);

    shade_out_of_reach(canvas, report, layout.shift);
    draw_walls_and_pits(canvas, *report.stage, layout.shift);
    draw_deaths(canvas, deaths, layout);
    draw_pins(canvas, report, layout);
    SDL_RenderSetClipRect(renderer.get(), nullptr);
    draw_rings(canvas, report, layout);
    draw_legend(canvas, layout);
    SDL_RenderFlush(renderer.get());
    return media::enlarged_opaque(*picture,
                                  std::max(picture->w, picture->h) <= kLargestToDouble ? 2 : 1);
}

}  // namespace gg::app
