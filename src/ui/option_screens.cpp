#include "ui/menus.hpp"
#include "ui/page.hpp"

namespace gg::ui {
namespace {

using settings::Option;
using settings::Settings;

// By topic.
constexpr Names<settings::kTopicNames.size()> kTopicIcons{"relic.funeral_bell", "sun", "potion",
                                                          "shovel", "device.gamepad"};

Requests set_option(Settings changed, const Option& option, std::int32_t value) {
    set_value(changed, option, value);
    return {ChangeSettings{std::move(changed)}};
}

void make_choice(Row& row, const Option& option, const Shown& shown) {
    const std::size_t index = choice_of(*shown.settings, option);
    const Option::Choice& choice = option.choices[index];
    row.value = shown.text_or(fmt::format("choice.{}", choice.name), choice.name);
    row.turn = [&option, &shown, index](std::int32_t step) {
        const std::size_t next = wrapped(index, step, option.choices.size());
        return set_option(*shown.settings, option, option.choices[next].value);
    };
}

void make_slider(Row& row, const Option& option, const Shown& shown) {
    const std::int32_t value = value_of(*shown.settings, option);
    const std::int32_t range = option.most - option.least;
    row.value = shown.counted("choice.percent", value);
    row.share = fraction(value - option.least, range);
    row.turn = [&option, &shown, value](std::int32_t step) {
        return set_option(*shown.settings, option,
                          std::clamp(value + step * option.step, option.least, option.most));
    };
    row.slide = [&option, &shown, range](float share) {
        const auto steps =
            static_cast<std::int32_t>(std::lround(share * fraction(range, option.step)));
        return set_option(*shown.settings, option, option.least + steps * option.step);
    };
}

Row option_row(const Option& option, const Shown& shown) {
    const std::string id = fmt::format("option.{}", option.name);
    Row row{.label = shown.text(id), .help = shown.text(id + ".help")};
    if (option.choices.empty()) {
        make_slider(row, option, shown);
    } else {
        make_choice(row, option, shown);
    }
    return row;
}

std::string topic_id(settings::Topic topic) {
    return fmt::format("topic.{}", name_in(settings::kTopicNames, topic));
}

Page options_page(const Shown& shown) {
    Page page{.heading = shown.text("menu.options"), .width = 280};
    for (std::size_t index = 0; index < settings::kTopicNames.size(); ++index) {
        const auto topic = static_cast<settings::Topic>(index);
        page.rows.push_back(link(
            shown.text(topic_id(topic)), [topic] { return topic_screen(topic); },
            shown.text(topic_id(topic) + ".help")));
        page.rows.back().icon = kTopicIcons[index];
    }
    page.rows.push_back(
        link(shown.text("bind.title"), bindings_screen, shown.text("bind.title.help")));
    page.rows.back().icon = "device.keyboard";

    const auto ask = [&shown] {
        const Settings usual{.bindings = shown.settings->bindings, .mods = shown.settings->mods};
        return question_screen("ask.reset", {ChangeSettings{usual}});
    };
    page.rows.push_back(link(shown.text("options.reset"), ask, shown.text("ask.reset.words")));
    page.rows.back().icon = "skull_small";
    return page;
}

}  // namespace

std::shared_ptr<Screen> options_screen() {
    return page_screen(options_page);
}

std::shared_ptr<Screen> topic_screen(settings::Topic topic) {
    return page_screen([topic](const Shown& shown) {
        Page page{.heading = shown.text(topic_id(topic))};
        for (const Option& option : settings::all_options()) {
            if (option.topic == topic) page.rows.push_back(option_row(option, shown));
        }
        return page;
    });
}

}  // namespace gg::ui
