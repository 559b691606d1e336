#include "ui/hud/dialogue_panel.hpp"

#include <algorithm>
#include <limits>

#include "core/text.hpp"
#include "sim/object_info.hpp"
#include "sim/wiring/npcs.hpp"
#include "ui/hud/hud.hpp"
#include "ui/hud/label_layout.hpp"
#include "ui/widgets/input_glyphs.hpp"
#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

constexpr Vec2 kSpeechInset{9.0f, 5.0f};
constexpr float kSpeechRowHeight = 13.0f;  // of the heading, and of the items that change hands
// A taller panel might fit neither above nor below two people.
constexpr float kMaxSpeechHeight = 66.0f;
constexpr std::size_t kLettersPerTick = 2;

struct SpeechStyle {
    FontFace face;
    int scale;
    float width;

    float pitch() const { return line_height(face) * static_cast<float>(scale); }
};

struct ItemChange {
    ItemId item;
    std::string text;
};

struct SpeechPanel {
    const Npc* npc = nullptr;
    SpokenPage page{};
    std::vector<ItemChange> changes{};
    SpeechStyle style{};
    std::vector<std::string> lines{};
    std::size_t rows = 1;  // how many lines are shown at once
    Box box{};
};

// The lines that are on show, and for how long they have been.
struct SpeechPart {
    std::size_t first_line = 0;
    std::size_t age_ticks = 0;
};

std::vector<ItemChange> item_changes(const UiContext& ctx, const Npc& npc) {
    const DialogueLine* const line = line_of(npc, ctx.rules(), npc.speech->line);
    if (!line || !npc.lines[npc.speech->line].said) return {};

    std::vector<ItemChange> changes;
    const auto add = [&](std::string_view text_id, const std::optional<ItemCount>& items) {
        if (!items) return;
        const std::string name = items->item == ctx.rules().tuning.supplies.coin
                                     ? ctx.text_with_count("dialogue.gold", items->count)
                                     : stack_label({items->item, items->count}, ctx.rules());
        changes.push_back({items->item, ctx.text(text_id, {{"name", name}})});
    };
    add("dialogue.took", line->takes);
    add("dialogue.gave", line->gives);
    return changes;
}

// A page that does not fit at the first size gets the whole width of the frame in the bold face.
void wrap_speech(const Canvas& canvas, const UiContext& ctx, SpeechPanel& panel) {
    constexpr SpeechStyle kUsual{FontFace::Bold, 1, 256.0f};  // it fits between the HUD's corners
    constexpr SpeechStyle kLarge{FontFace::Small, 2, 400.0f};
    constexpr SpeechStyle kWide{FontFace::Bold, 1, 440.0f};
    const float height = kMaxSpeechHeight - (panel.changes.empty() ? 0.0f : kSpeechRowHeight);
    for (const SpeechStyle& style : {ctx.large_text() ? kLarge : kUsual, kWide}) {
        const float width = style.width / static_cast<float>(style.scale);
        const auto max_rows = static_cast<std::size_t>(height / style.pitch());
        panel.style = style;
        panel.lines = wrap_paragraph(canvas, panel.page.text, width, style.face).lines;
        panel.rows = std::clamp<std::size_t>(panel.lines.size(), 1, max_rows);
        if (panel.lines.size() <= max_rows) return;
    }
}

Box figure_at(const UiContext& ctx, Vec2 feet) {
    constexpr Box kFigure{{-13.0f, -38.0f}, {13.0f, 3.0f}};
    return translated(kFigure, ctx.world_to_frame(feet));
}

// Scores what a panel in `box` would hide. Each kind of thing outweighs all of the next kind.
std::int32_t speech_cover_cost(const UiContext& ctx, const Npc& npc, const Box& box,
                               std::span<const SpeechPanel> others, std::span<const Box> hud) {
    constexpr std::int32_t kTalkerCost = 1000;
    constexpr std::int32_t kPanelCost = 200;
    constexpr std::int32_t kBystanderCost = 30;
    constexpr std::int32_t kHealthCost = 5;
    std::int32_t cost = overlap(box, figure_at(ctx, npc.position)) ? kTalkerCost : 0;
    for (const Player& player : ctx.scene().players) {
        if (!player.absent() && overlap(box, figure_at(ctx, player.position)))
            cost += player.index == npc.speech->player ? kTalkerCost : kBystanderCost;
    }
    for (const SpeechPanel& other : others) {
        if (overlap(box, other.box)) cost += kPanelCost;
    }
    for (const Box& area : hud) {
        // Health must stay in view, as the world goes on. It is at the top unless there are cards.
        const bool is_beside_health = (area.min.y < kFrameCentre.y) == ctx.has_one_local_player();
        if (overlap(box, area)) cost += is_beside_health ? kHealthCost : 1;
    }
    return cost;
}

Box place_speech(const UiContext& ctx, const Npc& npc, Vec2 size,
                 std::span<const SpeechPanel> others) {
    constexpr float kMargin = 2.0f;
    constexpr float kAboveHotbar = 231.0f;
    constexpr float kBelowBanner = 28.0f;
    const std::vector<Box> hud = hud_areas(ctx);
    const Vec2 last = render::kFrameSize - size - Vec2{kMargin, kMargin};
    const float above_cards =
        moved_clear_of(box_around({kFrameCentre.x, kAboveHotbar - size.y / 2}, size / 2), hud)
            .min.y;
    Box best{};
    std::int32_t best_cost = std::numeric_limits<std::int32_t>::max();
    for (const float x : {kFrameCentre.x - size.x / 2, kMargin, last.x}) {
        for (const float y : {std::max(above_cards, kMargin), kBelowBanner, kMargin, last.y}) {
            const Vec2 corner = render::snapped({x, y});
            const Box box{corner, corner + size};
            const std::int32_t cost = speech_cover_cost(ctx, npc, box, others, hud);
            if (cost >= best_cost) continue;
            best = box;
            best_cost = cost;
        }
    }
    return best;
}

std::vector<SpeechPanel> lay_out_speeches(const Canvas& canvas, const UiContext& ctx) {
    std::vector<SpeechPanel> panels;
    if (ctx.scene().outcome != Outcome::Playing) return panels;
    for (const Npc& npc : ctx.scene().npcs) {
        std::optional<SpokenPage> page = spoken_page(npc, ctx.rules());
        if (!page) continue;
        // Another machine's conversation is overheard only from nearby.
        if (!ctx.is_local(npc.speech->player) &&
            !contains(ctx.render_state.visible_area(), npc.position))
            continue;
        SpeechPanel panel{.npc = &npc, .page = std::move(*page)};
        if (panel.page.is_last) panel.changes = item_changes(ctx, npc);
        wrap_speech(canvas, ctx, panel);
        const float height = kSpeechRowHeight * (panel.changes.empty() ? 1.0f : 2.0f) +
                             panel.style.pitch() * static_cast<float>(panel.rows);
        panel.box =
            place_speech(ctx, npc, Vec2{panel.style.width, height} + kSpeechInset * 2, panels);
        panels.push_back(std::move(panel));
    }
    return panels;
}

// A page that is too long for the panel shows part by part, at a reading pace, and then repeats.
SpeechPart current_part(const SpeechPanel& panel, std::size_t age_ticks) {
    constexpr std::size_t kTicksPerLine = std::size_t{4} * kTicksPerSecond;
    if (panel.lines.size() <= panel.rows) return {0, age_ticks};
    const std::size_t part_ticks = kTicksPerLine * panel.rows;
    const std::size_t time = age_ticks % (kTicksPerLine * panel.lines.size());
    return {time / part_ticks * panel.rows, time % part_ticks};
}

void draw_speech_heading(const Canvas& canvas, const UiContext& ctx, const SpeechPanel& panel,
                         const SpeechPart& part, const Box& row) {
    const DeviceKind device = ctx.devices[panel.npc->speech->player];
    std::string action = ctx.text(panel.page.is_last ? "dialogue.close" : "dialogue.next");
    if (part.first_line + panel.rows < panel.lines.size()) action = ctx.text("dialogue.skip");
    const std::array hint{Hint{"interact", action}};
    const bool is_ours = ctx.is_local(panel.npc->speech->player);
    const float width = is_ours ? hints_width(canvas, ctx, hint, device) : 0.0f;
    if (is_ours) draw_hints(canvas, ctx, hint, device, {row.max.x - width / 2, centre_of(row).y});

    const std::string speaker =
        ctx.has_one_player() ? panel.page.speaker
                             : ctx.text("dialogue.to_player",
                                        {{"speaker", panel.page.speaker},
                                         {"name", player_name(ctx, panel.npc->speech->player)}});
    draw_text_line(canvas, ctx, speaker, {row.min, {row.max.x - width - 4, row.max.y}},
                   TextRole::Label, kGoldText);
}

void draw_speech_lines(const Canvas& canvas, const SpeechPanel& panel, const SpeechPart& part,
                       Vec2 at) {
    std::size_t letters = kLettersPerTick * part.age_ticks;
    const std::size_t end = std::min(part.first_line + panel.rows, panel.lines.size());
    for (std::size_t index = part.first_line; index < end && letters > 0; ++index) {
        const std::u32string line = decode_utf8(panel.lines[index]).substr(0, letters);
        letters -= line.size();
        std::string shown;
        for (const char32_t letter : line) append_utf8(shown, letter);
        canvas.draw_text(shown, at, {.face = panel.style.face, .scale = panel.style.scale});
        at.y += panel.style.pitch();
    }
}

void draw_item_changes(const Canvas& canvas, const UiContext& ctx,
                       std::span<const ItemChange> changes, const Box& row) {
    constexpr float kIconWidth = 21.0f;
    const float width = size_of(row).x / static_cast<float>(changes.size());
    float left = row.min.x;
    for (const ItemChange& change : changes) {
        canvas.draw_centred(ctx.icon_of(change.item),
                            {left + kIconWidth / 2 - 2, centre_of(row).y});
        draw_text_line(canvas, ctx, change.text,
                       {{left + kIconWidth, row.min.y}, {left + width, row.max.y}}, TextRole::Body,
                       {.color = render::kSpectre});
        left += width;
    }
}

}  // namespace

void draw_dialogue(const Canvas& canvas, const UiContext& ctx) {
    for (const SpeechPanel& panel : lay_out_speeches(canvas, ctx)) {
        const std::int32_t age = std::max(0, ctx.scene().tick - panel.npc->speech->began_at);
        const SpeechPart part = current_part(panel, static_cast<std::size_t>(age));
        const Box inside{panel.box.min + kSpeechInset, panel.box.max - kSpeechInset};
        canvas.draw_nine_slice("panel.gold", panel.box);
        draw_speech_heading(canvas, ctx, panel, part,
                            {inside.min, {inside.max.x, inside.min.y + kSpeechRowHeight - 1}});
        draw_speech_lines(canvas, panel, part, inside.min + Vec2{0.0f, kSpeechRowHeight + 2});
        if (!panel.changes.empty())
            draw_item_changes(canvas, ctx, panel.changes,
                              {{inside.min.x, inside.max.y - kSpeechRowHeight}, inside.max});
    }
}

void add_dialogue_areas(const Canvas& canvas, const UiContext& ctx, std::vector<Box>& areas) {
    for (const SpeechPanel& panel : lay_out_speeches(canvas, ctx)) areas.push_back(panel.box);
}

}  // namespace gg::ui
