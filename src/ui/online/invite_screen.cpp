#include "ui/online/online_screens.hpp"
#include "ui/online/roster_page.hpp"
#include "ui/widgets/text_layout.hpp"

namespace gg::ui {
namespace {

using online::InvitationStatus;
using online::StepResult;

constexpr Names<4> kStepResultNames{"skipped", "trying", "worked", "failed"};

// One thing that was tried, as a whole sentence.
struct InviteLine {
    std::string text;
    StepResult result = StepResult::Skipped;
};

struct InviteStep {
    std::string_view title_id;
    std::vector<InviteLine> lines;
    float height;
};

// What to do next, and the step that it belongs to, from 0.
struct InviteAdvice {
    std::string_view text_id;
    std::size_t step;
};

// A router may claim to have opened a port that stays shut, so the reply code is always offered.
InviteAdvice advice_for(const InvitationStatus& status) {
    if (status.code.empty()) return {"online.next.wait", 1};
    if (status.reply_code == StepResult::Trying) return {"online.next.punching", 2};
    if (status.reply_code == StepResult::Worked) return {"online.next.done", 2};
    if (status.reply_code == StepResult::Failed) return {"online.next.other_host", 3};
    if (status.is_behind_strict_nat) return {"online.next.strict", 2};
    if (status.port_mapping == StepResult::Worked) return {"online.next.mapped", 1};
    if (status.public_address == StepResult::Worked) return {"online.next.unmapped", 2};
    return {"online.next.no_address", 3};
}

std::vector<InviteStep> invite_steps(const InvitationStatus& status, const UiContext& ctx) {
    const auto line = [&](std::string_view topic, StepResult result) {
        const std::string id =
            fmt::format("online.step.{}.{}", topic, name_in(kStepResultNames, result));
        return InviteLine{ctx.text(id, {{"port", std::to_string(status.port)}}), result};
    };
    InviteLine address = line("address", status.public_address);
    if (status.is_behind_strict_nat)
        address = {ctx.text("online.step.address.strict"), StepResult::Failed};
    return {{"online.step.lan", {line("lan", status.local_network)}, 31},
            {"online.step.code", {line("port", status.port_mapping), address}, 35},
            {"online.step.reply", {line("reply", status.reply_code)}, 31},
            {"online.step.other", {{ctx.text("online.step.other.words")}}, 31}};
}

void draw_step_result(const Canvas& canvas, const UiContext& ctx, StepResult result, Vec2 centre) {
    if (result == StepResult::Trying) draw_selection_mark(canvas, ctx, centre);
    if (result == StepResult::Worked) canvas.draw_centred({"tick"}, centre);
    if (result == StepResult::Failed) canvas.draw_centred({"cross"}, centre);
    if (result == StepResult::Skipped)
        canvas.fill(box_around(render::snapped(centre), {2.0f, 1.0f}), render::kStone);
}

void draw_invite_step(const Canvas& canvas, const UiContext& ctx, const InviteStep& step,
                      bool is_next, const Box& box) {
    constexpr float kTitleWidth = 108.0f;
    canvas.draw_nine_slice(is_next ? "panel.gold" : "panel", box);
    draw_text_line(canvas, ctx, ctx.text(step.title_id),
                   {box.min + Vec2{7.0f, 0.0f}, {box.min.x + kTitleWidth, box.max.y}},
                   ctx.large_text() ? TextRole::Body : TextRole::Label,
                   is_next ? kGoldText : kPlainText);
    const float pitch = (size_of(box).y - 6) / static_cast<float>(step.lines.size());
    Box text{box.min + Vec2{kTitleWidth + 18, 3.0f}, {box.max.x - 6, box.min.y + 3 + pitch}};
    for (const InviteLine& line : step.lines) {
        draw_step_result(canvas, ctx, line.result, {text.min.x - 9, centre_of(text).y});
        draw_text_block(canvas, ctx, line.text, text, {});
        text = translated(text, {0.0f, pitch});
    }
}

void draw_invitation(const Canvas& canvas, const UiContext& ctx, const Box& box) {
    const InviteAdvice advice = advice_for(ctx.online->invitation);
    const std::vector<InviteStep> steps = invite_steps(ctx.online->invitation, ctx);
    float y = box.min.y;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const float top = std::exchange(y, y + steps[index].height);
        draw_invite_step(canvas, ctx, steps[index], index == advice.step,
                         {{box.min.x, top}, {box.max.x, y - 1}});
    }
    draw_text_block(canvas, ctx, ctx.text(advice.text_id),
                    {{box.min.x + 12, y}, box.max - Vec2{12.0f, 0.0f}},
                    {.color = render::kGold, .align = Align::Centre});
}

Page invite_page(const UiContext& ctx) {
    if (!ctx.online) return closed_page(ctx);
    ListRow copy = copy_code_row(ctx);
    copy.help.clear();
    return {.heading = ctx.text("online.invite"),
            .rows = {copy,
                     button_row(ctx.text("online.paste_reply"), {OnlineRequest{PasteReplyCode{}}})},
            .width = 460,
            .centred = true,
            .picture = [&ctx](const Canvas& canvas,
                              const Box& box) { draw_invitation(canvas, ctx, box); },
            .picture_height = 164};
}

}  // namespace

std::shared_ptr<Screen> invite_screen() {
    return page_screen(invite_page);
}

}  // namespace gg::ui
