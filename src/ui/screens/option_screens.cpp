#include "ui/screens/menus.hpp"
#include "ui/widgets/page.hpp"

namespace gg::ui {
namespace {

using settings::Option;
using settings::Settings;

// Indexed by topic.
constexpr Names<settings::kTopicNames.size()> kTopicIcons{"relic.funeral_bell", "sun", "potion",
                                                          "shovel", "device.gamepad"};

Requests set_option(Settings changed, const Option& option, std::int32_t value) {
    set_value(changed, option, value);
    return {ChangeSettings{std::move(changed)}};
}

void make_choice(ListRow& row, const Option& option, const UiContext& ctx) {
    const std::size_t index = choice_of(*ctx.settings, option);
    const settings::OptionChoice& choice = option.choices[index];
    row.value = ctx.text_or(fmt::format("choice.{}", choice.name), choice.name);
    row.on_step = [&option, &ctx, index](std::int32_t step) {
        const std::size_t next = wrap_index(index, step, option.choices.size());
        return set_option(*ctx.settings, option, option.choices[next].value);
    };
}

void make_slider(ListRow& row, const Option& option, const UiContext& ctx) {
    const std::int32_t value = value_of(*ctx.settings, option);
    const std::int32_t range = option.max - option.min;
    row.value = ctx.text_with_count("choice.percent", value);
    row.ratio = fraction(value - option.min, range);
    row.on_step = [&option, &ctx, value](std::int32_t step) {
        return set_option(*ctx.settings, option,
                          std::clamp(value + step * option.step, option.min, option.max));
    };
    row.on_slide = [&option, &ctx, range](float ratio) {
        const auto steps =
            static_cast<std::int32_t>(std::lround(ratio * fraction(range, option.step)));
        return set_option(*ctx.settings, option, option.min + steps * option.step);
    };
}

ListRow option_row(const Option& option, const UiContext& ctx) {
    const std::string id = fmt::format("option.{}", option.name);
    ListRow row{.label = ctx.text(id), .help = ctx.text(id + ".help")};
    if (option.choices.empty()) {
        make_slider(row, option, ctx);
    } else {
        make_choice(row, option, ctx);
    }
    return row;
}

std::string topic_text_id(settings::Topic topic) {
    return fmt::format("topic.{}", name_in(settings::kTopicNames, topic));
}

Page options_page(const UiContext& ctx) {
    Page page{.heading = ctx.text("menu.options"), .width = 280};
    for (std::size_t index = 0; index < settings::kTopicNames.size(); ++index) {
        const auto topic = static_cast<settings::Topic>(index);
        page.rows.push_back(link_row(
            ctx.text(topic_text_id(topic)), [topic] { return option_topic_screen(topic); },
            ctx.text(topic_text_id(topic) + ".help")));
        page.rows.back().icon = kTopicIcons[index];
    }
    page.rows.push_back(
        link_row(ctx.text("bind.title"), bindings_screen, ctx.text("bind.title.help")));
    page.rows.back().icon = "device.keyboard";

    const auto confirm_reset = [&ctx] {
        const Settings defaults{.bindings = ctx.settings->bindings,
                                .mods = ctx.settings->mods,
                                .name = ctx.settings->name,
                                .stun_server = ctx.settings->stun_server};
        return confirm_screen("ask.reset", {ChangeSettings{defaults}});
    };
    page.rows.push_back(
        link_row(ctx.text("options.reset"), confirm_reset, ctx.text("ask.reset.words")));
    page.rows.back().icon = "skull_small";
    return page;
}

}  // namespace

std::shared_ptr<Screen> options_screen() {
    return page_screen(options_page);
}

std::shared_ptr<Screen> option_topic_screen(settings::Topic topic) {
    return page_screen([topic](const UiContext& ctx) {
        Page page{.heading = ctx.text(topic_text_id(topic))};
        for (const Option& option : settings::all_options()) {
            if (option.topic == topic) page.rows.push_back(option_row(option, ctx));
        }
        return page;
    });
}

}  // namespace gg::ui
