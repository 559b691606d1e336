// Checks that the manual's examples work, that it is complete, and that its links resolve.
#include <gmock/gmock.h>

#include <cctype>
#include <map>
#include <set>

#include "cli/program.hpp"
#include "core/text.hpp"
#include "platform/child_process.hpp"
#include "platform/files.hpp"
#include "script/commands/command_parser.hpp"
#include "sim/load_rules.hpp"
#include "support/scratch.hpp"
#include "xml/document.hpp"

namespace gg::testing {
namespace {

namespace fs = std::filesystem;

std::string manual_page(std::string_view name) {
    return read_text(project_path("docs") / name);
}

// Returns the text between the first `open` and the next `close`. It is empty if there is none.
std::string_view text_between(std::string_view text, std::string_view open,
                              std::string_view close) {
    const std::size_t start = text.find(open);
    if (start == std::string_view::npos) return {};
    text.remove_prefix(start + open.size());
    return text.substr(0, text.find(close));
}

struct CodeBlock {
    std::string info;  // the text after the opening fence
    std::string body;
};

struct Markdown {
    std::vector<CodeBlock> blocks;
    std::vector<std::string> prose;  // the lines outside the blocks
};

Markdown read_markdown(const fs::path& path) {
    constexpr std::string_view kFence = "```";
    const std::string text = read_text(path);
    Markdown page;
    bool is_in_block = false;
    for (const std::string_view line : split(text, '\n')) {
        if (trimmed(line).starts_with(kFence)) {
            is_in_block = !is_in_block;
            if (is_in_block) page.blocks.push_back({std::string(trimmed(line).substr(3)), {}});
        } else if (is_in_block) {
            page.blocks.back().body += std::string(line) + '\n';
        } else {
            page.prose.emplace_back(line);
        }
    }
    return page;
}

// Writes each block that names its file, by title="PATH" or by a first line of <!-- PATH -->.
// Returns the XML files among them.
std::vector<fs::path> write_examples(const fs::path& page, const Scratch& scratch) {
    std::vector<fs::path> xml_files;
    for (const CodeBlock& block : read_markdown(page).blocks) {
        const std::string_view title = text_between(block.info, "title=\"", "\"");
        if (!title.empty()) {
            scratch.write(title, block.body);
        } else if (block.info == "xml") {
            const std::string_view path = text_between(block.body, "<!-- ", " -->");
            EXPECT_TRUE(block.body.starts_with("<!-- ") && path.ends_with(".xml"))
                << "this example does not begin with its path:\n"
                << block.body;
            if (!path.empty()) xml_files.push_back(scratch.write(path, block.body));
        }
    }
    return xml_files;
}

// Returns the anchors that GitHub gives to a page's headings.
std::set<std::string> anchors_of(const Markdown& page) {
    std::set<std::string> anchors;
    std::map<std::string, int> uses;
    for (const std::string_view line : page.prose) {
        if (!line.starts_with('#')) continue;
        std::string anchor;
        for (const char letter : trim_lower(line.substr(line.find(' ') + 1))) {
            if (std::isalnum(static_cast<unsigned char>(letter)) || letter == '_') anchor += letter;
            if (letter == ' ' || letter == '-') anchor += '-';
        }
        const int earlier = uses[anchor]++;
        anchors.insert(earlier == 0 ? anchor : fmt::format("{}-{}", anchor, earlier));
    }
    return anchors;
}

std::vector<std::string> relative_links_in(const Markdown& page) {
    std::vector<std::string> links;
    for (const std::string_view line : page.prose) {
        for (std::size_t at = 0; (at = line.find("](", at)) != std::string_view::npos; ++at) {
            const std::string_view target = text_between(line.substr(at), "](", ")");
            if (target.find(':') == std::string_view::npos)
                links.emplace_back(target.substr(0, target.find(' ')));
        }
    }
    return links;
}

std::vector<std::string> broken_links_in(const fs::path& page) {
    std::vector<std::string> links = relative_links_in(read_markdown(page));
    std::erase_if(links, [&](const std::string& link) {
        const std::size_t hash = link.find('#');
        const fs::path target = hash == 0 ? page : page.parent_path() / link.substr(0, hash);
        return fs::exists(target) &&
               (hash == std::string::npos ||
                anchors_of(read_markdown(target)).contains(link.substr(hash + 1)));
    });
    return links;
}

template <std::size_t... Index>
std::vector<std::string_view> event_types(std::index_sequence<Index...> /*each*/) {
    return {std::variant_alternative_t<Index, Event>::kType...};
}

TEST(Manual, TheFirstModWorksAsWritten) {
    const Scratch mod;
    write_examples(project_path("docs/modding.md"), mod);
    EXPECT_EQ(cli::run_program({"test", mod.folder() / "herb.play", "--mod", mod.folder()}),
              Success);
}

TEST(Manual, EveryModdingPageHasExamplesThatLoad) {
    const std::vector<fs::path> pages = disk().list_files(project_path("docs/modding"), ".md");
    ASSERT_FALSE(pages.empty());
    for (const fs::path& page : pages) {
        SCOPED_TRACE(page);
        const Scratch mod;
        const std::vector<fs::path> examples = write_examples(page, mod);
        EXPECT_FALSE(examples.empty()) << "the page has no example";
        EXPECT_EQ(std::set(examples.begin(), examples.end()).size(), examples.size())
            << "two examples have the same path";
        EXPECT_NO_THROW(load_rules({{project_path("assets"), mod.folder()}}));

        // The rules do not include sprites, fonts and sounds, so only their syntax is checked.
        const std::map<fs::path, std::string> roots{{"data", "content"},
                                                    {"text", "text"},
                                                    {"sprites", "sprites"},
                                                    {"fonts", "font"},
                                                    {"sounds", "sounds"}};
        for (const fs::path& example : examples) {
            const fs::path folder = *example.lexically_relative(mod.folder()).begin();
            EXPECT_NO_THROW(xml::Document(disk(), example, roots.at(folder), xml::Format::Native))
                << example;
        }
    }
}

TEST(Manual, TheExampleScriptPasses) {
    const Scratch scratch;
    write_examples(project_path("docs/scripts.md"), scratch);
    EXPECT_EQ(cli::run_program({"test", scratch.folder() / "chest.play"}), Success);
}

// Returns what a shell command prints, followed by its status if that is not 0.
std::string shell_output(const std::string& command) {
    ChildProcess shell({"sh", "-c", "exec 2>&1; " + command + " || echo status $?"});
    std::string output;
    while (const std::optional<std::string> line = shell.read_line()) output += *line + '\n';
    shell.finish();
    return output;
}

// A block of `sh` must succeed. In a block of `console`, the lines that are not commands are what
// the commands must print.
TEST(Manual, TheTestersPageWorksFromAnInstalledCopy) {
    const Scratch prefix;
    const Scratch work;
    ASSERT_EQ(shell_output(quote_command(
                               {GG_CMAKE, "--install", GG_BUILD_DIR, "--prefix", prefix.folder()}) +
                           " >/dev/null"),
              "");
    const fs::path page = prefix.folder() / "share/doc/gravegoods/docs/testing-levels.md";
    write_examples(page, work);
    const std::string enter = fmt::format("cd {}; PATH={}:$PATH; ", quote_command({work.folder()}),
                                          quote_command({prefix.folder() / "bin"}));

    int commands = 0;
    for (const CodeBlock& block : read_markdown(page).blocks) {
        if (block.info != "sh" && block.info != "console") continue;
        std::string printed;
        std::string expected;
        for (const std::string_view line : split_lines(block.body)) {
            if (block.info == "console" && !line.starts_with("$ ")) {
                (expected += line) += '\n';
                continue;
            }
            printed += shell_output(enter + std::string(line.substr(block.info == "sh" ? 0 : 2)));
            ++commands;
        }
        if (block.info == "sh") {
            EXPECT_THAT(printed, ::testing::Not(::testing::HasSubstr("status"))) << block.body;
        } else {
            EXPECT_EQ(
                printed,
                expected + (expected.find("FAILED") == std::string::npos ? "" : "status 1\n"));
        }
    }
    EXPECT_GE(commands, 8);
    EXPECT_THAT(read_text(work.folder() / "report.xml"),
                ::testing::HasSubstr(R"(tests="2" failures="0")"));
}

TEST(Manual, ABrokenLinkIsNoticed) {
    const Scratch scratch;
    scratch.write("sub/b.md", "## The `<item>`, again\n```\n# In a block\n```\n");
    const fs::path page = scratch.write("a.md",
                                        "# Top\n[a](#top) [b](sub/b.md#the-item-again) [c](#gone)\n"
                                        "![d](gone.png) [e](sub/b.md#in-a-block) [f](https://x)\n");
    EXPECT_THAT(broken_links_in(page),
                ::testing::ElementsAre("#gone", "gone.png", "sub/b.md#in-a-block"));
}

TEST(Manual, EveryRelativeLinkAndAnchorResolves) {
    std::vector<fs::path> pages = disk().list_files_recursive(project_path("docs"), ".md");
    pages.insert(pages.end(), {project_path("README.md"), project_path("CHANGELOG.md")});
    for (const fs::path& page : pages)
        EXPECT_THAT(broken_links_in(page), ::testing::IsEmpty()) << page;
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
