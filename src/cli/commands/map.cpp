#include <iostream>

#include "app/commands.hpp"
#include "gfx/images.hpp"
#include "gfx/render_map.hpp"
#include "tiled/describe.hpp"

namespace gg::app {
namespace {

tiled::Map read_named_map(const Options& options) {
    return tiled::read_map(command_inputs(), find_level(open_library(options), options.level));
}

}  // namespace

ExitStatus inspect_map(const Options& options) {
    std::cout << tiled::describe_as_json(read_named_map(options)) << '\n';
    return Success;
}

ExitStatus render_map(const Options& options) {
    save_png(*gfx::render_map(command_inputs(), read_named_map(options)), options.output);
    return Success;
}

}  // namespace gg::app
