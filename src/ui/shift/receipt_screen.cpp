#include "sim/loot/goods.hpp"
#include "sim/world/receipt.hpp"
#include "ui/ledger/paper.hpp"
#include "ui/shift/shift_screens.hpp"
#include "ui/widgets/input_glyphs.hpp"
#include "ui/widgets/text_layout.hpp"
#include "ui/widgets/torn_paper.hpp"

namespace gg::ui {
namespace {

constexpr float kReceiptLineSeconds = 0.18f;
constexpr float kReceiptPitch = 15.0f;
constexpr float kReceiptHeadHeight = 46.0f;
constexpr float kReceiptTotalHeight = 34.0f;

struct ReceiptLine {
    std::string_view text_id;
    std::string value{};
    bool is_loss = false;
    std::vector<ItemId> icons{};  // shown in place of the value
};

void draw_dashes(const Canvas& canvas, float left, float right, float y, int dash, Color color) {
    for (int column = render::pixel(left); column + dash <= render::pixel(right);
         column += dash + 2) {
        const auto x = static_cast<float>(column);
        canvas.fill({{x, y}, {x + static_cast<float>(dash), y + 1}}, color);
    }
}

void draw_receipt_line(const Canvas& canvas, const UiContext& ctx, const ReceiptLine& line,
                       const Box& box) {
    constexpr float kIconPitch = 12.0f;
    const float split = box.max.x - (ctx.large_text() ? 62.0f : 48.0f);
    draw_text_line(canvas, ctx, ctx.text(line.text_id), {box.min, {split, box.max.y}},
                   TextRole::Label, printed(Align::Left, render::kSlateDark));
    draw_text_line(canvas, ctx, line.value, {{split, box.min.y}, box.max}, TextRole::Label,
                   printed(Align::Right, line.is_loss ? kRedInk : render::kNight));
    Vec2 at{box.max.x - kIconPitch / 2, centre_of(box).y};
    for (const ItemId item : line.icons) {
        canvas.draw_centred(ctx.icon_of(item), at);
        at.x -= kIconPitch;
    }
}

ReceiptLine job_receipt_line(const UiContext& ctx, const ActiveJob& job) {
    const Prize& prize = job.offer.prize;
    if (job.status != JobStatus::Done) return {"receipt.job", ctx.text("receipt.job.lost"), true};
    if (prize.item) return {.text_id = "receipt.job", .icons = {*prize.item}};
    return {"receipt.job", std::to_string(prize.count)};
}

// The lines print one by one. It waits for a press, and a press during the printing finishes it.
class ReceiptScreen : public Screen {
public:
    explicit ReceiptScreen(const UiContext& ctx) : night_(ctx.game.night) {
        const Receipt receipt = receipt_of(ctx.scene(), ctx.rules());
        const auto debit = [](std::string_view text_id, std::int64_t gold) {
            return ReceiptLine{text_id, std::to_string(-gold), gold > 0};
        };
        gained_ = receipt.gained;
        lines_ = {{"receipt.best_volley", std::to_string(receipt.best_volley)},
                  {"receipt.longest_rally", std::to_string(receipt.longest_rally)}};
        if (const std::optional<ActiveJob>& job = ctx.scene().job)
            lines_.insert(lines_.begin(), job_receipt_line(ctx, *job));
        ReceiptLine lost{"receipt.goods_lost"};
        for_each_loose_good(ctx.scene(), ctx.rules(), [&](const Loot& loot) {
            if (loot.thrown_by && lost.icons.size() < kGoodSlots)
                lost.icons.push_back(loot.stack.item);
        });
        if (!lost.icons.empty()) lines_.push_back(std::move(lost));

        first_sum_line_ = lines_.size();
        lines_.push_back({"receipt.dug_up", std::to_string(receipt.dug_up)});
        lines_.push_back({"receipt.earned", fmt::format("{:+}", receipt.earned)});
        if (receipt.spent > 0) lines_.push_back(debit("receipt.spent", receipt.spent));
        lines_.push_back(debit("receipt.left_behind", receipt.left_behind));
    }

    Requests handle(const UiEvent& event, const UiContext& /*ctx*/) override {
        const bool advances =
            event.kind == UiEvent::Accept || event.kind == UiEvent::Click || event.is_cancel();
        if (!advances || seconds_ < kInputGuardSeconds) return {};
        if (shows_total()) return {PlayUiSound{"menu.accept"}, CloseScreen{}};
        printed_ = lines_.size() + 1;
        return {PlayUiSound{"receipt.total"}};
    }

    Requests update(float seconds) override {
        seconds_ += seconds;
        // The total waits one beat longer than a line.
        const std::size_t beats = printed_ + (printed_ == lines_.size() ? 2 : 1);
        if (shows_total() || seconds_ < kReceiptLineSeconds * static_cast<float>(beats)) return {};
        ++printed_;
        return {PlayUiSound{shows_total() ? "receipt.total" : "receipt.line"}};
    }

    void draw(const Canvas& canvas, const UiContext& ctx) const override {
        constexpr float kRuleGap = 7.0f;
        constexpr float kSlideSeconds = 0.15f;
        const float height = kReceiptHeadHeight +
                             kReceiptPitch * static_cast<float>(lines_.size()) + kRuleGap +
                             kReceiptTotalHeight;
        const float entered = std::min(1.0f, seconds_ / kSlideSeconds);
        const Vec2 size{ctx.large_text() ? 235.0f : 187.0f, height};
        const Vec2 corner = render::snapped(kFrameCentre - size / 2 +
                                            Vec2{0.0f, 40.0f * (1 - entered) * (1 - entered) - 10});
        const Box paper{corner, corner + size};
        dim_frame(canvas, 0.6f * entered);
        draw_paper(canvas, paper);

        const float left = paper.min.x + 11;
        const float right = paper.max.x - 11;
        float y = paper.min.y + 9;
        const auto next_box = [&](float box_height) {
            const float top = std::exchange(y, y + box_height);
            return Box{{left, top}, {right, y}};
        };
        const auto draw_rule = [&](Color color) {
            draw_dashes(canvas, left, right, next_box(kRuleGap).min.y + 3, 3, color);
        };
        draw_text_line(canvas, ctx, ctx.text("receipt.title"), next_box(18.0f), TextRole::Heading,
                       printed(Align::Centre));
        draw_text_line(canvas, ctx, ctx.text_with_count("receipt.night", night_), next_box(12.0f),
                       TextRole::Body, printed(Align::Centre, render::kSlate));
        draw_rule(render::kBoneShade);
        for (std::size_t line = 0; line < std::min(printed_, lines_.size()); ++line) {
            if (line == first_sum_line_) draw_rule(render::kBoneShade);
            draw_receipt_line(canvas, ctx, lines_[line], next_box(kReceiptPitch));
        }
        if (!shows_total()) return;

        draw_rule(render::kNight);
        const Box total = next_box(18.0f);
        const float split = std::lerp(left, right, 0.45f);
        const Color color = gained_ < 0 ? kRedInk : render::kNight;
        draw_text_line(canvas, ctx, ctx.text(gained_ < 0 ? "receipt.loss" : "receipt.gain"),
                       {total.min, {split, total.max.y}}, TextRole::Heading,
                       printed(Align::Left, color));
        draw_text_line(canvas, ctx, fmt::format("{:+}", gained_), {{split, total.min.y}, total.max},
                       TextRole::Heading, printed(Align::Right, color));
        const std::array hints{Hint{"accept", ctx.text("receipt.continue")}};
        draw_hints(canvas, ctx, hints, ctx.menu_device, {kFrameCentre.x, paper.max.y + 15});
    }

    bool pauses_online_game() const override { return true; }

private:
    bool shows_total() const { return printed_ > lines_.size(); }

    std::int32_t night_;
    std::vector<ReceiptLine> lines_;
    std::size_t first_sum_line_ = 0;  // the lines from here on add up to the gain
    std::int64_t gained_ = 0;
    std::size_t printed_ = 0;
    float seconds_ = 0.0f;
};

}  // namespace

std::shared_ptr<Screen> receipt_screen(const UiContext& ctx) {
    return std::make_shared<ReceiptScreen>(ctx);
}

}  // namespace gg::ui
