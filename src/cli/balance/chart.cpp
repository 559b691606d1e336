#include "cli/balance/chart.hpp"

#include "cli/balance/report.hpp"
#include "gfx/images.hpp"
#include "render/canvas.hpp"

namespace gg::cli {
namespace {

constexpr float kChartMargin = 12.0f;
constexpr float kChartRow = 11.0f;
constexpr float kChartLabelWidth = 116.0f;
constexpr float kChartBarWidth = 130.0f;
constexpr float kChartColumn = 300.0f;

struct ChartBar {
    std::string label{};
    double value = 0.0;
    double error = 0.0;
};

// Unsigned bars (counts) grow from the left. Signed bars (item effects) grow either way from the
// middle.
struct ChartPanel {
    std::string title{};
    bool is_signed = false;
    std::vector<ChartBar> bars{};
};

using ChartColumn = std::vector<ChartPanel>;

ChartPanel lengths_panel(std::span<const RunRecord> records) {
    constexpr std::int32_t kMaxBars = 10;
    constexpr std::int32_t kMinute = 60 * kTicksPerSecond;
    std::int32_t longest = 0;
    for (const RunRecord& record : records) longest = std::max(longest, record.ticks / kMinute);
    const std::int32_t step = longest / kMaxBars + 1;

    ChartPanel panel{"Runs by length, in minutes"};
    for (std::int32_t from = 0; from <= longest; from += step)
        panel.bars.push_back({fmt::format("{} to {}", from, from + step)});
    for (const RunRecord& record : records) ++panel.bars[record.ticks / kMinute / step].value;
    return panel;
}

std::vector<ChartColumn> chart_columns(const BalanceStats& stats,
                                       std::span<const RunRecord> records) {
    constexpr std::size_t kMaxEndings = 10;
    ChartPanel stops{"Runs that got through"};
    for (const StopStats& stop : stats.stops) {
        if (stop.chests > 0 || stop.survived < stop.reached)
            stops.bars.push_back(
                {short_level_name(stop.level), static_cast<double>(stop.survived)});
    }
    ChartPanel losses{"Runs lost to"};
    for (const auto& [cause, runs] : stats.loss_causes) {
        if (losses.bars.size() < kMaxEndings)
            losses.bars.push_back({cause, static_cast<double>(runs)});
    }
    ChartPanel wins{"Wins against the others, in points", true};
    ChartPanel hurt{"Damage taken against the others, in %", true};
    for (const ItemEffect& effect : stats.effects) {
        wins.bars.push_back({effect.item, effect.wins.value, effect.wins.error});
        hurt.bars.push_back({effect.item, effect.hurt.value, effect.hurt.error});
    }

    std::vector<ChartColumn> columns{{stops, lengths_panel(records), losses}, {wins}, {hurt}};
    for (ChartColumn& column : columns)
        std::erase_if(column, [](const ChartPanel& panel) { return panel.bars.empty(); });
    std::erase_if(columns, std::mem_fn(&ChartColumn::empty));
    return columns;
}

// The height includes the title and the gap below the panel.
float panel_height(const ChartPanel& panel) {
    return static_cast<float>(panel.bars.size() + 2) * kChartRow + kChartRow / 2;
}

void draw_chart_panel(const render::Canvas& canvas, const ChartPanel& panel, Vec2 origin) {
    constexpr float kBarHeight = 7.0f;
    constexpr float kGap = 6.0f;
    canvas.draw_text(panel.title, origin, {.color = render::kGold, .outlined = false});
    double largest = 1.0;
    for (const ChartBar& bar : panel.bars)
        largest = std::max(largest, std::abs(bar.value) + bar.error);
    const float left = origin.x + kChartLabelWidth;
    const float zero = left + (panel.is_signed ? kChartBarWidth / 2 : 0.0f);
    const auto x_of = [&](double value) {
        return zero + static_cast<float>(value / largest) * (left + kChartBarWidth - zero);
    };

    float top = origin.y + kChartRow * 1.5f;
    for (const auto& [label, value, error] : panel.bars) {
        canvas.draw_text(
            label, {left - kGap, top},
            {.color = render::kMoonlit, .align = render::Align::Right, .outlined = false});
        canvas.fill({{left, top}, {left + kChartBarWidth, top + kBarHeight}}, render::kNight);
        canvas.fill(
            {{std::min(zero, x_of(value)), top}, {std::max(zero, x_of(value)), top + kBarHeight}},
            value < 0 ? render::kSpectre : render::kAmber);
        const float middle = top + std::floor(kBarHeight / 2);
        if (error > 0)
            canvas.line({x_of(value - error), middle}, {x_of(value + error), middle},
                        render::kWhite);
        canvas.draw_text(panel.is_signed ? fmt::format("{:+}", std::lround(value))
                                         : fmt::format("{:.0f}", value),
                         {left + kChartBarWidth + kGap, top}, {.outlined = false});
        top += kChartRow;
    }
}

}  // namespace

gfx::Surface draw_balance_chart(const BalanceStats& stats, std::span<const RunRecord> records,
                                const AssetPaths& assets) {
    constexpr int kZoom = 2;
    constexpr float kPanelsTop = kChartMargin + 3 * kChartRow;
    const std::vector<ChartColumn> columns = chart_columns(stats, records);
    Vec2 size{static_cast<float>(columns.size()) * kChartColumn + kChartMargin, 0.0f};
    for (const ChartColumn& column : columns) {
        float bottom = kPanelsTop;
        for (const ChartPanel& panel : column) bottom += panel_height(panel);
        size.y = std::max(size.y, bottom);
    }

    const gfx::Surface picture = gfx::new_surface(render::pixel(size.x), render::pixel(size.y));
    const auto renderer = gfx::take_ownership(SDL_CreateSoftwareRenderer(picture.get()));
    const render::Canvas canvas(*renderer, asset_roots(assets));
    canvas.fill({{}, size}, render::kInk);
    canvas.draw_text(fmt::format("{} of {} won, median {:.1f} minutes", stats.wins, stats.runs,
                                 stats.median_minutes),
                     {kChartMargin, kChartMargin},
                     {.face = render::FontFace::Bold, .outlined = false});
    if (!stats.effects.empty()) {
        canvas.draw_text("A white line is one standard error each way.",
                         {kChartMargin + kChartColumn, kChartMargin},
                         {.color = render::kMoonlit, .outlined = false});
    }
    Vec2 origin{kChartMargin, kPanelsTop};
    for (const ChartColumn& column : columns) {
        for (const ChartPanel& panel : column) {
            draw_chart_panel(canvas, panel, origin);
            origin.y += panel_height(panel);
        }
        origin = {origin.x + kChartColumn, kPanelsTop};
    }
    SDL_RenderFlush(renderer.get());
    return gfx::upscale_opaque(*picture, kZoom);
}

}  // namespace gg::cli
