// The manual, held to what the game does.
#include <gmock/gmock.h>

#include "app/commands.hpp"
#include "platform/files.hpp"
#include "script/script.hpp"
#include "support/scratch.hpp"

namespace gg::testing {
namespace {

std::string manual_page(std::string_view name) {
    return read_text(project_path("docs") / name);
}

// Saves each fenced block that has a title="PATH" as that file.
void save_examples(std::string_view page, const Scratch& scratch) {
    std::string title;
    std::string body;
    for (const std::string_view line : split(page, '\n')) {
        if (!line.starts_with("```")) {
            body += std::string(line) + '\n';
            continue;
        }
        if (!title.empty()) scratch.write(title, body);
        const std::vector<std::string_view> quoted = split(line, '"');
        title = quoted.size() > 1 ? quoted[1] : "";
        body.clear();
    }
}

template <std::size_t... Index>
std::vector<std::string_view> event_types(std::index_sequence<Index...> /*each*/) {
    return {std::variant_alternative_t<Index, Event>::kType...};
}

TEST(Manual, TheNewKindOfLootWorksAsWritten) {
    const Scratch scratch;
    save_examples(manual_page("modding.md"), scratch);
    EXPECT_EQ(app::run_tests({.files = {scratch.folder() / "herbs/herb.play"},
                              .mods = {scratch.folder() / "herbs", scratch.folder() / "moon"}}),
              Success);
}

TEST(Manual, TheExampleScriptPasses) {
    const Scratch scratch;
    save_examples(manual_page("scripts.md"), scratch);
    EXPECT_EQ(app::run_tests({.files = {scratch.folder() / "chest.play"}}), Success);
}

TEST(Manual, NamesEveryScriptCommandAndEvent) {
    std::string page = manual_page("scripts.md");
    std::erase(page, '\\');  // a table has to escape a |
    for (const std::string_view usage : script::command_usages()) {
        EXPECT_THAT(page, ::testing::HasSubstr(fmt::format("`{}`", usage)));
    }
    for (const std::string_view type :
         event_types(std::make_index_sequence<std::variant_size_v<Event>>{})) {
        EXPECT_THAT(manual_page("state.md"), ::testing::HasSubstr(fmt::format("`{}`", type)));
    }
}

}  // namespace
}  // namespace gg::testing
