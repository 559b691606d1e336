#include "ui/online/online_screens.hpp"
#include "ui/online/roster_page.hpp"
#include "ui/screens/menus.hpp"
#include "ui/shift/shift_screens.hpp"
#include "ui/widgets/text_layout.hpp"

namespace gg::ui {
namespace {

// Makes a page from the strings ID and ID.words, with a row that gives up.
Page waiting_page(const std::string& id, const UiContext& ctx) {
    return {.heading = ctx.text(id),
            .body = ctx.text(id + ".words"),
            .rows = {button_row(ctx.text("online.cancel"), {OnlineRequest{LeaveOnline{}}})},
            .width = 320,
            .centred = true};
}

void add_progress_bar(Page& page, float ratio) {
    page.picture_height = 14.0f;
    page.picture = [ratio](const Canvas& canvas, const Box& box) {
        draw_bar(canvas, {box.min + Vec2{20.0f, 0.0f}, box.max - Vec2{20.0f, 6.0f}}, ratio,
                 render::kAmber);
    };
}

// A row of coins that light up in turn shows that the game is still trying.
void add_waiting_coins(Page& page, float seconds) {
    constexpr int kCoins = 5;
    page.picture_height = 14.0f;
    page.picture = [lit = static_cast<int>(seconds * 4) % kCoins](const Canvas& canvas,
                                                                  const Box& box) {
        for (int coin = 0; coin < kCoins; ++coin) {
            canvas.draw_centred(
                {.sprite = "small.coin",
                 .tint = render::with_opacity({}, coin == lit ? 1.0f : 0.3f)},
                {centre_of(box).x + 12.0f * static_cast<float>(coin) - 24, box.min.y + 4});
        }
    };
}

Page connecting_page(const OnlineView& view, const UiContext& ctx) {
    const bool has_reply = !view.reply_code.empty();
    Page page = waiting_page(has_reply ? "online.unanswered" : "online.connecting", ctx);
    add_waiting_coins(page, view.seconds_waited);
    if (!has_reply) return page;
    page.width = 380;
    page.body_lines = 9;
    page.rows.insert(page.rows.begin(), button_row(ctx.text("online.copy_reply"),
                                                   {OnlineRequest{CopyText{view.reply_code}}}));
    return page;
}

Page failure_page(const OnlineView& view, const UiContext& ctx) {
    const net::Failure failure = view.failure.value_or(net::Failure{});
    const std::string id =
        fmt::format("online.failure.{}", name_in(net::kFailureKindNames, failure.kind));
    const Requests leave{OnlineRequest{LeaveOnline{}}};
    Page page{.heading = ctx.text(id),
              .body = ctx.text(id + ".words", {{"detail", remote_text(ctx, failure.detail)},
                                               {"version", view.version}}),
              .body_lines = 6,
              .rows = {button_row(ctx.text("menu.ok"), leave)},
              .width = 340,
              .centred = true};
    if (!view.can_save) return page;
    page.help_lines = 3;
    page.rows = {button_row(ctx.text("online.host_now"), {OnlineRequest{SaveOnlineGame{true}}},
                            hosting_help(ctx)),
                 button_row(ctx.text("online.save"), {OnlineRequest{SaveOnlineGame{false}}},
                            ctx.text("online.save.help")),
                 button_row(ctx.text("online.discard"), leave, ctx.text("online.discard.help"))};
    return page;
}

Page stage_page(const UiContext& ctx) {
    if (!ctx.online) return waiting_page("online.closed", ctx);
    const OnlineView& view = *ctx.online;
    Page page;
    switch (view.stage) {
        case OnlineStage::Browsing:
        case OnlineStage::Connecting:
            return connecting_page(view, ctx);
        case OnlineStage::Lobby:
            return roster_page(ctx);
        case OnlineStage::Failed:
            return failure_page(view, ctx);
        case OnlineStage::AwaitingConsent:
            page = waiting_page("online.consent", ctx);
            add_waiting_coins(page, view.seconds_waited);
            break;
        case OnlineStage::Reconnecting:
            page = waiting_page("online.reconnecting", ctx);
            add_waiting_coins(page, view.seconds_waited);
            break;
        case OnlineStage::Downloading:
        case OnlineStage::Playing:
            page = waiting_page("online.downloading", ctx);
            add_progress_bar(page, view.stage == OnlineStage::Playing ? 1.0f : view.downloaded);
            break;
    }
    return page;
}

Page session_page(const UiContext& ctx) {
    Page page = stage_page(ctx);
    page.back_text_id = "online.leave";
    page.on_back = {OnlineRequest{LeaveOnline{}}};
    // Going back is a habit, and here it would throw away a game that can still be saved.
    if (ctx.online && ctx.online->stage == OnlineStage::Failed && ctx.online->can_save)
        page.on_back = {OpenScreen{confirm_screen("ask.discard_online", page.on_back)}};
    return page;
}

class OnlineSessionScreen : public Screen {
public:
    Requests handle(const UiEvent& event, const UiContext& ctx) override {
        // Over a game, the player is still dodging and shooting when it opens.
        if (ctx.is_online() && seconds_open_ < kInputGuardSeconds) return {};
        return page_for(ctx).handle(event, ctx);
    }

    Requests update(float seconds) override {
        seconds_open_ += seconds;
        return {};
    }

    void draw(const Canvas& canvas, const UiContext& ctx) const override {
        page_for(ctx).draw(canvas, ctx);
    }

private:
    // Each stage starts on its first row.
    Screen& page_for(const UiContext& ctx) const {
        const OnlineStage stage = ctx.online ? ctx.online->stage : OnlineStage::Browsing;
        if (std::exchange(stage_, stage) != stage) page_ = page_screen(session_page);
        return *page_;
    }

    float seconds_open_ = 0.0f;
    mutable OnlineStage stage_ = OnlineStage::Browsing;
    mutable std::shared_ptr<Screen> page_ = page_screen(session_page);
};

}  // namespace

std::shared_ptr<Screen> online_session_screen() {
    return std::make_shared<OnlineSessionScreen>();
}

}  // namespace gg::ui
