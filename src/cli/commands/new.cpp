#include <fmt/format.h>

#include <iostream>

#include "cli/command_line.hpp"
#include "editor/kit/new_mod.hpp"
#include "editor/kit/project_file.hpp"
#include "platform/child_process.hpp"

namespace gg::cli {
namespace {

struct NewModOptions {
    std::string folder{};
};

ExitStatus create_mod(const NewModOptions& options, const CommandContext& context) {
    if (options.folder.empty()) throw InputError({"gravegoods"}, "DIR is empty; name a folder");
    const kit::NewMod mod = kit::write_new_mod(context.assets(), options.folder);
    std::cout << fmt::format(
        R"(Wrote the mod "{name}", with the id {id}.

Play it:   gravegoods play --campaign {id} --mod {folder}
Edit it:   in Tiled, choose File > Open File or Project, and open
           {project}
           There, F5 plays a map and F6 checks the mod.
Test it:   gravegoods test {test}

"Your first adventure" in the manual (tiled-tutorial.md) goes on from here.
)",
        fmt::arg("name", mod.name), fmt::arg("id", mod.id),
        fmt::arg("folder", shell_quoted(options.folder)),
        fmt::arg("project", mod.project_file.string()),
        fmt::arg("test", shell_quoted(mod.test_file.string())));
    return Success;
}

}  // namespace

void add_new_command(CommandLine& command_line) {
    const auto command = command_line.add(
        "new", "Write a mod that is ready to play, and to edit in Tiled", create_mod);
    command.parser.add_option("DIR", command.options.folder, "A new or empty folder")->required();
}

}  // namespace gg::cli
