#include "ui/run/info_card.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "ui/hud/hud.hpp"
#include "ui/widgets/input_glyphs.hpp"
#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/torn_paper.hpp"
#include "ui/widgets/widgets.hpp"

namespace gg::ui {
namespace {

constexpr float kCardInset = 7.0f;
constexpr float kCardIconColumn = 19.0f;
constexpr float kCardTitleHeight = 11.0f;
constexpr float kCardRuleHeight = 6.0f;
constexpr float kCardActionHeight = 19.0f;

struct CardRowLayout {
    Paragraph text;
    Paragraph detail;
    float height = 0.0f;
};

CardRowLayout lay_out_card_row(const Canvas& canvas, const UiContext& ctx, const CardRow& row,
                               float width) {
    constexpr float kIconHeight = 13.0f;
    constexpr float kGap = 3.0f;
    if (row.icon) width -= kCardIconColumn;
    CardRowLayout layout{wrap_paragraph(canvas, row.text, width, body_face(ctx)),
                         wrap_paragraph(canvas, row.detail, width, body_face(ctx))};
    layout.height =
        std::max(layout.text.size.y + layout.detail.size.y, row.icon ? kIconHeight : 0.0f) + kGap;
    return layout;
}

float covered_area(const Box& a, const Box& b) {
    if (!overlap(a, b)) return 0.0f;
    const Vec2 size = clamped(a.max, b) - clamped(a.min, b);
    return size.x * size.y;
}

// Enemies are ignored, because a card that dodged them could not be read.
Box place_card(const UiContext& ctx, Vec2 size, const Box& subject) {
    constexpr Box kPlayerBody{{-11.0f, -34.0f}, {11.0f, 2.0f}};
    constexpr float kSubjectWeight = 8.0f;
    constexpr Vec2 kNearGap{4.0f, 4.0f};
    constexpr Vec2 kFarGap{40.0f, 36.0f};  // it leaves room for the reader
    const std::vector<Box> hud = hud_areas(ctx);
    const auto cost_of = [&](const Box& box) {
        float cost = kSubjectWeight * covered_area(box, subject);
        for (const Box& area : hud) cost += covered_area(box, area);
        for (const Player& player : ctx.scene().players) {
            const Box body = translated(kPlayerBody, ctx.world_to_frame(player.position));
            if (player.alive()) cost += kSubjectWeight * covered_area(box, body);
        }
        return cost;
    };
    std::vector<Box> places;
    for (const Vec2 gap : {kNearGap, kFarGap}) {
        const Vec2 reach = (size + size_of(subject)) / 2 + gap;
        for (const Vec2 offset :
             {Vec2{0.0f, -reach.y}, Vec2{-reach.x, 0.0f}, Vec2{reach.x, 0.0f}, Vec2{0.0f, reach.y}})
            places.push_back(clamp_to_frame(box_around(centre_of(subject) + offset, size / 2)));
    }
    return *std::min_element(places.begin(), places.end(),
                             [&](const Box& a, const Box& b) { return cost_of(a) < cost_of(b); });
}

// Draws the title and the subtitle from the top of `inside`, and returns where the rows begin.
float draw_card_heading(const Canvas& canvas, const UiContext& ctx, const InfoCard& card,
                        const Paragraph& subtitle, const Box& inside) {
    float y = inside.min.y;
    const auto next_line = [&](float height) {
        const float top = std::exchange(y, y + height);
        return Box{{inside.min.x, top}, {inside.max.x, y}};
    };
    draw_text_line(
        canvas, ctx, card.title, next_line(kCardTitleHeight), TextRole::Label,
        card.is_paper ? printed(Align::Centre, render::kInk) : aligned(kGoldText, Align::Centre));
    draw_paragraph(canvas, subtitle, {centre_of(inside).x, next_line(subtitle.size.y).min.y + 1},
                   card.is_paper ? printed(Align::Centre, render::kSlate)
                                 : aligned(kMutedText, Align::Centre));
    const Box rule = next_line(kCardRuleHeight);
    canvas.fill({rule.min + Vec2{0.0f, 1.0f}, {rule.max.x, rule.min.y + 2}},
                card.is_paper ? render::kNight : render::kSlate);
    return y;
}

void draw_card_row(const Canvas& canvas, const CardRow& row, const CardRowLayout& layout, Vec2 at,
                   bool is_paper) {
    const float text_height = layout.text.size.y + layout.detail.size.y;
    if (row.icon) {
        canvas.draw_centred(*row.icon, at + Vec2{7.0f, 6.0f});
        at += Vec2{kCardIconColumn, std::max(0.0f, std::floor((layout.height - text_height) / 2))};
    }
    render::TextStyle style = is_paper ? printed(Align::Left) : render::TextStyle{};
    style.color = row.color.value_or(style.color);
    draw_paragraph(canvas, layout.text, at, style);
    style.color = is_paper ? render::kSlate : render::kMoonlit;
    draw_paragraph(canvas, layout.detail, at + Vec2{0.0f, layout.text.size.y}, style);
}

struct CardLayout {
    Paragraph subtitle;
    std::vector<CardRowLayout> rows{};
    float height = 0.0f;
};

CardLayout lay_out_card(const Canvas& canvas, const UiContext& ctx, const InfoCard& card,
                        float width) {
    const float inside = width - 2 * kCardInset;
    CardLayout layout{wrap_paragraph(canvas, card.subtitle, inside, body_face(ctx))};
    layout.height = kCardInset + kCardTitleHeight + kCardRuleHeight + kCardActionHeight +
                    layout.subtitle.size.y + (card.is_paper ? std::ceil(kCardInset / 2) : 0.0f);
    for (const CardRow& row : card.rows)
        layout.height +=
            layout.rows.emplace_back(lay_out_card_row(canvas, ctx, row, inside)).height;
    return layout;
}

// A card with no device is one that is not selected.
void draw_card_in(const Canvas& canvas, const UiContext& ctx, const InfoCard& card,
                  const CardLayout& layout, const Box& box, std::optional<DeviceKind> device) {
    const Box footer{{box.min.x, box.max.y - kCardActionHeight}, box.max};
    if (card.is_paper) {
        // The glyphs need a dark ground.
        if (device)
            canvas.draw_nine_slice("panel.gold",
                                   {footer.min + Vec2{6.0f, -8.0f}, footer.max - Vec2{6.0f, 0.0f}});
        draw_paper(canvas, {box.min, {box.max.x, footer.min.y}});
    } else {
        canvas.draw_nine_slice(device ? "panel.gold" : "panel", box);
    }

    const Box inside = inflated(box, -kCardInset);
    Vec2 at{inside.min.x, draw_card_heading(canvas, ctx, card, layout.subtitle,
                                            translated(inside, {0.0f, -1.0f}))};
    for (std::size_t index = 0; index < layout.rows.size(); ++index) {
        draw_card_row(canvas, card.rows[index], layout.rows[index], at, card.is_paper);
        at.y += layout.rows[index].height;
    }
    if (!device) return;
    const std::array hint{Hint{"interact", card.action}};
    draw_hints(canvas, ctx, hint, *device, centre_of(footer) - Vec2{0.0f, 1.0f}, size_of(inside).x);
}

float card_pitch(std::size_t cards) {
    return std::floor((render::kFrameSize.x - 2) / static_cast<float>(cards));
}

}  // namespace

Box draw_card(const Canvas& canvas, const UiContext& ctx, const InfoCard& card, const Box& subject,
              DeviceKind device) {
    const float width = ctx.large_text() ? 228.0f : 180.0f;
    const CardLayout layout = lay_out_card(canvas, ctx, card, width);
    const Box box = place_card(ctx, {width, layout.height}, subject);
    draw_card_in(canvas, ctx, card, layout, box, device);
    return box;
}

std::optional<Box> place_card_strip(const Canvas& canvas, const UiContext& ctx,
                                    std::span<const InfoCard> cards, const Box& subject) {
    float height = 0.0f;
    for (const InfoCard& card : cards)
        height =
            std::max(height, lay_out_card(canvas, ctx, card, card_pitch(cards.size()) - 1).height);
    const Vec2 size{render::kFrameSize.x, height + 2};
    for (const Box& strip : {Box{render::kFrameSize - size, render::kFrameSize}, Box{{}, size}}) {
        if (!overlap(strip, subject)) return strip;
    }
    return std::nullopt;
}

void draw_card_strip(const Canvas& canvas, const UiContext& ctx, std::span<const InfoCard> cards,
                     std::size_t selected, const Box& strip, DeviceKind device) {
    const float pitch = card_pitch(cards.size());
    canvas.fill(strip, render::kInk);
    Box box{strip.min + Vec2{2.0f, 1.0f}, {strip.min.x + pitch + 1, strip.max.y - 1}};
    for (std::size_t index = 0; index < cards.size(); ++index) {
        const bool is_selected = index == selected;
        draw_card_in(canvas, ctx, cards[index],
                     lay_out_card(canvas, ctx, cards[index], size_of(box).x), box,
                     is_selected ? std::optional(device) : std::nullopt);
        if (!is_selected) canvas.fill(box, render::with_opacity(render::kInk, 0.25f));
        box = translated(box, {pitch, 0.0f});
    }
}

}  // namespace gg::ui
